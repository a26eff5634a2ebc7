//! A game's review: each position's chance, and the moves that mattered.

use serde::Serialize;

use crate::rules::Point;

/// What a review has found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Review {
    /// Black's chance before the first move, and after each one. It is 0 or 1 only where that is proved.
    pub chances: Vec<f32>,
    /// In the order of the moves, and at most one for each.
    pub notes: Vec<ReviewNote>,
}

/// A move that mattered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ReviewNote {
    /// The move's number, counted from 1.
    #[serde(rename = "move")]
    pub number: u32,
    /// What was wrong with it.
    pub kind: NoteKind,
    /// What to play in its place.
    pub better: Point,
    /// For a losing move, the opponent's win after it. For the others, the line that begins with `better`.
    pub line: Vec<Point>,
}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NoteKind {
    /// After it the opponent has a proved win, and none was found against the better move.
    LosingMove,
    /// A win was proved, and the move is not known to keep it.
    MissedWin,
    /// The mover's chance fell sharply, with nothing proved.
    Mistake,
}
