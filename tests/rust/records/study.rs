use fastrand::Rng;
use wuziqi::game::{Ending, Outcome};
use wuziqi::record::{self, Options, Source, WriteOptions};
use wuziqi::rules::{Colour, Point, Rule};
use wuziqi::study::{Edit, Study};
use wuziqi::view::{MarkShape, Tone};

use super::{main_lines, names, study};
use crate::common::{at, game};

/// What follows the root of each game, on one line.
fn body(study: &Study) -> String {
    study.to_sgf(None).unwrap().replace('\n', "").replace("(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle]", "(")
}

#[test]
fn whatever_a_file_says_is_written_back() {
    for text in [
        "(PB[a]DT[2026-03-01]RE[W+]EV[x]XY[1][2]C[root];B[hh]LB[aa:A][bb:天元]TR[cc]C[a\\]b](;W[ii]BM[1])(;W[jj]))",
        "(;B[hh](;W[ii])(;C[only words])(;W[];B[aa])(;AB[aa:bb]AE[hh]PL[B];B[hh]))",
        "((;AB[aa]AW[bb]C[one];B[cc])(;AB[dd];W[cc]))",
        "(;B[hh])(;B[aa];W[bb])",
        "(RE[B+]AB[aa:ae](;)(;AB[hh]))",
    ] {
        assert_eq!(body(&study(&text.replacen('(', "(;GM[1]", 1))), text);
    }
    assert!(study("(;RU[Soosyrv-8];B[hh])").to_sgf(None).unwrap().contains("RU[Soosyrv-8]"));
    assert_eq!(
        body(&study("(;B[hh](;C[idea];W[ii];C[more])(;W[jj]))")),
        "(;B[hh](;W[ii]C[ideamore])(;W[jj]))"
    );
}

#[test]
fn a_lone_variation_of_setup_stones_keeps_its_own_turn() {
    let read = study("(;AB[aa][bb]PL[W](;AW[cc][dd]))");
    let back = study(&read.to_sgf(None).unwrap());
    assert_eq!(body(&back), "(AB[aa][bb]PL[W](;AW[cc][dd]))");
    for each in [read, back] {
        assert_eq!(each.games()[0].main_line().turn(), Some(Colour::Black));
    }
}

#[test]
fn a_variation_that_is_left_as_the_main_line_brings_its_names_and_result() {
    for text in [
        "(;PB[A];B[hh](;W[hh])(;W[ii]PB[C]RE[W+R]))",
        "(;B[hh];W[ii](;)PB[C]RE[W+R])",
        "(;B[hh];W[ii](;B[hh])(;PB[C]RE[W+R]))",
    ] {
        let read = study(text);
        assert_eq!(body(&read), "(PB[C]RE[W+R];B[hh];W[ii])");
        let outcome = Outcome { winner: Some(Colour::White), ending: Ending::Resign };
        assert_eq!(read.games()[0].main_line().outcome(), Some(outcome));
    }
}

#[test]
fn a_bad_move_costs_only_the_rest_of_its_variation() {
    let read =
        study("(;B[hh](;W[hh];B[aa])(;W[ii];B[zz];W[aa])(;W[x])(;B[jj])(;AB[?])(;W[kk]))(;B[aa];W[aa])");
    assert_eq!(body(&read), "(;B[hh](;W[ii])(;W[kk]))(;B[aa])");
    let problems = read.games()[0].problems();
    let codes: Vec<_> = problems.iter().map(|problem| problem.code).collect();
    assert_eq!(
        codes,
        ["move-occupied", "move-off-board", "move-unreadable", "move-out-of-turn", "record-bad-setup"]
    );
    assert_eq!((problems[1].move_number, &problems[1].line), (Some(3), &vec![at("h8"), at("i7")]));
    assert_eq!(read.games()[1].problem_count(), 1);
    let alone = Study::from_record("(;B[hh];W[hh])", Options::default());
    assert_eq!(alone.unwrap_err().code(), "move-occupied");
}

#[test]
fn a_broken_game_costs_no_other_game() {
    let read = study(
        "(;GM[4];B[aa];W[b b] oops! ;B[cc])\n(;GM[4]SZ[99];B[dd])(;GM[4]RE[B+R];B[hh])(;GM[4]RE[B+R];B[ii];W[",
    );
    assert_eq!(main_lines(&read), ["a15 b14", "", "h8", "i7"]);
    let codes = read.games().iter().map(|tree| tree.problems().first().map_or("", |problem| problem.code));
    assert!(codes.eq(["record-syntax", "record-bad-size", "", "record-syntax"]));
    assert_eq!(read.games()[3].main_line().outcome(), None, "a part of a game has no result");
}

#[test]
fn a_guessed_rule_is_one_under_which_every_variation_stands() {
    let sgf = record::write(
        &game(Rule::Standard, "d8 a1 e8 c1 f8 e1 h8 g1 i8 i1"),
        record::Format::Sgf,
        WriteOptions::default(),
    )
    .unwrap();
    let read = study(&sgf.replace("RU[Standard]", "").replace(')', "(;B[aa])(;B[gh];W[aa]))"));
    assert_eq!((read.games()[0].problem_count(), read.position().settings().rule), (0, Rule::Standard));
}

#[test]
fn stepping_back_and_forward_stays_in_the_variation() {
    let mut study = study("(;B[hh]LB[jj:long label][aa:x]MA[bb](;W[ii];B[aa])(;W[jj]C[other];B[bb]))");
    assert_eq!((names(&study.position()).as_str(), study.is_main_line()), ("h8 i7 a15", true));
    study.show(1).unwrap();
    let marks: Vec<_> =
        study.marks().into_iter().map(|mark| (mark.point, mark.shape, mark.tone, mark.text)).collect();
    let expected = [
        (at("a15"), MarkShape::Label, Tone::Muted, Some("x".into())),
        (at("b14"), MarkShape::Cross, Tone::Muted, None),
        (at("i7"), MarkShape::Dot, Tone::Good, None),
        (at("j6"), MarkShape::Label, Tone::Info, Some("long".into())),
    ];
    assert_eq!(marks, expected);
    study.play(at("j6")).unwrap();
    assert_eq!((study.comment(), study.is_main_line(), study.is_trying()), ("other", false, false));
    study.show(0).unwrap();
    study.show(3).unwrap();
    assert_eq!(names(&study.position()), "h8 j6 b14");
    study.show_main_line();
    assert_eq!((study.shown(), study.line().len(), study.line()[1]), (1, 3, Some(at("i7"))));
    assert!(study.show(4).is_err() && study.choose(2).is_err() && study.open_game(1).is_err());
    assert_eq!(study.play(at("h8")).unwrap_err().code(), "occupied");
}

#[test]
fn a_line_is_tried_then_dropped_kept_promoted_or_removed() {
    let mut study = study("(;RE[W+R];B[hh];W[ii])");
    let try_line = |study: &mut Study| {
        study.show(1).unwrap();
        ["a15", "b14"].into_iter().for_each(|name| study.play(at(name)).unwrap());
    };
    try_line(&mut study);
    assert!(study.is_trying());
    study.discard();
    assert_eq!(
        (body(&study).as_str(), study.shown(), study.is_trying()),
        ("(RE[W+R];B[hh];W[ii])", 1, false)
    );
    try_line(&mut study);
    study.set_comment("idea");
    study.discard();
    assert_eq!(body(&study), "(RE[W+R];B[hh](;W[ii])(;W[aa];B[bb]C[idea]))");
    study.promote();
    assert_eq!(body(&study), "(;B[hh](;W[aa];B[bb]C[idea])(;W[ii]))");
    assert_eq!(study.games()[0].main_line().outcome(), None);
    study.show(2).unwrap();
    study.remove();
    assert_eq!((body(&study).as_str(), study.shown()), ("(RE[W+R];B[hh];W[ii])", 1));
}

#[test]
fn a_promoted_variation_cannot_change_the_board() {
    let mut read = study("(;B[oo](;W[ii])(;W[jj]SZ[9]))");
    read.show(1).unwrap();
    read.choose(1).unwrap();
    read.promote();
    assert_eq!(main_lines(&study(&read.to_sgf(None).unwrap())), ["o1 j6"]);
}

#[test]
fn a_move_that_is_only_tried_does_not_lengthen_the_game() {
    let mut study = study("h8 i9");
    study.play(at("a1")).unwrap();
    assert_eq!((main_lines(&study), study.is_main_line()), (vec!["h8 i9".into()], false));
    study.show(1).unwrap();
    study.remove();
    assert!(!study.is_trying());
}

#[test]
fn moves_after_a_resignation_never_become_part_of_the_game() {
    let mut resigned = game(Rule::Freestyle, "h8 i9");
    resigned.declare(Outcome::win(Colour::White, Ending::Resign)).unwrap();
    let mut analysed = Study::from_game(&resigned);
    analysed.play(at("a1")).unwrap();
    analysed.keep();
    for mut study in [study(&analysed.to_sgf(None).unwrap()), analysed] {
        study.open_game(0).unwrap();
        assert_eq!(
            (study.games()[0].main_line(), study.next_moves()),
            (resigned.clone(), vec![Some(at("a1"))])
        );
    }
}

#[test]
fn reading_in_slices_reports_its_progress_and_can_be_stopped() {
    let letters = || ('a'..='g').flat_map(|col| ('a'..='g').map(move |row| format!("{col}{row}")));
    let replies = |first: &str| -> String {
        letters().filter(|point| point != first).map(|point| format!("(;B[{point}]C[note];W[jj])")).collect()
    };
    let variations: String = letters().map(|point| format!("(;W[{point}]{})", replies(&point))).collect();
    let text = format!("(;B[hh]{variations})");
    let start = || Study::start_reading(Source::Bytes(text.as_bytes()), Options::default());
    let (mut task, mut reports) = (start(), Vec::new());
    while !task.run(|| true) {
        reports.extend(task.take_progress());
    }
    assert!(reports.len() > 100 && reports.windows(2).all(|pair| (0.0..0.05).contains(&(pair[1] - pair[0]))));
    assert!((0.95..=1.0).contains(reports.last().unwrap()));
    assert_eq!(task.finish().unwrap().to_sgf(None).unwrap(), study(&text).to_sgf(None).unwrap());
    assert_eq!(start().finish().unwrap_err().code(), "stopped");
}

#[test]
fn variations_that_begin_alike_are_joined() {
    let joined = study("(;B[hh](;W[hg];B[ig])(;W[aa])(;W[hg]C[second](;B[ii])(;B[ig];W[jj])))");
    assert_eq!(body(&joined), "(;B[hh](;W[hg]C[second](;B[ig](;)(;W[jj]))(;B[ii]))(;W[aa]))");
    assert_eq!(joined.games()[0].move_count(), 6);
    let resigned = study("(;RE[W+R];B[hh](;W[hg])(;W[hg];B[ii]))");
    assert_eq!(body(&resigned), "(RE[W+R];B[hh];W[hg](;)(;B[ii]))");
    assert_eq!(body(&study("(;B[hh](;W[hg])(;W[hg];B[ii]))")), "(;B[hh];W[hg](;)(;B[ii]))");
}

#[test]
fn joined_games_keep_their_own_names_and_results() {
    let games = "(;PB[A]RE[B+R];B[hh];W[hg])(;PB[C]RE[W+R];B[hh];W[ii];B[jj])(;PB[E];B[hh];W[ii])";
    assert_eq!(
        body(&study(&format!("(;SZ[15]{games})"))),
        "(PB[A]RE[B+R];B[hh](;W[hg])(;W[ii](;B[jj]PB[C]RE[W+R])(;PB[E])))"
    );
}

#[test]
fn an_edit_names_the_side_where_either_can_play_the_point() {
    let check = |text: &str, edit: &dyn Fn(&mut Study), expected: &str| {
        let (mut live, mut again) = (study(text), study(text));
        live.show(0).unwrap();
        edit(&mut live);
        again.apply_edits(live.edits().to_vec());
        assert_eq!([body(&live), body(&again)], [expected; 2]);
    };
    let remove_second = |study: &mut Study| {
        study.choose(1).unwrap();
        study.remove();
    };
    check("(;AB[aa](;B[hh];W[ii])(;W[hh];B[jj]))", &remove_second, "(AB[aa];B[hh];W[ii])");
    let replace_first = |study: &mut Study| {
        study.play(at("a1")).unwrap();
        study.show(0).unwrap();
        study.choose(0).unwrap();
        study.remove();
        study.keep();
    };
    check("(;AB[aa]AW[bb];W[hh])", &replace_first, "(AB[aa]AW[bb];W[ao])");
}

#[test]
fn a_promotion_holds_for_what_another_rule_leaves_of_its_line() {
    let text = "(;B[hh];W[aa](;B[oo])(;B[ih];W[ac];B[jg];W[ae];B[jf];W[ag];B[jh];W[oo]))";
    let [mut freestyle, mut renju] = [Rule::Freestyle, Rule::Renju]
        .map(|rule| Study::from_record(text, Options::default().with_rule(rule)).unwrap());
    freestyle.show(2).unwrap();
    freestyle.choose(1).unwrap();
    freestyle.promote();
    renju.apply_edits(freestyle.edits().to_vec());
    assert_eq!(renju.games()[0].main_line().moves().len(), 9);
}

#[test]
fn a_game_that_goes_on_after_a_foul_is_read_up_to_there() {
    let read = study("(;RU[Renju];B[hh];W[aa];B[ih];W[ca];B[jg];W[ea];B[jf];W[ga];B[jh];W[oo];B[ao])");
    let (tree, foul) = (&read.games()[0], Outcome::win(Colour::White, Ending::Foul));
    assert_eq!((tree.main_line().moves().len(), tree.main_line().outcome()), (9, Some(foul)));
    assert_eq!(tree.problems()[0].code, "move-after-end");
}

#[test]
fn a_problem_is_known_by_its_stones_and_has_a_title() {
    let read = study("(;AB[hh]C[\n第1题\n黑先])(;GN[Two]C[x];AW[aa])(;B[hh]C[no title])");
    let facts: Vec<_> = read.games().iter().map(|tree| (tree.title(), tree.is_set_up())).collect();
    assert_eq!(facts, [("第1题".into(), true), ("Two".into(), true), (String::new(), false)]);
}

#[test]
fn a_played_game_stays_as_it_was_played() {
    let mut played = game(Rule::Freestyle, "h8 i9 j10");
    played.declare(Outcome::win(Colour::Black, Ending::Resign)).unwrap();
    // As an earlier release may have left it: another main line, and the last move deleted.
    let mut study = study("(;B[hh](;W[aa]C[mine])(;W[ig]))");
    study.set_played(&played).unwrap();
    for (step, name) in [(1, "b14"), (3, "c13")] {
        study.show_main_line();
        study.show(step).unwrap();
        study.play(at(name)).unwrap();
        study.promote();
        assert_eq!((study.played_steps(), study.given_steps()), (step, step));
        study.show(step).unwrap();
        study.remove();
    }
    assert_eq!(body(&study), "(RE[B+R];B[hh](;W[ig];B[jf](;)(;W[cc]))(;W[bb])(;W[aa]C[mine]))");
    assert_eq!(study.games()[0].main_line().outcome(), played.outcome());
    assert!(super::study("(;AB[aa];W[bb])").set_played(&played).is_err());
}

#[test]
fn an_edit_that_another_rule_forbids_is_passed_over_and_kept() {
    let read = |rule, edits: &[Edit]| {
        let text = "h8 a1 i8 c1 j9 e1 j10 g1";
        let mut study = Study::from_record(text, Options::default().with_rule(rule)).unwrap();
        study.apply_edits(edits.to_vec());
        study
    };
    let mut edited = read(Rule::Freestyle, &[]);
    ["j8", "o15"].into_iter().for_each(|name| edited.play(at(name)).unwrap());
    edited.set_comment("after a double three");
    let renju = read(Rule::Renju, edited.edits());
    assert_eq!((renju.line().len(), renju.given_steps(), renju.comment()), (9, 8, ""));
    assert_eq!(read(Rule::Freestyle, renju.edits()).to_sgf(None).unwrap(), edited.to_sgf(None).unwrap());
}

/// A plain recursive tree, to compare a study with.
pub struct Branch {
    pub point: Point,
    pub comment: String,
    pub label: String,
    pub next: Vec<Branch>,
}

/// At most six moves deep, so that no game ends.
pub fn random_branches(rng: &mut Rng, played: &mut Vec<Point>, has_labels: bool) -> Vec<Branch> {
    let words = |rng: &mut Rng, most| -> String {
        let awkward = ["]", "[", "\\", "(", ")", ";", ":", ";B[aa", "錦", "］", "😀", "x"];
        (0..rng.usize(..=most)).map(|_| rng.choice(awkward).unwrap()).collect()
    };
    let count = if played.len() == 6 { 0 } else { rng.usize(usize::from(played.is_empty())..4) };
    let mut branches: Vec<Branch> = Vec::new();
    while branches.len() < count {
        let point = Point::new(rng.u8(..15), rng.u8(..15));
        if !played.contains(&point) && branches.iter().all(|branch| branch.point != point) {
            played.push(point);
            let label = if has_labels { words(rng, 2).chars().take(4).collect() } else { String::new() };
            branches.push(Branch {
                point,
                comment: words(rng, 4),
                label,
                next: random_branches(rng, played, has_labels),
            });
            played.pop();
        }
    }
    branches
}

pub fn outline_of(branches: &[Branch]) -> String {
    let outline =
        |it: &Branch| format!("<{:?} {:?} {:?} {}>", it.point, it.comment, it.label, outline_of(&it.next));
    branches.iter().map(outline).collect()
}

/// What [`outline_of`] gives, found by stepping through the open game.
pub fn outline(study: &mut Study) -> String {
    fn below(study: &mut Study) -> String {
        let (depth, mut out) = (study.shown(), String::new());
        for (index, point) in study.next_moves().into_iter().enumerate() {
            study.choose(index).unwrap();
            assert_eq!(study.position().moves().last().copied(), point);
            let label = study.marks().into_iter().find_map(|mark| mark.text).unwrap_or_default();
            out += &format!("<{:?} {:?} {label:?} ", point.unwrap(), study.comment());
            out += &(below(study) + ">");
            study.show(depth).unwrap();
        }
        out
    }
    study.show(0).unwrap();
    below(study)
}

fn sgf_of(branches: &[Branch], depth: usize, rng: &mut Rng) -> String {
    let escaped = |text: &str| text.replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[");
    let mut out = String::new();
    for Branch { point, comment, label, next } in branches {
        let (col, row) = (char::from(b'a' + point.col), char::from(b'a' + point.row));
        let mut properties = [
            format!("{}[{col}{row}]", ["B", "W"][depth % 2]),
            format!("C[{}]", escaped(comment)),
            format!("LB[aa:{}]", escaped(label)),
        ];
        rng.shuffle(&mut properties);
        let node = format!(
            ";{}{}",
            properties.join(rng.choice(["", "\r\n", " "]).unwrap()),
            sgf_of(next, depth + 1, rng)
        );
        out += &if branches.len() > 1 || rng.bool() { format!("({node})") } else { node };
    }
    out
}

#[test]
fn any_collection_is_read_and_written_with_nothing_lost() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let games: Vec<_> =
            (0..rng.usize(1..4)).map(|_| random_branches(rng, &mut Vec::new(), true)).collect();
        let read =
            study(&games.iter().map(|game| format!("(;SZ[15]{})", sgf_of(game, 0, rng))).collect::<String>());
        for mut study in [study(&read.to_sgf(None).unwrap()), read] {
            assert_eq!(study.games().len(), games.len(), "seed {seed}");
            for (index, game) in games.iter().enumerate() {
                study.open_game(index).unwrap();
                assert_eq!(outline(&mut study), outline_of(game), "seed {seed}");
            }
        }
    }
}

#[test]
fn whatever_is_edited_survives_sgf_and_its_list_of_edits() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let sources = [
            "(;SZ[5];B[aa];W[bb])",
            "(;SZ[5]RE[B+R]AB[cc];W[bb];B[aa])",
            "(;SZ[5];B[aa](;W[])(;W[bb])(;AB[cc]))",
        ];
        let source = rng.choice(sources).unwrap();
        let mut edited = study(source);
        for step in 0..60 {
            match rng.u8(..12) {
                0 => edited.keep(),
                1 => edited.discard(),
                2 => edited.promote(),
                3 => edited.remove(),
                4 => edited.show_main_line(),
                5 => edited.set_comment(&step.to_string()),
                7 => _ = edited.choose(rng.usize(..3)),
                6 => edited.show(rng.usize(..=edited.line().len())).unwrap(),
                _ => _ = edited.play(Point::new(rng.u8(..5), rng.u8(..5))),
            }
            let shown = edited.line()[..edited.shown()].to_vec();
            let since_restart = shown.rsplit(Option::is_none).next().unwrap();
            assert!(edited.position().moves().iter().eq(since_restart.iter().flatten()));
        }
        edited.keep();
        let mut back = study(&edited.to_sgf(None).unwrap());
        let [ours, theirs] = [&edited, &back].map(|study| study.games()[0].main_line());
        assert_eq!((ours.moves(), ours.outcome()), (theirs.moves(), theirs.outcome()), "seed {seed}");
        assert_eq!(back.games()[0].move_count(), edited.games()[0].move_count(), "seed {seed}");
        let mut redone = study(source);
        edited.edits().chunks(7).for_each(|edits| redone.apply_edits(edits.to_vec()));
        assert_eq!(
            (redone.to_sgf(None).unwrap(), redone.edits()),
            (edited.to_sgf(None).unwrap(), edited.edits()),
            "seed {seed}"
        );
        if source != sources[2] {
            assert_eq!(outline(&mut back), outline(&mut edited), "seed {seed}");
        }
    }
}
