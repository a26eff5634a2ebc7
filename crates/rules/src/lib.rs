//! The rules of Gomoku and renju: points, five in a row, forbidden moves, and a [game] with its opening protocol
//! and its clocks.
//!
//! The crate reads no clock and draws no random number, so a phone and a server judge a game alike.

mod board;
mod colour;
mod error;
mod flaw;
mod foul;
pub mod game;
mod handicap;
mod input;
mod line;
mod opening;
mod point;
mod position;
mod rule;
mod setup;
mod symmetry;
mod twins;
pub mod versioned;

pub use board::Board;
pub use colour::Colour;
pub use error::Error;
pub use flaw::Flaw;
pub use foul::Foul;
pub use handicap::Handicap;
pub use line::Line;
pub use opening::Opening;
pub use point::{Point, Size};
pub use position::Position;
pub use rule::Rule;
pub use setup::Setup;
pub use symmetry::Symmetry;
