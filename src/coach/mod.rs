//! What the engine can teach: the threats on a board, hints, reviews and puzzles.

mod finding;
mod hint;
mod puzzle;
mod review;
mod threat;

pub use hint::{Hint, HintReason};
pub use puzzle::{Answer, Challenge, ChallengeError, Goal, Judgement, Puzzle, Ruling};
pub use review::{NoteKind, Review, ReviewNote};
pub use threat::{Threat, ThreatKind, threats};
