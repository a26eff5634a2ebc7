//! Moves that give the same shape, of which only one may be offered as a fifth move.

use crate::{Colour, Error, Point, Position, Symmetry};

impl Position {
    /// The first of `others` on which the next stone gives the same shape as on `point`, if the stones may be
    /// turned, mirrored and shifted. A point is its own twin.
    ///
    /// ```
    /// use wuziqi_rules::{Point, Position, Rule, Setup, Size};
    ///
    /// let column = |rows: [u8; 2]| rows.map(|row| Point::new(7, row)).into();
    /// let position = Position::new(Size::default(), Rule::Renju, &Setup::new(column([7, 9]), column([6, 5])))?;
    /// assert_eq!(position.twin(Point::new(6, 7), &[Point::new(8, 8), Point::new(8, 7)]), Some(Point::new(8, 7)));
    /// # Ok::<(), wuziqi_rules::Error>(())
    /// ```
    pub fn twin(&self, point: Point, others: &[Point]) -> Option<Point> {
        let size = self.size();
        let mut stones: Vec<_> = self.board().stones().collect();
        stones.push((point, self.turn()));
        let shape = shifted(stones.clone());
        others.iter().copied().filter(|&other| size.contains(other)).find(|&other| {
            stones.pop();
            stones.push((other, self.turn()));
            Symmetry::all().any(|symmetry| {
                let turned = stones.iter().map(|&(point, colour)| (symmetry.apply(size, point), colour));
                shifted(turned.collect()).iter().all(|stone| shape.contains(stone))
            })
        })
    }

    /// Refuses points that cannot be offered together: each must be empty, and no twin of another.
    pub fn check_offers(&self, points: &[Point]) -> Result<(), Error> {
        for (index, &point) in points.iter().enumerate() {
            self.check_empty(point)?;
            if let Some(twin) = self.twin(point, &points[..index]) {
                return Err(Error::Symmetric { point, twin, size: self.size() });
            }
        }
        Ok(())
    }
}

/// The stones, pushed into the top left corner.
fn shifted(mut stones: Vec<(Point, Colour)>) -> Vec<(Point, Colour)> {
    let far = Point::new(u8::MAX, u8::MAX);
    let corner = stones.iter().fold(far, |low, (at, _)| Point::new(low.col.min(at.col), low.row.min(at.row)));
    for (point, _) in &mut stones {
        *point = Point::new(point.col - corner.col, point.row - corner.row);
    }
    stones
}
