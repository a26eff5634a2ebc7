//! Trains the engine's network and tunes its search, from self-play alone.

mod beginner;
mod book;
mod chances;
mod doubt;
mod duel;
mod factors;
mod fit;
mod generations;
mod ladder;
mod model;
mod network;
mod openings;
mod parallel;
mod parameters;
mod play;
mod protocols;
mod record;
mod samples;
mod self_play;
#[cfg(test)]
mod tests;
mod tune;
mod vectors;

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use pico_args::Arguments;
use wuziqi_engine::training::{Player, SHIPPED};
use wuziqi_rules::Rule;
use wuziqi_rules::game::Protocol;

use play::Limit;

const USAGE: &str = "Usage: npm run train -- COMMAND [--seed N]
  all      --out WEIGHTS --work FOLDER             train from nothing, or go on from what is in the folder
  tune     --games N (--nodes N | --millis N)      tune the search
  duel     --games N (--nodes N | --millis N) [--rule R] [--old-weights W] [--old-set CHANGES]
  ladder   [--games 200] [--grade N] [--centre]    measure the spacing of the shipped grades
  chances  --games N --nodes N                     compare the shipped analysis with results
  openings --count N [--rule R]                    print level openings for the arena
  book     --nodes N [--out SOURCE]                rate the named openings for each count of offers
  protocols [--games 100] [--steps 40000] [--nodes 3000] [--protocol P]   measure the opening's choices
The engine is the shipped one, changed by --weights FILE and --set name=value,name=value.";

fn main() -> Result<()> {
    let mut args = Arguments::from_env();
    let command = args.subcommand()?.unwrap_or_default();
    let rng = &mut Rng::with_seed(args.opt_value_from_str("--seed")?.unwrap_or(1));
    match command.as_str() {
        "all" => all(args, rng),
        "tune" => tune(args, rng),
        "duel" => duel(args, rng),
        "openings" => print_openings(args, rng),
        "ladder" => ladder(args, rng),
        "chances" => chances(args, rng),
        "book" => book(args),
        "protocols" => protocols(args, rng),
        "help" => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!(USAGE),
    }
}

fn all(mut args: Arguments, rng: &mut Rng) -> Result<()> {
    let (out, work): (PathBuf, PathBuf) = (args.value_from_str("--out")?, args.value_from_str("--work")?);
    finish(args)?;
    let weights = generations::train(generations::SCHEDULE, &work, rng.u64(..))?;
    fs::write(&out, weights).with_context(|| out.display().to_string())
}

fn tune(mut args: Arguments, rng: &mut Rng) -> Result<()> {
    let mut players =
        [player(&mut args.clone(), "--weights", "--set")?, player(&mut args, "--weights", "--set")?];
    let (limit, games): (_, usize) = (limit(&mut args)?, args.value_from_str("--games")?);
    finish(args)?;
    tune::tune(&mut players, limit, games.div_ceil(2), rng);
    Ok(())
}

fn duel(mut args: Arguments, rng: &mut Rng) -> Result<()> {
    let mut players =
        [player(&mut args, "--weights", "--set")?, player(&mut args, "--old-weights", "--old-set")?];
    let (limit, rule) = (limit(&mut args)?, rule(&mut args)?);
    let games: NonZeroUsize = args.value_from_str("--games")?;
    finish(args)?;
    duel::duel(&mut players, limit, rule, games.get().div_ceil(2), rng);
    Ok(())
}

fn ladder(mut args: Arguments, rng: &mut Rng) -> Result<()> {
    let games: Option<NonZeroUsize> = args.opt_value_from_str("--games")?;
    let grades = args.opt_value_from_str("--grade")?.map_or(1..=10, |grade| grade..=grade);
    let openings = if args.contains("--centre") { ladder::CENTRE } else { ladder::OPENINGS };
    finish(args)?;
    ladder::ladder(grades, games.map_or(200, NonZeroUsize::get), openings, rng)
}

fn chances(mut args: Arguments, rng: &mut Rng) -> Result<()> {
    let (games, nodes) = (args.value_from_str("--games")?, args.value_from_str("--nodes")?);
    finish(args)?;
    chances::check(games, nodes, rng)
}

fn book(mut args: Arguments) -> Result<()> {
    let (nodes, out): (_, Option<PathBuf>) =
        (args.value_from_str("--nodes")?, args.opt_value_from_str("--out")?);
    finish(args)?;
    let out = out.unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/src/opening/book.rs").into());
    fs::write(&out, book::source(nodes)?).with_context(|| out.display().to_string())
}

fn protocols(mut args: Arguments, rng: &mut Rng) -> Result<()> {
    let games: Option<NonZeroUsize> = args.opt_value_from_str("--games")?;
    let step = args.opt_value_from_str("--steps")?.unwrap_or(40_000);
    let later = args.opt_value_from_str("--nodes")?.unwrap_or(3_000);
    let name: Option<String> = args.opt_value_from_str("--protocol")?;
    finish(args)?;
    let mut chosen = Protocol::ALL.to_vec();
    chosen.retain(|protocol| {
        name.as_ref().is_none_or(|name| format!("{protocol:?}").eq_ignore_ascii_case(&name.replace('-', "")))
    });
    ensure!(!chosen.is_empty(), "the protocols are swap2, yamaguchi, soosyrv-8 and taraguchi-10");
    protocols::measure(&chosen, games.map_or(100, NonZeroUsize::get), protocols::Nodes { step, later }, rng)
}

/// Prints each opening as offsets from the centre, as Gomocup does.
fn print_openings(mut args: Arguments, rng: &mut Rng) -> Result<()> {
    let mut player = player(&mut args, "--weights", "--set")?;
    let (count, rule): (usize, _) = (args.value_from_str("--count")?, rule(&mut args)?);
    finish(args)?;
    for _ in 0..count {
        let moves = openings::balanced(&mut player, rng, (15, rule), &openings::ARENA).moves;
        let offsets =
            moves.iter().map(|point| format!("{},{}", i32::from(point.col) - 7, i32::from(point.row) - 7));
        println!("{}", offsets.collect::<Vec<_>>().join(", "));
    }
    Ok(())
}

fn player(args: &mut Arguments, weights: &'static str, changes: &'static str) -> Result<Player> {
    let mut player = match args.opt_value_from_str::<_, String>(weights)? {
        Some(path) => {
            let file = fs::read(&path).context(path.clone())?;
            let fits = file.is_empty() || file.len() == SHIPPED.len();
            ensure!(fits, "{path} holds a network of another shape");
            Player::new(&file)
        }
        None => Player::new(SHIPPED),
    };
    parameters::change(player.tuning(), &args.opt_value_from_str::<_, String>(changes)?.unwrap_or_default())?;
    Ok(player)
}

fn limit(args: &mut Arguments) -> Result<Limit> {
    Ok(match args.opt_value_from_str("--millis")? {
        Some(millis) => Limit::Time(Duration::from_millis(millis)),
        None => Limit::Exactly(args.value_from_str("--nodes")?),
    })
}

fn rule(args: &mut Arguments) -> Result<Rule> {
    Ok(args.opt_value_from_fn("--rule", record::rule_named)?.unwrap_or(Rule::Freestyle))
}

fn finish(args: Arguments) -> Result<()> {
    let unknown = args.finish();
    ensure!(unknown.is_empty(), "unknown arguments {unknown:?}\n{USAGE}");
    Ok(())
}
