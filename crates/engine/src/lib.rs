//! The computer opponent: a search guided by a small network, and a solver that proves wins.
//!
//! ```
//! use wuziqi_engine::{Engine, Grade, Reason, Request};
//! use wuziqi_rules::game::{Game, Settings};
//! use wuziqi_rules::Point;
//!
//! let mut game = Game::new(Settings::default())?;
//! for (col, row) in [(7, 7), (6, 7), (8, 7), (0, 0), (9, 7), (0, 2), (10, 7)] {
//!     game.play(Point { col, row })?;
//! }
//! let request = Request::new(game.position(), game.moves(), Grade::new(7)?, 1);
//! let choice = Engine::new().best_move(&request, || false)?;
//! assert_eq!((choice.point, choice.reason), (Point { col: 11, row: 7 }, Reason::Block));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod candidates;
mod choose;
mod different;
mod engine;
mod error;
mod grade;
mod network;
mod novice;
mod opening;
mod random;
mod request;
mod score;
mod search;
mod solve;
mod solver;
pub mod task;
#[doc(hidden)]
pub mod training;

pub use analysis::{Analysis, Variation};
pub use engine::Engine;
pub use error::EngineError;
pub use grade::Grade;
pub use opening::{Decision, opening_chance};
pub use request::{BestMove, Reason, Request};
pub use solver::{Budget, By, Claim, Moves, Proved, Shorten, Solution, UNLIMITED, Verdict};

/// An array made on the heap, as some are too large for WebAssembly's stack.
fn boxed<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N items"))
}
