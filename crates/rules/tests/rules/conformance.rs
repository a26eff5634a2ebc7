//! The rules against tournament games and positions that other referees have judged.

use crate::common::{corpus_lines, json_game, json_point, json_points, json_protocol_game};
use serde_json::{Value, json};
use wuziqi_rules::game::{Ending, Seat};
use wuziqi_rules::{Colour, Position, Rule, Setup, Size};

#[test]
#[ignore = "needs the corpus"]
fn every_tournament_game_ends_as_its_judge_said() {
    let lines = corpus_lines("games.jsonl");
    assert_eq!(lines.len(), 1500);
    for line in lines {
        let outcome = json_game(&line).outcome();
        let result = match outcome {
            None => json!("unfinished"),
            Some(outcome) => outcome.winner.map_or(json!("draw"), |winner| json!(winner)),
        };
        assert_eq!(result, line["result"], "{}", line["id"]);
        let ending = match line["end"].as_str().unwrap() {
            "five" | "overline-five" => Some(Ending::Five),
            "forbidden" => Some(Ending::Foul),
            "full" => Some(Ending::Full),
            _ => None,
        };
        assert_eq!(outcome.map(|outcome| outcome.ending), ending, "{}", line["id"]);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_renju_position_has_the_forbidden_points_that_two_referees_found() {
    let lines = corpus_lines("forbidden.jsonl");
    assert_eq!(lines.len(), 485);
    for line in lines {
        let setup = Setup {
            black: json_points(&line["black"]),
            white: json_points(&line["white"]),
            turn: Colour::Black,
        };
        let position = Position::new(Size::default(), Rule::Renju, &setup).unwrap();
        let found: Vec<_> = position.forbidden_points().iter().map(|&(at, kind)| (at, json!(kind))).collect();
        let entry = |entry: &Value| (json_point(&entry["at"]), entry["kind"].clone());
        let mut expected: Vec<_> = line["forbidden"].as_array().unwrap().iter().map(entry).collect();
        expected.sort_by_key(|(point, _)| (point.row, point.col));
        assert_eq!(found, expected, "{}", line["id"]);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_game_under_a_protocol_plays_through_to_its_seats_and_stones() {
    let lines = corpus_lines("protocols.jsonl");
    assert_eq!(lines.len(), 391);
    for line in lines {
        let game = json_protocol_game(&line);
        assert_eq!(game.moves(), json_points(&line["moves"]), "{line}");
        assert_eq!(json!(game.colour(Seat::First)), line["first"], "{line}");
        if let Some(outcome) = game.outcome() {
            assert_eq!(
                outcome.winner.map_or(json!("draw"), |winner| json!(winner)),
                line["result"],
                "{line}"
            );
        }
    }
}
