//! The solver, for JavaScript.

use serde::Serialize;
use tsify::Tsify;

use super::convert::{Input, to_js};
use super::engine::refuse_if_over;
use super::puzzle::no_progress;
use super::task::{Answer, Relay};
use crate::Error;
use crate::engine::{self, By, Engine};
use crate::game::Game;
use crate::rules::Point;

/// Whether the side to move has a forced win, and its line.
#[derive(Serialize, Tsify)]
struct Solution {
    #[tsify(type = "'win' | 'none' | 'unknown'")]
    verdict: &'static str,
    line: Vec<Point>,
    nodes: u32,
}

pub async fn solve(engine: &mut Engine, game: &Game, options: &Input<'_>, relay: &Relay) -> Answer {
    options.allow_only(&[&["by", "millis"]])?;
    let by = match options.optional("by", Input::word)?.as_deref() {
        Some("fours") => By::Fours,
        Some("threats") | None => By::Threats,
        Some(_) => return Err(Error::BadOption("by must be \"fours\" or \"threats\"".into()).into()),
    };
    refuse_if_over(game)?;
    let task = engine.start_solve(game.position(), by);
    let engine::Solution { verdict, line, nodes, .. } = relay.run(task, no_progress).await??;
    to_js(&Solution { verdict: verdict.code(), line, nodes })
}
