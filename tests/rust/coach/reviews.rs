use wuziqi::coach::{self, KeyMove, NoteKind, Review, ReviewNote};
use wuziqi::engine::{By, Engine, Grade, Request, Verdict};
use wuziqi::game::{Action, ActionType, Ending, Game, Outcome, Protocol, Settings};
use wuziqi::rules::Colour::{Black, White};
use wuziqi::rules::Rule::{Freestyle, Renju};
use wuziqi::rules::Size;

use super::{after_slices, set_up, winner_after};
use crate::common::{RULES, act_all, at, corpus_lines, game, json_game, opened, points, random_action};

/// Reviews a game, and checks what must be true of any review.
fn review(game: &Game, slices: u32) -> Review {
    let review = coach::review(&mut Engine::new(), game).run_until(after_slices(slices));
    assert_eq!(review.chances.len(), game.moves().len() + 1);
    assert!(review.chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
    assert!(review.notes.is_sorted_by(|a, b| a.number < b.number));
    for note in &review.notes {
        let before = note.number as usize - 1;
        let position = game.position_after(before).unwrap();
        assert!(position.is_legal(note.better) && note.better != game.moves()[before], "{note:?}");
        let (start, winner) = match note.kind {
            NoteKind::LosingMove => (before + 1, position.turn().opponent()),
            NoteKind::MissedWin => (before, position.turn()),
            _ => continue,
        };
        assert_eq!(winner_after(game, start, &note.line), Some(winner), "{note:?}");
        assert_eq!(review.chances[start], if winner == Black { 1.0 } else { 0.0 });
    }
    for lost in &review.lost {
        let winner = game.position_after(lost.number as usize).unwrap().turn();
        assert_eq!(winner_after(game, lost.number as usize, &lost.line), Some(winner), "{lost:?}");
        assert!(review.notes.iter().all(|note| note.number != lost.number));
    }
    review
}

/// The numbers of the moves whose better move the solver refutes.
fn refuted(game: &Game, review: &Review, slices: u32) -> Vec<u32> {
    let notes = review.notes.iter().filter(|note| {
        let mut position = game.position_after(note.number as usize - 1).unwrap();
        position.place(note.better).unwrap();
        let reply = Engine::new().solve(&position, By::Threats, after_slices(slices));
        reply.is_ok_and(|reply| reply.verdict == Verdict::Win)
    });
    notes.map(|note| note.number).collect()
}

fn proved(review: &Review) -> Vec<(u32, NoteKind)> {
    let notes = review.notes.iter().map(|note| (note.number, note.kind));
    notes.filter(|note| note.1 != NoteKind::Mistake).collect()
}

/// Black has an open three, which is all that either side has.
fn after_three(moves: &str) -> Game {
    let mut game = set_up(Freestyle, "g8 h8 i8", "g9 h7 j10 f6", White);
    points(moves).into_iter().for_each(|point| game.play(point).unwrap());
    game
}

#[test]
fn the_losing_move_is_the_one_that_left_the_three_and_not_the_last() {
    let review = review(&after_three("a1 j8 k8 f8"), 600);
    assert_eq!(proved(&review)[0], (1, NoteKind::LosingMove));
    assert_eq!(proved(&review).len(), 1);
    assert!(points("f8 j8").contains(&review.notes[0].better));
    assert_eq!(review.chances[1..], [1.0; 4]);
}

#[test]
fn a_win_that_was_let_go_is_a_missed_win_and_a_slower_one_is_not() {
    let missed = review(&after_three("a1 o1 j8"), 600);
    assert_eq!(proved(&missed), [(1, NoteKind::LosingMove), (2, NoteKind::MissedWin)]);
    assert_eq!(missed.notes[1].line.len(), 3);
    let slower = review(&after_three("a1 j8 a3 o1 k8 f8"), 600);
    assert_eq!(proved(&slower), [(1, NoteKind::LosingMove)]);
}

#[test]
fn a_resigned_game_is_judged_by_its_board() {
    let mut game = after_three("j8");
    game.declare(Outcome::win(White, Ending::Resign)).unwrap();
    let review = review(&game, 400);
    assert!(proved(&review).is_empty() && review.chances[1] > 0.0);
}

#[test]
fn a_foul_is_a_losing_move() {
    let mut game = set_up(Renju, "f8 g8 h6 h7", "g7 f9 i6 j9", Black);
    game.play(at("h8")).unwrap();
    let review = review(&game, 500);
    assert_eq!((proved(&review), review.notes[0].line.len()), (vec![(1, NoteKind::LosingMove)], 0));
}

#[test]
fn a_bad_move_with_nothing_proved_is_a_mistake() {
    let review = review(&game(Renju, "h8 i9 a1 h9"), 1500);
    let note = &review.notes[0];
    assert_eq!((note.number, note.kind, note.line[0]), (3, NoteKind::Mistake, note.better));
}

#[test]
fn any_game_can_be_reviewed_in_no_time() {
    for moves in ["", "h8", "d8 a1 e8 c1 f8 e1 g8 g1 h8"] {
        review(&game(Freestyle, moves), 0);
    }
    assert_eq!(review(&set_up(Freestyle, "", "d8 e8 f8 g8 h8", Black), 10).chances, [0.0]);
}

#[test]
fn the_last_moves_are_reported_first_and_slices_change_nothing() {
    let (game, mut engine) = (after_three("j8 a1 o1 a3 o3 m13 o5 m12 o7 m11 o9 m10 m9 m14"), Engine::new());
    let (mut task, mut first) = (coach::review(&mut engine, &game), None);
    for _ in 0..1501 {
        task.run(|| true);
        first = first.or(task.take_progress().and_then(|review| review.notes.first().cloned()));
    }
    assert_eq!(first.map(|note| note.kind), Some(NoteKind::LosingMove));
    assert_eq!(task.finish(), review(&game, 1500));
}

#[test]
fn games_between_weak_grades_get_notes_that_hold() {
    let (mut engine, mut explained) = (Engine::new(), 0);
    for seed in 0..12 {
        let size = Size::new([15, 9][seed as usize % 2]).unwrap();
        let mut game =
            Game::new(Settings { rule: RULES[seed as usize % 3], size, ..Settings::default() }).unwrap();
        while game.turn().is_some() {
            let request = Request::new(game.position(), game.moves(), Grade::new(2).unwrap(), seed);
            let point = engine.best_move(&request, || false).unwrap().point;
            game.play(point).unwrap();
        }
        let review = review(&game, 2000);
        assert_eq!(refuted(&game, &review, 200), [0; 0], "seed {seed}");
        let Some(winner) = game.outcome().and_then(|outcome| outcome.winner) else { continue };
        let is_losers = |number: u32| (number % 2 == 1) == (winner == White);
        let losing =
            review.notes.iter().filter(|note| note.kind == NoteKind::LosingMove).map(|note| note.number);
        assert!(losing.chain(review.lost.iter().map(|lost| lost.number)).any(is_losers), "seed {seed}");
        explained += u32::from(review.notes.iter().any(|note| is_losers(note.number)));
    }
    assert!(explained >= 10, "{explained}");
}

#[test]
#[ignore = "needs the corpus"]
fn where_every_defence_loses_the_review_goes_further_back() {
    let games = corpus_lines("human.jsonl");
    // An iPhone has time for about a thousand slices.
    for (index, slices) in [(11, 1_000), (7, 1_000), (7, 10_000)] {
        let game = json_game(&games[index]);
        let review = review(&game, slices);
        assert!(!review.notes.is_empty(), "game {index}");
        assert_eq!(refuted(&game, &review, 4_000), [0; 0], "game {index}");
    }
}

#[test]
fn a_stone_of_the_opening_has_no_note_and_proves_nothing() {
    let plain = review(&game(Freestyle, "h8 a1 i8 o1 j8 a15 k8 l8 g8"), 600);
    assert!(plain.notes.iter().any(|note| note.number <= 5), "{plain:?}");
    let laid = review(&opened(Protocol::Swap2, "h8 a1 i8 extend o1 j8 swap a15 k8 l8 g8"), 600);
    assert!(laid.chances[..5].iter().all(|&chance| chance > 0.0 && chance < 1.0), "{laid:?}");
    assert!(laid.notes.iter().all(|note| note.number > 5) && laid.lost.iter().all(|lost| lost.number > 5));
    assert_eq!(laid.chances[6..], [1.0; 4]);

    let unfinished = review(&opened(Protocol::Yamaguchi, "h8 h9 j10 declare:2 swap a1 offer:i9,g7"), 300);
    assert_eq!((unfinished.notes.len(), unfinished.lost.len()), (0, 0));
}

#[test]
fn after_a_pass_a_note_has_its_stones_number_and_colour() {
    let mut game = set_up(Renju, "g9 h7 j10 f6", "g8 h8", Black);
    // Black passes, so the odd stones are White's. Its second stone leaves White's three open.
    act_all(&mut game, "pass i8 a1 j8 k8 f8");
    let review = review(&game, 600);
    assert_eq!(proved(&review), [(2, NoteKind::LosingMove)]);
    assert_eq!(review.chances[2..], [0.0; 4]);
}

#[test]
fn a_win_that_is_passed_up_is_not_laid_on_the_stone_before_and_two_passes_are_level() {
    let mut game = set_up(Renju, "g9 h7 j10 f6", "g8 h8 i8", Black);
    act_all(&mut game, "a1 pass pass");
    let review = review(&game, 300);
    assert_eq!((review.notes.len(), review.lost.len(), review.chances[1]), (0, 0, 0.5));
}

#[test]
fn the_notes_on_random_games_with_a_protocol_can_be_played_and_explained() {
    let mut state = 1_u32;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as usize % limit
    };
    let mut noted = 0;
    for protocol in Protocol::ALL.repeat(4) {
        let (size, protocol) = (Size::new(9).unwrap(), Some(protocol));
        let mut game = Game::new(Settings { size, rule: Renju, protocol, ..Settings::default() }).unwrap();
        while game.outcome().is_none() && game.moves().len() < 30 {
            let may_pass = game.phase().unwrap().allows(ActionType::Pass) && below(8) == 0;
            game.act(if may_pass { Action::Pass } else { random_action(&game, &mut below) }).unwrap();
        }
        for ReviewNote { number, kind, better, line } in review(&game, 200).notes {
            assert!(!game.replayed(number as usize - 1).unwrap().phase().unwrap().opening);
            let note = KeyMove { number, kind, better: Some(better), line };
            let colour = coach::explain(&game, vec![note], None).unwrap()[0].colour;
            assert_eq!(Some(colour), game.position().board().stone(game.moves()[number as usize - 1]));
            noted += 1;
        }
    }
    assert!(noted > 8, "{noted}");
}
