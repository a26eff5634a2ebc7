use serde::{Deserialize, Serialize};

use crate::Colour;
use crate::Error;

/// The time that a side may use, in milliseconds. Reaching either limit loses the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TimeLimit {
    /// For each move.
    #[serde(default)]
    pub per_move: Option<u32>,
    /// For all of one side's moves together.
    #[serde(default)]
    pub per_game: Option<u32>,
    /// Added to a side's time for the game after each of its turns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub increment: Option<u32>,
}

impl TimeLimit {
    /// The same limit, with no increment in place of one of zero.
    pub(super) fn checked(self) -> Result<Self, Error> {
        let increment = self.increment.filter(|&millis| millis > 0);
        if self.per_move == Some(0) || self.per_game == Some(0) {
            return Err(Error::BadOption("timeLimit must be at least 1 ms".into()));
        }
        if increment.is_some() && self.per_game.is_none() {
            return Err(Error::BadOption("an increment needs a time for the game, perGame".into()));
        }
        Ok(Self { increment, ..self })
    }

    /// The limit of a side that has finished this many turns.
    pub(super) fn after(self, turns: u32) -> Self {
        let earned = self.increment.unwrap_or(0).saturating_mul(turns);
        Self { per_game: self.per_game.map(|limit| limit.saturating_add(earned)), ..self }
    }
}

/// One side's time, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Clock {
    /// Used in the whole game.
    pub used: u32,
    /// Left until the nearer limit, if there is one.
    pub left: Option<u32>,
}

/// The time spent so far, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spent {
    pub black: u32,
    pub white: u32,
    /// By the side that is to act, since the last action.
    pub this_move: u32,
}

impl Spent {
    pub fn clock(self, colour: Colour, acting: Colour, limit: TimeLimit) -> Clock {
        let used = if colour == Colour::Black { self.black } else { self.white };
        let this_move = if colour == acting { self.this_move } else { 0 };
        let of_game = limit.per_game.map(|limit| limit.saturating_sub(used));
        let of_move = limit.per_move.map(|limit| limit.saturating_sub(this_move));
        Clock { used, left: of_game.into_iter().chain(of_move).min() }
    }

    pub fn charge(&mut self, colour: Colour, millis: u32) {
        *self.used(colour) = self.used(colour).saturating_add(millis);
        self.this_move = self.this_move.saturating_add(millis);
    }

    pub fn refund(&mut self, colour: Colour, millis: u32) {
        *self.used(colour) = self.used(colour).saturating_sub(millis);
    }

    fn used(&mut self, colour: Colour) -> &mut u32 {
        if colour == Colour::Black { &mut self.black } else { &mut self.white }
    }
}
