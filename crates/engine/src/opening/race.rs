//! Searching several positions at once, with most of the nodes for those that serve an aim best.

use wuziqi_rules::{Colour, Point, Position};

use crate::different::Different;
use crate::random::noise;
use crate::score::Score;
use crate::search::{Limits, Lines, Roots, Search, State};
use crate::task::{Stop, Work, pause};
use crate::{Engine, EngineError};

/// How many stones are searched, of those that the network likes for the aim.
const RUNNERS: usize = 12;
/// No stone is laid further than this from the others.
const REACH: u8 = 4;
/// The network judges so many stones between two pauses.
const STONES_BETWEEN_PAUSES: usize = 32;
/// A round of search gets at least this many nodes, to be worth setting its position up.
const LEAST_ROUND_NODES: u32 = 64;
/// How far a score may be out after one node for each line. It halves with sixteen times the nodes.
const FIRST_ERROR: f32 = 400.0;
/// The network's score of four stones that are likely to be level with some count of offers.
const LEAD_BEFORE_OFFERS: Score = 100;

type Searched<'a, T> = Work<'a, Result<T, EngineError>>;

/// What a seat wants of the position after its stone.
#[derive(Clone, Copy)]
pub enum Aim {
    /// That it is level with some count of offers up to this, where one offer is a free move.
    Level(u8),
    /// That it is as bad as can be for Black, with this count of offers.
    White(u8),
}

impl Aim {
    #[inline]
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
    #[inline]
    pub fn scores(&self) -> Vec<Score> {
        let sign = if self.position.turn() == Colour::Black { 1 } else { -1 };
        self.lines.best.iter().map(|root| sign * root.score).collect()
    }

    /// Black's score with all the offers that were searched.
    #[inline]
    pub fn score(&self) -> Score {
        self.scores().pop().unwrap_or(0)
    }

    /// The best moves, best first.
    #[inline]
    pub fn moves(&self) -> Vec<Point> {
        let size = self.position.size().lines();
        self.lines.best.iter().map(|root| crate::board::point_of(root.line[0], size)).collect()
    }

    /// What the seat gives away by it.
    #[inline]
    pub fn cost(&self, aim: Aim) -> Score {
        match aim {
            Aim::Level(_) => most_level(&self.scores()).1,
            Aim::White(_) => self.score(),
        }
    }

    #[inline]
    fn error(&self) -> Score {
        let nodes = 1 + self.lines.nodes / self.lines.best.len().max(1) as u32;
        (FIRST_ERROR / (nodes as f32).sqrt().sqrt()) as Score
    }
}

/// The count of offers whose score is nearest to level, and how far from level that is.
#[inline]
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
    #[inline]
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
                if !ranked.is_empty() && self.stop.is_requested() {
                    break;
                }
                self.set_up(position, &[]).await?;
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
            let wanted = if self.stop.is_requested() { 1 } else { RUNNERS };
            if different.points.len() < wanted && !different.add(point) {
                pause().await;
            }
        }
        Ok(different.points)
    }

    /// The best for the aim of the positions after each of `stones`. With no stones, it searches `position` itself.
    pub async fn run(
        &mut self,
        position: &Position,
        stones: &[Point],
        aim: Aim,
    ) -> Result<Runner, EngineError> {
        let mut runners = Vec::new();
        while runners.is_empty() || runners.len() < stones.len() && !self.stop.is_requested() {
            let stone = stones.get(runners.len()).copied();
            let position = stone.map_or_else(|| position.clone(), |stone| position.with_stone(stone));
            let lines = self.first_lines(&position, stone.as_slice(), aim.lines()).await?;
            let bias = stone.map_or(0, |stone| self.bias(stone, self.whim));
            runners.push(Runner { stone, position, lines, bias });
        }
        loop {
            let spent: u32 = runners.iter().map(|runner| runner.lines.nodes).sum();
            // Each gets the benefit of the doubt while there is time, and none when the choice is made.
            let hopeful = best(&runners, aim, -1);
            if spent >= self.limits.nodes || runners[hopeful].lines.is_final() || self.stop.is_requested() {
                return Ok(runners.swap_remove(best(&runners, aim, 1)));
            }
            self.deepen(&mut runners[hopeful], self.limits.nodes - spent).await?;
        }
    }

    /// Gets the hash table ready for the whole step.
    #[inline(never)]
    pub fn prepare<'b>(&'b mut self, position: &'b Position, keeps_table: bool) -> Searched<'b, ()> {
        Box::pin(async move { self.engine.prepare(position, &[], keeps_table).await.map(drop) })
    }

    #[inline(never)]
    fn set_up<'b>(&'b mut self, position: &'b Position, moves: &'b [Point]) -> Searched<'b, &'b mut State> {
        Box::pin(self.engine.set_up(position, moves))
    }

    #[inline(never)]
    fn first_lines<'b>(
        &'b mut self,
        position: &'b Position,
        moves: &'b [Point],
        count: usize,
    ) -> Searched<'b, Lines> {
        Box::pin(async move {
            let (limits, stop) = (self.limits, self.stop);
            let different =
                if count > 1 { self.engine.different_moves(position, count, stop).await } else { Vec::new() };
            let roots = if count > 1 { Roots::Only(&different) } else { Roots::ALL };
            Ok(Search::new(self.set_up(position, moves).await?, limits, stop).first_lines(count, roots).await)
        })
    }

    /// Doubles a runner's nodes, with no more than those that are `left`.
    #[inline(never)]
    fn deepen<'b>(&'b mut self, runner: &'b mut Runner, left: u32) -> Searched<'b, ()> {
        Box::pin(async move {
            let (Runner { position, stone, lines, .. }, stop) = (runner, self.stop);
            let limits = Limits { nodes: (lines.nodes + left).div_ceil(2), ..self.limits };
            let target = lines.nodes + left.min(lines.nodes + LEAST_ROUND_NODES);
            let state = self.set_up(position, stone.as_slice()).await?;
            Search::new(state, limits, stop).deepen(lines, target, &|_| {}).await;
            Ok(())
        })
    }
}

/// The runner with the least cost, if each is out by so many times its error.
#[inline]
fn best(runners: &[Runner], aim: Aim, errors: Score) -> usize {
    let cost = |runner: &Runner| runner.cost(aim) + runner.bias + errors * runner.error();
    (0..runners.len()).min_by_key(|&index| cost(&runners[index])).unwrap_or(0)
}

#[inline]
pub fn is_near(one: Point, other: Point, reach: u8) -> bool {
    one.col.abs_diff(other.col).max(one.row.abs_diff(other.row)) <= reach
}
