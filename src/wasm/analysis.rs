//! Analysis, for JavaScript.

use serde::Serialize;
use tsify::Tsify;

use super::convert::{Input, to_js};
use super::engine::refuse_if_over;
use super::task::{Answer, Relay};
use crate::engine::{self, Engine, EngineError, Proved};
use crate::game::Game;
use crate::rules::Point;

const DEFAULT_LINES: u32 = 3;

/// The best moves of a position, best first.
#[derive(Serialize, Tsify)]
struct Analysis {
    lines: Vec<Variation>,
    depth: u8,
    nodes: u32,
}

/// A move and what follows it. The chance and the verdict are those of the side to move.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Variation {
    moves: Vec<Point>,
    chance: f64,
    #[tsify(type = "'win' | 'loss' | null")]
    verdict: Option<&'static str>,
}

pub async fn analyse(engine: &mut Engine, game: &Game, options: &Input<'_>, relay: &Relay) -> Answer {
    options.allow_only(&[&["lines", "millis"]])?;
    // Zero stands for every bad value, so that the error gives the range.
    let lines = options.optional("lines", |lines| Ok(lines.whole().unwrap_or(0)))?.unwrap_or(DEFAULT_LINES);
    if lines == 0 {
        return Err(EngineError::BadLines.into());
    }
    refuse_if_over(game)?;
    convert(relay.run(engine.start_analyse(game.position(), game.moves(), lines as usize), convert).await??)
}

fn convert(analysis: engine::Analysis) -> Answer {
    let lines = analysis.lines.into_iter().map(|line| Variation {
        moves: line.moves,
        chance: f64::from((line.chance * 1000.0).round()) / 1000.0,
        verdict: line.verdict.map(Proved::code),
    });
    to_js(&Analysis { lines: lines.collect(), depth: analysis.depth, nodes: analysis.nodes })
}
