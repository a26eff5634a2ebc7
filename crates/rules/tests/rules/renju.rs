//! Black's forbidden moves, in positions small enough to check by eye.

use crate::common::{at, points};
use wuziqi_rules::{Colour, Foul, Point, Position, Rule, Setup, Size};

/// The verdict on h8, which must be the same in all eight reflections of the position.
fn verdict(black: &str, white: &str) -> Option<Foul> {
    let verdicts = (0..8).map(|way: u8| {
        let reflect = |Point { col, row }| {
            let flip = |index: u8, bit: u8| if way & bit == 0 { index } else { 14 - index };
            if way & 4 == 0 {
                Point::new(flip(col, 1), flip(row, 2))
            } else {
                Point::new(flip(row, 2), flip(col, 1))
            }
        };
        let [black, white] = [black, white].map(|names| points(names).into_iter().map(reflect).collect());
        let setup = Setup { black, white, turn: Colour::Black };
        Position::new(Size::default(), Rule::Renju, &setup).unwrap().foul_at(at("h8"))
    });
    verdicts
        .reduce(|first, other| if first == other { first } else { panic!("reflections of {black} disagree") })
        .unwrap()
}

#[test]
fn two_open_threes_are_forbidden() {
    assert_eq!(verdict("f8 g8 h6 h7", ""), Some(Foul::DoubleThree));
    assert_eq!(verdict("e8 g8 j10 k11", ""), Some(Foul::DoubleThree));
}

#[test]
fn a_three_that_cannot_become_a_straight_four_is_false() {
    assert_eq!(verdict("f8 g8 h6 h7", "e8"), None, "blocked");
    assert_eq!(verdict("f8 g8 h6 h7", "d8 j8"), None, "no room");
    assert_eq!(verdict("f8 g8 h6 h7 c8 k8", ""), None, "either four would lead to an overline");
}

#[test]
fn a_three_whose_only_straight_four_point_is_forbidden_is_false() {
    assert_eq!(verdict("e8 g8 h6 h7", ""), Some(Foul::DoubleThree));
    assert_eq!(verdict("e8 g8 h6 h7 f9 f10 f11", ""), None, "f8 would be a double four");
}

#[test]
fn two_fours_are_forbidden_on_two_lines_or_on_one() {
    assert_eq!(verdict("e8 f8 g8 h5 h6 h7", "d8 h4"), Some(Foul::DoubleFour));
    for one_line in ["e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"] {
        assert_eq!(verdict(one_line, ""), Some(Foul::DoubleFour), "{one_line}");
    }
}

#[test]
fn a_straight_four_or_a_four_with_a_three_is_allowed() {
    assert_eq!(verdict("e8 f8 g8", ""), None);
    assert_eq!(verdict("e8 f8 g8 h6 h7", "d8"), None);
}

#[test]
fn an_exact_five_beats_every_foul() {
    assert_eq!(verdict("h5 h6 h7 h9 h10", ""), Some(Foul::Overline));
    assert_eq!(verdict("h5 h6 h7 h9 h10 d8 e8 f8 g8", ""), None);
    assert_eq!(verdict("h6 h7 f6 g7 d8 e8 f8 g8", ""), None);
}

#[test]
fn only_black_and_only_renju_have_forbidden_points() {
    let position = |rule, turn| {
        let setup = Setup { black: points("f8 g8 h6 h7"), white: points("b2 c2 d3 d4"), turn };
        Position::new(Size::default(), rule, &setup).unwrap()
    };
    assert_eq!(position(Rule::Renju, Colour::Black).forbidden_points(), [(at("h8"), Foul::DoubleThree)]);
    assert!(!position(Rule::Renju, Colour::Black).is_legal(at("h8")));
    assert!(["h8", "d2"].iter().all(|name| position(Rule::Renju, Colour::White).is_legal(at(name))));
    assert_eq!(position(Rule::Standard, Colour::Black).forbidden_points(), []);
}

#[test]
fn a_foul_names_only_the_rows_that_count() {
    // The stones that make a foul of h8, others of Black's, and White's.
    for (cause, idle, white) in [
        ("f8 g8 h6 h7", "k8 a1", ""),
        ("e8 g8 j10 k11", "h6 h7", "h5"),
        ("h6 h7 i9 j10", "e8 g8 f9 f10 f11", ""),
        ("e8 f8 g8 h5 h6 h7", "i9 j10", "d8 h4"),
        ("e8 g8 i8 k8", "", ""),
        ("h5 h6 h7 h9 h10", "e8 f8 g8 h12", ""),
        ("", "e8 f8 g8 h6 h7", "d8"),
    ] {
        let setup = Setup {
            black: [points(cause), points(idle)].concat(),
            white: points(white),
            turn: Colour::Black,
        };
        let before = Position::new(Size::default(), Rule::Renju, &setup).unwrap();
        let mut after = before.clone();
        after.place(at("h8")).unwrap();
        let mut wanted = points(cause);
        wanted.extend((!cause.is_empty()).then_some(at("h8")));
        for rows in [before, after].map(|position| position.foul_rows(at("h8"))) {
            assert_eq!(rows.len(), wanted.len(), "{cause}");
            assert!(wanted.iter().all(|stone| rows.contains(stone)), "{cause}");
        }
    }
}
