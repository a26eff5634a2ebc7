//! Why the engine gave no answer.

use std::fmt;

/// Why the engine gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineError {
    /// The level is not from 1 to 5.
    BadLevel,
    /// The game has ended, or the side to move has no legal point.
    GameOver,
    /// The grade is not from 1 to 10.
    BadGrade,
    /// An analysis was asked for no lines.
    BadLines,
    /// The number of fifth moves to rank is not from 1 to 10.
    BadCount,
    /// Fifth moves were asked for, and the next move is not the fifth.
    NoFifthMove,
    /// A protocol's step does not allow the stone that was asked for.
    InOpening,
}

impl EngineError {
    /// A stable name for the cause.
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadLevel | Self::BadGrade | Self::BadLines | Self::BadCount => "bad-option",
            Self::NoFifthMove | Self::InOpening => "not-now",
            Self::GameOver => "game-over",
        }
    }
}

impl fmt::Display for EngineError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::BadLevel => "level must be a whole number from 1 to 5",
            Self::BadGrade => "grade must be a whole number from 1 to 10",
            Self::BadLines => "lines must be a whole number, 1 or more",
            Self::BadCount => "count must be a whole number from 1 to 10",
            Self::NoFifthMove => "fifth moves need two stones of each colour, and Black to move",
            Self::InOpening => "this step of the opening has no such move: ask for the best action",
            Self::GameOver => "the game is over, so there is no move to find",
        })
    }
}

impl std::error::Error for EngineError {}
