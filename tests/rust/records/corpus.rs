use encoding_rs::GBK;
use wuziqi::record::{self, Format, Options, WriteOptions, share};
use wuziqi::rules::Rule;
use wuziqi::study::Study;

use super::protocols::assert_survives;
use super::{FORMATS, main_lines, names, notes, options_of, study};
use crate::common::{corpus_lines, corpus_path, json_game, json_points, json_protocol_game};

fn read_file(name: &str) -> Result<wuziqi::game::Game, record::Error> {
    let bytes = std::fs::read(corpus_path("records").join(name)).unwrap();
    record::read(&bytes[..], Options::default())
}

#[test]
#[ignore = "needs the corpus"]
fn real_files_give_their_main_line_or_their_error() {
    let lines = corpus_lines("records.jsonl");
    assert_eq!(lines.len(), 19);
    for line in lines {
        let name = line["file"].as_str().unwrap();
        match (read_file(name), line["error"].as_str()) {
            (Ok(game), None) => {
                assert_eq!(line["size"], game.size().lines(), "{name}");
                assert_eq!(game.moves(), json_points(&line["moves"]), "{name}");
            }
            // Its row is for a reader that cannot open it.
            (Ok(game), Some(_)) if name == "renlib.lib" => assert_eq!(names(&game), "h8 f9 h10 h9 g9 i7"),
            (Err(error), Some(expected)) => {
                assert!(error.to_string().starts_with(expected), "{name}: {error}")
            }
            (result, _) => panic!("{name}: {result:?}"),
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn real_files_say_what_was_left_out() {
    for (name, more_games, variations) in [
        ("five-games-no-semicolons.sgf", true, false),
        ("three-games.txt", true, false),
        ("utf8-declared-gb2312.sgf", true, true),
        ("gbk-opening-study.sgf", false, true),
        ("gowrite-variations.sgf", false, true),
        ("zjrenju.sgf", false, false),
        ("commas.txt", false, false),
    ] {
        let game = read_file(name).unwrap();
        let has = |code| notes(&game).contains(&code);
        assert_eq!((has("more-games"), has("variations")), (more_games, variations), "{name}");
    }
    let study = read_file("gbk-opening-study.sgf").unwrap();
    assert!(study.details().comments[0].text.starts_with("5手标记"));
}

#[test]
#[ignore = "needs the corpus"]
fn real_files_give_the_same_game_however_they_are_saved() {
    let lines = corpus_lines("records.jsonl");
    let wide =
        |c: char| if c.is_ascii_graphic() { char::from_u32(u32::from(c) + 0xFEE0).unwrap() } else { c };
    for line in lines.iter().filter(|line| line["error"].is_null()) {
        let name = line["file"].as_str().unwrap();
        let bytes = std::fs::read(corpus_path("records").join(name)).unwrap();
        let text = str::from_utf8(&bytes).map_or_else(|_| GBK.decode(&bytes).0, Into::into);
        let mut forms = vec![
            text.to_uppercase(),
            text.to_lowercase(),
            text.replace("\r\n", "\n").replace('\n', "\r"),
            text.replace('\n', "\n\n"),
            text.replace(' ', "\u{3000}").replace(',', "，"),
            format!("2026-03-01\n决赛 第 3 局\n\n{text}\n"),
        ];
        // Where comments hold full-width brackets, widening the others would change their meaning.
        forms.extend(text.is_ascii().then(|| text.chars().map(wide).collect()));
        for (index, form) in forms.iter().enumerate() {
            let utf16 =
                "\u{FEFF}".encode_utf16().chain(form.encode_utf16()).flat_map(u16::to_be_bytes).collect();
            for bytes in [form.as_bytes().to_vec(), GBK.encode(form).0.into_owned(), utf16] {
                let moves = record::read(&bytes[..], Options::default()).map(|game| game.moves().to_vec());
                assert_eq!(moves, Ok(json_points(&line["moves"])), "{name}, form {index}");
            }
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn tournament_games_survive_every_format_and_the_share_code() {
    let lines = corpus_lines("games.jsonl");
    assert_eq!(lines.len(), 1500);
    for line in lines {
        let game = json_game(&line);
        let records = FORMATS.map(|format| {
            let by_rule = Options::default().with_rule(game.settings().rule);
            let options = if format == Format::Text { options_of(&game) } else { by_rule };
            record::read(&record::write(&game, format, WriteOptions::default()).unwrap(), options)
        });
        for back in records.into_iter().chain([share::read(&share::write(&game, None))]) {
            let back = back.unwrap();
            assert_eq!(back.settings(), game.settings(), "{}", line["id"]);
            assert_eq!((back.moves(), back.outcome()), (game.moves(), game.outcome()), "{}", line["id"]);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn games_under_protocols_survive_every_format() {
    let lines = corpus_lines("protocols.jsonl");
    assert_eq!(lines.len(), 391);
    lines.iter().for_each(|line| assert_survives(&json_protocol_game(line)));
}

#[test]
#[ignore = "needs the corpus"]
fn games_from_sites_give_their_swaps_and_offers() {
    let (known, mut compared, mut opened) = (corpus_lines("protocols.jsonl"), 0, 0);
    for line in corpus_lines("sites.jsonl") {
        let text = line["text"].as_str().unwrap();
        let game = super::read(text);
        let is_marked = !text.contains("5A[]") || text.contains("SW[True]");
        assert_eq!(game.settings().protocol.is_some(), is_marked, "{text}");
        opened += usize::from(is_marked);
        if let Some(same) = known.iter().find(|other| other["moves"] == line["moves"]) {
            assert_eq!(game.log(), json_protocol_game(same).log(), "{text}");
            compared += 1;
        }
    }
    assert_eq!((compared, opened), (29, 51));
}

#[test]
#[ignore = "needs the corpus"]
fn games_from_sites_give_their_moves_and_winner() {
    let lines = corpus_lines("sites.jsonl");
    assert_eq!(lines.len(), 70);
    for line in &lines {
        let text = line["text"].as_str().unwrap();
        let game = record::read(&GBK.encode(text).0[..], Options::default()).expect(text);
        assert_eq!(game.moves(), json_points(&line["moves"]), "{text}");
        let winner = game.outcome().expect(text).winner;
        if let Some(expected) = line.get("winner") {
            assert_eq!((&serde_json::json!(winner), game.settings().rule), (expected, Rule::Renju), "{text}");
        }
        // Where a game from PlayOK ends in a five, this shows that its swap was followed.
        assert!(!notes(&game).contains(&"result-left-out"), "{text}");
    }
    for site in ["iwzq.com", "playok.com"] {
        let texts: Vec<_> = lines
            .iter()
            .filter(|line| line["site"] == site)
            .map(|line| line["text"].as_str().unwrap())
            .collect();
        assert_eq!(main_lines(&study(&texts.concat())), Vec::from_iter(texts.into_iter().map(super::moves)));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn real_files_open_whole_and_are_written_back() {
    for (name, games) in [
        ("five-games-no-semicolons.sgf", 5),
        ("three-games.txt", 3),
        ("utf8-declared-gb2312.sgf", 2),
        ("gowrite-variations.sgf", 1),
        ("gbk-opening-study.sgf", 1),
        ("renlib.lib", 1),
    ] {
        let bytes = std::fs::read(corpus_path("records").join(name)).unwrap();
        let whole = Study::from_record(&bytes[..], Options::default()).unwrap();
        assert_eq!(whole.games().len(), games, "{name}");
        assert_eq!(whole.games().iter().flat_map(|tree| tree.problems()).next(), None, "{name}");
        let written = whole.to_sgf(None).unwrap();
        assert_eq!(study(&written).to_sgf(None).unwrap(), written, "{name}");
        if name.ends_with(".sgf") {
            let source = str::from_utf8(&bytes).map_or_else(|_| GBK.decode(&bytes).0, Into::into);
            for counted in ["B[", "W[", "C[", "(", "]["] {
                let count = |text: &str| {
                    text.replace("PB[ ]PW[ ]", "").replace("]LB[", "][").matches(counted).count()
                };
                assert_eq!(count(&written), count(&source), "{name}: {counted}");
            }
        }
    }
}
