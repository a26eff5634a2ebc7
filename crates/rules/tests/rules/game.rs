//! Setups, point lists, undo and clocks.

use crate::common::{RULES, at, game, play_all, points};
use wuziqi_rules::Colour::{Black, White};
use wuziqi_rules::game::{Action, Ending, Game, Outcome, Seat, Settings, TimeLimit};
use wuziqi_rules::{Point, Rule, Setup, Size};

const BLACK_WINS: &str = "d8 a1 e8 c1 f8 e1 g8 g1 h8";

fn freestyle(moves: &str) -> Game {
    game(Rule::Freestyle, moves)
}

fn set_up(black: &str, white: &str) -> Settings {
    Settings {
        setup: Setup { black: points(black), white: points(white), turn: White },
        ..Settings::default()
    }
}

fn timed(per_move: Option<u32>, per_game: Option<u32>) -> Game {
    Game::new(Settings { limit: TimeLimit { per_move, per_game, increment: None }, ..Settings::default() })
        .unwrap()
}

#[test]
fn every_point_has_a_name_that_reads_back() {
    for size in [Size::MIN, Size::default(), Size::MAX] {
        assert!(size.points().all(|point| Point::from_name(&point.name(size), size) == Ok(point)));
    }
    assert_eq!(at("i9"), Point::new(8, 6));
    for name in ["", "h", "8", "h0", "h16", "p8", "h+8", "h-1", "h8 ", "é8", "{8", "h999"] {
        assert_eq!(Point::from_name(name, Size::default()).unwrap_err().code(), "bad-point", "{name}");
    }
}

#[test]
fn point_lists_hold_setup_stones_and_then_moves() {
    let game = play_all(set_up("a1 b1", "o15"), &points("h8 i9 j10"));
    assert_eq!(game.points(Black).collect::<Vec<_>>(), points("a1 b1 i9"));
    assert_eq!(game.points(White).collect::<Vec<_>>(), points("o15 h8 j10"));
}

#[test]
fn a_setup_is_checked_and_judged() {
    let code = |settings| Game::new(settings).unwrap_err().code();
    assert_eq!(code(set_up("a1", "a1")), "occupied");
    assert_eq!(code(Settings { size: Size::MIN, ..set_up("h8", "") }), "off-board");
    assert_eq!(code(set_up("a1 b1 c1 d1 e1", "a2 b2 c2 d2 e2")), "bad-setup");
    let mut won = Game::new(set_up("a1 b1 c1 d1 e1", "")).unwrap();
    assert!(!won.undo());
    won.reset();
    assert_eq!(won.outcome(), Some(Outcome::win(Black, Ending::Five)));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = freestyle("h8");
    assert_eq!(game.play(at("h8")).unwrap_err().to_string(), "h8 is occupied");
    assert_eq!(game.play(Point::new(15, 255)).unwrap_err().code(), "off-board");
    assert_eq!(game, freestyle("h8"));
}

#[test]
fn undo_goes_from_a_win_back_to_the_empty_board() {
    let mut game = freestyle(BLACK_WINS);
    for count in (0..9).rev() {
        assert!(game.undo());
        assert_eq!(game, play_all(Settings::default(), &points(BLACK_WINS)[..count]));
    }
    assert!(!game.undo());
}

#[test]
fn undo_takes_back_a_resignation_or_a_draw_and_no_stone() {
    for outcome in [Outcome::win(Black, Ending::Resign), Outcome::draw(Ending::Agreed)] {
        let mut game = freestyle("h8");
        game.declare(outcome).unwrap();
        assert!(game.undo());
        assert_eq!(game, freestyle("h8"));
    }
}

#[test]
fn time_goes_to_the_side_to_move_and_undo_gives_none_back() {
    let mut game = timed(None, None);
    game.tick(1200);
    game.play(at("h8")).unwrap();
    game.tick(300);
    game.undo();
    assert_eq!([game.clock(Black).used, game.clock(White).used], [1200, 300]);
    assert_eq!(game.clock(Black).left, None);
    game.tick(u32::MAX);
    assert_eq!((game.clock(Black).used, game.outcome()), (u32::MAX, None));
    game.reset();
    assert_eq!(game, timed(None, None));
}

#[test]
fn a_limit_per_move_starts_afresh_and_one_per_game_does_not() {
    let mut game = timed(Some(1000), Some(1500));
    game.tick(999);
    assert_eq!([game.clock(Black).left, game.clock(White).left], [Some(1), Some(1000)]);
    points("h8 h9").into_iter().for_each(|point| game.play(point).unwrap());
    assert_eq!(game.clock(Black).left, Some(501));
    game.tick(501);
    assert_eq!(game.outcome(), Some(Outcome::win(White, Ending::Time)));
}

#[test]
fn a_loss_on_time_stops_the_clocks_and_stands() {
    let mut game = timed(Some(1000), None);
    game.play(at("h8")).unwrap();
    game.tick(60_000);
    game.tick(5);
    assert_eq!(game.clock(White).used, 1000);
    assert!(!game.undo());
    assert_eq!(game.outcome(), Some(Outcome::win(Black, Ending::Time)));
}

#[test]
fn actions_have_one_form_in_json() {
    for (action, json) in [
        (Action::Place { point: at("h8") }, r#"{"type":"place","point":{"col":7,"row":7}}"#),
        (Action::Resign { seat: None }, r#"{"type":"resign"}"#),
        (Action::Resign { seat: Some(Seat::Second) }, r#"{"type":"resign","seat":"second"}"#),
        (Action::Draw, r#"{"type":"draw"}"#),
    ] {
        assert_eq!(serde_json::to_string(&action).unwrap(), json);
        assert_eq!(serde_json::from_str::<Action>(json).unwrap(), action);
    }
}

#[test]
fn a_loss_on_time_is_no_action_and_cannot_be_taken_back() {
    let mut game = timed(Some(1000), None);
    game.play(at("h8")).unwrap();
    game.tick(1000);
    assert_eq!((game.phase(), game.actions()), (None, vec![Action::Place { point: at("h8") }]));
    assert!(!game.take_back(Seat::First) && !game.take_back(Seat::Second));
}

#[test]
fn after_any_actions_and_undos_a_game_is_its_list_of_actions() {
    let mut random = fastrand::Rng::with_seed(22);
    for _ in 0..200 {
        let (size, rule) = (Size::new(random.u32(5..=7)).unwrap(), RULES[random.usize(..3)]);
        let setup = Setup::new(vec![Point::new(0, 0); random.usize(..2)], Vec::new());
        let new = Game::new(Settings { size, rule, setup, ..Settings::default() }).unwrap();
        let mut game = new.clone();
        for _ in 0..100 {
            let (before, seat) = (game.clone(), random.choice([Seat::First, Seat::Second]).unwrap());
            let changed = match random.u8(..30) {
                0 => game.act(Action::Draw).is_ok(),
                1 => game.act(Action::Resign { seat: random.bool().then_some(seat) }).is_ok(),
                2..=4 => game.undo(),
                5..=7 => {
                    let took = game.take_back(seat);
                    assert_eq!(before.moves_after_take_back(seat), took.then_some(game.moves().len()));
                    assert!(game.moves() == before.moves() || game.phase().unwrap().seat == seat);
                    took
                }
                _ => game.act(Action::Place { point: Point::new(random.u8(..7), random.u8(..7)) }).is_ok(),
            };
            assert_eq!(changed, game != before);

            let mut replayed = new.clone();
            game.actions().into_iter().for_each(|action| replayed.act(action).unwrap());
            assert_eq!(replayed, game);
        }
        assert_eq!(Game::restore(&game.save()), Ok(game));
    }
}
