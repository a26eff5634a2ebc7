//! What the canvas shows, point by point. Two scenes differ exactly where the canvas must be repainted.

use std::sync::Arc;

use super::animation::{Motion, Pose};
use super::{Mark, Shown, mark};
use crate::game::Ending;
use crate::rules::{Colour, Line, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    /// `number` is 0 for a stone of the setup.
    Stone {
        colour: Colour,
        number: u16,
        last: bool,
    },
    /// The stone that a finger is about to place.
    Preview(Colour),
    Forbidden,
    /// A fifth move that is offered, or marked to be, with its place among them.
    Offer(u8),
}

/// The long lists are shared, so that a scene is quick to copy and to compare with its copy.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// In the order of `Size::points`.
    contents: Arc<Vec<Content>>,
    /// The point whose row and column are picked out, and the side that would play there.
    pub preview: Option<(Point, Colour)>,
    pub cursor: Option<Point>,
    /// The side of the central square in which the next stone must lie.
    pub within: Option<u8>,
    pub offers: Vec<Point>,
    pub fives: Vec<Line>,
    pub marks: Arc<Vec<Mark>>,
    /// The marks that show why the last touch was refused, or the foul that lost the game.
    pub reasons: Vec<Mark>,
    pub poses: Vec<Pose>,
}

impl Scene {
    pub fn of(shown: &Shown) -> Self {
        let Shown { position, moves, outcome, step, .. } = shown;
        let size = position.size();
        let mut contents = vec![Content::Empty; size.area()];
        for (point, colour) in position.board().stones() {
            contents[size.index(point)] = Content::Stone { colour, number: 0, last: false };
        }
        for (count, &point) in (1..).zip(moves) {
            if let Content::Stone { number, last, .. } = &mut contents[size.index(point)] {
                (*number, *last) = (count, usize::from(count) == moves.len());
            }
        }
        if shown.guards_fouls() {
            for (point, _) in position.forbidden_points() {
                contents[size.index(point)] = Content::Forbidden;
            }
        }
        let mut fives = Vec::new();
        if outcome.is_some_and(|outcome| outcome.ending == Ending::Five) {
            for colour in [Colour::Black, Colour::White] {
                fives.extend(position.fives(colour));
            }
        }
        let foul = moves.last().filter(|_| outcome.is_some_and(|outcome| outcome.ending == Ending::Foul));
        Self {
            contents: contents.into(),
            preview: None,
            cursor: None,
            within: step.as_ref().and_then(|step| step.within),
            offers: step.as_ref().map_or_else(Vec::new, |step| step.points.clone()),
            fives,
            marks: Arc::default(),
            reasons: foul.map_or_else(Vec::new, |&point| mark::of_foul(position, point)),
            poses: Vec::new(),
        }
    }

    pub fn is_vacant(&self, index: usize) -> bool {
        self.contents[index] == Content::Empty
    }

    pub fn is_forbidden(&self, index: usize) -> bool {
        self.contents[index] == Content::Forbidden
    }

    /// What a point holds. `index` is its place in the order of `Size::points`.
    pub fn content(&self, point: Point, index: usize) -> Content {
        match (self.offers.iter().position(|&offer| offer == point), self.preview) {
            (Some(place), _) => Content::Offer(place as u8),
            (_, Some((previewed, colour))) if previewed == point && self.is_vacant(index) => {
                Content::Preview(colour)
            }
            _ => self.contents[index],
        }
    }

    pub fn marks_at(&self, point: Point) -> impl Iterator<Item = &Mark> {
        self.marks.iter().chain(&self.reasons).filter(move |mark| mark.point == point)
    }

    pub fn poses_at(&self, point: Point) -> impl Iterator<Item = &Pose> {
        self.poses.iter().filter(move |pose| pose.point == point)
    }

    /// Whether the stones, the offers and the preview are those of the other scene.
    pub fn has_same_contents(&self, other: &Self) -> bool {
        self.contents == other.contents && self.offers == other.offers && self.preview == other.preview
    }

    /// The winning lines that are drawn whole: none while they are being drawn stone by stone.
    pub fn whole_fives(&self) -> &[Line] {
        if self.poses.iter().any(|pose| matches!(pose.motion, Motion::Strike(..))) {
            &[]
        } else {
            &self.fives
        }
    }

    /// The points whose squares a winning line crosses. A diagonal one clips its neighbours' corners too.
    pub fn struck_points(&self) -> impl Iterator<Item = Point> {
        let steps = self.whole_fives().iter().flat_map(|five| five.points().zip(five.points().skip(1)));
        steps.flat_map(|(from, to)| [from, to, Point::new(from.col, to.row), Point::new(to.col, from.row)])
    }

    /// Whether the guide lines cross this point along its row and along its column. They pass under stones.
    pub fn guides(&self, point: Point, content: Content) -> (bool, bool) {
        match (self.preview, content) {
            (None, _) | (_, Content::Stone { .. } | Content::Offer(_)) => (false, false),
            (Some((preview, _)), _) => (preview.row == point.row, preview.col == point.col),
        }
    }
}
