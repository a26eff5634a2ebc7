//! What is known of one position, and how to learn more of it. Hints and reviews are both made of these.

use super::threat::{ThreatKind, threats_of};
use crate::engine::{By, Engine, Verdict};
use crate::rules::{Point, Position};
use crate::task::Stop;

/// The nodes of a first look. Each later look has `GROWTH` times as many as the one before.
const FIRST_NODES: u32 = 120;
const GROWTH: u32 = 3;
/// Showing that a move fails usually takes far fewer nodes than a look has, so a look tries many moves.
const LOOKS_FOR_A_DEFENCE: u32 = 4;
/// What a call of the solver costs besides its nodes, as it sets up its board.
const NODES_A_CALL: u32 = 30;
/// How many fours in a row may come before the move that really defends.
const MOST_FOURS: u8 = 3;
/// For shortening a win that is going to be shown.
const SHORTENING_NODES: u32 = 2_000;
/// How many first looks may follow a stop, so that a proof at the last moment leaves no gap in the result.
pub const LOOKS_AFTER_STOP: usize = 3;
/// Only what has been proved has a chance of 0 or 1.
pub const LEAST_CHANCE: f32 = 0.01;

/// How the side to move stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It has a proved win.
    Won,
    /// No win for the opponent was found after the first move of the line.
    Held,
    /// The line is the search's, and the solver has not tried it.
    Open,
    /// Every move that was tried loses, but not all were tried.
    Doubtful,
    /// Every move is proved to lose.
    Lost,
}

pub struct Finding {
    pub position: Position,
    pub standing: Standing,
    /// The best play from here. Unless the result is proved, it begins with none of the excluded moves.
    pub line: Vec<Point>,
    /// The chance of the side to move, if it follows the line.
    pub chance: f32,
    /// The budget of the next look.
    pub nodes: u32,
    /// The moves that led here, for the search's move ordering.
    moves: Vec<Point>,
    /// Moves that are proved to lose, or that are not wanted.
    excluded: Vec<Point>,
    is_shortened: bool,
}

impl Finding {
    /// Nothing is known yet. With `played`, only other moves are looked for, unless that one wins.
    pub fn new(position: Position, moves: &[Point], played: Option<Point>) -> Self {
        Self {
            position,
            standing: Standing::Open,
            line: Vec::new(),
            chance: 0.0,
            nodes: FIRST_NODES,
            moves: moves[moves.len().saturating_sub(2)..].to_vec(),
            excluded: played.into_iter().collect(),
            is_shortened: false,
        }
    }

    pub fn is_proved(&self) -> bool {
        matches!(self.standing, Standing::Won | Standing::Lost)
    }

    /// Whether the next look is a first one.
    pub fn is_fresh(&self) -> bool {
        self.nodes == FIRST_NODES
    }

    /// Makes the next look a quick one again, as what was found may no longer be true.
    pub fn refresh(&mut self) {
        self.nodes = FIRST_NODES;
    }

    pub fn conclude(&mut self, standing: Standing, line: Vec<Point>, chance: f32) {
        (self.standing, self.line, self.chance) = (standing, line, chance);
    }

    /// Looks deeper than before. With `must_hold`, the solver checks the move that is found.
    /// A look that is stopped changes nothing, unless it has proved something.
    pub async fn deepen(&mut self, engine: &mut Engine, must_hold: bool, stop: &Stop) {
        let mut look = Look { engine, nodes: self.nodes, left: self.nodes * LOOKS_FOR_A_DEFENCE, stop };
        self.nodes = self.nodes.saturating_mul(GROWTH);
        if let Some(line) = look.win(&self.position).await {
            return self.conclude(Standing::Won, line, 1.0);
        }
        let (standing, line, chance) = if must_hold {
            self.defend(&mut look).await
        } else {
            let (line, chance) = look.best(&self.position, &self.moves, &self.excluded).await;
            (Standing::Open, line, chance)
        };
        if standing == Standing::Lost || !stop.is_requested() {
            self.conclude(standing, line, chance);
        } else if self.line.first().is_some_and(|point| self.excluded.contains(point)) {
            self.standing = Standing::Doubtful;
        }
    }

    /// Looks once for a shorter win, since a small look takes the first that it finds.
    pub async fn shorten(&mut self, engine: &mut Engine, stop: &Stop) {
        if self.standing == Standing::Won
            && self.line.len() > 1
            && !std::mem::replace(&mut self.is_shortened, true)
        {
            let solution = engine.solve_within(&self.position, By::Threats, SHORTENING_NODES, stop).await;
            if solution.verdict == Verdict::Win && solution.line.len() < self.line.len() {
                self.line = solution.line;
            }
        }
    }

    /// Tries the search's move, the one that held before, the solver's, and then the others in the network's order.
    async fn defend(&mut self, look: &mut Look<'_>) -> (Standing, Vec<Point>, f32) {
        let defence = look.engine.solve_defence_within(&self.position, look.nodes, look.stop).await;
        if defence.verdict == Verdict::Win {
            return (Standing::Lost, defence.line, 0.0);
        }
        let (line, chance) = look.best(&self.position, &self.moves, &self.excluded).await;
        let mut moves = look.engine.ranked_moves(&self.position).await;
        let held = self.line.first().filter(|_| self.standing == Standing::Held);
        for &first in [defence.line.first(), held, line.first()].into_iter().flatten() {
            moves.retain(|&point| point != first);
            moves.insert(0, first);
        }
        for point in moves {
            if self.excluded.contains(&point) || look.is_spent() {
                continue;
            }
            let after = self.position.with_stone(point);
            if look.win(&after).await.is_some() {
                self.excluded.push(point);
            } else if look.survives_block(&after, MOST_FOURS).await {
                if line.first() == Some(&point) {
                    return (Standing::Held, line, chance);
                }
                let (reply, theirs) = look.best(&after, &[point], &[]).await;
                return (Standing::Held, [vec![point], reply].concat(), 1.0 - theirs);
            }
        }
        (Standing::Doubtful, line, LEAST_CHANCE)
    }
}

/// The engine, with the budget of one look.
struct Look<'a> {
    engine: &'a mut Engine,
    /// For each call.
    nodes: u32,
    /// For all the moves that are tried as defences.
    left: u32,
    stop: &'a Stop,
}

impl Look<'_> {
    fn is_spent(&self) -> bool {
        self.left == 0 || self.stop.is_requested()
    }

    async fn win(&mut self, position: &Position) -> Option<Vec<Point>> {
        let solution = self.engine.solve_within(position, By::Threats, self.nodes, self.stop).await;
        self.left = self.left.saturating_sub(solution.nodes + NODES_A_CALL);
        (solution.verdict == Verdict::Win).then_some(solution.line)
    }

    /// The search's line and its chance. There is no line if every move is excluded.
    async fn best(&mut self, position: &Position, moves: &[Point], excluded: &[Point]) -> (Vec<Point>, f32) {
        let lines = if excluded.is_empty() { 1 } else { 2 };
        let analysis = self.engine.analyse_within(position, moves, lines, self.nodes / 2, self.stop).await;
        let best = analysis.lines.into_iter().find(|line| !excluded.contains(&line.moves[0]));
        let (line, chance) = best.map_or((Vec::new(), 0.0), |line| (line.moves, line.chance));
        (line, chance.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE))
    }

    /// A four only puts off a loss, unless some move holds once it has been blocked. `after` follows the move.
    async fn survives_block(&mut self, after: &Position, fours: u8) -> bool {
        let made = threats_of(after, after.turn().opponent(), &[ThreatKind::Four]);
        let Some(four) = made.first() else { return true };
        let blocked = after.with_stone(four.points[0]);
        for point in self.engine.ranked_moves(&blocked).await {
            if fours == 0 || self.is_spent() {
                break;
            }
            let next = blocked.with_stone(point);
            if self.win(&next).await.is_none() && Box::pin(self.survives_block(&next, fours - 1)).await {
                return true;
            }
        }
        false
    }
}
