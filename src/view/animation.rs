//! Movement, worked out from the difference of two positions and from the time handed in.
//!
//! Every motion stays inside one point's square, so a frame repaints a square or two.

use super::Shown;
use crate::rules::{Colour, Line, Point};

/// When more stones than this come or go, as in a reset, the picture just changes.
const MOST_STONES: usize = 3;
const LAND_MILLIS: f64 = 140.0;
const BEACON_MILLIS: f64 = 720.0;
const FADE_MILLIS: f64 = 240.0;
/// For each stone of a five.
const STRIKE_MILLIS: f64 = 130.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// The stone grows to its size.
    Land,
    /// Rings close on a stone that no finger placed, so that the player notices it.
    Beacon,
    /// A stone that has gone fades.
    Fade(Colour),
    /// The winning line passes over the stone, going this many columns and rows.
    Strike(i8, i8),
}

/// How far a motion has come, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub point: Point,
    pub motion: Motion,
    pub progress: f64,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    point: Point,
    motion: Motion,
    start: f64,
    millis: f64,
}

/// The default has nothing to show.
#[derive(Clone, Debug, Default)]
pub struct Animation {
    steps: Vec<Step>,
    now: f64,
}

impl Animation {
    /// From one position to another of the same size, in which `fives` have won. A finger last chose `chosen`.
    pub fn between(old: &Shown, new: &Shown, fives: &[Line], chosen: Option<Point>) -> Self {
        let (before, after) = (old.position.board(), new.position.board());
        let mut changed = after.size().points().filter(|&point| before.stone(point) != after.stone(point));
        let mut steps = Vec::new();
        for point in changed.by_ref().take(MOST_STONES) {
            let mut add = |motion, millis| steps.push(Step { point, motion, start: 0.0, millis });
            if let (Some(colour), None) = (before.stone(point), after.stone(point)) {
                add(Motion::Fade(colour), FADE_MILLIS);
                continue;
            }
            add(Motion::Land, LAND_MILLIS);
            if chosen != Some(point) && new.moves.last() == Some(&point) && fives.is_empty() {
                add(Motion::Beacon, BEACON_MILLIS);
            }
        }
        if changed.next().is_some() {
            return Self::default();
        }
        let mut animation = Self { steps, now: 0.0 };
        if old.outcome.is_none() {
            animation.strike(fives, LAND_MILLIS);
        }
        animation
    }

    /// Adds the winning lines, drawn stone by stone after a wait.
    pub fn strike(&mut self, fives: &[Line], wait_millis: f64) {
        let mut start = self.now + wait_millis;
        for five in fives {
            let (cols, rows) = five.direction();
            for point in five.points() {
                self.steps.push(Step {
                    point,
                    motion: Motion::Strike(cols, rows),
                    start,
                    millis: STRIKE_MILLIS,
                });
                start += STRIKE_MILLIS;
            }
        }
    }

    pub fn is_running(&self) -> bool {
        !self.steps.is_empty()
    }

    pub fn advance(&mut self, millis: f64) {
        self.now += millis.max(0.0);
        if self.steps.iter().all(|step| step.start + step.millis <= self.now) {
            self.steps.clear();
        }
    }

    /// A motion leaves the list when it is over, except that the strokes of a five stay until all are drawn.
    pub fn poses(&self) -> Vec<Pose> {
        let pose = |&Step { point, motion, start, millis }: &Step| {
            let progress = ((self.now - start) / millis).clamp(0.0, 1.0);
            (progress < 1.0 || matches!(motion, Motion::Strike(..))).then_some(Pose {
                point,
                motion,
                progress,
            })
        };
        self.steps.iter().filter_map(pose).collect()
    }
}
