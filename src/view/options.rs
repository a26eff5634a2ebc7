use serde::Deserialize;

use super::Theme;
use crate::Error;

/// Whose stones a finger may place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Movable {
    /// Either side's.
    #[default]
    Both,
    /// Only those of the seat that plays Black now.
    Black,
    /// Only those of the seat that plays White now.
    White,
    /// Only the first seat's, whatever its colour.
    First,
    /// Only the second seat's.
    Second,
    /// Neither's: the board is for looking at.
    None,
}

/// What may change about a view at any time. Start from [`Options::default`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// The board's side in CSS pixels; 360 by default.
    pub width: f64,
    /// Device pixels to a CSS pixel; 1 by default.
    pub pixel_ratio: f64,
    /// How the board and its pieces are drawn.
    pub theme: Theme,
    /// Whether to use the theme's colours for a dark page.
    pub dark: bool,
    /// Whether the first tap only aims, and a second on the same point places.
    pub confirm: bool,
    /// Whether stones show their move numbers.
    pub numbers: bool,
    /// Whether the margin shows the columns' letters and the rows' numbers; true by default.
    pub coordinates: bool,
    /// How many quarter turns clockwise the picture is given, from 0 to 3. Every point keeps its name.
    pub turns: u8,
    /// Whether left and right change places, before the turns.
    pub mirrored: bool,
    /// Whether stones land and fade. The host then calls `animate` for as long as frames are `animating`.
    pub animate: bool,
    /// Whose stones a finger may place.
    pub movable: Movable,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            width: 360.0,
            pixel_ratio: 1.0,
            theme: Theme::default(),
            dark: false,
            confirm: false,
            numbers: false,
            coordinates: true,
            turns: 0,
            mirrored: false,
            animate: false,
            movable: Movable::default(),
        }
    }
}

impl Options {
    pub(crate) fn check(&self) -> Result<(), Error> {
        if !(1.0..=100_000.0).contains(&self.width) {
            return Err(Error::BadOption("width must be 1 to 100000".into()));
        }
        if !(self.pixel_ratio > 0.0 && self.pixel_ratio.is_finite()) {
            return Err(Error::BadOption("pixelRatio must be a positive number".into()));
        }
        if self.turns > 3 {
            return Err(Error::BadOption("turns must be 0 to 3".into()));
        }
        Ok(())
    }
}
