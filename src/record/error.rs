use std::collections::TryReserveError;
use std::fmt;

use crate::rules::Size;

/// Why a record or a share code could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The input is longer than [`MAX_BYTES`](super::MAX_BYTES), or a message is longer than
    /// [`MAX_MESSAGE_BYTES`](super::MAX_MESSAGE_BYTES).
    TooLarge,
    /// There is not enough memory for the record. Nothing else is harmed.
    OutOfMemory,
    /// The input holds no moves and no position.
    Empty,
    /// The input is some other kind of file, such as a picture.
    NotText,
    /// The record is of a game of Go.
    NotGomoku,
    /// The input is a RenLib library that is cut, or that was given as text.
    RenLib,
    /// The record gives a board that is not square or not 5 to 22 lines, spelled like this.
    BadSize(String),
    /// The setup stones cannot stand on the board, for this reason.
    BadSetup(String),
    /// The SGF, or a site's own form, is cut or malformed.
    Syntax {
        /// How many moves had been read.
        after: usize,
        /// What is wrong.
        cause: String,
    },
    /// One move is at fault.
    Move {
        /// Which move, from 1.
        number: usize,
        /// The move as the record spells it.
        spelled: String,
        /// What is wrong with it.
        fault: Fault,
    },
    /// Only SGF can hold it: setup stones, a first move by White, a pass, or for RenLib several games or another size.
    NeedsSgf,
    /// The text holds no share code.
    NoCode,
    /// The share code has been cut or altered.
    DamagedCode,
    /// A later release wrote the share code.
    NewerCode,
    /// The text holds the share codes of different games.
    SeveralCodes,
    /// The task was finished before it had read the whole record.
    Stopped,
}

/// What is wrong with one move of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It does not name a point.
    Unreadable,
    /// It lies outside a board of this size.
    OffBoard(Size),
    /// Its point already holds a stone.
    Occupied,
    /// The game had already ended.
    AfterEnd,
    /// It belongs to the side that has just moved.
    OutOfTurn,
    /// It carries the number of another move.
    Misnumbered,
    /// It can be read in two ways: as a move, say, or as part of a title or a variation.
    Ambiguous,
    /// It passes where the rule does not allow that, or adds or removes stones, in the middle of the game.
    NotAStone,
}

impl Error {
    /// A name for the cause that stays the same from release to release, unlike the message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooLarge => "record-too-large",
            Self::OutOfMemory => "out-of-memory",
            Self::NotGomoku => "record-not-gomoku",
            Self::Empty => "record-empty",
            Self::NotText => "record-not-text",
            Self::RenLib => "record-renlib",
            Self::BadSize(_) => "record-bad-size",
            Self::BadSetup(_) => "record-bad-setup",
            Self::Syntax { .. } => "record-syntax",
            Self::Move { fault, .. } => match fault {
                Fault::Unreadable => "move-unreadable",
                Fault::OffBoard(_) => "move-off-board",
                Fault::Occupied => "move-occupied",
                Fault::AfterEnd => "move-after-end",
                Fault::OutOfTurn => "move-out-of-turn",
                Fault::Misnumbered => "move-misnumbered",
                Fault::Ambiguous => "move-ambiguous",
                Fault::NotAStone => "move-not-a-stone",
            },
            Self::NeedsSgf => "needs-sgf",
            Self::NoCode => "no-share-code",
            Self::DamagedCode => "damaged-share-code",
            Self::NewerCode => "newer-share-code",
            Self::SeveralCodes => "several-share-codes",
            Self::Stopped => "stopped",
        }
    }

    /// The move, from 1, at which reading stopped.
    pub fn move_number(&self) -> Option<usize> {
        match self {
            Self::Move { number, .. } => Some(*number),
            Self::Syntax { after, .. } => Some(after + 1),
            _ => None,
        }
    }

    /// The move at fault as the record spells it, if it spells one.
    pub fn move_text(&self) -> Option<&str> {
        match self {
            Self::Move { spelled, .. } if !spelled.is_empty() => Some(spelled),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => out.write_str("it is too large: the limit is 128 MB for a record, and 2 MB for a message"),
 Self::OutOfMemory => out.write_str("there is not enough memory for the record"),
 Self::NotGomoku => out.write_str("the record is of a game of Go, and not of Gomoku"),
            Self::Empty => out.write_str("the record is empty: it has no moves in SGF, psq or move text"),
            Self::NotText => out.write_str("the file is not text: expected SGF, psq or move text"),
            Self::RenLib => out.write_str("the RenLib library is cut, or was not given as a file"),
            Self::BadSize(size) => write!(out, "the board size \"{size}\" is not a square of 5 to 22 lines"),
            Self::BadSetup(cause) => write!(out, "the setup stones are wrong: {cause}"),
            Self::Syntax { after, cause } => {
                write!(out, "the record is broken at move {}: {cause}", after + 1)
            }
            Self::Move { number, spelled, fault } => write!(out, "move {number} {fault}: \"{spelled}\""),
            Self::NeedsSgf => out.write_str("only SGF can hold this: setup stones, a first move by White or a pass, or in RenLib several games or another size"),
            Self::NoCode => out.write_str("the text holds no share code: one starts with WZQ"),
            Self::DamagedCode => out.write_str("the share code has been cut or altered: ask for it again"),
            Self::NewerCode => out.write_str("the share code needs a later release"),
            Self::SeveralCodes => out.write_str("the text holds the codes of several games: give one"),
            Self::Stopped => out.write_str("the reading was stopped"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable => out.write_str("is not a point"),
            Self::OffBoard(size) => write!(out, "is off a board of {} lines", size.lines()),
            Self::Occupied => out.write_str("is on an occupied point"),
            Self::AfterEnd => out.write_str("comes after the end of the game"),
            Self::OutOfTurn => out.write_str("is played out of turn"),
            Self::Misnumbered => out.write_str("is missing or has the wrong number"),
            Self::Ambiguous => out.write_str("could be read in more than one way"),
            Self::NotAStone => out.write_str("passes or edits the board, which a game cannot do"),
        }
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
