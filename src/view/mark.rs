use serde::Deserialize;

use crate::Error;
use crate::rules::{Colour, Point, Position};

/// The shape of a [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MarkShape {
    /// An outline on an empty point, or around a stone: round on wood, and square on paper.
    Ring,
    /// A cross: slanting on wood, and upright on paper.
    Cross,
    /// A small spot.
    Dot,
    /// The mark's text: on a diamond, or on the stone that is there.
    Label,
    /// A ghost stone, which shows only on an empty point.
    Stone,
    /// The mark's text on a square plate, for a figure such as a chance.
    Plate,
    /// A triangle with an exclamation mark.
    Warning,
    /// The shield of an offered fifth move, which shows only on an empty point.
    Offer,
}

/// What a [`Mark`] means. Each theme has a colour for it, and it varies a ring, a cross or a dot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// Green.
    Good,
    /// Red.
    Bad,
    /// Blue.
    #[default]
    Info,
    /// Grey.
    Muted,
}

/// A shape or a short text on a point. A point may have several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Where it is.
    pub point: Point,
    /// What is drawn.
    pub shape: MarkShape,
    /// Its colour.
    pub tone: Tone,
    /// Written over the shape. A ghost stone with `None` shows its place among the list's ghost stones.
    pub text: Option<String>,
    /// A ghost stone's side. With `None`, the list's ghost stones alternate from the side to move.
    pub colour: Option<Colour>,
}

impl Mark {
    /// The most characters in a mark's text.
    pub(crate) const MAX_TEXT: usize = 4;
    /// The most marks in a list.
    pub const MAX_COUNT: usize = 1000;

    /// A mark with no text.
    pub fn new(point: Point, shape: MarkShape, tone: Tone) -> Self {
        Self { point, shape, tone, text: None, colour: None }
    }
}

/// Rings on the rows that make a black stone on this point a foul.
pub(super) fn of_foul(position: &Position, point: Point) -> Vec<Mark> {
    position.foul_rows(point).into_iter().map(|stone| Mark::new(stone, MarkShape::Ring, Tone::Bad)).collect()
}

/// Checks a list, and gives each ghost stone its side and its number.
pub(super) fn resolve(mut marks: Vec<Mark>, position: &Position) -> Result<Vec<Mark>, Error> {
    if marks.len() > Mark::MAX_COUNT {
        return Err(Error::BadOption(format!("there may be at most {} marks", Mark::MAX_COUNT)));
    }
    let (mut turn, mut count) = (position.turn(), 0_usize);
    for mark in &mut marks {
        position.size().check(mark.point)?;
        if mark.text.as_ref().is_some_and(|text| text.chars().count() > Mark::MAX_TEXT) {
            return Err(Error::BadOption(format!("a mark's text has at most {} characters", Mark::MAX_TEXT)));
        }
        if mark.shape == MarkShape::Stone {
            count += 1;
            turn = mark.colour.get_or_insert(turn).opponent();
            mark.text.get_or_insert_with(|| count.to_string());
        }
    }
    Ok(marks)
}
