use serde::Serialize;

use super::Command;
use crate::game::{Action, Clock, Ending, Game};
use crate::rules::{Colour, Foul, Point};

/// What a call on a [`View`](super::View) returns: what to paint, and where the game stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// What brings the canvas from the last frame to this one.
    pub commands: Vec<Command>,
    /// The backing store that the commands are made for.
    pub canvas: Canvas,
    /// Whether the picture is still moving, so that the host should call `animate` again.
    pub animating: bool,
    /// Who has won.
    pub winner: Option<Colour>,
    /// True after a win or a draw.
    pub over: bool,
    /// How the game ended.
    pub ending: Option<Ending>,
    /// True only in the frame of the call that ended the game.
    pub just_ended: bool,
    /// The action that this call took.
    pub action: Option<Action>,
    /// The point that this call placed.
    pub placed: Option<Point>,
    /// The colour of that stone.
    pub placed_colour: Option<Colour>,
    /// The point that a lifted finger or the cursor chose.
    pub chosen: Option<Point>,
    /// The last move of the position shown.
    pub last_move: Option<Spot>,
    /// Where the keyboard's cursor is, while it shows.
    pub cursor: Option<Spot>,
    /// The fifth moves that show: those marked so far for an offer, or those of which one is to be picked.
    pub offers: Vec<Point>,
    /// The colour of the next stone, until the game is over.
    pub turn: Option<Colour>,
    /// How many moves the position shown has.
    pub move_number: u32,
    /// Each side's time.
    pub clocks: Clocks,
    /// Why a lifted finger or the cursor placed nothing.
    pub notice: Option<Notice>,
}

/// A point and what is on it, as a screen reader needs them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Spot {
    /// Such as `h8`.
    pub name: String,
    /// The stone on it.
    pub stone: Option<Colour>,
    /// Whether it shows the sign of a forbidden move.
    pub forbidden: bool,
}

/// A square canvas's backing store.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Canvas {
    /// Its width and height.
    pub pixels: u32,
    /// Its pixels to a CSS pixel.
    pub scale: f64,
}

/// Each side's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Clocks {
    /// Black's.
    pub black: Clock,
    /// White's.
    pub white: Clock,
}

impl Clocks {
    pub(super) const UNUSED: Self =
        Self { black: Clock { used: 0, left: None }, white: Clock { used: 0, left: None } };

    pub(crate) fn of(game: &Game) -> Self {
        Self { black: game.clock(Colour::Black), white: game.clock(Colour::White) }
    }
}

/// Why a lifted finger placed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    /// The point holds a stone.
    Occupied,
    /// The game has ended.
    GameOver,
    /// The finger was off the grid.
    OffBoard,
    /// The tap only aimed; a second one places.
    Confirm,
    /// The side to move is not the one that a finger may move.
    NotYourTurn,
    /// A finger may move neither side, or an earlier position is shown.
    ReadOnly,
    /// The opening protocol waits for a choice, and not for a stone.
    ChooseFirst,
    /// The opening protocol keeps this stone within the shaded square.
    OutsideSquare,
    /// The point gives the same shape as one that is marked for the offer. The board outlines that twin.
    Symmetric,
    /// The offer has all its points already.
    OfferFull,
    /// The point is none of the offered fifth moves.
    NotOffered,
    /// Renju forbids Black six or more in a row.
    Overline,
    /// Renju forbids Black two fours at once.
    DoubleFour,
    /// Renju forbids Black two threes at once.
    DoubleThree,
}

impl From<Foul> for Notice {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::Overline => Self::Overline,
            Foul::DoubleFour => Self::DoubleFour,
            Foul::DoubleThree => Self::DoubleThree,
        }
    }
}
