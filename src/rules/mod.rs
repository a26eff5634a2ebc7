//! Points, stones, the board, five in a row and renju's forbidden moves.

mod board;
mod colour;
mod flaw;
mod foul;
mod handicap;
mod line;
mod opening;
mod point;
mod position;
mod rule;
mod setup;
mod size;

pub use board::Board;
pub use colour::Colour;
pub use flaw::Flaw;
pub use foul::Foul;
pub use handicap::Handicap;
pub use line::Line;
pub use opening::Opening;
pub use point::Point;
pub use position::Position;
pub use rule::Rule;
pub use setup::Setup;
pub use size::Size;
