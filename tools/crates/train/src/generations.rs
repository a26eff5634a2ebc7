//! The whole of training: play, fit, and play again with what was learned.

use std::path::Path;
use std::thread;

use fastrand::Rng;
use wuziqi::engine::training::{Player, Tuning};

use crate::fit::{Model, measure};
use crate::network::Network;
use crate::play::{self, Conditions, Limit};
use crate::record::Record;
use crate::samples::samples;

/// One game in this many is kept out of the fit, to show whether the network generalises.
const HELD_OUT: usize = 40;
/// How often self-play explores, by playing a plausible move in place of the best.
pub const EXPLORATION: f32 = 0.05;

/// For each generation: its games, the nodes of a move, how many generations' games are fitted, and the epochs.
/// A weak network gains much even from a short generation, so the first ones are short.
const SCHEDULE: [(usize, u32, usize, usize); 8] = [
    (1_000, 200, 1, 12),
    (1_500, 300, 1, 12),
    (2_000, 400, 1, 12),
    (3_000, 400, 1, 10),
    (4_000, 600, 1, 10),
    (6_000, 600, 2, 8),
    (8_000, 1_000, 2, 8),
    (9_000, 1_800, 2, 10),
];

/// A generation's games prune less than the shipped search, which is tuned to a trained network.
fn wide_search() -> Tuning {
    Tuning {
        aspiration: 60,
        futility_per_ply: 70,
        four_cost: 16,
        three_cost: 16,
        defence_cost: 8,
        move_count_base: 48,
        move_count_per_ply: 40,
        reduction_base: 2,
        reduction_by_count: 48,
        relief_on_pv: 10,
        ..Tuning::default()
    }
}

/// Trains from a beginner's network, and writes each generation's weights to `out`. `scale` multiplies the games.
pub fn train(out: &Path, scale: f32, rng: &mut Rng) -> anyhow::Result<()> {
    let (mut weights, mut generations) = (Network::beginner().file(), Vec::new());
    for (games, nodes, window, epochs) in SCHEDULE {
        let games = (games as f32 * scale).ceil() as usize;
        println!("Generation {} of {}: {games} games", generations.len() + 1, SCHEDULE.len());
        let seeds: Vec<u64> = (0..games).map(|_| rng.u64(..)).collect();
        generations.push(play_all(&weights, nodes, &seeds, thread::available_parallelism()?.get()));
        weights = fit(&generations[generations.len() - window..].concat(), epochs, rng);
        std::fs::write(out, &weights)?;
    }
    Ok(())
}

/// Plays one game for each seed, so that the games do not depend on the number of threads.
pub fn play_all(weights: &[u8], nodes: u32, seeds: &[u64], threads: usize) -> Vec<Record> {
    let play_share = |seeds: &[u64]| -> Vec<Record> {
        let mut players = [Player::new(weights), Player::new(weights)];
        players.iter_mut().for_each(|player| *player.tuning() = wide_search());
        seeds.iter().map(|&seed| self_play(&mut players, nodes, &mut Rng::with_seed(seed))).collect()
    };
    thread::scope(|scope| {
        let shares = seeds.chunks(seeds.len().div_ceil(threads).max(1));
        let workers: Vec<_> = shares.map(|seeds| scope.spawn(|| play_share(seeds))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("self-play panicked")).collect()
    })
}

pub fn self_play(players: &mut [Player; 2], nodes: u32, rng: &mut Rng) -> Record {
    let opening = play::training_opening(&mut players[0], rng);
    play::game(
        players,
        0,
        &opening,
        &Conditions { limits: [Limit::Nodes(nodes); 2], exploration: EXPLORATION },
        rng,
    )
}

/// The weights file of a new network that is fitted to these games.
pub fn fit(records: &[Record], epochs: usize, rng: &mut Rng) -> Vec<u8> {
    let mut player = Player::new(&[]);
    let (mut fitted, mut held_out) = (Vec::new(), Vec::new());
    for (index, record) in records.iter().enumerate() {
        // Games come in pairs that share an opening.
        let set = if index / 2 % HELD_OUT == HELD_OUT - 1 { &mut held_out } else { &mut fitted };
        set.extend(samples(&mut player, record));
    }
    let mut model = Model::new(rng);
    let losses = model.fit(&mut fitted, epochs, rng);
    let network = model.network();
    println!("{} positions. Losses: {losses}. Held out: {}", fitted.len(), measure(&network, &held_out));
    network.file()
}
