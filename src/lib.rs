//! Gomoku and renju: the rules, a board that turns touches into draw commands, records and an engine.
//!
//! ```
//! use wuziqi::game::{Game, Settings};
//! use wuziqi::rules::{Colour, Point};
//!
//! let mut game = Game::new(Settings::default())?;
//! for name in ["d8", "a1", "e8", "c1", "f8", "e1", "g8", "g1", "h8"] {
//!     game.play(Point::from_name(name, game.size())?)?;
//! }
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Colour::Black));
//! # Ok::<(), wuziqi::Error>(())
//! ```
//!
//! The library reads no clock and draws no random number: elapsed time and seeds are handed in.

pub mod coach;
pub mod engine;
mod error;
pub mod game;
pub mod record;
pub mod rules;
pub mod series;
pub mod study;
mod task;
mod versioned;
pub mod view;
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod wasm;

pub use error::Error;
pub use task::Task;
