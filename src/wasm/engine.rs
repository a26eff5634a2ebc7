//! The engine, for JavaScript.

use std::cell::Cell;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::GameHandle;
use super::convert::{Answer, Failure, Input, failure, to_js};
use super::options::grade;
use super::task::{Relay, TaskHandle, no_progress, refuse_if_over};
use crate::Error;
use crate::engine::{self, By, Engine, EngineError, Grade, Proved, Reason, Request};
use crate::game::{ActionType, Game};
use crate::rules::Point;

const DEFAULT_MILLIS: f64 = 1000.0;
const DEFAULT_LINES: u32 = 3;
const DEFAULT_FIFTHS: u32 = 10;

/// Every kind of work that an engine does. Each reads its options, then hands a task to the relay.
async fn work(kind: &str, engine: &mut Engine, game: &Game, options: &Input<'_>, relay: &Relay) -> Answer {
    match kind {
        "bestMove" => best_move(engine, game, options, relay).await,
        "bestAction" => best_action(engine, game, options, relay).await,
        "rankFifths" => rank_fifths(engine, game, options, relay).await,
        "analyse" => analyse(engine, game, options, relay).await,
        "solve" => solve(engine, game, options, relay).await,
        "hint" => super::coach::hint(engine, game, options, relay).await,
        "review" => super::coach::review(engine, game, options, relay).await,
        "judge" => super::puzzle::judge(engine, game, options, relay).await,
        "answer" => super::puzzle::answer(engine, game, options, relay).await,
        "makePuzzle" => super::puzzle::make(engine, game, options, relay).await,
        _ => Err(Error::BadOption(format!("\"{kind}\" is no kind of task")).into()),
    }
}

/// Holds the engine, except while a task has it.
type Home = Rc<Cell<Option<Engine>>>;

#[wasm_bindgen]
pub struct EngineHandle(Home);

/// An engine that a task has. It goes home when the task ends or is freed.
struct Loan {
    engine: Engine,
    home: Home,
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.home.set(Some(std::mem::take(&mut self.engine)));
    }
}

impl Default for EngineHandle {
    fn default() -> Self {
        Self(Rc::new(Cell::new(Some(Engine::new()))))
    }
}

#[wasm_bindgen]
impl EngineHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn start(&self, kind: &JsValue, game: &GameHandle, options: &JsValue) -> Result<TaskHandle, Failure> {
        let (kind, game) = (Input::new("the kind", kind).text()?, game.game().clone());
        let options = Input::new("the options", options);
        let usual_millis = if kind == "judge" { super::puzzle::JUDGING_MILLIS } else { DEFAULT_MILLIS };
        let millis = options.optional("millis", Input::duration)?.unwrap_or(usual_millis);
        let busy = || failure("busy", &"this Engine has an open task: finish it or free it first");
        let loan = Loan { engine: self.0.take().ok_or_else(busy)?, home: Rc::clone(&self.0) };
        TaskHandle::start(millis, |relay| async move {
            let mut loan = loan;
            work(&kind, &mut loan.engine, &game, &options, &relay).await
        })
    }

    /// The blocking form of any kind.
    pub fn call(&self, kind: &JsValue, game: &GameHandle, options: &JsValue) -> Answer {
        self.start(kind, game, options)?.complete()
    }
}

/// A move, and how it was found.
#[derive(Serialize, Tsify)]
struct BestMove {
    col: u8,
    row: u8,
    #[tsify(type = "'win' | 'block' | 'forced-win' | 'only-move' | 'search'")]
    reason: &'static str,
    depth: u8,
    nodes: u32,
}

async fn best_move(engine: &mut Engine, game: &Game, options: &Input<'_>, relay: &Relay) -> Answer {
    let convert = |engine::BestMove { point, reason, depth, nodes, .. }| {
        to_js(&BestMove { col: point.col, row: point.row, reason: reason.code(), depth, nodes })
    };
    let (grade, seed) = read_strength(options)?;
    let phase = game.phase().ok_or(EngineError::GameOver)?;
    if phase.opening {
        if !phase.allows(ActionType::Place) && !phase.allows(ActionType::Pick) {
            return Err(EngineError::InOpening.into());
        }
        let action = relay.run(engine.start_best_action(game, grade, seed), no_progress).await??;
        let Point { col, row } = action.stone().ok_or(EngineError::InOpening)?;
        return to_js(&BestMove { col, row, reason: Reason::Search.code(), depth: 0, nodes: 0 });
    }
    let request = Request::new(game.position(), game.moves(), grade, seed);
    convert(relay.run(engine.start_best_move(&request), convert).await??)
}

async fn best_action(engine: &mut Engine, game: &Game, options: &Input<'_>, relay: &Relay) -> Answer {
    let (grade, seed) = read_strength(options)?;
    refuse_if_over(game)?;
    to_js(&relay.run(engine.start_best_action(game, grade, seed), no_progress).await??)
}

/// The grade and the seed.
fn read_strength(options: &Input) -> Result<(Grade, u32), Failure> {
    options.allow_only(&[&["level", "grade", "millis", "seed"]])?;
    // Any number will do, such as Date.now() or Math.random().
    let seed = fold_seed(options.optional("seed", Input::number)?.unwrap_or(0.0));
    Ok((grade(options)?.unwrap_or(Grade::STRONGEST), seed))
}

/// A 32-bit whole number stays itself, so that a seed means the same here as in Rust.
fn fold_seed(seed: f64) -> u32 {
    if f64::from(seed as u32) == seed { seed as u32 } else { (seed.to_bits() ^ seed.to_bits() >> 32) as u32 }
}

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

async fn analyse(engine: &mut Engine, game: &Game, options: &Input<'_>, relay: &Relay) -> Answer {
    options.allow_only(&[&["lines", "millis"]])?;
    // Zero stands for every bad value, so that the error gives the range.
    let lines = options.optional("lines", |lines| Ok(lines.whole().unwrap_or(0)))?.unwrap_or(DEFAULT_LINES);
    if lines == 0 {
        return Err(EngineError::BadLines.into());
    }
    refuse_if_over(game)?;
    analysis_to_js(relay.run(engine.start_analyse_game(game, lines as usize), analysis_to_js).await??)
}

async fn rank_fifths(engine: &mut Engine, game: &Game, options: &Input<'_>, relay: &Relay) -> Answer {
    options.allow_only(&[&["count", "millis"]])?;
    let count = options.optional("count", |count| Ok(count.whole().unwrap_or(0)))?.unwrap_or(DEFAULT_FIFTHS);
    if !(1..=DEFAULT_FIFTHS).contains(&count) {
        return Err(EngineError::BadCount.into());
    }
    refuse_if_over(game)?;
    let task = engine.start_rank_fifths(game.position(), game.moves(), count as usize);
    analysis_to_js(relay.run(task, analysis_to_js).await??)
}

fn analysis_to_js(analysis: engine::Analysis) -> Answer {
    let lines = analysis.lines.into_iter().map(|line| Variation {
        moves: line.moves,
        chance: f64::from((line.chance * 1000.0).round()) / 1000.0,
        verdict: line.verdict.map(Proved::code),
    });
    to_js(&Analysis { lines: lines.collect(), depth: analysis.depth, nodes: analysis.nodes })
}

/// Whether the side to move has a forced win, and its line.
#[derive(Serialize, Tsify)]
struct Solution {
    #[tsify(type = "'win' | 'none' | 'unknown'")]
    verdict: &'static str,
    line: Vec<Point>,
    nodes: u32,
}

async fn solve(engine: &mut Engine, game: &Game, options: &Input<'_>, relay: &Relay) -> Answer {
    options.allow_only(&[&["by", "millis"]])?;
    let by = match options.optional("by", Input::word)?.as_deref() {
        Some("fours") => By::Fours,
        Some("threats") | None => By::Threats,
        Some(_) => return Err(Error::BadOption("by must be \"fours\" or \"threats\"".into()).into()),
    };
    // No win is forced while the seats may swap, or White picks Black's move.
    if game.phase().ok_or(EngineError::GameOver)?.opening {
        return Err(EngineError::InOpening.into());
    }
    let task = engine.start_solve(game.position(), by);
    let engine::Solution { verdict, line, nodes, .. } = relay.run(task, no_progress).await??;
    to_js(&Solution { verdict: verdict.code(), line, nodes })
}
