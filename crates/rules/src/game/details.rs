use serde::Serialize;

use crate::Colour;

/// What is known of a game besides its play. None of it affects the rules. The names and the sender's colour follow
/// their seats through a swap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// Tells this game from others, in history and in share codes. The host chooses it.
    pub id: u32,
    /// Black's name, or empty.
    pub black: String,
    /// White's name, or empty.
    pub white: String,
    /// Remarks, in the order of the moves.
    pub comments: Vec<Comment>,
    /// Who sent the share code that the game was read from.
    pub sender: Option<Colour>,
    /// What the reader of a record had to leave out or guess.
    pub notes: Vec<Note>,
}

/// A remark on a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Comment {
    /// The number of moves played in that position: 0 is the game as a whole.
    pub after: u32,
    /// The remark.
    pub text: String,
}

/// Something that the reader of a record left out or guessed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Note {
    /// A stable name for its kind.
    pub code: String,
    /// The same in English.
    pub message: String,
}
