//! A move for the side to move, with the reason for it and the threats that show the reason.

use serde::Serialize;

use super::threat::Threat;
use crate::rules::Point;

/// Why a move is hinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HintReason {
    /// It makes five.
    Five,
    /// It begins a win that the solver has proved.
    Win,
    /// It stops the opponent's four or open three.
    Block,
    /// It prevents a proved win that the opponent would begin at `danger`.
    Prevent,
    /// It makes a four or an open three, with no win proved.
    Attack,
    /// It makes open twos.
    Build,
    /// It stands in the way of the opponent's open twos.
    Hinder,
    /// It looked best to the search.
    Search,
    /// Every move that was tried loses, but the loss is not proved.
    Doubtful,
    /// Every move is proved to lose. This one loses most slowly.
    Lost,
}

/// A move, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Hint {
    /// A legal move.
    pub point: Point,
    /// Why it is hinted.
    pub reason: HintReason,
    /// What the reason speaks of: the threats that the move makes, or the opponent's that it must stop.
    pub threats: Vec<Threat>,
    /// Where the opponent would begin to win, if the reason is not yet on the board.
    pub danger: Option<Point>,
    /// The best play from here. It ends in a five or a forced foul where the result is proved.
    pub line: Vec<Point>,
    /// The chance of the side to move.
    pub chance: f32,
    /// In a lost or doubtful position, the number of moves in the last one that this side could hold.
    pub back_to: Option<u32>,
}
