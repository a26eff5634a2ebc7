//! What the engine can teach: the threats on a board, hints, reviews and puzzles.

mod threat;

pub use threat::{Threat, ThreatKind, threats};
