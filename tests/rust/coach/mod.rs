//! Threats, hints and reviews.

mod explanations;
mod hints;
mod reviews;
mod threats;

use wuziqi::game::{Game, Settings};
use wuziqi::rules::{Colour, Point, Rule, Setup};

/// A game on 15 lines that begins with these stones.
fn set_up(rule: Rule, black: &str, white: &str, turn: Colour) -> Game {
    let setup = Setup { black: crate::common::points(black), white: crate::common::points(white), turn };
    Game::new(Settings { rule, setup, ..Settings::default() }).unwrap()
}

/// Stops work after this many slices, so that a test does the same on any machine.
fn after_slices(count: u32) -> impl FnMut() -> bool {
    let mut slices = 0..count;
    move || slices.next().is_none()
}

/// Who has won once `line` has followed the first `count` moves.
fn winner_after(game: &Game, count: usize, line: &[Point]) -> Option<Colour> {
    let mut game = game.replayed(count).unwrap();
    line.iter().for_each(|&point| game.play(point).unwrap());
    game.outcome()?.winner
}
