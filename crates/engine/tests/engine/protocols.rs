//! The steps of the opening protocols.

use std::collections::HashSet;

use wuziqi_engine::{Engine, EngineError, Grade, opening_chance};
use wuziqi_rules::game::{Action, ActionType, Game, Protocol, Settings};
use wuziqi_rules::{Opening, Point, Rule, Size};

use crate::common::{RULES, at, game, opened, random_action};

fn after(polls: u32) -> impl FnMut() -> bool {
    let mut asked = 0;
    move || {
        asked += 1;
        asked >= polls
    }
}

fn top(game: &Game, seed: u32) -> Action {
    Engine::new().best_action(game, Grade::STRONGEST, seed, after(300)).unwrap()
}

/// Calls `check` in every step of random openings, under each protocol and rule, and on small and large boards.
fn in_random_steps(mut check: impl FnMut(&Game, &mut fastrand::Rng)) {
    let mut rng = fastrand::Rng::with_seed(5);
    for protocol in Protocol::ALL {
        for (round, lines) in [5, 6, 9, 9, 11, 15, 15, 15, 21, 22].into_iter().enumerate() {
            let (size, rule) = (Size::new(lines).unwrap(), RULES[round % 3]);
            let settings = Settings { size, rule, protocol: Some(protocol), ..Settings::default() };
            let Ok(mut game) = Game::new(settings) else { continue };
            while game.phase().unwrap().opening {
                check(&game, &mut rng);
                game.act(random_action(&game, &mut |count| rng.usize(..count))).unwrap();
            }
        }
    }
}

#[test]
fn every_grade_acts_legally_in_every_step_however_soon_it_is_stopped() {
    let mut engine = Engine::new();
    in_random_steps(|game, rng| {
        for (grade, polls) in [(rng.u8(1..=10), 1), (rng.u8(1..=10), rng.u32(2..40)), (10, 80)] {
            let action =
                engine.best_action(game, Grade::new(grade).unwrap(), rng.u32(..), after(polls)).unwrap();
            assert_eq!(game.clone().act(action), Ok(()), "{:?}", game.actions());
        }
    });
}

#[test]
fn a_lower_grade_ends_by_itself_and_repeats_itself_in_any_engine_and_slices() {
    let mut used = Engine::new();
    in_random_steps(|game, rng| {
        if rng.u8(..4) == 0 {
            let (grade, seed) = (Grade::new(rng.u8(1..=8)).unwrap(), rng.u32(..));
            let mut fresh = Engine::new();
            let mut task = fresh.start_best_action(game, grade, seed);
            assert!((0..400).any(|_| task.run(|| true)), "{:?}", game.actions());
            assert_eq!(task.finish(), used.best_action(game, grade, seed, || false));
        }
    });
}

#[test]
fn an_analysis_begins_only_with_stones_that_the_step_allows() {
    let mut engine = Engine::new();
    in_random_steps(|game, _| {
        let (phase, result) =
            (game.phase().unwrap(), engine.start_analyse_game(game, 30).run_until(after(12)));
        let firsts =
            result.map(|analysis| analysis.lines.iter().map(|line| line.moves[0]).collect::<Vec<_>>());
        if phase.allows(ActionType::Place) {
            assert!(firsts.unwrap().into_iter().all(|point| game.clone().play(point).is_ok()));
        } else if phase.allows(ActionType::Offer) {
            assert_eq!(game.position().check_offers(&firsts.unwrap()), Ok(()));
        } else if phase.allows(ActionType::Pick) {
            assert_eq!(HashSet::<Point>::from_iter(firsts.unwrap()), HashSet::from_iter(phase.points));
        } else {
            assert_eq!(firsts, Err(EngineError::InOpening));
        }
    });
}

#[test]
fn outside_an_opening_the_action_is_the_best_move() {
    let (game, grade) = (game(Rule::Renju, "h8 h9 i9 g7"), Grade::new(7).unwrap());
    for seed in 0..5 {
        let point = crate::try_search(&mut Engine::new(), &game, grade, seed, 999).unwrap().point;
        assert_eq!(Engine::new().best_action(&game, grade, seed, || false), Ok(Action::Place { point }));
    }
}

#[test]
fn it_takes_the_better_side() {
    assert_eq!(top(&opened(Protocol::Swap2, "h8 a1 i8"), 1), Action::Swap);
    assert_eq!(top(&opened(Protocol::Swap2, "a1 h8 o1"), 1), Action::Stay);
    assert_eq!(top(&opened(Protocol::Swap2, "a1 h8 o1 extend i8 a15"), 1), Action::Swap);
    // Kagetsu wins for Black, but not with twenty offers.
    assert_eq!(top(&opened(Protocol::Yamaguchi, "h8 h9 i9 declare:1"), 1), Action::Swap);
    assert_eq!(top(&opened(Protocol::Yamaguchi, "h8 h9 i9 declare:20"), 1), Action::Stay);
    // After a wasted fourth stone, even the tenth best fifth move is good.
    assert_eq!(top(&opened(Protocol::Soosyrv8, "h8 h9 i9 stay a1 declare:8"), 1), Action::Stay);
    let wasted = opened(Protocol::Taraguchi10, "h8 stay h9 stay i9 stay e5");
    assert_eq!(top(&wasted, 1).kind(), ActionType::Offer);
}

#[test]
fn it_declares_more_offers_where_black_is_stronger() {
    for (protocol, strong, weak) in [
        (Protocol::Yamaguchi, "h8 h9 i9", "h8 i9 f6"),
        (Protocol::Soosyrv8, "h8 h9 i9 stay a1", "h8 i9 f6 stay i8"),
    ] {
        let count = |names| match top(&opened(protocol, names), 1) {
            Action::Declare { count } => count,
            other => panic!("{other:?}"),
        };
        assert!(count(strong) > count(weak) + 1, "{protocol:?}");
    }
}

#[test]
fn it_picks_the_worst_offer() {
    let offered = opened(Protocol::Yamaguchi, "h8 h9 i9 declare:3 stay g7 offer:i7,b2,i8");
    assert_eq!(top(&offered, 1), Action::Pick { point: at("b2") });
}

#[test]
fn seeds_vary_the_opening_and_turn_it_every_way() {
    let (mut engine, mut names, mut seconds) = (Engine::new(), HashSet::new(), HashSet::new());
    for seed in 0..80 {
        let mut game = opened(Protocol::Yamaguchi, "");
        for _ in 0..3 {
            game.act(engine.best_action(&game, Grade::STRONGEST, seed, || false).unwrap()).unwrap();
        }
        names.extend(Opening::of(game.size(), &game.settings().setup, game.moves()).map(Opening::name));
        seconds.insert(game.moves()[1]);
    }
    assert_eq!(seconds.len(), 8);
    assert!(names.len() >= 8 && !names.contains("Yusei"), "{names:?}");
}

#[test]
fn fifth_moves_are_ranked_without_twins() {
    let mut engine = Engine::new();
    let mut rank = |names, count| {
        let game = game(Rule::Renju, names);
        let ranking = engine.start_rank_fifths(game.position(), game.moves(), count).run_until(after(200))?;
        let firsts: Vec<_> = ranking.lines.iter().map(|line| line.moves[0]).collect();
        assert_eq!(game.position().check_offers(&firsts), Ok(()), "{names}");
        assert!(ranking.lines.is_sorted_by(|better, worse| better.chance >= worse.chance));
        Ok(firsts.len())
    };
    for names in ["h8 h9 h6 h10", "h8 h9 i9 i8", "h8 a1 i8 o1", "a1 b1 a2 b2"] {
        assert_eq!([rank(names, 10), rank(names, 1)], [Ok(10), Ok(1)]);
    }
    assert_eq!([rank("h8 h9 h6 h10", 0), rank("h8 h9 h6 h10", 11)], [Err(EngineError::BadCount); 2]);
    assert_eq!([rank("h8 h9 h6", 2), rank("h8 h9 h6 h10 a1 a2", 2)], [Err(EngineError::NoFifthMove); 2]);
}

#[test]
fn the_book_agrees_with_what_is_proved_of_the_openings() {
    let chance =
        |name| Opening::all().find(|opening| opening.chinese_name() == name).map(opening_chance).unwrap();
    assert!(chance("花月") > 0.6 && chance("浦月") > 0.6);
    assert!(chance("游星") < 0.5 && chance("彗星") < 0.5);
}
