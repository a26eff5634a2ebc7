//! Saves. The samples are what released versions wrote: add to them, and never change one.

use crate::common::RULES;
use wuziqi_rules::Colour::{Black, White};
use wuziqi_rules::Error;
use wuziqi_rules::game::{Ending, Game, Outcome, Settings, TimeLimit};
use wuziqi_rules::{Point, Rule, Size};

const GAME_1: &str = include_str!("../../../../tests/samples/game-1.json");
const SERIES_1: &str = include_str!("../../../../tests/samples/series-1.json");

#[test]
fn a_version_1_game_opens_whole() {
    let game = Game::restore(GAME_1).unwrap();
    let names = |colour| game.points(colour).map(|point| point.name(game.size())).collect::<Vec<_>>();
    assert_eq!((game.size().lines(), game.settings().rule), (13, Rule::Renju));
    assert_eq!([names(Black), names(White)], [["a1", "b2", "h8"], ["m13", "g7", "f6"]]);
    assert_eq!(game.outcome(), Some(Outcome::win(White, Ending::Resign)));
    assert_eq!((game.clock(Black).used, game.clock(Black).left), (4500, Some(28_500)));
    let details = game.details();
    assert_eq!((details.id, details.sender), (4_000_000_000, Some(White)));
    assert_eq!([&details.black, &details.white, &details.comments[0].text], ["小明", "\"<b>\\", "天元"]);
    assert_eq!(details.notes[0].code, "variations");
    assert_eq!(game.save(), GAME_1.trim_end());
}

#[test]
fn a_later_version_is_told_from_damage() {
    let later = r#"{"format":"wuziqi-game","version":3,"data":[1,2,3],"more":true}"#;
    assert_eq!(Game::restore(later), Err(Error::NewerSave(3)));
}

#[test]
fn damage_is_refused() {
    let cuts = (0..GAME_1.trim_end().len()).filter_map(|end| GAME_1.get(..end)).map(String::from);
    let edits = [
        ("g7 h8 f6", "g7 g7 f6"),
        ("g7 h8 f6", "g7 z99 f6"),
        ("\"size\":13", "\"size\":99"),
        ("\"resign\"", "\"five\""),
        ("30000,", "0,"),
        ("\"version\":1", "\"version\":0"),
    ];
    let others = [SERIES_1.to_owned(), "[".repeat(100_000)];
    for text in cuts.chain(edits.map(|(old, new)| GAME_1.replace(old, new))).chain(others) {
        assert_eq!(Game::restore(&text).unwrap_err().code(), "bad-save", "{text:.200}");
    }
}

#[test]
fn any_game_comes_back_equal() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let size = Size::new(random.u32(5..=22)).unwrap();
        let limit = TimeLimit {
            per_move: random.bool().then_some(900),
            per_game: random.bool().then_some(9000),
            increment: None,
        };
        let mut game =
            Game::new(Settings { size, rule: RULES[random.usize(..3)], limit, ..Settings::default() })
                .unwrap();
        for _ in 0..random.usize(..150) {
            match random.u8(..40) {
                0 => _ = game.declare(Outcome::draw(Ending::Agreed)),
                1..=4 => _ = game.undo(),
                5..=12 => game.tick(random.u32(..700)),
                _ => {
                    _ = game
                        .play(Point::new(random.u8(..size.lines().min(8)), random.u8(..size.lines().min(8))))
                }
            }
        }
        assert_eq!(Game::restore(&game.save()), Ok(game));
    }
}
