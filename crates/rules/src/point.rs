//! Points, and the sizes of board that they lie on.

use serde::{Deserialize, Serialize};

/// A place for a stone, counted from zero at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Point {
    /// The column, from the left.
    pub col: u8,
    /// The row, from the top.
    pub row: u8,
}

impl Point {
    /// The point at this column and row.
    pub const fn new(col: u8, row: u8) -> Self {
        Self { col, row }
    }

    /// The name that [`Self::from_name`] reads. The point must lie on a board of this size.
    pub fn name(self, size: Size) -> String {
        format!("{}{}", char::from(b'a'.saturating_add(self.col)), size.lines().saturating_sub(self.row))
    }
}

/// The number of lines along each side of a board: 5 to 22, and 15 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Size(pub(crate) u8);

impl Size {
    /// The smallest board that holds five in a row.
    pub const MIN: Self = Self(5);
    /// The largest board.
    pub const MAX: Self = Self(22);

    /// The number of lines along a side.
    pub const fn lines(self) -> u8 {
        self.0
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.0 as usize * self.0 as usize
    }

    /// Whether the point lies on the board.
    pub const fn contains(self, point: Point) -> bool {
        point.col < self.0 && point.row < self.0
    }

    /// Whether the point lies in the central square whose side has this many points.
    pub const fn is_within(self, side: u8, point: Point) -> bool {
        let centre = self.0 / 2;
        point.col.abs_diff(centre) <= side / 2 && point.row.abs_diff(centre) <= side / 2
    }

    /// Every point, row by row from the top left.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |col| Point { col, row }))
    }

    /// The point's place in the order of [`Self::points`].
    pub const fn index(self, point: Point) -> usize {
        point.row as usize * self.0 as usize + point.col as usize
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(15)
    }
}

impl From<Size> for u32 {
    fn from(size: Size) -> Self {
        size.0.into()
    }
}
