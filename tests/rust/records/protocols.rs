//! Swaps, offers and passes in every format, in studies, and as the sites write them.

use fastrand::Rng;
use wuziqi::game::{Action, Comment, Ending, Game, Outcome, Protocol, Seat, Settings, TimeLimit};
use wuziqi::record::{self, Error, Format, WriteOptions, share};
use wuziqi::rules::Colour::{Black, White};
use wuziqi::rules::{Rule, Size};
use wuziqi::study::Study;

use super::{assert_refused, names, notes, options_of, read, study, winner};
use crate::common::{RULES, act_all, at, game, opened, random_action};

const SOOSYRV: &str = "h8 h9 j10 swap g7 declare:2 stay offer:i9,g9 pick:g9 a1";

fn sgf(game: &Game) -> String {
    record::write(game, Format::Sgf, WriteOptions::default()).unwrap()
}

fn actions(game: &Game) -> String {
    game.log().iter().map(|entry| entry.action.name(game.size())).collect::<Vec<_>>().join(" ")
}

/// The game has no time limit, which records do not hold.
pub fn assert_survives(game: &Game) {
    let text = sgf(game);
    assert_eq!(Game::restore(&game.save()).as_ref(), Ok(game), "{text}");
    assert_eq!(&read(&text), game, "{text}");
    let mut played = Study::from_game(&Game::new(game.settings().clone()).unwrap());
    played.set_played(game).unwrap();
    assert_eq!(played.games()[0].main_line().actions(), game.actions(), "{text}");
    for whole in [Study::from_game(game), study(&text)] {
        assert_eq!(&whole.games()[0].main_line(), game, "{text}");
        assert_eq!((&whole.log()[..], whole.protocol()), (game.log(), game.settings().protocol), "{text}");
        assert_eq!(whole.to_sgf(None).unwrap(), text);
    }
    let card = share::read(&share::write(game, None)).unwrap();
    assert_eq!((card.settings(), card.log(), card.outcome()), (game.settings(), game.log(), game.outcome()));
    for format in [Format::Psq, Format::Text].into_iter().filter(|_| !game.moves().is_empty()) {
        match record::write(game, format, WriteOptions::default()) {
            Ok(stones) => {
                let back = record::read(&stones, options_of(game)).unwrap();
                assert_eq!((back.moves(), back.position().board()), (game.moves(), game.position().board()));
            }
            Err(error) => {
                assert!(error == Error::NeedsSgf && game.actions().contains(&Action::Pass), "{text}")
            }
        }
    }
}

/// It stops anywhere, and often within its opening.
fn random_game(rng: &mut Rng, settings: Settings) -> Game {
    let protocol = Protocol::ALL.get(rng.usize(..5)).copied();
    let size = Size::new(rng.choice([9, 15, 21]).unwrap()).unwrap();
    let mut game = Game::new(Settings { size, protocol, ..settings }).unwrap();
    let longest = rng.choice([12, 80]).unwrap();
    for _ in 0..rng.usize(..longest) {
        if game.outcome().is_none() {
            game.act(random_action(&game, &mut |count| rng.usize(..count))).unwrap();
        }
    }
    let endings = [Action::Draw, Action::Resign { seat: None }, Action::Resign { seat: Some(Seat::First) }];
    if let Some(ending) = endings.get(rng.usize(..6)).filter(|_| game.outcome().is_none()) {
        game.act(ending.clone()).unwrap();
    }
    game
}

#[test]
fn random_actions_read_back_the_same() {
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let rule = RULES[rng.usize(..4).min(2)];
        let mut game = random_game(rng, Settings { rule, ..Settings::default() });
        let after = rng.u32(..=game.moves().len() as u32);
        let details = game.details_mut();
        (details.black, details.white) = ("甲".into(), "乙".into());
        details.comments = vec![Comment { after, text: format!("seed {seed}") }];
        assert_survives(&game);
    }
}

#[test]
fn saves_and_share_codes_keep_the_conditions() {
    for seed in 0..500 {
        let rng = &mut Rng::with_seed(seed);
        let increment = [None, Some(rng.u32(1..)), Some(1000 * rng.u32(1..60))][rng.usize(..3)];
        let limit = TimeLimit { per_move: None, per_game: Some(600_000), increment };
        let settings = Settings { rule: Rule::Renju, limit, fouls_lose: rng.bool(), ..Settings::default() };
        let mut game = random_game(rng, settings);
        let sender = rng.choice([Black, White]);
        (game.details_mut().id, game.details_mut().sender) = (rng.u32(..), sender);
        let code = share::write(&game, sender);
        assert_eq!(code.starts_with("WZQ1"), game.is_plain(), "seed {seed}");
        assert_eq!(Game::restore(&game.save()).as_ref(), Ok(&game), "seed {seed}");
        assert_eq!(share::read(&code), Ok(game), "seed {seed}");
    }
}

#[test]
fn sgf_has_ordinary_moves_and_names_the_final_colours() {
    let mut game = opened(Protocol::Soosyrv8, "");
    (game.details_mut().black, game.details_mut().white) = ("first".into(), "second".into());
    act_all(&mut game, &format!("{SOOSYRV} pass b2"));
    let text = "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Soosyrv-8]PB[second]PW[first]\
        OPENING[h8 h9 j10 swap g7 declare:2 stay offer:i9,g9 pick:g9]\n\
        ;B[hh];W[hg];B[jf];W[gi];B[gg];W[ao];B[];W[bn])\n";
    assert_eq!(sgf(&game), text);
    assert_eq!(read(&text.to_uppercase()).log(), game.log());
    for (right, wrong) in [("B[jf]", "B[ff]"), ("swap ", ""), ("stay", "stey"), ("pick:g9", "pick:g9 a1")] {
        let game = read(&text.replace(right, wrong));
        assert_eq!((game.settings().protocol, game.moves().len()), (None, 7), "{wrong}");
        assert_eq!(notes(&game), ["opening-left-out"]);
    }
}

#[test]
fn the_opening_holds_only_for_lines_that_have_its_stones() {
    let game = opened(Protocol::Soosyrv8, SOOSYRV);
    let mut edited = Study::from_game(&game);
    edited.show(5).unwrap();
    edited.play(at("b2")).unwrap();
    assert_eq!(actions(&edited.position()), SOOSYRV.replace("a1", "b2"));
    edited.show(3).unwrap();
    assert_eq!((edited.position().settings().protocol, edited.log().len()), (None, 10));
    edited.play(at("c3")).unwrap();
    edited.promote();
    for mut whole in [study(&edited.to_sgf(None).unwrap()), edited] {
        assert_eq!((whole.log(), whole.protocol()), (vec![], None));
        assert_eq!(actions(&whole.games()[0].main_line()), "h8 h9 j10 c3");
        whole.show(3).unwrap();
        whole.choose(1).unwrap();
        assert_eq!(whole.log(), game.log());
        whole.remove();
        assert!(whole.to_sgf(None).unwrap().contains("RU[Renju]\n"));
    }
}

#[test]
fn a_pass_is_part_of_a_game_only_where_renju_allows_it() {
    let record = |root, rest| format!("(;SZ[15]{root};B[hh];W[aa];B[ii];W[ca];B[jh]{rest})");
    assert_eq!(actions(&read(&record("RU[Renju]", ";W[];B[oo]"))), "h8 a15 i7 c15 j8 pass o1");
    for rest in [";W[];B[]", ";W[];B[](;)", ";W[];B[](;)(;W[oo])"] {
        assert_eq!(read(&record("RU[Renju]RE[0]", rest)).outcome(), Some(Outcome::draw(Ending::Passed)));
    }
    let won = read(&record("RU[Renju]RE[B+R]", ";W[];B[]"));
    assert_eq!((winner(&won), won.log().len(), notes(&won)), (Some(Black), 5, vec!["final-passes"]));
    assert_eq!(read(&record("", ";W[];B[]")).settings().rule, Rule::Freestyle);
    for (root, rest) in
        [("RU[Freestyle]", ";W[];B[oo]"), ("RU[Renju]", ";W[];B[];W[oo]"), ("RU[Renju]", ";W[];W[oo]")]
    {
        assert_refused(&record(root, rest), "move-not-a-stone", Some(6));
        assert_eq!(study(&record(root, rest)).line().last(), Some(&Some(at("o1"))));
        assert_eq!(study(&record(root, rest)).games()[0].main_line().outcome(), None);
    }
    let drawn = &mut game(Rule::Renju, "h8 a15 i7 c15 j8");
    act_all(drawn, "pass pass");
    let text = record::write(drawn, Format::Text, WriteOptions { header: true, ..WriteOptions::default() });
    assert_eq!(winner(&read(&text.unwrap())), None);
}

/// `expected` is the actions of the opening, and then any note about them.
#[track_caller]
fn assert_opening(text: &str, protocol: Option<Protocol>, expected: &str) {
    let game = read(text);
    let about = ["protocol-guessed", "offers-unknown", "opening-left-out"];
    let said: Vec<_> = notes(&game).into_iter().filter(|code| about.contains(code)).collect();
    let found = format!("{} {}", actions(&game), said.join(" "));
    assert_eq!((game.settings().protocol, found.trim()), (protocol, expected), "{text}");
    assert_eq!(read(&study(text).to_sgf(None).unwrap()).log(), game.log(), "{text}");
}

#[test]
fn iwzq_gives_its_swap_and_its_offers() {
    let record = |marks| format!("(;{marks}SZ[15];B[hh];W[hg];B[jf];W[gi];B[gg];W[ii])");
    let stones = names(&read(&record("")));
    for (marks, middle, note) in [
        ("5A[I7]SW[True]", "declare:2 swap g7 offer:g9,i9", ""),
        ("5A[6,i7a1]SW[False]", "declare:4 stay g7 offer:g9,i7,i9,a15", ""),
        ("5A[]SW[True]", "declare:1 swap g7 offer:g9", " offers-unknown"),
    ] {
        let expected = format!("h8 h9 j10 {middle} pick:g9 i7{note}");
        assert_opening(&record(marks), Some(Protocol::Yamaguchi), &expected);
    }
    assert_opening(&record("5A[]SW[False]"), None, &stones);
    for marks in ["5A[h8]SW[True]", "5A[7]SW[True]", "5A[i7,i7]SW[True]", "5A[两打]SW[False]"] {
        assert_opening(&record(marks), None, &format!("{stones} opening-left-out"));
    }
}

#[test]
fn play_ok_gives_its_choices() {
    for (moves, protocol, expected) in [
        ("h4 white 3. -- g8", Some(Protocol::Swap2), "h8 h9 h4 stay g8"),
        ("h4 black", Some(Protocol::Swap2), "h8 h9 h4 swap"),
        ("h4 g8 3. f7 -- 4. black a1", Some(Protocol::Swap2), "h8 h9 h4 extend g8 f7 stay a1"),
        ("h4 g8 3. f7 -- 4. white --", Some(Protocol::Swap2), "h8 h9 h4 extend g8 f7 swap"),
        ("h4 g8 3. white f7", None, "h8 h9 h4 g8 f7 opening-left-out"),
        ("h4 g8 3. f7", None, "h8 h9 h4 g8 f7"),
    ] {
        assert_opening(&format!("[Site \"PlayOK\"]\n1. h8 h9 2. {moves} 1-0"), protocol, expected);
    }
}

#[test]
fn renju_net_gives_its_swaps_and_its_offers() {
    use Protocol::{Soosyrv8, Taraguchi10, Yamaguchi};
    const NINE: &str = "a1,a2,a3,a4,a5,a6,a7,a8,a9";
    const LEFT_OUT: &str = "j10 g7 g9 opening-left-out";
    let ten = format!("stay j10 swap g7 offer:g9,{NINE} pick:g9");
    for (rule, swap, alt, protocol, expected) in [
        ("Classic", "R", "i9", Some(Yamaguchi), "j10 declare:2 swap g7 offer:g9,i9 pick:g9"),
        ("Yamaguchi", "-", "i9, g9 a1", Some(Yamaguchi), "j10 declare:3 stay g7 offer:g9,i9,a1 pick:g9"),
        ("Soosyrv-8", "-R", "i9", Some(Soosyrv8), "j10 stay g7 declare:2 swap offer:g9,i9 pick:g9"),
        ("Soosyrv-8", "R-", "", Some(Soosyrv8), "j10 swap g7 declare:1 stay offer:g9 pick:g9 offers-unknown"),
        ("Taraguchi-10", "--RR-", "51", Some(Taraguchi10), "stay j10 swap g7 swap g9 stay"),
        ("Taraguchi-10", "--R-", NINE, Some(Taraguchi10), &ten),
        ("", "--RR-", "", Some(Taraguchi10), "stay j10 swap g7 swap g9 stay protocol-guessed"),
        ("Taraguchi-10", "--RR", NINE, None, LEFT_OUT),
        ("Soosyrv-8", "R", "i9", None, LEFT_OUT),
        ("Soosyrv-8", "R?", "i9", None, LEFT_OUT),
        ("Classic", "R", "", None, LEFT_OUT),
        ("Sakata", "R", "", None, LEFT_OUT),
        ("Soosyrv-8", "", "", None, "j10 g7 g9"),
    ] {
        let table = format!("<rules><rule id=\"7\" name=\"{rule}\"><info>x</info></rule></rules>");
        let game =
            format!("<game rule=\"7\" alt=\"{alt}\" swap=\"{swap}\"><move>h8 h9 j10 g7 g9</move></game>");
        let start = if protocol == Some(Taraguchi10) { "h8 stay h9" } else { "h8 h9" };
        let text = if rule.is_empty() { game } else { table + &game };
        assert_opening(&text, protocol, &format!("{start} {expected}"));
    }
}
