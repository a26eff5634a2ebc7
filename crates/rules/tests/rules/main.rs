//! The rules and a game, through their public interface.

mod common;
mod conformance;
mod game;
mod protocols;
mod renju;
mod saves;
mod winning;
