//! Seeded, so that a failure names the seed that repeats it.

use fastrand::Rng;
use wuziqi::game::{Comment, Ending, Game, Outcome, Settings, TimeLimit};
use wuziqi::record::{self, Format, Options, WriteOptions, share};
use wuziqi::rules::{Colour, Point, Setup, Size};

use super::{FORMATS, options_of};
use crate::common::RULES;

const AWKWARD: [&str; 20] = [
    "]",
    "[",
    "\\",
    "(",
    ")",
    ";",
    ";B[aa",
    "B[bb]",
    "8,8,0",
    "h8",
    "\n",
    "錦",
    "］",
    "😀",
    "<b>",
    " ",
    "-1",
    ",",
    "Piskvorky 9x9",
    "1,Renju",
];

fn awkward_text(rng: &mut Rng) -> String {
    (0..rng.usize(1..6)).map(|_| rng.choice(AWKWARD).unwrap()).collect()
}

fn random_game(rng: &mut Rng, with_setup: bool) -> Game {
    let size = Size::new(rng.u32(5..=22)).unwrap();
    let mut free: Vec<Point> = size.points().collect();
    rng.shuffle(&mut free);
    let mut setup = Setup::default();
    if with_setup {
        (setup.black, setup.white) =
            (free.drain(..rng.usize(..5)).collect(), free.drain(..rng.usize(..5)).collect());
        setup.turn = rng.choice([Colour::Black, Colour::White]).unwrap();
    }
    let rule = rng.choice(RULES).unwrap();
    let mut game = Game::new(Settings { size, rule, setup, ..Settings::default() }).unwrap();
    let length = rng.usize(1..=free.len());
    let _ended = free[..length].iter().try_for_each(|&point| game.play(point));
    game
}

fn declare_sometimes(rng: &mut Rng, game: &mut Game) {
    let winner = rng.choice([Colour::Black, Colour::White]).unwrap();
    let results = [
        Outcome::win(winner, Ending::Resign),
        Outcome::win(winner, Ending::Time),
        Outcome::draw(Ending::Agreed),
    ];
    if game.outcome().is_none() && rng.bool() {
        game.declare(rng.choice(results).unwrap()).unwrap();
    }
}

#[test]
fn sgf_keeps_everything_whatever_the_names_and_comments() {
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let mut game = random_game(rng, seed % 2 == 0);
        declare_sometimes(rng, &mut game);
        let after = rng.u32(..=game.moves().len() as u32);
        game.details_mut().comments = vec![Comment { after, text: awkward_text(rng) }];
        game.details_mut().black = awkward_text(rng).trim().into();
        let back = record::read(
            &record::write(&game, Format::Sgf, WriteOptions::default()).unwrap(),
            Options::default(),
        );
        assert_eq!(back, Ok(game), "seed {seed}");
    }
}

#[test]
fn every_format_keeps_the_moves_whatever_the_names() {
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let mut game = random_game(rng, false);
        (game.details_mut().black, game.details_mut().white) = (awkward_text(rng), awkward_text(rng));
        for format in FORMATS {
            let back = record::read(
                &record::write(&game, format, WriteOptions::default()).unwrap(),
                options_of(&game),
            );
            let back = back.unwrap_or_else(|error| panic!("seed {seed}, {format:?}: {error}"));
            assert_eq!((back.moves(), back.settings()), (game.moves(), game.settings()), "seed {seed}");
        }
    }
}

#[test]
fn the_share_code_keeps_the_game() {
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let drawn = random_game(rng, seed % 2 == 0);
        let mut millis = || [None, Some(rng.u32(1..)), Some(1000 * rng.u32(1..20_000))][rng.usize(..3)];
        let limit = TimeLimit { per_move: millis(), per_game: millis(), increment: None };
        let mut game = crate::common::play_all(Settings { limit, ..drawn.settings().clone() }, drawn.moves());
        declare_sometimes(rng, &mut game);
        let sender = rng.choice([Colour::Black, Colour::White]);
        (game.details_mut().id, game.details_mut().sender) = (rng.u32(..), sender);
        assert_eq!(share::read(&share::write(&game, sender)), Ok(game), "seed {seed}");
    }
}

fn retype(rng: &mut Rng, game: &Game) -> String {
    let mut text = String::from(rng.choice(["", "决赛\n", "Club night, round 2\r\n\r\n"]).unwrap());
    let number_mark = rng.choice([None, Some(". "), Some("、"), Some(") "), Some(" ")]).unwrap();
    for (number, point) in (1..).zip(game.moves()) {
        text.extend(number_mark.map(|mark| format!("{number}{mark}")));
        text += &point.name(game.size());
        text += rng
            .choice([" ", ",", "，", "、", "\u{3000}", "\u{A0}", "\t", "\n", "\r\n", "\r", "\n\n", "; "])
            .unwrap();
    }
    let restyle = |typed: char| match rng.u8(..4) {
        0 => typed.to_ascii_uppercase(),
        1 if typed.is_ascii_graphic() => char::from_u32(u32::from(typed) + 0xFEE0).unwrap(),
        _ => typed,
    };
    text.chars().map(restyle).collect()
}

#[test]
fn retyped_move_text_gives_the_same_game() {
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let game = random_game(rng, false);
        let back = record::read(&retype(rng, &game), options_of(&game));
        assert_eq!(back.map(|back| back.moves().to_vec()), Ok(game.moves().to_vec()), "seed {seed}");
    }
}

/// A lost move would swap every later colour, which is worse than any refusal.
#[test]
fn one_lost_character_never_silently_loses_a_move() {
    for seed in 0..3000 {
        let rng = &mut Rng::with_seed(seed);
        let game = random_game(rng, false);
        for format in FORMATS {
            let mut text = record::write(&game, format, WriteOptions::default()).unwrap();
            text.remove(rng.usize(..text.len()));
            if let Ok(back) = record::read(&text, options_of(&game)) {
                assert_eq!(back.moves().len(), game.moves().len(), "seed {seed}: {text}");
            }
        }
    }
}
