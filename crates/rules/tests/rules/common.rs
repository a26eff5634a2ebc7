//! Shared by every crate's tests, each of which uses a part of it.
#![allow(dead_code)]

use std::path::PathBuf;

use serde_json::Value;
use wuziqi_rules::game::{Action, ActionType, Game, Protocol, Settings};
use wuziqi_rules::{Colour, Point, Rule, Setup, Size};

pub const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

/// A point on 15 lines, by name.
pub fn at(name: &str) -> Point {
    Point::from_name(name, Size::default()).unwrap()
}

pub fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(at).collect()
}

pub fn play_all(settings: Settings, moves: &[Point]) -> Game {
    let mut game = Game::new(settings).unwrap();
    for &point in moves {
        game.play(point).unwrap();
    }
    game
}

/// A game on 15 lines after the named moves.
pub fn game(rule: Rule, names: &str) -> Game {
    play_all(Settings { rule, ..Settings::default() }, &points(names))
}

/// A game on 15 lines under a protocol's own rule, after actions named as in a save.
pub fn opened(protocol: Protocol, names: &str) -> Game {
    let settings =
        Settings { rule: protocol.default_rule(), protocol: Some(protocol), ..Settings::default() };
    let mut game = Game::new(settings).unwrap();
    act_all(&mut game, names);
    game
}

pub fn act_all(game: &mut Game, names: &str) {
    for name in names.split_whitespace() {
        game.act(Action::from_name(name, game.size()).unwrap()).unwrap();
    }
}

/// Any action that the phase allows, but a resignation or a draw. `below(n)` draws a number under `n`.
pub fn random_action(game: &Game, below: &mut impl FnMut(usize) -> usize) -> Action {
    let (phase, position) = (game.phase().unwrap(), game.position());
    let mut free: Vec<_> = position.board().empty_points().collect();
    free.retain(|&point| phase.within.is_none_or(|side| game.size().is_within(side, point)));
    let kinds: Vec<_> =
        phase.types.iter().filter(|kind| !matches!(kind, ActionType::Resign | ActionType::Draw)).collect();
    // Passes are rare, or no game would last.
    let kind =
        if phase.allows(ActionType::Pass) && below(4) > 0 { kinds[0] } else { kinds[below(kinds.len())] };
    match kind {
        ActionType::Swap => Action::Swap,
        ActionType::Stay => Action::Stay,
        ActionType::Extend => Action::Extend,
        ActionType::Pass => Action::Pass,
        ActionType::Declare => Action::Declare { count: 1 + below(phase.most.unwrap().into()) as u8 },
        ActionType::Pick => Action::Pick { point: phase.points[below(phase.points.len())] },
        ActionType::Offer => {
            let mut points = Vec::new();
            while points.len() < phase.count.unwrap().into() {
                let point = free.swap_remove(below(free.len()));
                points.extend(position.twin(point, &points).is_none().then_some(point));
            }
            Action::Offer { points }
        }
        _ => Action::Place { point: free[below(free.len())] },
    }
}

/// A 6 × 6 setup drawn row by row.
pub fn drawn(rows: [&str; 6], rule: Rule, turn: Colour) -> Game {
    let size = Size::new(6).unwrap();
    let marked =
        |mark| size.points().filter(|at| rows[at.row as usize].as_bytes()[at.col as usize] == mark).collect();
    Game::new(Settings {
        size,
        rule,
        setup: Setup { black: marked(b'x'), white: marked(b'o'), turn },
        ..Settings::default()
    })
    .unwrap()
}

/// White's d3 leaves one point, which would give White five and Black six.
pub const LAST_FOUR: [&str; 6] = ["xxx.xx", "oxxoxo", "xxooxx", "oox.xo", "xxooox", "ooxxxo"];

/// A path in the corpus. Tests that use it are marked `#[ignore]`, and `npm test` runs them if it is there.
pub fn corpus_path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("WUZIQI_CORPUS").expect("WUZIQI_CORPUS names the corpus")).join(name)
}

/// The lines of a `.jsonl` file in the corpus.
pub fn corpus_lines(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(corpus_path(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A corpus point, `[col, row]`.
pub fn json_point(pair: &Value) -> Point {
    let [col, row] = serde_json::from_value(pair.clone()).unwrap();
    Point::new(col, row)
}

pub fn json_points(pairs: &Value) -> Vec<Point> {
    pairs.as_array().unwrap().iter().map(json_point).collect()
}

/// A line of `games.jsonl`, played out.
pub fn json_game(line: &Value) -> Game {
    let size = serde_json::from_value(line["size"].clone()).unwrap();
    let rule = serde_json::from_value(line["rule"].clone()).unwrap();
    play_all(Settings { size, rule, ..Settings::default() }, &json_points(&line["moves"]))
}

/// A line of `protocols.jsonl`, played out.
pub fn json_protocol_game(line: &Value) -> Game {
    let rule = serde_json::from_value(line["rule"].clone()).unwrap();
    let protocol = serde_json::from_value(line["protocol"].clone()).unwrap();
    let mut game = Game::new(Settings { rule, protocol, ..Settings::default() }).unwrap();
    for step in line["opening"].as_array().unwrap() {
        let action = match step["type"].as_str().unwrap() {
            "place" => Action::Place { point: json_point(&step["point"]) },
            "pick" => Action::Pick { point: json_point(&step["point"]) },
            "offer" => Action::Offer { points: json_points(&step["points"]) },
            _ => serde_json::from_value(step.clone()).unwrap(),
        };
        game.act(action).unwrap();
    }
    let later = json_points(&line["moves"]).split_off(game.moves().len());
    later.into_iter().for_each(|point| game.play(point).unwrap());
    game
}
