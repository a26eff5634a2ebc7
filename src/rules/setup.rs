use super::{Colour, Point};

/// Stones placed before the first move. Unchecked until a [`Position`](super::Position) is made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Black's stones.
    pub black: Vec<Point>,
    /// White's stones.
    pub white: Vec<Point>,
    /// Who moves first.
    pub turn: Colour,
}

impl Setup {
    /// Stones with no turn stated. White moves if Black has exactly one stone more; otherwise Black does.
    pub fn new(black: Vec<Point>, white: Vec<Point>) -> Self {
        let turn = if black.len() == white.len() + 1 { Colour::White } else { Colour::Black };
        Self { black, white, turn }
    }

    /// One side's stones.
    pub fn stones(&self, colour: Colour) -> &[Point] {
        match colour {
            Colour::Black => &self.black,
            Colour::White => &self.white,
        }
    }
}

impl Default for Setup {
    /// An empty board, with Black to move.
    fn default() -> Self {
        Self { black: Vec::new(), white: Vec::new(), turn: Colour::Black }
    }
}
