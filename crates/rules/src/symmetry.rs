use crate::{Point, Size};

/// One of the eight ways to turn or mirror a board. The default changes nothing.
///
/// ```
/// use wuziqi_rules::{Point, Size, Symmetry};
///
/// assert_eq!(Symmetry::CLOCKWISE.apply(Size::default(), Point::new(0, 0)), Point::new(14, 0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

// The bits, in the order in which they are applied.
const FLIP_COLS: u8 = 1;
const FLIP_ROWS: u8 = 2;
const TRANSPOSE: u8 = 4;

impl Symmetry {
    /// Left and right change places.
    pub const MIRROR: Self = Self(FLIP_COLS);
    /// A quarter turn.
    pub const CLOCKWISE: Self = Self(FLIP_ROWS | TRANSPOSE);

    /// All eight, the default first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// Where a point of a board of this size goes.
    pub fn apply(self, size: Size, Point { col, row }: Point) -> Point {
        let flip = |bit, index: u8| if self.0 & bit == 0 { index } else { size.lines() - 1 - index };
        let (col, row) = (flip(FLIP_COLS, col), flip(FLIP_ROWS, row));
        if self.0 & TRANSPOSE == 0 { Point::new(col, row) } else { Point::new(row, col) }
    }
}
