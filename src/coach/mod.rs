//! What the engine can teach: the threats on a board, hints, reviews and puzzles.

mod finding;
mod hint;
mod review;
mod threat;

pub use hint::{Hint, HintReason};
pub use review::{NoteKind, Review, ReviewNote};
pub use threat::{Threat, ThreatKind, threats};
