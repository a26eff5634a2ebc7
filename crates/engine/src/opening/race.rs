//! Searching several positions at once, with most of the nodes for those that serve an aim best.

use wuziqi_rules::{Colour, Point, Position};

use crate::different::Different;
use crate::random::noise;
use crate::score::Score;
use crate::search::{Limits, Lines, Roots, Search};
use crate::task::{Stop, Work, pause};
use crate::{Engine, EngineError};

/// How many stones are searched, of those that the network likes for the aim.
const RUNNERS: usize = 12;
/// No stone is laid further than this from the others.
const REACH: u8 = 4;
/// The network judges so many stones between two pauses.
const STONES_BETWEEN_PAUSES: usize = 32;
/// How far a score may be out after one node for each line. It halves with sixteen times the nodes.
const FIRST_ERROR: f32 = 400.0;
/// The network's score of four stones that are likely to be level with some count of offers.
const LEAD_BEFORE_OFFERS: Score = 100;

/// What a seat wants of the position after its stone.
#[derive(Clone, Copy)]
pub enum Aim {
    /// That it is level with some count of offers up to this, where one offer is a free move.
    Level(u8),
    /// That it is as bad as can be for Black, with this count of offers.
    White(u8),
}

impl Aim {
    fn lines(self) -> usize {
        let (Self::Level(count) | Self::White(count)) = self;
        count.into()
    }
}

/// A position that is being searched.
pub struct Runner {
    /// The stone that leads to it.
    pub stone: Option<Point>,
    position: Position,
    lines: Lines,
    /// Added to its cost, so that seeds vary the choice.
    bias: Score,
}

impl Runner {
    /// Black's score with one offer, with two, and so on: White picks the worst, which is the last.
    #[inline(never)]
    pub fn scores(&self) -> Vec<Score> {
        let sign = if self.position.turn() == Colour::Black { 1 } else { -1 };
        self.lines.best.iter().map(|root| sign * root.score).collect()
    }

    /// Black's score with all the offers that were searched.
    pub fn score(&self) -> Score {
        self.scores().pop().unwrap_or(0)
    }

    /// The best moves, best first.
    pub fn moves(&self) -> Vec<Point> {
        let size = self.position.size().lines();
        self.lines.best.iter().map(|root| crate::board::point_of(root.line[0], size)).collect()
    }

    /// What the seat gives away by it.
    pub fn cost(&self, aim: Aim) -> Score {
        match aim {
            Aim::Level(_) => most_level(&self.scores()).1,
            Aim::White(_) => self.score(),
        }
    }

    fn error(&self) -> Score {
        let nodes = 1 + self.lines.nodes / self.lines.best.len().max(1) as u32;
        (FIRST_ERROR / (nodes as f32).sqrt().sqrt()) as Score
    }
}

/// The count of offers whose score is nearest to level, and how far from level that is.
#[inline(never)]
pub fn most_level(scores: &[Score]) -> (u8, Score) {
    (1..).zip(scores).map(|(count, score)| (count, score.abs())).min_by_key(|pair| pair.1).unwrap_or((1, 0))
}

/// The engine, and what it may spend on one step.
pub struct Race<'a> {
    pub engine: &'a mut Engine,
    /// Its nodes are for all the runners together.
    pub limits: Limits,
    /// The most by which a choice is shifted at random.
    pub whim: Score,
    pub stop: &'a Stop,
}

impl Race<'_> {
    /// A shift that depends on the seed and on a point.
    pub fn bias(&self, point: Point, spread: Score) -> Score {
        noise(self.limits.seed ^ u64::from(point.col) << 8 ^ u64::from(point.row), spread)
    }

    /// The stones worth a search, from those on `points`, the likeliest first.
    pub async fn shortlist(
        &mut self,
        position: &Position,
        points: &[Point],
        aim: Aim,
    ) -> Result<Vec<Point>, EngineError> {
        let stones: Vec<_> = position.board().stones().map(|(stone, _)| stone).collect();
        let sign = if position.turn() == Colour::Black { -1 } else { 1 };
        let mut ranked: Vec<(Score, Point)> = Vec::new();
        for &point in points.iter().filter(|&&point| stones.iter().any(|&stone| is_near(stone, point, REACH)))
        {
            if ranked.len().is_multiple_of(STONES_BETWEEN_PAUSES) {
                self.engine.set_up(position, &[]).await?;
            }
            let state = self.engine.state.as_mut().ok_or(EngineError::GameOver)?;
            let score = sign * state.judge_after(point);
            let cost = match aim {
                Aim::Level(1) => score.abs(),
                Aim::Level(_) => (score - LEAD_BEFORE_OFFERS).abs(),
                Aim::White(_) => score,
            } + self.bias(point, self.whim);
            ranked.insert(ranked.partition_point(|other| other.0 <= cost), (cost, point));
        }
        let mut different = Different::new(position);
        for (_, point) in ranked {
            if different.points.len() < RUNNERS && !different.add(point) {
                pause().await;
            }
        }
        Ok(different.points)
    }

    /// The best for the aim of the positions after each of `stones`. With no stones, it searches `position` itself.
    pub fn run<'b>(
        &'b mut self,
        position: &'b Position,
        stones: &'b [Point],
        aim: Aim,
    ) -> Work<'b, Result<Runner, EngineError>> {
        Box::pin(async move {
            let mut runners = Vec::new();
            while runners.is_empty() || runners.len() < stones.len() && !self.stop.is_requested() {
                runners.push(self.enter(position, stones.get(runners.len()).copied(), aim.lines()).await?);
            }
            loop {
                let spent: u32 = runners.iter().map(|runner| runner.lines.nodes).sum();
                // Each gets the benefit of the doubt while there is time, and none when the choice is made.
                let hopeful = best(&runners, aim, -1);
                let Runner { position, stone, lines, .. } = &mut runners[hopeful];
                if spent >= self.limits.nodes || lines.is_final() || self.stop.is_requested() {
                    return Ok(runners.swap_remove(best(&runners, aim, 1)));
                }
                let left = self.limits.nodes - spent;
                let limits = Limits { nodes: (lines.nodes + left).div_ceil(2), ..self.limits };
                let state = self.engine.set_up(position, stone.as_slice()).await?;
                let target = lines.nodes + left.min(lines.nodes + 64);
                Search::new(state, limits, self.stop).deepen(lines, target, &|_| {}).await;
            }
        })
    }

    async fn enter(
        &mut self,
        from: &Position,
        stone: Option<Point>,
        count: usize,
    ) -> Result<Runner, EngineError> {
        let position = stone.map_or_else(|| from.clone(), |stone| from.with_stone(stone));
        let different =
            if count > 1 { self.engine.different_moves(&position, count).await } else { Vec::new() };
        let roots = if count > 1 { Roots::Only(&different) } else { Roots::ALL };
        let state = self.engine.set_up(&position, stone.as_slice()).await?;
        let lines = Search::new(state, self.limits, self.stop).first_lines(count, roots).await;
        Ok(Runner { stone, position, lines, bias: stone.map_or(0, |stone| self.bias(stone, self.whim)) })
    }
}

/// The runner with the least cost, if each is out by so many times its error.
#[inline(never)]
fn best(runners: &[Runner], aim: Aim, errors: Score) -> usize {
    let cost = |runner: &Runner| runner.cost(aim) + runner.bias + errors * runner.error();
    (0..runners.len()).min_by_key(|&index| cost(&runners[index])).unwrap_or(0)
}

pub fn is_near(one: Point, other: Point, reach: u8) -> bool {
    one.col.abs_diff(other.col).max(one.row.abs_diff(other.row)) <= reach
}
