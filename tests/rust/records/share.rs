use wuziqi::game::{Ending, Game, Outcome, Protocol, Settings, TimeLimit};
use wuziqi::record::{Error, share};
use wuziqi::rules::{Colour, Point, Rule, Setup, Size};

use super::names;
use crate::common::{act_all, game, opened, play_all, points};

/// Codes of version 1. Cards stay in chats for years, so these must always read as they do here.
const PLAIN: &str = "WZQ1Zk0czVma0fM8yMu6G1";
const EVERYTHING: &str = "WZQ1p6mz3o09QIfLDjlDqQugCuuFd6YaIoe4";

fn with_id(mut game: Game, id: u32, sender: Colour) -> Game {
    (game.details_mut().id, game.details_mut().sender) = (id, Some(sender));
    game
}

#[test]
fn codes_of_version_1_still_read() {
    let plain = with_id(game(Rule::Freestyle, "h8 i9 j10"), 7, Colour::Black);
    let setup = Setup { black: points("a15"), white: points("c13 b14"), turn: Colour::White };
    let limit = TimeLimit { per_move: Some(30_000), per_game: Some(600_001), increment: None };
    let settings =
        Settings { size: Size::new(19).unwrap(), rule: Rule::Renju, setup, limit, ..Settings::default() };
    let mut everything = with_id(play_all(settings, &points("h8 o1")), 0xDEAD_BEEF, Colour::White);
    everything.declare(Outcome::win(Colour::Black, Ending::Resign)).unwrap();

    assert_eq!([share::write(&plain, None), share::write(&everything, None)], [PLAIN, EVERYTHING]);
    assert_eq!([share::read(PLAIN), share::read(EVERYTHING)], [Ok(plain), Ok(everything)]);
}

#[test]
fn codes_of_version_2_still_read() {
    let limit = TimeLimit { per_move: None, per_game: Some(600_000), increment: Some(5000) };
    let protocol = Some(Protocol::Soosyrv8);
    let settings = Settings { rule: Rule::Renju, limit, protocol, fouls_lose: true, ..Settings::default() };
    let mut soosyrv = Game::new(settings).unwrap();
    act_all(&mut soosyrv, "h8 h9 j10 swap g7 declare:2 stay offer:i9,g9 pick:g9 pass a1");
    let games = [soosyrv, opened(Protocol::Swap2, "h8 a1 c3 extend d4 o15 swap")];
    let games = games.map(|game| with_id(game, 7, Colour::White));
    let codes = ["WZQ23YkQMmw0Ey034MiLEPN1wpqqfK9ttd14AEqNBz2", "WZQ29z8vGJpdiYv8VSRF8XRmRsd4"];
    assert_eq!(games.each_ref().map(|game| share::write(game, Some(Colour::White))), codes);
    assert_eq!(codes.map(share::read), games.map(Ok));
}

#[test]
fn the_sender_and_the_furthest_code_go_by_actions() {
    let code = |actions| share::write(&opened(Protocol::Swap2, actions), None);
    let [laid, stayed, swapped] = ["h8 i9 j10", "h8 i9 j10 stay", "h8 i9 j10 swap"].map(code);
    let senders = [&code("h8 i9"), &stayed, &swapped].map(|code| share::read(code).unwrap().details().sender);
    assert_eq!(senders, [Colour::Black, Colour::White, Colour::Black].map(Some));
    assert_eq!(share::read(&format!("{swapped} {laid}")), share::read(&swapped));
    assert_eq!(share::read(&format!("{swapped} {stayed}")), Err(Error::SeveralCodes));
}

/// Moves that end nothing until the board is full, from the corner whose points cost the most.
fn costliest(lines: u32, count: usize) -> Game {
    let size = Size::new(lines).unwrap();
    let limit = TimeLimit { per_move: Some(60_000), per_game: Some(3_600_000), increment: None };
    let (mut black, mut white): (Vec<Point>, Vec<Point>) =
        size.points().partition(|at| (at.col + 2 * at.row) % 4 < 2);
    let moves: Vec<_> =
        (0..count).map_while(|n| if n % 2 == 0 { black.pop() } else { white.pop() }).collect();
    assert_eq!(moves.len(), count);
    with_id(play_all(Settings { size, limit, ..Settings::default() }, &moves), u32::MAX, Colour::White)
}

#[test]
fn codes_are_short_and_need_no_escapes() {
    for (lines, count, longest) in [(15, 60, 100), (19, 361, 460), (22, 484, 640)] {
        let game = costliest(lines, count);
        let code = share::write(&game, Some(Colour::White));
        assert!(code.len() <= longest, "{} characters for {count} moves", code.len());
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        assert_eq!(share::read(&code), Ok(game));
    }
}

#[test]
fn a_cut_or_altered_code_is_refused() {
    let code = share::write(&costliest(15, 60), None);
    let refusal = |at| Err(if at < 4 { Error::NoCode } else { Error::DamagedCode });
    for at in 0..code.len() {
        assert_eq!(share::read(&code[..at]), refusal(at));
        assert!(share::read(&[&code[..at], &code[at + 1..]].concat()).is_err());
        for other in (' '..='~').filter(|&other| !code[at..].starts_with(other)) {
            assert!(share::read(&format!("{}{other}{}", &code[..at], &code[at + 1..])).is_err());
        }
    }
    assert_eq!(share::read(&code.to_lowercase()), Err(Error::DamagedCode));
}

#[test]
fn a_code_from_a_later_release_is_told_from_a_damaged_one() {
    assert_eq!(share::read("WZQ3futurenbfDh0"), Err(Error::NewerCode));
    assert_eq!(share::read(&PLAIN.replace("WZQ1", "WZQ2")), Err(Error::DamagedCode));
}

#[test]
fn a_code_is_found_among_other_words() {
    let wide: String = PLAIN.chars().map(|c| char::from_u32(u32::from(c) + 0xFEE0).unwrap()).collect();
    let earlier = share::write(&with_id(game(Rule::Freestyle, "h8"), 7, Colour::Black), None);
    for message in [
        format!("该你了{PLAIN}快点"),
        format!("WZQ time! \"{PLAIN}\".\r\nBye"),
        format!("/pages/friend/friend?code={PLAIN}&from=chat"),
        format!("{PLAIN}\n「{earlier}」"),
        format!("「{earlier}」\n{PLAIN}"),
        format!("@wzq123 @WZQ2008 {PLAIN}"),
        format!("{PLAIN}666"),
        format!("{PLAIN}6"),
        format!("「{}…」\n- - -\n{PLAIN}", &EVERYTHING[..30]),
        format!("{PLAIN}\n> {}…", &PLAIN[..19]),
        format!("ok{PLAIN}ok"),
        wide,
    ] {
        assert_eq!(names(&share::read(&message).unwrap()), "h8 i9 j10", "{message}");
    }
    assert_eq!(share::read(&format!("{PLAIN} {EVERYTHING}")), Err(Error::SeveralCodes));
    assert_eq!(share::read(&format!("「{earlier}」\n{}", &EVERYTHING[..30])), Err(Error::DamagedCode));
    assert_eq!(share::read("@wzq2008 来下 WZQ"), Err(Error::NoCode));
}
