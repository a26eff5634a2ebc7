//! From fingers to stones.

use crate::common::{at, game, points};
use wuziqi::game::{Action, Game, Settings, TimeLimit};
use wuziqi::rules::{Colour, Point, Rule, Size};
use wuziqi::study::{Study, StudyBoard};
use wuziqi::view::{
    Arrow, Command, Frame, Mark, MarkShape, Movable, Notice, Options, Table, Theme, Tone, Touch, View,
};

fn table_of(game: Game, change: impl FnOnce(&mut Options)) -> Table {
    let mut options = Options::default();
    change(&mut options);
    let mut table = Table::new(game, options).unwrap();
    table.redraw();
    table
}

fn table(moves: &str) -> Table {
    table_of(game(Rule::Freestyle, moves), |_| {})
}

/// A touch this many cells right of and below a point.
fn beside(table: &Table, point: Point, right: f64, down: f64) -> Touch {
    let cell = table.center_of(Point::new(1, 0)).unwrap().0 - table.center_of(Point::new(0, 0)).unwrap().0;
    let (x, y) = table.center_of(point).unwrap();
    Touch { identifier: 0.0, x: x + right * cell, y: y + down * cell }
}

fn on(table: &Table, name: &str) -> Touch {
    beside(table, at(name), 0.0, 0.0)
}

fn tap_at(table: &mut Table, touch: Touch) -> Frame {
    table.touch_start(touch);
    table.touch_end(touch)
}

fn tap(table: &mut Table, name: &str) -> Frame {
    tap_at(table, on(table, name))
}

#[test]
fn a_touch_snaps_to_the_nearest_point_at_every_size_width_and_ratio() {
    for (lines, width, ratio) in
        [(15, 500.0, 1.0), (19, 312.0, 2.75), (5, 1000.0, 3.0), (22, 77.7, 2.0), (9, 1.0, 1.0)]
    {
        let size = Size::new(lines).unwrap();
        let game = Game::new(Settings { size, ..Settings::default() }).unwrap();
        let mut table = table_of(game, |options| (options.width, options.pixel_ratio) = (width, ratio));
        for point in size.points() {
            for (right, down) in [(0.0, 0.0), (0.49, 0.49), (-0.49, 0.49), (0.49, -0.49), (-0.49, -0.49)] {
                let touch = beside(&table, point, right, down);
                assert_eq!(tap_at(&mut table, touch).placed, Some(point), "{lines} {width} {ratio}");
                table.undo();
            }
        }
    }
}

#[test]
fn the_grid_has_no_dead_lines_and_ends_half_a_cell_out() {
    let mut table =
        table_of(game(Rule::Freestyle, ""), |options| (options.width, options.pixel_ratio) = (391.0, 2.75));
    for point in Size::default().points() {
        for half in [0.5, -0.5] {
            let touch = beside(&table, point, half, half);
            let placed = tap_at(&mut table, touch).placed.unwrap();
            assert!(placed.col.abs_diff(point.col) <= 1 && placed.row.abs_diff(point.row) <= 1);
            table.undo();
        }
    }
    for (name, right, down) in [("a8", -0.51, 0.0), ("o8", 0.51, 0.0), ("h15", 0.0, -0.51), ("h1", 0.0, 0.51)]
    {
        let touch = beside(&table, at(name), right, down);
        let frame = tap_at(&mut table, touch);
        assert_eq!(
            (frame.placed, frame.notice, frame.turn),
            (None, Some(Notice::OffBoard), Some(Colour::Black))
        );
    }
}

#[test]
fn a_whole_game_by_touch_ends_once() {
    let mut table = table_of(game(Rule::Freestyle, ""), |options| options.width = 500.0);
    let frames: Vec<_> =
        "d8 d1 e8 e1 f8 f1 g8 g1 h8 h1".split(' ').map(|name| tap(&mut table, name)).collect();
    assert_eq!(frames.iter().position(|frame| frame.just_ended), Some(8));
    let refused = &frames[9];
    assert_eq!((refused.winner, refused.just_ended, refused.turn), (Some(Colour::Black), false, None));
    assert_eq!((refused.notice, refused.commands.len()), (Some(Notice::GameOver), 0));
    assert!(!table.redraw().just_ended);
}

#[test]
fn a_refused_tap_says_why_and_keeps_the_turn() {
    for (rule, moves, movable, name, notice) in [
        (Rule::Freestyle, "h8", Movable::Both, "h8", Notice::Occupied),
        (Rule::Freestyle, "h8", Movable::Black, "h9", Notice::NotYourTurn),
        (Rule::Freestyle, "", Movable::White, "h9", Notice::NotYourTurn),
        (Rule::Freestyle, "", Movable::None, "h9", Notice::ReadOnly),
        (Rule::Renju, "f8 a1 g8 c1 h6 e1 h7 g1", Movable::Both, "h8", Notice::DoubleThree),
        (Rule::Renju, "e8 a1 g8 c1 i8 e1 k8 g1", Movable::Both, "h8", Notice::DoubleFour),
        (Rule::Renju, "d8 a1 e8 c1 f8 e1 h8 g1 i8 i1", Movable::Both, "g8", Notice::Overline),
    ] {
        let mut table = table_of(game(rule, moves), |options| options.movable = movable);
        assert_eq!(tap(&mut table, name).notice, Some(notice));
        assert_eq!(table.game(), &game(rule, moves));
    }
}

#[test]
fn the_preview_follows_a_slide_but_not_a_wobble() {
    for (right, down, lands) in
        [(0.69, 0.0, "h8"), (0.71, 0.0, "i8"), (-0.69, 0.69, "h8"), (-0.71, -0.71, "g9"), (1.0, 0.6, "i8")]
    {
        let mut table = table("");
        let moved = beside(&table, at("h8"), right, down);
        table.touch_start(on(&table, "h8"));
        assert_eq!(table.touch_move(moved).commands.is_empty(), lands == "h8");
        assert_eq!(table.touch_end(moved).placed, Some(at(lands)));
    }
}

#[test]
fn lifting_off_the_grid_places_nothing_and_sliding_onto_it_does() {
    let mut table = table("");
    let outside = beside(&table, at("a8"), -0.6, 0.0);
    table.touch_start(on(&table, "a8"));
    assert_eq!(table.touch_end(outside).placed, None);
    table.touch_start(outside);
    table.touch_move(on(&table, "b8"));
    assert_eq!(table.touch_end(on(&table, "b8")).placed, Some(at("b8")));
}

#[test]
fn the_first_finger_owns_the_gesture() {
    let mut table = table("");
    let (first, second) = (on(&table, "h8"), Touch { identifier: -2e15, ..on(&table, "a1") });
    table.touch_start(first);
    for frame in [
        table.touch_start(second),
        table.touch_move(second),
        table.touch_end(second),
        table.touch_cancel(second),
    ] {
        assert_eq!((frame.placed, frame.commands.len()), (None, 0));
    }
    assert_eq!(table.touch_end(first).placed, Some(at("h8")));
}

#[test]
fn a_new_start_by_the_same_finger_starts_afresh() {
    let mut table = table("");
    table.touch_start(on(&table, "h8"));
    tap(&mut table, "i8");
    assert_eq!(table.game().moves(), points("i8"));
}

#[test]
fn a_cancel_or_any_change_ends_the_gesture() {
    let interruptions: [fn(&mut Table) -> Frame; 5] = [
        |table| table.touch_cancel(Touch { identifier: 0.0, x: f64::NAN, y: f64::NAN }),
        |table| table.act(Action::Place { point: at("b2") }).unwrap(),
        Table::undo,
        Table::reset,
        |table| table.configure(Options::default()).unwrap(),
    ];
    for interrupt in interruptions {
        let mut table = table_of(game(Rule::Freestyle, "a1"), |options| options.width = 370.0);
        let touch = on(&table, "h8");
        table.touch_start(touch);
        interrupt(&mut table);
        assert_eq!(table.touch_end(touch).placed, None);
    }
}

#[test]
fn a_tick_a_redraw_or_a_new_look_leaves_the_gesture_alone() {
    let limit = TimeLimit { per_move: Some(1000), per_game: None, increment: None };
    let mut table = table_of(Game::new(Settings { limit, ..Settings::default() }).unwrap(), |_| {});
    table.touch_start(on(&table, "h8"));
    assert_eq!(table.tick(999).commands, []);
    table.redraw();
    let mut paper = table.options();
    paper.theme = Theme::Paper;
    table.configure(paper).unwrap();
    assert_eq!(table.touch_end(on(&table, "h8")).placed, Some(at("h8")));

    table.touch_start(on(&table, "h9"));
    assert!(table.tick(1000).just_ended && !table.tick(1).just_ended);
    assert_eq!(table.touch_end(on(&table, "h9")).placed, None);
}

#[test]
fn unreadable_numbers_place_nothing_and_lock_nothing() {
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let mut table = table("");
        let good = on(&table, "h8");
        for touch in [Touch { x: bad, ..good }, Touch { y: bad, ..good }] {
            assert_eq!(table.touch_start(touch).commands, []);
            table.touch_start(good);
            assert_eq!(table.touch_move(touch).commands, []);
            assert_eq!(table.touch_end(touch).placed, None);
        }
        table.touch_start(Touch { identifier: f64::NAN, ..good });
        assert_eq!(tap_at(&mut table, Touch { identifier: 5.0, ..good }).placed, Some(at("h8")));
    }
}

#[test]
fn in_confirm_mode_only_a_second_tap_on_the_same_point_places() {
    let mut table = table_of(game(Rule::Freestyle, ""), |options| options.confirm = true);
    let notices: Vec<_> = "h8 i9 i9 h8".split(' ').map(|name| tap(&mut table, name).notice).collect();
    assert_eq!(notices, [Some(Notice::Confirm), Some(Notice::Confirm), None, Some(Notice::Confirm)]);
    assert_eq!(table.game().moves(), points("i9"));
    table.undo();
    assert_eq!(tap(&mut table, "h8").placed, None, "the aim went with the undo");
}

#[test]
fn an_earlier_position_is_only_for_looking_at() {
    let mut table = table("d8 a1 e8 c1 f8 e1 g8 g1 h8");
    let earlier = table.show_move(3).unwrap();
    assert_eq!((earlier.move_number, earlier.turn, earlier.over), (3, Some(Colour::White), false));
    assert_eq!(table.redraw().commands, self::table("d8 a1 e8").redraw().commands);
    assert_eq!(tap(&mut table, "k3").notice, Some(Notice::ReadOnly));
    assert_eq!(table.show_move(10).unwrap_err().code(), "no-such-move");
    let last = table.show_move(9).unwrap();
    assert_eq!((last.winner, last.just_ended), (Some(Colour::Black), false));
}

#[test]
fn the_backing_store_follows_the_pixel_ratio_up_to_wechats_limit() {
    for (width, ratio, pixels) in
        [(320.0, 1.0, 320), (392.0, 2.75, 1078), (455.0, 3.0, 1365), (768.0, 2.0, 1365)]
    {
        let mut table = table_of(game(Rule::Freestyle, ""), |options| {
            (options.width, options.pixel_ratio) = (width, ratio)
        });
        let canvas = table.redraw().canvas;
        assert_eq!((canvas.pixels, canvas.scale), (pixels, f64::from(pixels) / width));
    }
}

fn study_board() -> StudyBoard {
    let record = "(;B[hh]LB[aa:A][ba:B](;W[hg])(;W[ig]))";
    let mut study = Study::from_record(record, wuziqi::record::Options::default()).unwrap();
    study.show(1).unwrap();
    StudyBoard::new(study, Options::default()).unwrap()
}

#[test]
fn a_tap_on_a_study_follows_its_variation_or_tries_a_move() {
    let mut board = study_board();
    let mut tap = |name| {
        let (x, y) = board.center_of(at(name)).unwrap();
        let finger = Touch { identifier: 0.0, x, y };
        board.touch_start(finger);
        let Frame { placed, placed_colour, notice, .. } = board.touch_end(finger);
        (placed.zip(placed_colour), notice, board.study().is_trying())
    };
    assert_eq!(tap("i9"), (Some((at("i9"), Colour::White)), None, false));
    assert_eq!(tap("h8"), (None, Some(Notice::Occupied), false));
    assert_eq!(tap("a1"), (Some((at("a1"), Colour::Black)), None, true));
}

#[test]
fn a_studys_labels_stay_where_other_marks_leave_room() {
    let mut board = study_board();
    board.configure(Options { coordinates: false, ..board.options() }).unwrap();
    let mut texts_beside = |marks| {
        board.show_marks(marks).unwrap();
        let text = |command| if let Command::Text { text, .. } = command { Some(text) } else { None };
        board.redraw().commands.into_iter().filter_map(text).collect::<Vec<_>>()
    };
    assert_eq!(texts_beside(vec![Mark::new(at("a15"), MarkShape::Ring, Tone::Good)]), ["B"]);
    assert_eq!(texts_beside(Vec::new()), ["A", "B"]);
}

fn hover(table: &mut Table, name: &str) -> Frame {
    table.hover(table.center_of(at(name)).ok())
}

#[test]
fn a_mouse_previews_as_a_finger_does_until_it_leaves_or_the_position_changes() {
    let (mut pointed, mut touched) = (table("h8"), table("h8"));
    assert_eq!(hover(&mut pointed, "c3"), touched.touch_start(on(&touched, "c3")));
    assert_eq!(pointed.hover(None), touched.touch_cancel(on(&touched, "c3")));
    hover(&mut pointed, "c3");
    pointed.undo();
    assert_eq!(pointed.redraw(), table("").redraw());

    let mut waiting = table_of(game(Rule::Freestyle, "h8"), |options| options.movable = Movable::Black);
    assert_eq!(hover(&mut waiting, "c3").commands, []);
}

#[test]
fn a_mouse_disturbs_neither_a_finger_nor_its_aim() {
    let mut table = table_of(game(Rule::Freestyle, ""), |options| options.confirm = true);
    let finger = on(&table, "h8");
    table.touch_start(finger);
    assert_eq!(hover(&mut table, "c3").commands, []);
    assert_eq!(table.touch_end(finger).notice, Some(Notice::Confirm));
    assert_eq!((hover(&mut table, "d4").commands, table.hover(None).commands), (vec![], vec![]));
    assert_eq!(tap(&mut table, "h8").placed, Some(at("h8")));
}

#[test]
fn the_cursor_starts_on_the_last_move_or_the_centre_and_stays_on_the_board() {
    assert_eq!(table("").show_cursor(true).cursor.unwrap().name, "h8");
    let mut table = table("h8 b2");
    let hidden = table.press_cursor();
    assert_eq!((&hidden.cursor, hidden.notice), (&hidden.last_move, None));
    for (arrow, edge) in [(Arrow::Left, "a2"), (Arrow::Down, "a1"), (Arrow::Right, "o1"), (Arrow::Up, "o15")]
    {
        let last = (0..20).map(|_| table.move_cursor(arrow)).last().unwrap();
        assert_eq!(last.cursor.unwrap().name, edge);
    }
    assert_eq!(table.undo().cursor.unwrap().name, "o15");
    assert_eq!(table.show_cursor(false).cursor, None);
}

#[test]
fn the_cursor_places_at_once_and_is_refused_as_a_tap_is() {
    let mut table = table_of(game(Rule::Renju, "f8 a1 g8 c1 h6 e1 h7 h9"), |options| options.confirm = true);
    table.show_cursor(true);
    assert_eq!(table.press_cursor().notice, Some(Notice::Occupied));
    table.move_cursor(Arrow::Left);
    assert_eq!(table.press_cursor().placed, Some(at("g9")));

    let mut table = table_of(game(Rule::Renju, "f8 a1 g8 c1 h6 e1 h7 g7"), |_| {});
    table.show_cursor(true);
    table.move_cursor(Arrow::Up);
    assert!(table.move_cursor(Arrow::Right).cursor.unwrap().forbidden);
    assert_eq!(table.press_cursor().notice, Some(Notice::DoubleThree));
}

#[test]
fn on_a_turned_or_mirrored_board_fingers_arrows_and_coordinates_follow_the_picture() {
    let upright = table("");
    // Where b15 is drawn, and the point to its right on the canvas.
    for (turns, mirrored, place, right) in [
        (1, false, "o14", "b15"),
        (2, false, "n1", "a15"),
        (3, false, "a2", "b14"),
        (0, true, "n15", "a15"),
        (1, true, "o2", "b15"),
        (2, true, "b1", "c15"),
        (3, true, "a14", "b14"),
    ] {
        let mut table = table_of(game(Rule::Freestyle, ""), |options| {
            (options.turns, options.mirrored) = (turns, mirrored);
        });
        let finger = on(&upright, place);
        assert_eq!(tap_at(&mut table, finger).placed, Some(at("b15")));
        assert_eq!(table.center_of(at("b15")).unwrap(), (finger.x, finger.y));
        table.show_cursor(true);
        assert_eq!(table.move_cursor(Arrow::Right).cursor.unwrap().name, right);

        let commands = table.redraw().commands;
        let is_in_line = |name: &str| {
            commands.iter().any(|command| {
                matches!(command, Command::Text { x, y, text, .. }
                    if text == name && (x - finger.x).abs().min((y - finger.y).abs()) < 1.0)
            })
        };
        assert!(is_in_line("B") && is_in_line("15") && !is_in_line("C"), "{turns} {mirrored}");
    }
    assert!(table("").configure(Options { turns: 4, ..Options::default() }).is_err());
}
