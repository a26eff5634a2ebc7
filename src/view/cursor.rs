//! The keyboard's place on the board.

use serde::Deserialize;

use super::Shown;
use crate::rules::{Point, Size};

/// Where an arrow key takes the cursor. On a turned or mirrored board, it goes the same way on the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Arrow {
    /// Towards column A.
    Left,
    /// Away from column A.
    Right,
    /// Away from row 1.
    Up,
    /// Towards row 1.
    Down,
}

/// The last move, or else the centre.
pub(super) fn start(shown: &Shown) -> Point {
    let middle = shown.position.size().lines() / 2;
    shown.moves.last().copied().unwrap_or(Point::new(middle, middle))
}

/// The next point, or the same one at the edge.
pub(super) fn step(from: Point, arrow: Arrow, size: Size) -> Point {
    let Point { col, row } = from;
    let next = match arrow {
        Arrow::Left => Point::new(col.saturating_sub(1), row),
        Arrow::Right => Point::new(col + 1, row),
        Arrow::Up => Point::new(col, row.saturating_sub(1)),
        Arrow::Down => Point::new(col, row + 1),
    };
    if size.contains(next) { next } else { from }
}
