use serde::{Deserialize, Serialize};

use crate::game::Outcome;
use crate::rules::Colour;

/// A side of the phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The one who holds it.
    Near,
    /// The person opposite, or the computer.
    Far,
}

/// Games won by each seat, and games drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Score {
    /// Won by the near seat.
    pub near: u32,
    /// Won by the far seat.
    pub far: u32,
    /// Drawn.
    pub draws: u32,
}

impl Score {
    pub(super) fn with(mut self, outcome: Option<Outcome>, near: Colour) -> Self {
        let count = match outcome.map(|outcome| outcome.winner) {
            None => return self,
            Some(None) => &mut self.draws,
            Some(Some(winner)) if winner == near => &mut self.near,
            Some(Some(_)) => &mut self.far,
        };
        *count = count.saturating_add(1);
        self
    }
}
