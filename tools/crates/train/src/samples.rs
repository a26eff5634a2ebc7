//! Turns games into positions to learn from.

use wuziqi::engine::training::Player;
use wuziqi::engine::training::layout::{EXTRAS, INPUT_ONE, SCORE_ONE};

use crate::record::Record;

/// How much of a position's target comes from what happened next, rather than from its own search (TD(λ)).
const HINDSIGHT: f32 = 0.7;

/// The patterns of a point, for the side to move and for the other side.
pub type Patterns = [[u16; 4]; 2];

pub struct Sample {
    pub head: usize,
    pub extras: [f32; EXTRAS],
    /// The moves come first, in the order of `distances`.
    pub points: Box<[Patterns]>,
    pub distances: Box<[[u8; 2]]>,
    /// The index of the best move. A lost position has none.
    pub best: Option<usize>,
    /// The chance of winning. Where fours win there is none to learn, as the search sees that by itself.
    pub value: Option<f32>,
}

pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn samples(player: &mut Player, record: &Record) -> Vec<Sample> {
    player.start(record.size, record.rule, 0);
    let mut samples = Vec::new();
    for (turn, value) in record.turns.iter().zip(targets(record)) {
        if let Some(((score, best), mut seen)) = turn.found.and_then(|found| Some((found, player.inputs()?)))
        {
            seen.points.sort_by_key(|point| point.distances.is_none());
            let best = seen.points.iter().position(|point| point.point == best && point.distances.is_some());
            let decided = wuziqi::engine::training::is_decided(score);
            samples.push(Sample {
                head: seen.head,
                extras: seen.extras.map(|input| input as f32 / INPUT_ONE as f32),
                points: seen.points.iter().map(|point| point.patterns).collect(),
                distances: seen.points.iter().filter_map(|point| point.distances).collect(),
                best: best.filter(|_| !decided || score > 0),
                value: (!decided || !player.wins_by_fours()).then_some(value),
            });
        }
        player.play(turn.played);
    }
    samples
}

/// Each position's chance of winning for the side to move, worked backwards from the result.
fn targets(record: &Record) -> Vec<f32> {
    let mut later = if record.turns.len().is_multiple_of(2) { record.result } else { 1.0 - record.result };
    let mut targets = vec![0.0; record.turns.len()];
    for (turn, target) in record.turns.iter().zip(&mut targets).rev() {
        later = 1.0 - later;
        if let Some((score, best)) = turn.found {
            // What followed an exploring move says nothing about the position before it.
            let hindsight = if best == turn.played { HINDSIGHT } else { 0.0 };
            later = hindsight * later + (1.0 - hindsight) * sigmoid(score as f32 / SCORE_ONE as f32);
        }
        *target = later;
    }
    targets
}

#[test]
fn a_result_counts_only_back_to_the_last_exploring_move() {
    let record: Record = "15 freestyle 1 7,7,0,7,7 1,1,0,8,8 6,6,0,6,6".parse().unwrap();
    assert_eq!(targets(&record), [0.5, 0.5, HINDSIGHT + (1.0 - HINDSIGHT) / 2.0]);
}
