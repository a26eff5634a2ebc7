//! The opening protocols, and the other conditions of a tournament.

use crate::common::{RULES, act_all, at, game, opened, points, random_action};
use wuziqi_rules::game::Protocol::{Soosyrv8, Swap2, Taraguchi10, Yamaguchi};
use wuziqi_rules::game::{Action, ActionType, Ending, Game, Outcome, Protocol, Seat, Settings, TimeLimit};
use wuziqi_rules::{Colour, Error, Point, Rule, Setup, Size};

/// The digit of the seat that took each action, and then of the one that is to act.
fn seats(game: &Game) -> String {
    let seats = game.log().iter().map(|entry| entry.seat).chain(game.phase().map(|phase| phase.seat));
    seats.map(|seat| if seat == Seat::First { '1' } else { '2' }).collect()
}

fn refusal(game: &Game, name: &str) -> &'static str {
    let mut tried = game.clone();
    let error = tried.act(Action::from_name(name, game.size()).unwrap()).unwrap_err();
    assert_eq!(&tried, game);
    error.code()
}

#[test]
fn each_step_falls_to_the_seat_that_the_protocol_names() {
    let ten = "offer:a1,a2,a3,a4,a5,a6,a7,a8,a9,a10";
    for (protocol, names, expected, first) in [
        (Swap2, "a1 b5 o15 stay", "11122", Colour::Black),
        (Swap2, "a1 b5 o15 swap", "11121", Colour::White),
        (Swap2, "a1 b5 o15 extend h8 h9 swap", "11122211", Colour::White),
        (Swap2, "a1 b5 o15 extend h8 h9 stay", "11122212", Colour::Black),
        (Yamaguchi, "h8 h9 j9 declare:2 stay a1 offer:g7,g8 pick:g7", "111122122", Colour::Black),
        (Yamaguchi, "h8 h9 j9 declare:1 swap a1 offer:g7 pick:g7", "111121211", Colour::White),
        (Soosyrv8, "h8 h9 j9 stay a1 declare:1 swap offer:g7 pick:g7", "1112221211", Colour::White),
        (Soosyrv8, "h8 h9 j9 swap a1 declare:1 swap offer:g7 pick:g7", "1112112122", Colour::Black),
        (Taraguchi10, "h8 stay h9 stay j9 stay e5 stay d4 stay", "12211221122", Colour::Black),
        (Taraguchi10, "h8 swap h9 swap j9 swap e5 swap d4 swap", "12121212121", Colour::White),
        (Taraguchi10, &format!("h8 swap h9 stay j9 stay e5 {ten} pick:a3"), "1212211211", Colour::White),
    ] {
        let game = opened(protocol, names);
        assert_eq!((seats(&game).as_str(), game.colour(Seat::First)), (expected, first), "{names}");
        let phase = game.phase().unwrap();
        assert!(!phase.opening && game.acting() == Some(Colour::White), "{names}");
    }
}

#[test]
fn a_step_out_of_place_is_refused_with_its_reason() {
    let fourth = "h8 h9 h7 declare:2 stay h10";
    for (protocol, names, tried, code) in [
        (Swap2, "h8 h9", "swap", "not-now"),
        (Swap2, "h8 h9 h10", "a1", "not-now"),
        (Swap2, "h8 h9 h10 extend a1 a2", "extend", "not-now"),
        (Yamaguchi, "", "h9", "outside-square"),
        (Yamaguchi, "h8", "h10", "outside-square"),
        (Yamaguchi, "h8", "h8", "occupied"),
        (Yamaguchi, "h8 h9", "k8", "outside-square"),
        (Yamaguchi, "h8 h9 h7", "declare:0", "bad-count"),
        (Yamaguchi, "h8 h9 h7", "declare:21", "bad-count"),
        (Yamaguchi, fourth, "offer:g8", "bad-count"),
        (Yamaguchi, fourth, "offer:g8,i8", "symmetric"),
        (Yamaguchi, fourth, "offer:g8,g8", "symmetric"),
        (Yamaguchi, fourth, "offer:g8,h9", "occupied"),
        (Yamaguchi, "h8 h9 h7 declare:2 stay h10 offer:g8,g7", "pick:i8", "not-offered"),
        (Yamaguchi, "h8 h9 h7 declare:2 stay h10 offer:g8,g7", "g8", "not-now"),
        (Soosyrv8, "h8 h9 h7 stay a1", "declare:9", "bad-count"),
        (Taraguchi10, "h8 stay h9 stay j9 stay", "d4", "outside-square"),
        (Taraguchi10, "h8 stay h9 stay j9 stay e5 stay", "c3", "outside-square"),
        (Taraguchi10, "h8 stay h9 stay j9 stay e5", "offer:a1", "bad-count"),
        (Taraguchi10, "h8 stay h9 stay j9 stay e5 stay d4", "pass", "not-now"),
    ] {
        assert_eq!(refusal(&opened(protocol, names), tried), code, "{names} then {tried}");
    }
}

#[test]
fn twins_may_be_mirrored_about_a_line_that_misses_the_centre() {
    // The four stones are symmetric about the line between columns h and i.
    let game = opened(Soosyrv8, "h8 h9 i8 stay i9 declare:2 stay");
    let position = game.position();
    assert_eq!(position.twin(at("j7"), &points("a1 g7")), Some(at("g7")));
    // Mirrored top to bottom, the colours would change places.
    assert_eq!(position.twin(at("g7"), &points("g10 j10 h7")), None);
}

#[test]
fn a_protocol_needs_an_empty_board_that_suits_it() {
    let with = |protocol, lines, black| {
        let (size, setup) = (Size::new(lines).unwrap(), Setup::new(points(black), Vec::new()));
        Game::new(Settings { size, setup, protocol: Some(protocol), ..Settings::default() }).is_ok()
    };
    assert!(with(Swap2, 20, "") && with(Swap2, 5, "") && with(Taraguchi10, 9, ""));
    assert!(!with(Swap2, 15, "h8") && !with(Yamaguchi, 20, "") && !with(Soosyrv8, 7, ""));
}

#[test]
fn clocks_names_and_the_sender_follow_the_seat() {
    let limit = TimeLimit { per_game: Some(60_000), increment: Some(5000), ..TimeLimit::default() };
    let mut game = Game::new(Settings { protocol: Some(Swap2), limit, ..Settings::default() }).unwrap();
    (game.details_mut().black, game.details_mut().sender) = ("Lin".into(), Some(Colour::Black));
    let left =
        |game: &Game| [Seat::First, Seat::Second].map(|seat| game.clock(game.colour(seat)).left.unwrap());
    act_all(&mut game, "h8");
    assert_eq!((game.turn(), game.running_clock()), (Some(Colour::White), Some(Colour::Black)));
    game.tick(1000);
    act_all(&mut game, "h9");
    assert_eq!(left(&game), [59_000, 60_000]);
    act_all(&mut game, "j9");
    game.tick(20_000);
    assert_eq!(left(&game), [64_000, 40_000]);
    act_all(&mut game, "swap");
    assert_eq!(left(&game), [64_000, 45_000]);
    assert_eq!((game.details().white.as_str(), game.details().sender), ("Lin", Some(Colour::White)));
    game.tick(64_000);
    assert_eq!(game.outcome(), Some(Outcome::win(game.colour(Seat::Second), Ending::Time)));
    game.reset();
    assert_eq!((game.details().black.as_str(), left(&game)), ("Lin", [60_000; 2]));
}

#[test]
fn an_undo_never_leaves_a_seat_without_time() {
    let limit = TimeLimit { per_game: Some(10_000), increment: Some(5000), ..TimeLimit::default() };
    let mut game = Game::new(Settings { limit, ..Settings::default() }).unwrap();
    act_all(&mut game, "h8 h9 h10 a1");
    game.tick(18_000);
    assert!(game.take_back(Seat::First));
    assert_eq!(game.clock(Colour::Black).left, Some(2000));
    assert!(
        Game::new(Settings { limit: TimeLimit { per_game: None, ..limit }, ..Settings::default() }).is_err()
    );
}

#[test]
fn renju_allows_a_pass_after_five_stones_and_two_in_a_row_draw() {
    assert_eq!(refusal(&game(Rule::Renju, "h8 h9 j9 a1"), "pass"), "not-now");
    assert_eq!(refusal(&game(Rule::Standard, "h8 h9 j9 a1 a3"), "pass"), "not-now");
    let mut game = game(Rule::Renju, "h8 h9 j9 a1 a3");
    act_all(&mut game, "pass c3 pass");
    assert_eq!(game.points(Colour::Black).collect::<Vec<_>>(), points("h8 j9 a3 c3"));
    assert_eq!(game.position_after(5).unwrap().turn(), Colour::Black);
    assert_eq!(game.outcome(), None);
    act_all(&mut game, "pass");
    assert_eq!(game.outcome(), Some(Outcome::draw(Ending::Passed)));
}

#[test]
fn only_a_game_that_needs_it_is_saved_as_version_2() {
    assert!(game(Rule::Renju, "h8 h9").save().contains(r#""version":1"#));
    assert!(opened(Swap2, "").save().contains(r#""version":2"#));
}

/// Actions of every type, of which few are legal at any step.
fn any_actions(game: &Game, random: &mut fastrand::Rng) -> Vec<Action> {
    let lines = game.size().lines();
    let (count, offered) = (random.u8(..24), random.usize(..12));
    let mut point = || Point::new(random.u8(..=lines), random.u8(..lines));
    vec![
        Action::Place { point: point() },
        Action::Pick { point: point() },
        Action::Offer { points: (0..offered).map(|_| point()).collect() },
        Action::Declare { count },
        Action::Swap,
        Action::Stay,
        Action::Extend,
        Action::Pass,
    ]
}

#[test]
fn random_games_never_stick_refuse_cleanly_undo_exactly_and_read_back() {
    for seed in 0..400 {
        let mut random = fastrand::Rng::with_seed(seed);
        let settings = Settings {
            size: Size::new([9, 15, 19][random.usize(..3)]).unwrap(),
            rule: RULES[random.usize(..3)],
            protocol: Protocol::ALL.get(random.usize(..5)).copied(),
            fouls_lose: random.bool(),
            limit: TimeLimit {
                per_move: None,
                per_game: Some(60_000),
                increment: Some(random.u32(..3) * 1000),
            },
            ..Settings::default()
        };
        let mut game = Game::new(settings.clone()).unwrap();
        game.details_mut().black = "Lin".into();
        while let Some(phase) = game.phase().filter(|_| game.log().len() < 18) {
            for action in any_actions(&game, &mut random) {
                let mut tried = game.clone();
                match tried.act(action.clone()) {
                    Ok(()) => assert!(phase.allows(action.kind()), "seed {seed}"),
                    Err(error) => {
                        let is_not_now = error == Error::NotNow(action.kind());
                        assert_eq!(
                            (is_not_now, &tried),
                            (!phase.allows(action.kind()), &game),
                            "seed {seed}"
                        );
                    }
                }
            }
            let (before, action) = (game.clone(), random_action(&game, &mut |bound| random.usize(..bound)));
            game.act(action).unwrap();
            assert_eq!(game.log().last().map(|entry| entry.seat), Some(phase.seat), "seed {seed}");
            let (mut undone, mut taken_back) = (game.clone(), game.clone());
            assert!(undone.undo() && taken_back.take_back(phase.seat));
            assert_eq!((&undone, &taken_back), (&before, &before), "seed {seed}");
            assert_eq!(Game::restore(&game.save()).as_ref(), Ok(&game), "seed {seed}");
        }
        assert!(game.phase().is_none_or(|phase| phase.allows(ActionType::Place) && !phase.opening));
        _ = game.act(Action::Resign { seat: Some(Seat::First) });
        let mut twin = Game::new(settings).unwrap();
        twin.details_mut().black = "Lin".into();
        game.actions().into_iter().for_each(|action| twin.act(action).unwrap());
        assert_eq!(twin, game, "seed {seed}");
    }
}
