//! What must hold of any input, shared by the fuzz targets.

use std::collections::BTreeSet;

use wuziqi::game::Game;
use wuziqi::record::{self, Error, Format, Options, StudyFormat, WriteOptions, share};
use wuziqi::study::Study;

/// Reading never panics, a refusal names its move, and a game that is read can be written and read again.
pub fn record(bytes: &[u8]) {
    study(bytes);
    match record::read(bytes, Options::default()) {
        Ok(game) => survives_every_format(&game),
        Err(error) => {
            let message = error.to_string();
            assert!(error.move_number().is_none_or(|number| message.contains(&format!("move {number}"))));
        }
    }
}

/// A study that is read loses nothing when it is written and read again, and can be stepped through.
fn study(bytes: &[u8]) {
    let Ok(mut study) = Study::from_record(bytes, Options::default()) else { return };
    let mut back = Study::from_record(study.to_sgf(None).unwrap().as_str(), Options::default()).unwrap();
    assert_eq!(back.games().len(), study.games().len());
    for index in 0..study.games().len() {
        assert_eq!(back.games()[index].problems(), []);
        let [ours, theirs] = [&mut study, &mut back].map(|study| {
            let game = study.games()[index].main_line();
            (game.settings().clone(), game.log().to_vec(), game.outcome(), lines(study, index))
        });
        assert_eq!(ours, theirs);
    }
    match study.to_bytes(StudyFormat::RenLib, Some(0)) {
        Ok(library) => {
            let rule = study.games()[0].main_line().settings().rule;
            let mut back = Study::from_record(&library[..], Options::default().with_rule(rule)).unwrap();
            assert_eq!(back.games()[0].problems(), []);
            assert_eq!(lines(&mut back, 0), lines(&mut study, 0));
        }
        Err(error) => assert_eq!(error, Error::NeedsSgf),
    }
}

/// The moves that lead to each step of a game. Joining variations that begin alike changes none of them.
fn lines(study: &mut Study, index: usize) -> BTreeSet<Vec<(u8, u8)>> {
    fn visit(study: &mut Study, step: usize, line: &[(u8, u8)], found: &mut BTreeSet<Vec<(u8, u8)>>) {
        assert!(study.marks().iter().all(|mark| study.position().size().contains(mark.point)));
        let logged: Vec<_> = study.log().iter().filter_map(|entry| entry.action.stone()).collect();
        assert!(study.line().into_iter().flatten().take(logged.len()).eq(logged));
        found.insert(line.to_vec());
        for (choice, point) in study.next_moves().into_iter().enumerate() {
            study.show(step).unwrap();
            study.choose(choice).unwrap();
            let longer =
                Vec::from_iter(line.iter().copied().chain(point.map(|point| (point.col, point.row))));
            visit(study, step + 1, &longer, found);
        }
    }
    let mut found = BTreeSet::new();
    study.open_game(index).unwrap();
    study.show(0).unwrap();
    visit(study, 0, &[], &mut found);
    found
}

pub fn survives_every_format(game: &Game) {
    let options = Options::default().with_rule(game.settings().rule).with_size(game.size());
    for format in [Format::Sgf, Format::Psq, Format::Text] {
        match record::write(game, format, WriteOptions::default())
            .and_then(|text| record::read(&text, options))
        {
            Ok(back) => {
                assert_eq!((back.moves(), &back.settings().setup), (game.moves(), &game.settings().setup));
                assert_eq!(back.position().board(), game.position().board());
                if format == Format::Sgf {
                    assert_eq!(
                        (back.log(), back.settings().protocol),
                        (game.log(), game.settings().protocol)
                    );
                }
            }
            Err(Error::NeedsSgf) => assert_ne!(format, Format::Sgf),
            Err(Error::Empty) => assert!(format == Format::Text && game.moves().is_empty()),
            Err(error) => panic!("{format:?}: {error}"),
        }
    }
    let back = share::read(&share::write(game, None)).unwrap();
    assert_eq!((back.settings(), back.log(), back.outcome()), (game.settings(), game.log(), game.outcome()));
}
