use wuziqi::game::{Ending, Game, Outcome, Protocol, Seat};
use wuziqi::rules::Colour::{self, Black, White};
use wuziqi::rules::Rule;
use wuziqi::series::friend::{Verdict, receive};

use super::names;
use crate::common::{game, opened};

fn card(moves: &str, sender: Colour) -> Game {
    let mut game = game(Rule::Freestyle, moves);
    game.details_mut().sender = Some(sender);
    game
}

fn resigned(moves: &str, loser: Colour) -> Game {
    let mut game = card(moves, loser);
    game.declare(Outcome::win(loser.opponent(), Ending::Resign)).unwrap();
    game
}

#[test]
fn a_first_card_gives_the_other_colour() {
    let mut stranger = card("h8", Black);
    stranger.details_mut().id = 9;
    for (card, mine) in [(card("h8", Black), White), (card("", White), Black)] {
        let receipt = receive(std::slice::from_ref(&stranger), &card);
        assert_eq!(
            (receipt.verdict, receipt.held, receipt.game.details().sender),
            (Verdict::New, None, Some(mine))
        );
    }
}

#[test]
fn a_phone_keeps_its_colour_and_the_latest_position() {
    let held = [card("h8 i9 j10", Black)];
    for (moves, sender, verdict, shown) in [
        ("h8 i9 j10", Black, Verdict::Same, "h8 i9 j10"),
        ("h8 i9", White, Verdict::Older, "h8 i9 j10"),
        ("h8", Black, Verdict::Older, "h8 i9 j10"),
        ("h8 i9 j10 g7", White, Verdict::Newer, "h8 i9 j10 g7"),
        ("h8 i9 j10 g7 a1", Black, Verdict::Overtaken, "h8 i9 j10 g7 a1"),
        ("h8 g7", White, Verdict::Conflict(2), "h8 g7"),
        ("h8 i9 a1 b2", White, Verdict::Conflict(3), "h8 i9 a1 b2"),
    ] {
        let receipt = receive(&held, &card(moves, sender));
        assert_eq!((receipt.verdict, names(&receipt.game).as_str()), (verdict, shown), "{moves}");
        assert_eq!((receipt.held, receipt.game.details().sender), (Some(0), Some(Black)));
    }
    assert_eq!(receive(&[card("h8", White)], &card("h8 i9", White)).verdict, Verdict::Overtaken);
}

#[test]
fn a_card_goes_to_the_branch_that_it_fits() {
    let held = [card("h8 i9 j10", Black), card("h8 g7 f6", Black)];
    for (moves, verdict, index) in [
        ("h8 g7 f6 a1", Verdict::Newer, 1),
        ("h8 i9 j10 a1", Verdict::Newer, 0),
        ("h8 g7", Verdict::Older, 1),
        ("h8", Verdict::Older, 0),
        ("h8 g7 a1", Verdict::Conflict(3), 1),
    ] {
        let receipt = receive(&held, &card(moves, White));
        assert_eq!((receipt.verdict, receipt.held), (verdict, Some(index)), "{moves}");
    }
}

#[test]
fn both_phones_agree_when_a_resignation_crosses_another_card() {
    const FOUR: &str = "d8 d1 e8 e1 f8 f1 g8 a1";
    for (stands, crossing) in [
        (resigned("h8", Black), card("h8 i9", White)),
        (resigned("h8", Black), resigned("h8 i9", White)),
        (resigned("h8 i9", Black), resigned("h8 i9", White)),
        (resigned(FOUR, White), card(&format!("{FOUR} h8"), Black)),
    ] {
        for (held, card, verdict) in
            [(&stands, &crossing, Verdict::Older), (&crossing, &stands, Verdict::Newer)]
        {
            let receipt = receive(std::slice::from_ref(held), card);
            assert_eq!(receipt.verdict, verdict, "{}", names(&crossing));
            assert_eq!((receipt.game.moves(), receipt.game.outcome()), (stands.moves(), stands.outcome()));
        }
    }
}

#[test]
fn in_a_conflict_both_phones_prefer_the_same_position() {
    for (preferred, other) in [
        (card("h8 g7 f6", Black), card("h8 i9", White)),
        (card("h8 i9", White), card("h8 g7", White)),
        (resigned("h8 i9", Black), card("h8 i9 j10 g7", White)),
    ] {
        assert!(receive(std::slice::from_ref(&other), &preferred).prefers_card);
        assert!(!receive(std::slice::from_ref(&preferred), &other).prefers_card);
    }
}

fn yamaguchi(actions: &str, sender: Seat) -> Game {
    let mut game = opened(Protocol::Yamaguchi, &format!("h8 h9 j10 declare:2 {actions}"));
    game.details_mut().sender = Some(game.colour(sender));
    game
}

#[test]
fn a_phone_keeps_its_seat_through_turns_of_several_actions() {
    for (held, card, verdict, mine) in [
        ("", "stay g7", Verdict::Newer, Black),
        ("", "swap", Verdict::Newer, White),
        ("", "swap g7", Verdict::Overtaken, White),
        ("swap g7", "", Verdict::Older, White),
        ("swap g7", "swap g7 offer:a1,b1", Verdict::Newer, White),
        ("swap g7", "stay g7", Verdict::Conflict(4), Black),
        ("swap g7 offer:a1,c1", "swap g7 offer:a1,b1", Verdict::Conflict(5), White),
    ] {
        let (ours, theirs) = (yamaguchi(held, Seat::First), yamaguchi(card, Seat::Second));
        let receipt = receive(std::slice::from_ref(&ours), &theirs);
        assert_eq!((receipt.verdict, receipt.game.details().sender), (verdict, Some(mine)), "{card}");
        if matches!(verdict, Verdict::Conflict(_)) {
            assert_ne!(receipt.prefers_card, receive(&[theirs], &ours).prefers_card);
        }
    }
    let mut given_up = yamaguchi("", Seat::First);
    given_up.declare(Outcome::win(White, Ending::Resign)).unwrap();
    let crossing = yamaguchi("stay g7", Seat::Second);
    assert_eq!(receive(std::slice::from_ref(&given_up), &crossing).verdict, Verdict::Older);
    assert_eq!(receive(&[crossing], &given_up).verdict, Verdict::Newer);
}

#[test]
fn a_finished_game_is_never_reopened() {
    let held = [resigned("h8 i9", Black)];
    assert_eq!(receive(&held, &card("h8 i9", White)).verdict, Verdict::Older);
    assert_eq!(receive(&held, &card("h8 i9 j10 g7", White)).verdict, Verdict::Conflict(3));
    assert_eq!(receive(&[card("h8", Black)], &resigned("h8", White)).verdict, Verdict::Newer);
}
