//! Trains the engine's network and tunes its search, from self-play alone.

mod beginner;
mod chances;
mod duel;
mod factors;
mod fit;
mod generations;
mod ladder;
mod network;
mod openings;
mod parameters;
mod play;
mod record;
mod samples;
#[cfg(test)]
mod tests;
mod tune;

use std::fs::{self, File};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use pico_args::Arguments;
use wuziqi::engine::training::{Player, SHIPPED};
use wuziqi::rules::Rule;

use play::{Conditions, Limit};
use record::Record;

const USAGE: &str = "Usage: npm run train -- COMMAND [--seed N]
  all      --out WEIGHTS [--scale 1]               train from nothing
  play     --out GAMES --games N --nodes N         append self-play games
  fit      --out WEIGHTS --epochs N GAMES...       fit a new network to games
  tune     --out GAMES --games N --nodes N         tune the search, and append the games
  duel     --games N (--nodes N | --millis N) [--rule R] [--old-weights W] [--old-set CHANGES]
  ladder   [--games 200] [--grade N] [--centre]    measure the spacing of the shipped grades
  chances  --games N --nodes N                     compare the shipped analysis with results
  openings --count N [--rule R]                    print level openings for the arena
The engine is the shipped one, changed by --weights FILE and --set name=value,name=value.";

fn main() -> Result<()> {
    let mut args = Arguments::from_env();
    let command = args.subcommand()?.unwrap_or_default();
    let rng = &mut Rng::with_seed(args.opt_value_from_str("--seed")?.unwrap_or(1));
    match command.as_str() {
        "all" => all(args, rng),
        "play" | "tune" => play(args, command == "tune", rng),
        "fit" => fit(args, rng),
        "duel" => duel(args, rng),
        "openings" => print_openings(args, rng),
        "ladder" => ladder(args, rng),
        "chances" => chances(args, rng),
        "help" => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!(USAGE),
    }
}

fn all(mut args: Arguments, rng: &mut Rng) -> Result<()> {
    let (out, scale): (PathBuf, _) = (args.value_from_str("--out")?, args.opt_value_from_str("--scale")?);
    finish(args)?;
    generations::train(&out, scale.unwrap_or(1.0), rng)
}

fn play(mut args: Arguments, tunes: bool, rng: &mut Rng) -> Result<()> {
    let mut players =
        [player(&mut args.clone(), "--weights", "--set")?, player(&mut args, "--weights", "--set")?];
    let (games, nodes): (usize, _) = (args.value_from_str("--games")?, args.value_from_str("--nodes")?);
    let out: PathBuf = args.value_from_str("--out")?;
    finish(args)?;
    let mut file =
        File::options().append(true).create(true).open(&out).with_context(|| out.display().to_string())?;
    // One write a game, so that stopping the run leaves whole lines.
    let mut keep = |record: &Record| Ok(file.write_all(format!("{record}\n").as_bytes())?);
    if tunes {
        let conditions =
            Conditions { limits: [Limit::Exactly(nodes); 2], exploration: generations::EXPLORATION / 2.0 };
        return tune::tune(&mut players, &conditions, games / 2, rng, keep);
    }
    (0..games).try_for_each(|_| keep(&generations::self_play(&mut players, nodes, rng)))
}

fn fit(mut args: Arguments, rng: &mut Rng) -> Result<()> {
    let (out, epochs): (PathBuf, _) = (args.value_from_str("--out")?, args.value_from_str("--epochs")?);
    let mut records = Vec::new();
    for path in args.finish() {
        for line in fs::read_to_string(&path).with_context(|| path.display().to_string())?.lines() {
            records.push(line.parse()?);
        }
    }
    ensure!(!records.is_empty(), "there are no games to fit");
    Ok(fs::write(out, generations::fit(&records, epochs, rng))?)
}

fn duel(mut args: Arguments, rng: &mut Rng) -> Result<()> {
    let mut players =
        [player(&mut args, "--weights", "--set")?, player(&mut args, "--old-weights", "--old-set")?];
    let limit = match args.opt_value_from_str("--millis")? {
        Some(millis) => Limit::Time(Duration::from_millis(millis)),
        None => Limit::Exactly(args.value_from_str("--nodes")?),
    };
    let (games, rule): (usize, _) = (args.value_from_str("--games")?, rule(&mut args)?);
    finish(args)?;
    duel::duel(
        &mut players,
        &Conditions { limits: [limit; 2], exploration: 0.0 },
        rule,
        games.div_ceil(2),
        rng,
    );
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
        Some(path) => Player::new(&fs::read(&path).context(path)?),
        None => Player::new(SHIPPED),
    };
    parameters::change(player.tuning(), &args.opt_value_from_str::<_, String>(changes)?.unwrap_or_default())?;
    Ok(player)
}

fn rule(args: &mut Arguments) -> Result<Rule> {
    Ok(args.opt_value_from_fn("--rule", record::rule_named)?.unwrap_or(Rule::Freestyle))
}

fn finish(args: Arguments) -> Result<()> {
    let unknown = args.finish();
    ensure!(unknown.is_empty(), "unknown arguments {unknown:?}\n{USAGE}");
    Ok(())
}
