//! What an analysis says, and that it is true.

use wuziqi::engine::{Analysis, Engine, EngineError};
use wuziqi::game::Game;
use wuziqi::rules::Rule;

use crate::common::{RULES, at, game, points};

const LEVEL_GAME: &str = "h8 i9 k6 g9 k9";

/// Stops the analysis the `polls`th time that it asks.
fn analyse(engine: &mut Engine, game: &Game, lines: usize, polls: u32) -> Analysis {
    let mut asked = 0;
    let should_stop = || {
        asked += 1;
        asked >= polls
    };
    let analysis = engine.analyse(game.position(), game.moves(), lines, should_stop).unwrap();
    assert_well_formed(game, &analysis, lines);
    analysis
}

fn assert_well_formed(game: &Game, analysis: &Analysis, most_lines: usize) {
    assert!((1..=most_lines).contains(&analysis.lines.len()));
    for (index, line) in analysis.lines.iter().enumerate() {
        let earlier = &analysis.lines[..index];
        assert!(earlier.iter().all(|other| other.chance >= line.chance && other.moves[0] != line.moves[0]));
        assert_eq!(line.verdict.is_none(), 0.0 < line.chance && line.chance < 1.0, "{line:?}");
        let mut played = game.clone();
        for &point in &line.moves {
            assert!(played.position().is_legal(point), "{line:?} in {game:?}");
            played.play(point).unwrap();
        }
    }
}

#[test]
fn gives_the_lines_that_were_asked_for_wherever_it_is_stopped() {
    for rule in RULES {
        let game = game(rule, LEVEL_GAME);
        for polls in [1, 40, 41, 45, 60, 200] {
            let analysis = analyse(&mut Engine::with_table_limit(1 << 18), &game, 4, polls);
            assert_eq!(analysis.lines.len(), 4);
            assert!((0.15..0.85).contains(&analysis.lines[0].chance), "{analysis:?}");
            assert!(
                polls < 200 || analysis.depth > 3 && analysis.lines.iter().all(|line| line.moves.len() > 3)
            );
        }
    }
}

#[test]
fn a_block_and_an_only_move_have_the_chance_of_what_follows() {
    // The same forced block, with White's other stones first in a strong shape and then in the corners.
    let chance = |moves| {
        let analysis = analyse(&mut Engine::new(), &game(Rule::Freestyle, moves), 3, 100);
        assert_eq!((analysis.lines.len(), analysis.lines[0].moves[0]), (1, at("e1")));
        analysis.lines[0].chance
    };
    assert!(chance("a1 h8 b1 i8 c1 h9 d1") > 0.9);
    assert!(chance("h8 a15 i8 o15 h9 o1 a1 o8 b1 a8 c1 h15 d1") < 0.1);
}

#[test]
fn slices_go_on_from_where_they_were_and_report_each_improvement() {
    let (mut engine, game) = (Engine::new(), game(Rule::Freestyle, LEVEL_GAME));
    let mut task = engine.start_analyse(game.position(), game.moves(), 3);
    let mut reports: Vec<Analysis> = Vec::new();
    for _ in 0..300 {
        assert!(!task.run(|| true));
        reports.extend(task.take_progress());
    }
    assert!(reports.len() > 8 && reports.is_sorted_by_key(|report| (report.depth, report.nodes)));
    reports.iter().for_each(|report| assert_well_formed(&game, report, 3));
    assert_eq!(task.finish().unwrap(), analyse(&mut Engine::new(), &game, 3, 300));
}

#[test]
fn an_empty_board_has_the_centre_and_a_finished_game_has_nothing() {
    let mut engine = Engine::new();
    assert_eq!(analyse(&mut engine, &game(Rule::Renju, ""), 3, 60).lines[0].moves[..1], points("h8"));
    let won = game(Rule::Freestyle, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    assert_eq!(engine.analyse(won.position(), &[], 1, || false), Err(EngineError::GameOver));
    assert_eq!(
        engine.analyse(game(Rule::Renju, "").position(), &[], 0, || false),
        Err(EngineError::BadLines)
    );
}
