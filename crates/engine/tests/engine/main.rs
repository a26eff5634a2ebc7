//! The engine, through its public interface.

mod analysis;
mod best_move;
#[path = "../../../rules/tests/rules/common.rs"]
mod common;
mod grades;
mod protocols;
mod signature;
mod slices;

use std::ops::RangeInclusive;

use crate::common::points;
use wuziqi_engine::{BestMove, Engine, EngineError, Grade, Request};
use wuziqi_rules::game::{Game, Settings};
use wuziqi_rules::{Colour, Point, Rule, Setup, Size};

/// Five grades that span the range, from the network alone to the full search.
fn grades() -> impl Iterator<Item = Grade> {
    [3, 5, 7, 9, 10].into_iter().flat_map(Grade::new)
}

/// Stands in for a clock: the search is stopped the `polls`th time that it asks.
fn try_search(
    engine: &mut Engine,
    game: &Game,
    grade: Grade,
    seed: u32,
    polls: u32,
) -> Result<BestMove, EngineError> {
    let mut asked = 0;
    engine.best_move(&Request::new(game.position(), game.moves(), grade, seed), || {
        asked += 1;
        assert!(asked <= polls, "the search went on after it was stopped");
        asked == polls
    })
}

fn search(engine: &mut Engine, game: &Game, grade: Grade, seed: u32) -> BestMove {
    try_search(engine, game, grade, seed, 40).unwrap()
}

fn set_up(rule: Rule, black: &str, white: &str, turn: Colour) -> Game {
    let setup = Setup { black: points(black), white: points(white), turn };
    Game::new(Settings { rule, setup, ..Settings::default() }).unwrap()
}

/// Random stones in any numbers, unless both sides then have a five.
fn crowded_game(sizes: RangeInclusive<u32>, rule: Rule, rng: &mut fastrand::Rng) -> Option<Game> {
    let size = Size::new(rng.u32(sizes)).unwrap();
    let mut all: Vec<Point> = size.points().collect();
    rng.shuffle(&mut all);
    let (black, white) = (rng.usize(..all.len() * 2 / 5), rng.usize(..all.len() * 2 / 5));
    let turn = if rng.bool() { Colour::Black } else { Colour::White };
    let setup = Setup { black: all[..black].to_vec(), white: all[black..black + white].to_vec(), turn };
    Game::new(Settings { size, rule, setup, ..Settings::default() }).ok()
}
