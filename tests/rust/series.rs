//! A series: its score, its seats and its saves. The samples are what released versions wrote: never change one.

use wuziqi::Error;
use wuziqi::engine::Grade;
use wuziqi::game::{Action, Ending, Game, Outcome, Seat, Settings};
use wuziqi::rules::Colour::{Black, White};
use wuziqi::rules::Rule;
use wuziqi::series::{Advice, Opponent, Player, Score, Series};

use crate::common::{at, game};

const BLACK_WINS: &str = "d8 a1 e8 c1 f8 e1 g8 g1 h8";
const SERIES_1: &str = include_str!("../samples/series-1.json");

fn grade(number: u8) -> Opponent {
    Opponent::Computer(Grade::new(number).unwrap())
}

fn freestyle(moves: &str) -> Game {
    game(Rule::Freestyle, moves)
}

#[test]
fn a_game_counts_once_and_undo_takes_the_point_back() {
    let (mut series, mut game) = (Series::default(), freestyle(BLACK_WINS));
    assert_eq!(series.score(&game), Score { near: 1, far: 0, draws: 0 });
    series.undo(&mut game, Player::Near);
    assert_eq!(series.score(&game), Score::default());
    game.play(at("h8")).unwrap();
    series.rematch(&game);
    assert_eq!(series.score(&freestyle("")), Score { near: 1, far: 0, draws: 0 });
    assert_eq!(series.score(&game), Score { near: 1, far: 1, draws: 0 }, "Black now has the far seat");
}

#[test]
fn only_a_finished_game_between_people_swaps_colours() {
    let mut series = Series::default();
    series.rematch(&freestyle("h8"));
    assert_eq!(series.seat(Player::Near), Seat::First);
    series.begin(&freestyle(""), grade(7), White);
    series.rematch(&freestyle(BLACK_WINS));
    assert_eq!(series.seat(Player::Near), Seat::Second);
}

#[test]
fn each_opponent_has_its_own_score() {
    let (mut series, empty, mut drawn) = (Series::default(), freestyle(""), freestyle("h8"));
    drawn.declare(Outcome::draw(Ending::Agreed)).unwrap();
    series.begin(&drawn, grade(3), Black);
    series.begin(&freestyle(BLACK_WINS), grade(10), Black);
    assert_eq!(series.score(&empty), Score::default());
    series.begin(&empty, grade(3), Black);
    assert_eq!(series.score(&empty), Score { near: 1, far: 0, draws: 0 });
    series.clear_score();
    assert_eq!(series.score(&empty), Score::default());
    series.begin(&empty, Opponent::Person, Black);
    assert_eq!(series.score(&empty), Score { near: 0, far: 0, draws: 1 });
}

#[test]
fn a_seats_undo_goes_back_to_its_own_turn() {
    for (moves, seat, left) in [
        ("h8", Player::Near, ""),
        ("h8", Player::Far, "h8"),
        ("h8 h9", Player::Near, ""),
        ("h8 h9", Player::Far, "h8"),
        (BLACK_WINS, Player::Far, "d8 a1 e8 c1 f8 e1 g8"),
    ] {
        let (mut series, mut game) = (Series::default(), freestyle(moves));
        assert_eq!(series.can_undo(&game, seat), moves != left);
        series.undo(&mut game, seat);
        assert_eq!(game, freestyle(left), "{moves} {seat:?}");
        assert!(!series.is_assisted());
    }
}

#[test]
fn an_undo_against_the_computer_is_help_until_the_next_game() {
    let (mut series, mut game) = (Series::default(), freestyle("h8 h9"));
    series.begin(&freestyle(""), grade(5), Black);
    assert!(!series.can_undo(&game, Player::Far));
    series.undo(&mut game, Player::Near);
    assert!(series.is_assisted());
    series.rematch(&game);
    assert!(!series.is_assisted());
}

#[test]
fn every_grade_keeps_its_own_score() {
    let (mut series, empty, won) = (Series::default(), freestyle(""), freestyle(BLACK_WINS));
    for (wins, opponent) in (1..).zip(Opponent::all()) {
        series.begin(&empty, opponent, Black);
        (0..wins).for_each(|_| series.begin(&won, opponent, Black));
        assert_eq!(Series::restore(&series.save()).unwrap(), series);
    }
    let wins: Vec<_> = Opponent::all().map(|opponent| series.score_against(opponent, &won).near).collect();
    assert_eq!(wins, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12]);
}

#[test]
fn a_win_with_no_help_leads_up_and_a_run_of_losses_leads_down() {
    let (mut series, empty, ended) = (Series::default(), freestyle(""), freestyle(BLACK_WINS));
    assert_eq!(series.advice(&ended), None);
    series.begin(&empty, grade(10), Black);
    assert_eq!(series.advice(&ended), None);
    series.begin(&empty, grade(1), Black);
    assert_eq!((series.advice(&empty), series.advice(&ended)), (None, Some(Advice::Harder)));
    series.assist();
    assert_eq!(series.advice(&ended), None);

    series.begin(&ended, grade(1), White);
    assert_eq!(series.advice(&ended), None);
    series.rematch(&ended);
    series.rematch(&empty);
    assert_eq!(series.advice(&ended), Some(Advice::Easier));
    series.begin(&ended, grade(2), White);
    assert_eq!(series.advice(&ended), None);
}

#[test]
fn fixed_moves_are_never_taken_back() {
    for (moves, seat, left) in [
        ("h8 h9 i9", Player::Near, "h8 h9 i9"),
        ("h8 h9 i9", Player::Far, "h8 h9 i9"),
        ("h8 h9 i9 a1", Player::Near, "h8 h9 i9 a1"),
        ("h8 h9 i9 a1", Player::Far, "h8 h9 i9"),
        ("h8 h9 i9 a1 b1 c1", Player::Near, "h8 h9 i9 a1"),
    ] {
        let (mut series, mut game) = (Series::default(), freestyle(moves));
        series.fix_moves(3);
        series.undo(&mut game, seat);
        assert_eq!(game, freestyle(left), "{moves} {seat:?}");
        series.rematch(&game);
        assert!(series.can_undo(&freestyle("h8"), Player::Near));
    }
}

#[test]
fn an_unscored_game_never_counts() {
    let (mut series, won) = (Series::default(), freestyle(BLACK_WINS));
    series.begin(&freestyle(""), grade(1), Black);
    series.leave_unscored();
    assert_eq!((series.score(&won), series.advice(&won)), (Score::default(), None));
    series.rematch(&won);
    assert_eq!(series.score(&won).near, 1);
}

#[test]
fn either_person_may_resign_and_the_computer_may_not() {
    let (mut series, game) = (Series::default(), freestyle("h8"));
    let by = |seat| Ok(Action::Resign { seat: Some(seat) });
    assert_eq!(series.resignation(&game, Player::Near), by(Seat::First));
    assert_eq!(series.resignation(&game, Player::Far), by(Seat::Second));
    assert_eq!(series.resignation(&freestyle(BLACK_WINS), Player::Near), Err(Error::GameOver));
    series.begin(&game, grade(1), White);
    assert_eq!(series.resignation(&game, Player::Near), by(Seat::Second));
    assert_eq!(series.resignation(&game, Player::Far).unwrap_err().code(), "bad-option");
}

#[test]
fn a_series_with_grades_opens_whole() {
    let text = include_str!("../samples/series-1-grades.json");
    let (series, empty) = (Series::restore(text).unwrap(), Game::new(Settings::default()).unwrap());
    assert_eq!(series.opponent(), grade(2));
    assert_eq!(series.score(&empty), Score { near: 7, far: 8, draws: 9 });
    assert_eq!(series.save(), text.trim_end());
}

#[test]
fn a_version_1_series_opens_whole() {
    let series = Series::restore(SERIES_1).unwrap();
    assert_eq!((series.opponent(), series.seat(Player::Near)), (grade(7), Seat::Second));
    assert!(series.is_assisted());
    assert_eq!(series.score(&Game::new(Settings::default()).unwrap()), Score { near: 4, far: 5, draws: 6 });
    assert_eq!(series.save(), SERIES_1.trim_end());
}

#[test]
fn a_later_version_is_told_from_damage() {
    let restore = |old, new| Series::restore(&SERIES_1.replace(old, new));
    assert_eq!(restore("\"version\":1", "\"version\":7"), Err(Error::NewerSave(7)));
    for stored in ["\"opponent\":6", "\"opponent\":100", "\"opponent\":111", "\"opponent\":357"] {
        assert_eq!(restore("\"opponent\":3", stored).unwrap_err().code(), "bad-save");
    }
}
