//! Games of the engine against itself.

use std::time::{Duration, Instant};

use fastrand::Rng;
use wuziqi::engine::training::{MOST_NODES, NODES_BETWEEN_POLLS, Player, is_decided};
use wuziqi::rules::Rule;

use crate::openings::{self, Opening, TABLE_BYTES};
use crate::record::{Record, Turn};

/// A game that is still open after this many moves is called a draw.
pub const LONGEST_GAME: usize = 100;
/// How far the policy misjudges an exploring move, where 1024 is one unit of log-odds.
const EXPLORATION_NOISE: i32 = 4000;

/// How long a side thinks about a move.
#[derive(Clone, Copy)]
pub enum Limit {
    /// No deeper search begins after this many nodes.
    Nodes(u32),
    /// The search is stopped at this many nodes.
    Exactly(u32),
    Time(Duration),
}

pub struct Conditions {
    pub limits: [Limit; 2],
    /// How often a plausible move is played instead of the best, so that the network also sees mistakes.
    pub exploration: f32,
}

/// An opening for training, in the mixture of sizes and rules that the network is to know.
pub fn training_opening(player: &mut Player, rng: &mut Rng) -> Opening {
    let size = if rng.u8(..10) == 0 { rng.u8(9..=20) } else { 15 };
    let rule = match rng.u8(..10) {
        0 => Rule::Standard,
        1 | 2 => Rule::Renju,
        _ => Rule::Freestyle,
    };
    openings::balanced(player, rng, (size, rule), &openings::TRAINING)
}

/// Plays until one side has found a win. `players[first]` has Black.
pub fn game(
    players: &mut [Player; 2],
    first: usize,
    opening: &Opening,
    conditions: &Conditions,
    rng: &mut Rng,
) -> Record {
    for player in players.iter_mut() {
        opening.set_up(player, TABLE_BYTES);
    }
    let turns = opening.moves.iter().map(|&played| Turn { played, found: None }).collect();
    let mut record = Record { size: opening.size, rule: opening.rule, result: 0.5, turns };
    while record.turns.len() < LONGEST_GAME {
        let colour = record.turns.len() % 2;
        let mover = (first + colour) % 2;
        let Some((best, score, nodes)) = think(&mut players[mover], conditions.limits[mover], rng.u32(..))
        else {
            break;
        };
        if is_decided(score) && score > 0 {
            record.result = [1.0, 0.0][colour];
            // The moves of a won game still teach how to win, but a match has no need of them.
            if nodes == 0 || conditions.exploration == 0.0 {
                record.turns.push(Turn { played: best, found: (nodes > 0).then_some((score, best)) });
                break;
            }
        }
        let explores = nodes > 0 && !is_decided(score) && rng.f32() < conditions.exploration;
        let played = explores
            .then(|| players[mover].policy_move(EXPLORATION_NOISE, rng.u32(..)))
            .flatten()
            .unwrap_or(best);
        record.turns.push(Turn { played, found: (nodes > 0).then_some((score, best)) });
        for player in players.iter_mut() {
            player.play(played);
        }
    }
    record
}

fn think(player: &mut Player, limit: Limit, seed: u32) -> Option<(wuziqi::rules::Point, i32, u32)> {
    let start = Instant::now();
    match limit {
        Limit::Nodes(nodes) => player.search(nodes, seed, &mut || false),
        Limit::Exactly(nodes) => player.search(nodes, seed, &mut after_nodes(nodes)),
        Limit::Time(time) => player.search(MOST_NODES, seed, &mut || start.elapsed() >= time),
    }
}

/// A test that stops a search after so many nodes.
pub fn after_nodes(nodes: u32) -> impl FnMut() -> bool {
    let mut searched = 0;
    move || {
        searched += NODES_BETWEEN_POLLS;
        searched >= nodes
    }
}

/// Plays an opening with both colours. Returns the games and the first player's points out of 2.
pub fn pair(
    players: &mut [Player; 2],
    opening: &Opening,
    conditions: &Conditions,
    rng: &mut Rng,
) -> ([Record; 2], f32) {
    let games = [0, 1].map(|first| game(players, first, opening, conditions, rng));
    let points = games[0].result + 1.0 - games[1].result;
    (games, points)
}
