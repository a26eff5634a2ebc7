//! A study on a diagram, for JavaScript.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::GameHandle;
use super::convert::{Answer, Failure, Input, to_js};
use super::options::{VIEW_OPTIONS, only_view_options, view_options};
use super::record::{RECORD_OPTIONS, Record, known};
use super::task::TaskHandle;
use super::view;
use crate::Error;
use crate::game::Protocol;
use crate::record::{StudyFormat, Writer};
use crate::rules::Point;
use crate::study::{Edit, Problem, Study, StudyBoard, Tree};
use crate::view::Options;

/// A thousand times what a long day of study makes.
const MOST_EDITS: usize = 1 << 20;

/// Where a study stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct StudyInfo {
    game: u32,
    game_count: u32,
    line: Vec<Option<Point>>,
    shown: u32,
    next: Vec<Option<Point>>,
    is_main_line: bool,
    is_trying: bool,
    comment: String,
    given: u32,
    played: u32,
    protocol: Option<Protocol>,
    encoding: Option<String>,
    sample: String,
}

/// What is known of one game of a study, besides its main line.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct StudyGame {
    title: String,
    moves: u32,
    is_set_up: bool,
    date: String,
    has_variations: bool,
    unplayed: Vec<String>,
    problems: Vec<Problem>,
    problem_count: u32,
}

#[wasm_bindgen]
pub struct StudyHandle(StudyBoard);

impl StudyHandle {
    fn refresh(&mut self) -> Answer {
        to_js(&self.0.refresh()?)
    }

    fn what_to_write(
        &self,
        format: &JsValue,
        index: &JsValue,
    ) -> Result<(StudyFormat, Option<usize>), Error> {
        let format = match Input::new("the format", format).word()?.as_str() {
            "sgf" => StudyFormat::Sgf,
            "lib" => StudyFormat::RenLib,
            _ => return Err(Error::BadOption("a study's format must be 'sgf' or 'lib'".into())),
        };
        let game = (!index.is_undefined()).then(|| self.index(index)).transpose()?;
        Ok((format, game))
    }

    /// The open game, unless an index is given.
    fn index(&self, index: &JsValue) -> Result<usize, Error> {
        let index = Input::new("the game's index", index).if_given(Input::whole)?;
        let index = index.map_or(self.0.study().game_index(), |index| index as usize);
        self.0.study().game(index).map(|_| index)
    }

    fn tree(&self, index: &JsValue) -> Result<&Tree, Error> {
        self.0.study().game(self.index(index)?)
    }
}

#[wasm_bindgen]
pub struct WriterHandle(Writer);

#[wasm_bindgen]
impl WriterHandle {
    #[wasm_bindgen(unchecked_return_type = "Uint8Array | null")]
    pub fn piece(&mut self, study: &StudyHandle) -> Answer {
        Ok(self.0.piece(study.0.study())?.map_or(JsValue::NULL, |bytes| Uint8Array::from(&bytes[..]).into()))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}

#[wasm_bindgen]
impl StudyHandle {
    #[wasm_bindgen(js_name = fromGame)]
    pub fn from_game(game: &GameHandle, options: &JsValue) -> Result<Self, Failure> {
        let options = only_view_options(&Input::new("options", options), Options::default())?;
        Ok(Self(StudyBoard::new(Study::from_game(game.game()), options)?))
    }

    /// The task's result is a `StudyHandle`.
    #[wasm_bindgen(js_name = startReading)]
    pub fn start_reading(input: &JsValue, options: &JsValue) -> Result<TaskHandle, Failure> {
        let given = Input::new("options", options);
        given.allow_only(&[RECORD_OPTIONS, VIEW_OPTIONS])?;
        let (known, view) = (known(&given)?, view_options(&given, Options::default())?);
        view.check()?;
        let record = Record::of(input)?;
        TaskHandle::start(f64::INFINITY, |relay| async move {
            let study =
                relay.run(Study::start_reading(record.source(), known), |done| Ok(done.into())).await??;
            Ok(Self(StudyBoard::new(study, view)?).into())
        })
    }

    pub fn view(&mut self, name: &str, value: &JsValue) -> Answer {
        view::call(&mut self.0, name, value)
    }

    #[wasm_bindgen(js_name = toRecord, unchecked_return_type = "string | Uint8Array")]
    pub fn to_record(&self, format: &JsValue, index: &JsValue) -> Answer {
        let (format, game) = self.what_to_write(format, index)?;
        Ok(match format {
            StudyFormat::Sgf => self.0.study().to_sgf(game)?.into(),
            StudyFormat::RenLib => Uint8Array::from(&self.0.study().to_bytes(format, game)?[..]).into(),
        })
    }

    pub fn writer(&self, format: &JsValue, index: &JsValue) -> Result<WriterHandle, Failure> {
        let (format, game) = self.what_to_write(format, index)?;
        Ok(WriterHandle(Writer::new(self.0.study(), format, game)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Edit[]")]
    pub fn edits(&self, from: &JsValue) -> Answer {
        let from = Input::new("the first edit", from).whole()? as usize;
        to_js(&self.0.study().edits().get(from..).unwrap_or_default())
    }

    #[wasm_bindgen(js_name = applyEdits, unchecked_return_type = "Frame")]
    pub fn apply_edits(&mut self, edits: &JsValue) -> Answer {
        self.0.study_mut().apply_edits(Input::new("the edits", edits).list(MOST_EDITS, |edit| {
            Ok(Edit {
                kind: edit.needed("type")?.choice()?,
                game: edit.needed("game")?.whole()?,
                path: edit.needed("path")?.text()?,
                text: edit.optional("text", Input::text)?.unwrap_or_default(),
            })
        })?);
        self.refresh()
    }

    #[wasm_bindgen(js_name = setPlayed, unchecked_return_type = "Frame")]
    pub fn set_played(&mut self, game: &GameHandle) -> Answer {
        self.0.study_mut().set_played(game.game())?;
        self.refresh()
    }

    #[wasm_bindgen(unchecked_return_type = "StudyInfo")]
    pub fn info(&self) -> Answer {
        let study = self.0.study();
        to_js(&StudyInfo {
            game: study.game_index() as u32,
            game_count: study.games().len() as u32,
            line: study.line(),
            shown: study.shown() as u32,
            next: study.next_moves(),
            is_main_line: study.is_main_line(),
            is_trying: study.is_trying(),
            comment: study.comment().into(),
            sample: study.sample().into(),
            given: study.given_steps() as u32,
            played: study.played_steps() as u32,
            protocol: study.protocol(),
            encoding: study.encoding().map(str::to_ascii_lowercase),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Entry[]")]
    pub fn log(&self) -> Answer {
        to_js(&self.0.study().log())
    }

    #[wasm_bindgen(unchecked_return_type = "StudyGame")]
    pub fn about(&self, index: &JsValue) -> Answer {
        let tree = self.tree(index)?;
        to_js(&StudyGame {
            title: tree.title(),
            moves: tree.move_count() as u32,
            is_set_up: tree.is_set_up(),
            date: tree.date().into(),
            has_variations: tree.has_variations(),
            unplayed: tree.unplayed().into(),
            problems: tree.problems().into(),
            problem_count: tree.problem_count() as u32,
        })
    }

    #[wasm_bindgen(js_name = gamesWithProblems, unchecked_return_type = "number[]")]
    pub fn games_with_problems(&self) -> Answer {
        let faulty = (0_u32..).zip(self.0.study().games()).filter(|(_, tree)| tree.problem_count() > 0);
        to_js(&faulty.map(|(index, _)| index).collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = mainLine)]
    pub fn main_line(&self, index: &JsValue, options: &JsValue) -> Result<GameHandle, Failure> {
        Ok(GameHandle::with_game(self.tree(index)?.main_line(), options)?)
    }

    pub fn position(&self, options: &JsValue) -> Result<GameHandle, Failure> {
        Ok(GameHandle::with_game(self.0.study().position(), options)?)
    }

    #[wasm_bindgen(js_name = openGame, unchecked_return_type = "Frame")]
    pub fn open_game(&mut self, index: &JsValue) -> Answer {
        self.0.study_mut().open_game(Input::new("the game's index", index).whole()? as usize)?;
        self.refresh()
    }

    #[wasm_bindgen(js_name = showMove, unchecked_return_type = "Frame")]
    pub fn show_move(&mut self, count: &JsValue) -> Answer {
        self.0.study_mut().show(Input::new("the move to show", count).whole()? as usize)?;
        self.refresh()
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn choose(&mut self, index: &JsValue) -> Answer {
        self.0.study_mut().choose(Input::new("the variation's index", index).whole()? as usize)?;
        self.refresh()
    }

    #[wasm_bindgen(js_name = toMainLine, unchecked_return_type = "Frame")]
    pub fn show_main_line(&mut self) -> Answer {
        self.0.study_mut().show_main_line();
        self.refresh()
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn play(&mut self, point: &JsValue) -> Answer {
        to_js(&self.0.play(Input::new("a move", point).point()?)?)
    }

    pub fn keep(&mut self) {
        self.0.study_mut().keep();
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn discard(&mut self) -> Answer {
        self.0.study_mut().discard();
        self.refresh()
    }

    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, text: &JsValue) -> Result<(), Failure> {
        self.0.study_mut().set_comment(&Input::new("a comment", text).text()?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn promote(&mut self) -> Answer {
        self.0.study_mut().promote();
        self.refresh()
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn remove(&mut self) -> Answer {
        self.0.study_mut().remove();
        self.refresh()
    }
}
