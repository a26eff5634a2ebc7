//! The challenge code: a puzzle in a few letters and digits. Codes live on in chats, so nothing here may change
//! the meaning of one.

use std::fmt;

use super::{Goal, Puzzle};
use crate::record;
use crate::record::share::{Number, envelope};
use crate::rules::{Colour, Point, Position, Rule, Setup, Size};

const PREFIX: &str = "WZT";
const VERSION: u8 = 1;
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
const GOALS: [Goal; 2] = [Goal::Win, Goal::Defend];
const TURNS: [Colour; 2] = [Colour::Black, Colour::White];
const STONES: [Option<Colour>; 3] = [None, Some(Colour::Black), Some(Colour::White)];
/// The base of the size, and of a column or row.
const LINES: u32 = 23;
const MOVES: u32 = 256;
const MOST_TRIES: u32 = 999;
/// A text with more words that look like codes is not searched to its end.
const MOST_CODES: usize = 8;

// A size, rule or goal that this version cannot hold must not compile.
const _: () = assert!((Size::MAX.lines() as u32) < LINES);
const _: fn(Rule, Goal) = |(Rule::Freestyle | Rule::Standard | Rule::Renju), (Goal::Win | Goal::Defend)| {};

/// A puzzle sent to a friend, or the friend's reply.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Challenge {
    /// The puzzle. It may have no solution, since anyone can make a code.
    pub puzzle: Puzzle,
    /// In a reply, how many tries the friend took.
    pub tries: Option<u32>,
}

/// Why a text gave no challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChallengeError {
    /// It holds no challenge code.
    NoCode,
    /// Its code is cut short or changed.
    Damaged,
    /// A later release wrote its code.
    Newer,
}

impl Challenge {
    /// A challenge, or with `tries` a reply. They are brought within 1 to 999.
    pub fn new(puzzle: Puzzle, tries: Option<u32>) -> Self {
        Self { puzzle, tries: tries.map(|tries| tries.clamp(1, MOST_TRIES)) }
    }

    /// The same challenge always gives the same code. Its last six characters are its checksum.
    pub fn to_code(&self) -> String {
        let position = self.puzzle.start.position();
        let stones = || position.board().stones().map(|(point, _)| point);
        let corner = |pick: fn(u8, u8) -> u8| {
            stones()
                .reduce(|a, b| Point::new(pick(a.col, b.col), pick(a.row, b.row)))
                .unwrap_or(Point::new(0, 0))
        };
        let (first, last) = (corner(u8::min), corner(u8::max));
        // Digits are pushed in the opposite order to that in which they are read.
        let mut number = Number::default();
        for point in rectangle(first, last).rev() {
            push_choice(&mut number, &STONES, position.board().stone(point));
        }
        for line in [last.row, last.col, first.row, first.col, position.size().lines()] {
            number.push(line.into(), LINES);
        }
        push_choice(&mut number, &TURNS, position.turn());
        push_choice(&mut number, &RULES, position.rule());
        push_choice(&mut number, &GOALS, self.puzzle.goal);
        number.push(self.puzzle.moves(), MOVES);
        number.push(self.tries.unwrap_or(0).min(MOST_TRIES), MOST_TRIES + 1);
        envelope::seal(PREFIX, VERSION, number)
    }

    /// Reads the last whole code in a text, whatever words surround it: a reply may quote the challenge above it.
    pub fn from_code(text: &str) -> Result<Self, ChallengeError> {
        let plain = envelope::plain(text).map_err(|_| ChallengeError::NoCode)?;
        let mut found = Err(ChallengeError::NoCode);
        for word in envelope::words(&plain, PREFIX).take(MOST_CODES) {
            let reading = match envelope::open(word, PREFIX, VERSION) {
                Ok((_, number)) => unpack(number).ok_or(ChallengeError::Damaged),
                Err(record::Error::NewerCode) => Err(ChallengeError::Newer),
                Err(_) if word.starts_with(PREFIX) => Err(ChallengeError::Damaged),
                Err(_) => continue,
            };
            found = if reading.is_ok() || found.is_err() { reading } else { found };
        }
        found
    }
}

fn unpack(mut number: Number) -> Option<Challenge> {
    let number = &mut number;
    let (tries, moves) = (number.pop(MOST_TRIES + 1), number.pop(MOVES));
    let (goal, rule, turn) =
        (number.pop_choice(&GOALS), number.pop_choice(&RULES), number.pop_choice(&TURNS));
    let size = Size::new(number.pop(LINES)).ok()?;
    let [first, last] = [(); 2].map(|()| Point::new(number.pop(LINES) as u8, number.pop(LINES) as u8));
    let mut setup = Setup { turn, ..Setup::default() };
    for point in rectangle(first, last) {
        match number.pop_choice(&STONES) {
            Some(Colour::Black) => setup.black.push(point),
            Some(Colour::White) => setup.white.push(point),
            None => {}
        }
    }
    let puzzle = Puzzle::new(&Position::new(size, rule, &setup).ok()?, goal, moves).ok()?;
    number.is_zero().then(|| Challenge::new(puzzle, (tries > 0).then_some(tries)))
}

fn rectangle(first: Point, last: Point) -> impl DoubleEndedIterator<Item = Point> {
    (first.row..last.row + 1)
        .flat_map(move |row| (first.col..last.col + 1).map(move |col| Point { col, row }))
}

fn push_choice<T: PartialEq>(number: &mut Number, among: &[T], value: T) {
    number.push(among.iter().take_while(|&other| *other != value).count() as u32, among.len() as u32);
}

impl ChallengeError {
    /// A stable name for the cause.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoCode => "no-puzzle-code",
            Self::Damaged => "bad-puzzle-code",
            Self::Newer => "newer-puzzle-code",
        }
    }
}

impl fmt::Display for ChallengeError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::NoCode => "the text holds no puzzle's code",
            Self::Damaged => "the puzzle's code is cut short or changed",
            Self::Newer => "the puzzle's code needs a later release",
        })
    }
}

impl std::error::Error for ChallengeError {}
