use serde::{Deserialize, Serialize};

use crate::{Colour, Point, Position};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The winner made five in a row.
    Five,
    /// Drawn: the board is full.
    Full,
    /// Black played a forbidden point.
    Foul,
    /// Every empty point is forbidden to Black, whose turn it is. White wins if it has a four, which Black
    /// cannot block, and otherwise the game is drawn.
    NoMove,
    /// The loser resigned.
    Resign,
    /// The loser ran out of time.
    Time,
    /// Drawn by agreement.
    Agreed,
    /// Drawn: both sides passed, one after the other.
    Passed,
}

/// Who won a finished game, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Colour>,
    /// How it ended.
    pub ending: Ending,
}

impl Outcome {
    /// A win for this colour.
    pub const fn win(winner: Colour, ending: Ending) -> Self {
        Self { winner: Some(winner), ending }
    }

    /// A draw.
    pub const fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    /// Whether the players or the clock decided it, so that it cannot be read off the board.
    pub const fn is_declared(self) -> bool {
        matches!(
            self,
            Self { winner: Some(_), ending: Ending::Resign | Ending::Time }
                | Self { winner: None, ending: Ending::Agreed }
        )
    }

    /// The end that a position holds before any move: a five, or no legal point.
    pub fn of_setup(position: &Position) -> Option<Self> {
        let winner = [Colour::Black, Colour::White].into_iter().find(|&colour| position.has_five(colour));
        winner.map(|winner| Self::win(winner, Ending::Five)).or_else(|| Self::of_exhaustion(position))
    }

    /// The win or loss that playing `point` brings at once.
    pub fn of_move(before: &Position, point: Point) -> Option<Self> {
        let mover = before.turn();
        if before.fives_through(point, mover).next().is_some() {
            Some(Self::win(mover, Ending::Five))
        } else {
            (!before.is_legal(point)).then_some(Self::win(mover.opponent(), Ending::Foul))
        }
    }

    /// The end that comes when the side to move has nowhere to play.
    pub fn of_exhaustion(position: &Position) -> Option<Self> {
        let waiting = position.turn().opponent();
        if position.has_move() {
            None
        } else if position.five_points(waiting).next().is_some() {
            Some(Self::win(waiting, Ending::NoMove))
        } else {
            let is_full = position.board().empty_points().next().is_none();
            Some(Self::draw(if is_full { Ending::Full } else { Ending::NoMove }))
        }
    }
}
