//! Gathering moves of which no two are twins.

use wuziqi_rules::{Colour, Point, Position};

pub struct Different<'a> {
    position: &'a Position,
    stones: Vec<(Point, Colour)>,
    pub points: Vec<Point>,
    /// Each point's squared distances to Black's stones and to White's, summed. Twins have the same, so the slow
    /// comparison of shapes is seldom needed.
    spreads: Vec<[u32; 2]>,
}

impl<'a> Different<'a> {
    #[inline(never)]
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            stones: position.board().stones().collect(),
            points: Vec::new(),
            spreads: Vec::new(),
        }
    }

    /// Adds an empty point unless it has a twin here, and says whether it did.
    #[inline(never)]
    pub fn add(&mut self, point: Point) -> bool {
        let mut spread = [0; 2];
        for &(stone, colour) in &self.stones {
            let [across, down] =
                [stone.col.abs_diff(point.col), stone.row.abs_diff(point.row)].map(u32::from);
            spread[usize::from(colour == Colour::White)] += across * across + down * down;
        }
        let mut alike = self.points.iter().zip(&self.spreads).filter(|(_, other)| **other == spread);
        let is_new = alike.all(|(&other, _)| self.position.twin(point, &[other]).is_none());
        if is_new {
            self.points.push(point);
            self.spreads.push(spread);
        }
        is_new
    }
}
