//! Why the engine gave no move.

use std::fmt;

/// Why the engine gave no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineError {
    /// The level is not from 1 to 5.
    BadLevel,
    /// The game has ended, or the side to move has no legal point.
    GameOver,
    /// The grade is not from 1 to 10.
    BadGrade,
}

impl EngineError {
    /// A stable name for the cause.
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadLevel | Self::BadGrade => "bad-option",
            Self::GameOver => "game-over",
        }
    }
}

impl fmt::Display for EngineError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::BadLevel => "level must be a whole number from 1 to 5",
            Self::BadGrade => "grade must be a whole number from 1 to 10",
            Self::GameOver => "the game is over, so there is no move to find",
        })
    }
}

impl std::error::Error for EngineError {}
