//! Records, share codes and friends' cards.

mod corpus;
mod encodings;
mod friend;
mod limits;
mod properties;
mod protocols;
mod psq;
mod renlib;
mod results;
mod sgf;
mod share;
mod sites;
mod study;
mod text;

use wuziqi::game::Game;
use wuziqi::record::{self, Format, Options};
use wuziqi::rules::Colour;
use wuziqi::study::Study;

const FORMATS: [Format; 3] = [Format::Sgf, Format::Psq, Format::Text];

#[track_caller]
fn read(text: &str) -> Game {
    match record::read(text, Options::default()) {
        Ok(game) => game,
        Err(error) => panic!("{text:?} was refused: {error}"),
    }
}

/// The moves of a record as clean move text.
#[track_caller]
fn moves(text: &str) -> String {
    names(&read(text))
}

#[track_caller]
fn study(text: &str) -> Study {
    Study::from_record(text, Options::default())
        .unwrap_or_else(|error| panic!("{text:?} was refused: {error}"))
}

/// Each game's main line as clean move text.
fn main_lines(study: &Study) -> Vec<String> {
    study.games().iter().map(|tree| names(&tree.main_line())).collect()
}

#[track_caller]
fn winner(game: &Game) -> Option<Colour> {
    game.outcome().expect("the game has no result").winner
}

fn names(game: &Game) -> String {
    game.moves().iter().map(|point| point.name(game.size())).collect::<Vec<_>>().join(" ")
}

fn notes(game: &Game) -> Vec<&str> {
    game.details().notes.iter().map(|note| note.code.as_str()).collect()
}

/// Checks the code of a refusal, and that its message names the move.
#[track_caller]
fn assert_refused(text: &str, code: &str, number: Option<usize>) {
    match record::read(text, Options::default()) {
        Ok(game) => panic!("{text:?} was read as {:?}", names(&game)),
        Err(error) => {
            assert_eq!((error.code(), error.move_number()), (code, number), "{text:?}: {error}");
            assert!(number.is_none_or(|number| error.to_string().contains(&format!("move {number}"))));
        }
    }
}

/// What a caller who knows the game would pass.
fn options_of(game: &Game) -> Options {
    Options::default().with_rule(game.settings().rule).with_size(game.size())
}
