//! Makes the mini-program's puzzles from the engine's own games, and proves them.

mod chapters;
mod games;
mod make;
mod proof;
mod set;
mod stones;
#[cfg(test)]
mod tests;
mod trial;

use anyhow::{Context, Result, bail, ensure};
use pico_args::Arguments;
use wuziqi::engine::Engine;

use chapters::CHAPTERS;
use make::Maker;
use proof::{Prover, attack};
use set::Entry;

const USAGE: &str = "Usage: npm run puzzles -- COMMAND
  make [--seed 1]   make the set anew
  prove             prove every puzzle's number of moves and its answers again
  list              print each puzzle as a line of JSON";

/// The chapters have room for a few more, since the rarest kinds take very long to find.
const PUZZLES: usize = 1_000;
const LEAST_IN_CHAPTER: usize = 10;
/// Far more than any puzzle was allowed when it was made, so that a change to the solver's tuning fails none.
const PROVING_NODES: u32 = 1_000_000;

fn main() -> Result<()> {
    let mut args = Arguments::from_env();
    let command = args.subcommand()?.unwrap_or_default();
    let seed = args.opt_value_from_str("--seed")?;
    ensure!(args.finish().is_empty(), USAGE);
    match command.as_str() {
        "make" => make(seed.unwrap_or(1)),
        "prove" => {
            let (mut engine, chapters) = (Engine::new(), set::read()?);
            chapters.iter().flatten().try_for_each(|entry| prove(&mut engine, entry))?;
            println!("All {} puzzles are proved.", chapters.iter().flatten().count());
            Ok(())
        }
        _ => bail!(USAGE),
    }
}

fn make(seed: u64) -> Result<()> {
    let (mut maker, mut games) = (Maker::new(seed), 0);
    while maker.found.iter().flatten().count() < PUZZLES
        || maker.found.iter().any(|entries| entries.len() < LEAST_IN_CHAPTER)
    {
        (0..25).for_each(|_| maker.play_games(20));
        games += 25 * 20;
        println!("{games} games: {:?}", maker.found.iter().map(Vec::len).collect::<Vec<_>>());
    }
    for (chapter, entries) in CHAPTERS.iter().zip(&maker.found) {
        let total: usize = entries.iter().map(|entry| usize::from(entry.difficulty)).sum();
        println!(
            "{}: {} puzzles, mean difficulty {}",
            chapter.key,
            entries.len(),
            total / entries.len().max(1)
        );
    }
    set::write(&maker.found)
}

fn prove(engine: &mut Engine, entry: &Entry) -> Result<()> {
    let (position, goal, code) = (entry.puzzle.start().position(), entry.puzzle.goal(), entry.code());
    let mut prover = Prover { engine, nodes: PROVING_NODES };
    let win = prover.shortest_win(&attack(position, goal)).with_context(|| format!("{code} has no win"))?;
    ensure!(u32::from(win.moves) == entry.puzzle.moves(), "{code} takes {} moves", win.moves);
    let answers = prover.answers(position, goal, &win);
    ensure!(answers.as_ref() == Some(&entry.answers), "{code} has other answers: {answers:?}");
    Ok(())
}
