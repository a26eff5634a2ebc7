//! The options that make a game, change a view or choose the computer's strength.

use super::convert::{Failure, Input};
use crate::Error;
use crate::engine::Grade;
use crate::game::{Game, Protocol, Settings, TimeLimit};
use crate::rules::{Colour, Handicap, Setup};
use crate::view::{Mark, MarkShape, Options};

/// Fixed when a game is made.
pub const GAME_OPTIONS: &[&str] =
    &["size", "rule", "protocol", "foulsLose", "setup", "handicap", "timeLimit", "id", "players"];
pub const VIEW_OPTIONS: &[&str] = &[
    "width",
    "pixelRatio",
    "theme",
    "dark",
    "confirm",
    "numbers",
    "coordinates",
    "turns",
    "mirrored",
    "animate",
    "movable",
];

/// The view's options that are given, over `old`.
pub fn view_options(given: &Input, old: Options) -> Result<Options, Error> {
    Ok(Options {
        width: given.optional("width", Input::number)?.unwrap_or(old.width),
        pixel_ratio: given.optional("pixelRatio", Input::number)?.unwrap_or(old.pixel_ratio),
        theme: given.optional("theme", Input::choice)?.unwrap_or(old.theme),
        dark: given.optional("dark", Input::flag)?.unwrap_or(old.dark),
        confirm: given.optional("confirm", Input::flag)?.unwrap_or(old.confirm),
        numbers: given.optional("numbers", Input::flag)?.unwrap_or(old.numbers),
        coordinates: given.optional("coordinates", Input::flag)?.unwrap_or(old.coordinates),
        turns: given
            .optional("turns", Input::whole)?
            .map_or(old.turns, |turns| turns.try_into().unwrap_or(u8::MAX)),
        mirrored: given.optional("mirrored", Input::flag)?.unwrap_or(old.mirrored),
        animate: given.optional("animate", Input::flag)?.unwrap_or(old.animate),
        movable: given.optional("movable", Input::choice)?.unwrap_or(old.movable),
    })
}

/// The options of a call that takes the view's alone, over `old`.
pub fn only_view_options(given: &Input, old: Options) -> Result<Options, Error> {
    given.allow_only(&[VIEW_OPTIONS])?;
    view_options(given, old)
}

pub fn settings(given: &Input) -> Result<Settings, Error> {
    let size = given.optional("size", Input::size)?.unwrap_or_default();
    let setup = match (given.optional("setup", setup)?, given.optional("handicap", handicap)?) {
        (Some(_), Some(_)) => return Err(Error::BadOption("give a setup or a handicap, not both".into())),
        (_, Some(handicap)) => handicap.setup(size),
        (setup, None) => setup.unwrap_or_default(),
    };
    let protocol = given.optional("protocol", Input::choice)?;
    Ok(Settings {
        size,
        rule: given
            .optional("rule", Input::choice)?
            .or(protocol.map(Protocol::default_rule))
            .unwrap_or_default(),
        protocol,
        fouls_lose: given.optional("foulsLose", Input::flag)?.unwrap_or_default(),
        setup,
        limit: given.optional("timeLimit", time_limit)?.unwrap_or_default(),
    })
}

pub fn new_game(given: &Input) -> Result<Game, Error> {
    let mut game = Game::new(settings(given)?)?;
    let details = game.details_mut();
    details.id = given.optional("id", Input::whole)?.unwrap_or_default();
    if let Some(players) = given.field("players") {
        players.allow_only(&[&["black", "white"]])?;
        details.black = players.optional("black", Input::text)?.unwrap_or_default();
        details.white = players.optional("white", Input::text)?.unwrap_or_default();
    }
    Ok(game)
}

fn setup(given: &Input) -> Result<Setup, Error> {
    given.allow_only(&[&["black", "white", "turn"]])?;
    let black = given.optional("black", Input::points)?.unwrap_or_default();
    let white = given.optional("white", Input::points)?.unwrap_or_default();
    let setup = Setup::new(black, white);
    Ok(Setup { turn: given.optional("turn", Input::choice)?.unwrap_or(setup.turn), ..setup })
}

fn handicap(given: &Input) -> Result<Handicap, Error> {
    given.allow_only(&[&["colour", "stones"]])?;
    let colour = given.optional("colour", Input::choice)?.unwrap_or(Colour::Black);
    Handicap::new(colour, given.optional("stones", Input::whole)?.unwrap_or(0))
}

/// Nothing given is an empty list.
pub fn marks(given: &Input) -> Result<Vec<Mark>, Error> {
    Ok(given.if_given(|marks| marks.list(Mark::MAX_COUNT, mark))?.unwrap_or_default())
}

/// Other fields are passed over, so that any point that a call returned can become a mark.
fn mark(given: &Input) -> Result<Mark, Error> {
    Ok(Mark {
        point: given.point()?,
        shape: given.optional("shape", Input::choice)?.unwrap_or(MarkShape::Ring),
        tone: given.optional("tone", Input::choice)?.unwrap_or_default(),
        text: given.optional("text", Input::word)?,
        colour: given.optional("colour", Input::choice)?,
    })
}

fn time_limit(given: &Input) -> Result<TimeLimit, Error> {
    given.allow_only(&[&["perMove", "perGame", "increment"]])?;
    Ok(TimeLimit {
        per_move: given.optional("perMove", Input::whole)?,
        per_game: given.optional("perGame", Input::whole)?,
        increment: given.optional("increment", Input::whole)?,
    })
}

/// The option `grade`, or the one that `level` stands for.
pub fn grade(given: &Input) -> Result<Option<Grade>, Failure> {
    let number = |name| given.optional(name, Input::small);
    match (number("level")?, number("grade")?) {
        (Some(_), Some(_)) => Err(Error::BadOption("give a level or a grade, not both".into()).into()),
        (level, grade) => Ok(level.map(Grade::of_level).or(grade.map(Grade::new)).transpose()?),
    }
}
