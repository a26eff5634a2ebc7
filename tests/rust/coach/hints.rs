use wuziqi::coach::{self, Hint, HintReason, ThreatKind};
use wuziqi::engine::{By, Engine, EngineError, Verdict};
use wuziqi::game::{Action, Game, Protocol};
use wuziqi::rules::Colour::{Black, White};
use wuziqi::rules::Rule::{Freestyle, Renju};

use super::{after_slices, set_up, winner_after};
use crate::common::{act_all, at, game, opened, points};

fn hint(game: &Game) -> Hint {
    let hint = coach::hint(&mut Engine::new(), game).unwrap().run_until(after_slices(300));
    assert!(game.position().is_legal(hint.point));
    hint
}

fn kinds(hint: &Hint) -> Vec<ThreatKind> {
    hint.threats.iter().map(|threat| threat.kind).collect()
}

#[test]
fn a_five_comes_before_a_block() {
    let hint = hint(&set_up(Freestyle, "d8 e8 f8 g8 c2", "c8 d2 e2 f2 g2", Black));
    assert_eq!((hint.reason, hint.point, hint.chance), (HintReason::Five, at("h8"), 1.0));
    assert_eq!(hint.threats[0].stones, points("d8 e8 f8 g8"));
}

#[test]
fn a_block_marks_the_four_or_three_that_it_stops() {
    let four = hint(&set_up(Freestyle, "d8 e8 f8 g8", "c8 e9 f7", White));
    assert_eq!(
        (four.reason, four.point, kinds(&four)),
        (HintReason::Block, at("h8"), vec![ThreatKind::Four])
    );
    let three = hint(&game(Freestyle, "h8 h9 i8 i9 j8"));
    assert_eq!((three.reason, &three.threats[0].stones), (HintReason::Block, &points("h8 i8 j8")));
    assert!(points("g8 k8").contains(&three.point));
}

#[test]
fn a_win_marks_its_two_threats_and_has_a_line_to_the_five() {
    let game = set_up(Freestyle, "e8 f8 g8 h6 h7", "d8 l12 m12 n12 a1", Black);
    let hint = hint(&game);
    assert_eq!((hint.reason, hint.point), (HintReason::Win, at("h8")));
    assert_eq!(kinds(&hint), [ThreatKind::Four, ThreatKind::Three]);
    assert_eq!(winner_after(&game, 0, &hint.line), Some(Black));
}

#[test]
fn a_win_that_is_only_threatened_is_shown_where_it_would_begin() {
    let hint = hint(&set_up(Freestyle, "e8 f8 g8 h6 h7", "d8 f7 g6 e9", White));
    assert_eq!((hint.reason, hint.danger), (HintReason::Prevent, Some(at("h8"))));
    assert_eq!(kinds(&hint), [ThreatKind::Four, ThreatKind::Three]);
}

#[test]
fn a_quiet_move_shows_the_twos_that_it_makes_or_hinders() {
    let mut explained = 0;
    for moves in ["h8 i9", "h8 h9", "h8 i9 j10", "h8 i9 g9", "h8 h9 h6 j8"] {
        let game = game(Renju, moves);
        let hint = hint(&game);
        assert!(0.0 < hint.chance && hint.chance < 1.0, "{moves}");
        for two in &hint.threats {
            let (reason, places) = if Some(two.colour) == game.turn() {
                (HintReason::Build, &two.stones)
            } else {
                (HintReason::Hinder, &two.points)
            };
            assert_eq!(
                (hint.reason, two.kind, places.contains(&hint.point)),
                (reason, ThreatKind::Two, true)
            );
            explained += 1;
        }
    }
    assert!(explained >= 3, "{explained}");
}

#[test]
fn a_lost_position_leads_back_to_one_that_holds() {
    let mut game = game(Freestyle, "h8 i9 i8 h9 j7 a1 j6 a3 j8");
    let lost = hint(&game);
    assert_eq!((lost.reason, lost.chance, kinds(&lost)), (HintReason::Lost, 0.0, vec![ThreatKind::Three; 2]));
    assert_eq!(winner_after(&game, 9, &lost.line), Some(Black));

    assert!(coach::hint(&mut Engine::new(), &game).unwrap().run_until(|| true).back_to.is_some());

    while game.moves().len() > lost.back_to.unwrap() as usize {
        game.undo();
    }
    let held = hint(&game);
    assert_eq!((game.turn(), held.back_to), (Some(White), None));
    game.play(held.point).unwrap();
    let reply = Engine::new().solve(game.position(), By::Threats, after_slices(50)).unwrap();
    assert_ne!(reply.verdict, Verdict::Win);
}

#[test]
fn a_block_that_is_forbidden_is_a_loss_and_is_not_hinted() {
    let hint = hint(&set_up(Renju, "f8 g8 h6 h7 l12", "g7 i9 j10 k11", Black));
    assert_eq!((hint.reason, hint.back_to), (HintReason::Lost, None));
}

#[test]
fn a_hint_in_a_step_advises_its_action_for_the_seat_that_acts() {
    let advice = hint(&opened(Protocol::Swap2, "h8 a1 i8"));
    assert!(advice.action == Action::Swap && advice.chance > 0.7);
    let advice = hint(&opened(Protocol::Yamaguchi, "h8 h9 i9 declare:2 stay g7 offer:i7,b2"));
    assert_eq!((advice.action, advice.point), (Action::Pick { point: at("b2") }, at("b2")));
}

#[test]
fn a_lost_position_leads_back_to_a_free_move_of_the_same_side() {
    // White's first two stones were steps of the protocol, which are no place to go back to.
    let lost = hint(&opened(Protocol::Swap2, "h8 a1 i8 extend o1 i9 stay a15 j8 o15 g8"));
    assert!(lost.reason == HintReason::Lost && lost.back_to.is_none_or(|count| count >= 5));
    // White passed where it had to block, and its last stone was the sixth.
    let mut passed = game(Renju, "h8 h9 a1 i9 o1 g7 i8");
    act_all(&mut passed, "pass j8 pass g8");
    let lost = hint(&passed);
    assert_eq!((lost.reason, lost.back_to), (HintReason::Lost, Some(5)));
}

#[test]
fn a_hint_needs_no_time_but_does_need_a_game_that_goes_on() {
    let mut engine = Engine::new();
    let open = game(Freestyle, "h8 i9 g9");
    assert!(open.position().is_legal(coach::hint(&mut engine, &open).unwrap().run_until(|| true).point));
    assert_eq!(
        coach::hint(&mut engine, &game(Freestyle, "")).unwrap().run_until(after_slices(200)).point,
        at("h8")
    );
    let over = game(Freestyle, "d8 a1 e8 c1 f8 e1 g8 g1 h8");
    assert_eq!(coach::hint(&mut engine, &over).err(), Some(EngineError::GameOver));
}
