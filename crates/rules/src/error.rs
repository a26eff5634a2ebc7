use std::fmt;

use crate::game::ActionType;
use crate::{Point, Size};

/// Why a call on the rules, a game, a view or a save was refused. The refused call changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An option is unknown or has a value that it cannot take. The text names it.
    BadOption(String),
    /// The text or value does not describe a point.
    BadPoint(String),
    /// The point lies outside a board of this size.
    OffBoard(Point, Size),
    /// The point, on a board of this size, already holds a stone.
    Occupied(Point, Size),
    /// Both sides of a setup already have five in a row.
    BothHaveFive,
    /// The game has ended.
    GameOver,
    /// The game waits for an action of another type.
    NotNow(ActionType),
    /// The opening protocol keeps this stone nearer to the centre.
    OutsideSquare {
        /// Where it was to go.
        point: Point,
        /// The board's size.
        size: Size,
        /// The side of the central square in which it must lie.
        side: u8,
    },
    /// The count that is declared, or the number of points offered, is out of this range.
    BadCount {
        /// The least allowed.
        least: u8,
        /// The most allowed.
        most: u8,
    },
    /// Two offered points give the same shape.
    Symmetric {
        /// The later of them.
        point: Point,
        /// The earlier.
        twin: Point,
        /// The board's size.
        size: Size,
    },
    /// The point that is picked, on a board of this size, was not offered.
    NotOffered(Point, Size),
    /// The game has fewer moves than the one asked for.
    NoSuchMove {
        /// The move asked for.
        asked: usize,
        /// The number of moves played.
        played: usize,
    },
    /// The text is not a save, or has been damaged.
    BadSave(String),
    /// The save has this version, which a later release wrote.
    NewerSave(u32),
}

impl Error {
    /// A name for the cause that stays the same from release to release, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadOption(_) => "bad-option",
            Self::BadPoint(_) => "bad-point",
            Self::OffBoard(..) => "off-board",
            Self::Occupied(..) => "occupied",
            Self::BothHaveFive => "bad-setup",
            Self::GameOver => "game-over",
            Self::NotNow(_) => "not-now",
            Self::OutsideSquare { .. } => "outside-square",
            Self::BadCount { .. } => "bad-count",
            Self::Symmetric { .. } => "symmetric",
            Self::NotOffered(..) => "not-offered",
            Self::NoSuchMove { .. } => "no-such-move",
            Self::BadSave(_) => "bad-save",
            Self::NewerSave(_) => "newer-save",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadOption(cause) => write!(out, "bad option: {cause}"),
            Self::BadPoint(cause) => write!(out, "not a point: {cause}"),
            Self::OffBoard(Point { col, row }, size) => {
                write!(out, "col {col}, row {row} is off a board of {} lines", size.lines())
            }
            Self::Occupied(point, size) => write!(out, "{} is occupied", point.name(*size)),
            Self::BothHaveFive => out.write_str("both sides of the setup have five in a row"),
            Self::GameOver => out.write_str("the game is over"),
            Self::NotNow(kind) => write!(out, "the game does not allow \"{}\" now", kind.name()),
            Self::OutsideSquare { point, size, side } => {
                write!(out, "{} is outside the central square of {side} by {side}", point.name(*size))
            }
            Self::BadCount { least, most } if least == most => write!(out, "the count must be {most}"),
            Self::BadCount { least, most } => write!(out, "the count must be {least} to {most}"),
            Self::Symmetric { point, twin, size } => {
                write!(out, "{} gives the same shape as {}", point.name(*size), twin.name(*size))
            }
            Self::NotOffered(point, size) => write!(out, "{} was not offered", point.name(*size)),
            Self::NoSuchMove { asked, played } => {
                write!(out, "there is no move {asked}: the game has {played}")
            }
            Self::BadSave(cause) => write!(out, "the save is damaged: {cause}"),
            Self::NewerSave(version) => {
                write!(out, "the save has version {version}, which needs a later release")
            }
        }
    }
}

impl std::error::Error for Error {}
