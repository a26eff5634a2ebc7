//! The Gomocup protocol, through the real program.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

/// The program's answers to this input, without its messages. It must end cleanly.
fn answers(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-wuziqi"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&[b"INFO timeout_turn 0\n", input.as_ref()].concat()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().filter(|line| !line.starts_with("MESSAGE")).map(String::from).collect()
}

/// Five own stones on the top row, with a gap at 3,0 that makes an overline.
const GAP: &str = "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n2,9,2\n4,9,2\n6,9,2\n8,9,2\n";

#[test]
fn plays_with_either_line_end_in_either_case() {
    for end in ["\n", "\r\n"] {
        let lines = answers(
            ["ABOUT", "", "start 15", "BEGIN", "TURN 8, 8", "RESTART", "begin", "END", "ABOUT"].join(end),
        );
        assert!(lines[0].starts_with("name=\"Wuziqi\", version=\""));
        assert_eq!([&lines[1], &lines[2], &lines[4], &lines[5]], ["OK", "7,7", "OK", "7,7"]);
        assert!(lines[3].split(',').all(|number| number.parse::<u8>().is_ok_and(|number| number < 15)));
        assert_eq!(lines.len(), 6);
    }
}

#[test]
fn a_level_plays_as_its_grade() {
    let replies = |setting: &str| {
        let games = (0..8).map(|seed| format!("INFO seed {seed}\nSTART 15\nTURN 7,7\nTURN 0,0\n"));
        answers(format!("INFO {setting}\n{}", games.collect::<String>()))
    };
    assert_eq!(replies("level 1"), replies("grade 3"));
    assert_ne!(replies("level 1"), replies("grade 1"));
}

#[test]
fn board_replaces_the_position_and_takeback_frees_a_point() {
    let lines = answers(format!("START 20\nBEGIN\n{GAP}DONE\nTAKEBACK 3,0\nTAKEBACK 3,0\nTURN 10,10\n"));
    assert_eq!(lines, ["OK", "10,10", "3,0", "OK", "ERROR 3,0 is empty", "3,0"]);
}

#[test]
fn the_rule_and_the_stone_counts_decide_whether_an_overline_wins() {
    let wins = |rule: u8, extra: &str| {
        answers(format!("START 15\nINFO rule {rule}\n{GAP}{extra}DONE\n"))[1] == "3,0"
    };
    assert_eq!([wins(0, ""), wins(1, ""), wins(4, ""), wins(4, "10,9,2\n")], [true, false, false, true]);
}

#[test]
fn plays_within_a_tiny_memory_and_with_no_time_left() {
    let settings = "INFO max_memory 1\nINFO timeout_turn 999999\nINFO timeout_match 1000\nINFO time_left -5\nINFO folder C:\\a b";
    let lines = answers(format!("START 15\n{settings}\nTURN 7,7\n"));
    assert!(lines.len() == 2 && lines[1].starts_with(|first: char| first.is_ascii_digit()), "{lines:?}");
}

#[test]
fn bad_input_gets_one_error_and_changes_nothing() {
    let bad: &[&[u8]] = &[
        b"START 4",
        b"START 23",
        b"START",
        b"TURN 15,0",
        b"TURN -1,2",
        b"TURN 7",
        b"TURN 7,7",
        b"BEGIN",
        b"DONE",
        b"TAKEBACK 0,0",
        b"INFO\nTURN 1,1",
        b"INFO timeout_turn soon\nTURN 1,1",
        b"INFO level 6\nTURN 1,1",
        b"INFO grade 11\nTURN 1,1",
        b"BOARD\n1,1,1\n1,1,2\n2,2,1\nDONE",
        b"BOARD\n1,1,7\nDONE",
        b"INFO rule 8\nTURN 1,1\nINFO rule 0",
        b"TURN \xff\xfe",
    ];
    for &input in bad {
        let lines = answers([b"START 15\nBEGIN\n", input, b"\nTAKEBACK 7,7\nBEGIN\n"].concat());
        assert!(lines[2].starts_with("ERROR "), "{lines:?}");
        assert_eq!(lines[3..], ["OK", "7,7"]);
    }
    assert!(answers("BEGIN\nTURN 1,1\nRESTART\nBOARD\nDONE\n").iter().eq(["ERROR START must come first"; 4]));
}

#[test]
fn a_bad_info_is_answered_at_the_next_request_for_a_move() {
    let lines = answers("INFO timeout_turn soon\nINFO level 6\nSTART 15\nBEGIN\nBEGIN\n");
    assert_eq!(lines, ["OK", "ERROR timeout_turn cannot be \"soon\"", "7,7"]);
}

#[test]
fn an_unknown_command_gets_one_answer_whatever_stones_follow_it() {
    for stones in ["", "DONE\n", "7,7\n8, 7\n9,9\ndone\n"] {
        assert_eq!(answers(format!("SWAPBOARD\n{stones}START 15\n")), ["UNKNOWN command SWAPBOARD", "OK"]);
    }
}

/// The different points on 15 lines that an answer names.
fn points(answer: &str) -> HashSet<(u8, u8)> {
    let numbers = |(x, y): (&str, &str)| (x.parse().unwrap(), y.parse().unwrap());
    let points: HashSet<_> = answer.split(' ').map(|point| numbers(point.split_once(',').unwrap())).collect();
    assert!(points.iter().all(|&(x, y)| x < 15 && y < 15));
    points
}

#[test]
fn swap2board_lays_three_stones_that_vary_with_the_seed() {
    let games = (0..6).map(|seed| format!("INFO seed {seed}\nSWAP2BOARD\nDONE\n"));
    let lines = answers(format!("START 15\nINFO rule 1\n{}", games.collect::<String>()));
    assert!(lines[1..].iter().all(|line| points(line).len() == 3));
    assert_eq!(HashSet::<&String>::from_iter(&lines[1..]).len(), 6);
}

#[test]
fn swap2board_swaps_for_black_and_moves_for_white() {
    let answer = |stones: &str| {
        answers(format!("START 15\nswap2board\n{}\nDONE\n", stones.replace(' ', "\n"))).remove(1)
    };
    for good_for_black in ["7,7 0,0 8,7", "7,7 0,0 8,7 14,0 8,8"] {
        assert_eq!(answer(good_for_black), "SWAP");
    }
    for good_for_white in ["0,0 7,7 14,0", "0,0 7,7 14,0 8,7 0,14"] {
        let added = points(&answer(good_for_white));
        assert!(added.len() == 1 && added.is_disjoint(&points(good_for_white)));
    }
}

#[test]
fn a_lower_grade_may_add_two_stones_to_a_level_swap2board() {
    let games = (0..40).map(|seed| format!("INFO seed {seed}\nSWAP2BOARD\n11,13\n8,12\n7,10\nDONE\n"));
    let lines = answers(format!("START 15\nINFO grade 3\n{}", games.collect::<String>()));
    let added = points(lines.iter().find(|line| line.contains(' ')).unwrap());
    assert!(added.len() == 2 && added.is_disjoint(&points("11,13 8,12 7,10")));
}

#[test]
fn a_game_goes_on_from_a_swap2board() {
    // Black's three on the middle row becomes an open four.
    let lines = answers("START 15\nSWAP2BOARD\n6,7\n0,0\n7,7\n14,0\n8,7\nDONE\nTURN 7,7\nTURN 0,14\n");
    assert_eq!(lines[1..3], ["SWAP", "ERROR 7,7 is occupied"]);
    assert!(["5,7", "9,7"].contains(&lines[3].as_str()));
}

#[test]
fn a_bad_swap2board_gets_one_error_and_changes_nothing() {
    assert_eq!(answers("SWAP2BOARD\nDONE\n"), ["ERROR START must come first"]);
    for stones in
        ["7,7\n", "7,7\n8,7\n7,7\n", "7,7\n8,7\n15,0\n", "7,7,1\n8,7,2\n9,9,1\n", "1,1\n2,2\n3,3\n4,4\n"]
    {
        let lines = answers(format!("START 15\nSWAP2BOARD\n{stones}DONE\nBEGIN\n"));
        assert!(lines.len() == 3 && lines[1].starts_with("ERROR") && lines[2] == "7,7", "{lines:?}");
    }
}

#[test]
fn a_finished_game_gets_an_error() {
    let lines = answers("START 15\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n4,0,2\nDONE\n");
    assert!(lines[1].starts_with("ERROR the game is over"));
}
