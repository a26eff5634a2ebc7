//! Threats, hints and reviews.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;

mod threats;

use wuziqi::game::{Game, Settings};
use wuziqi::rules::{Colour, Rule, Setup};

/// A game on 15 lines that begins with these stones.
fn set_up(rule: Rule, black: &str, white: &str, turn: Colour) -> Game {
    let setup = Setup { black: common::points(black), white: common::points(white), turn };
    Game::new(Settings { rule, setup, ..Settings::default() }).unwrap()
}
