//! Records and share codes, for JavaScript.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::GameHandle;
use super::convert::{Failure, Input, failure};
use crate::Error;
use crate::record::{
    self, Fault, Format, MAX_BYTES, MAX_MESSAGE_BYTES, Options, Source, WriteOptions, share,
};

impl From<record::Error> for Failure {
    fn from(error: record::Error) -> Self {
        let mut thrown = failure(error.code(), &error);
        if let Some(number) = error.move_number() {
            thrown = thrown.with("move", number);
        }
        if let Some(text) = error.move_text() {
            thrown = thrown.with("text", text);
        }
        match error {
            record::Error::Move { fault: Fault::OffBoard(size), .. } => thrown.with("size", size.lines()),
            record::Error::BadSize(text) => thrown.with("sizeText", text),
            record::Error::BadSetup(cause) | record::Error::Syntax { cause, .. } => {
                thrown.with("detail", cause)
            }
            _ => thrown,
        }
    }
}

/// Checked before copying, as the module never gives memory back. `width` is the most bytes that a unit may take.
fn check_length(length: u32, most: usize, width: usize) -> Result<(), record::Error> {
    if length as usize > most {
        Err(record::Error::TooLarge)
    } else {
        record::check_room(width * length as usize)
    }
}

fn text_within(name: &str, value: &JsValue, most: usize) -> Result<String, Failure> {
    if value.is_string() {
        check_length(value.unchecked_ref::<JsString>().length(), most, 4)?;
    }
    Ok(Input::new(name, value).text_within(most)?)
}

pub(super) fn bounded_text(name: &str, value: &JsValue) -> Result<String, Failure> {
    text_within(name, value, MAX_MESSAGE_BYTES)
}

/// A record, copied into the module.
pub(super) enum Record {
    Text(String),
    Bytes(Vec<u8>),
}

impl Record {
    /// `input` is text or a `Uint8Array`.
    pub fn of(input: &JsValue) -> Result<Self, Failure> {
        Ok(match Input::new("a record", input).bytes() {
            Some(bytes) => {
                check_length(bytes.length(), MAX_BYTES, 1).map(|()| Self::Bytes(bytes.to_vec()))?
            }
            None => Self::Text(text_within("a record that is not bytes", input, MAX_BYTES)?),
        })
    }

    pub fn source(&self) -> Source<'_> {
        match self {
            Self::Text(text) => Source::Text(text),
            Self::Bytes(bytes) => Source::Bytes(bytes),
        }
    }
}

pub(super) const RECORD_OPTIONS: &[&str] = &["rule", "size", "encoding", "language"];

/// What the caller knows of a record.
pub(super) fn known(given: &Input) -> Result<Options, Error> {
    let mut known = Options::default();
    if let Some(rule) = given.optional("rule", Input::choice)? {
        known = known.with_rule(rule);
    }
    if let Some(size) = given.optional("size", Input::size)? {
        known = known.with_size(size);
    }
    if let Some(language) = given.optional("language", Input::word)? {
        known = known.with_language(&language);
    }
    given.optional("encoding", Input::word)?.map_or(Ok(known), |label| known.with_encoding(&label))
}

#[wasm_bindgen]
impl GameHandle {
    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(input: &JsValue, options: &JsValue) -> Result<Self, Failure> {
        let given = Input::new("options", options);
        let known = known(&given)?;
        let mut game = record::read(Record::of(input)?.source(), known)?;
        game.details_mut().id = given.optional("id", Input::whole)?.unwrap_or_default();
        game.set_fouls_lose(given.optional("foulsLose", Input::flag)?.unwrap_or_default());
        Ok(Self::with_game_allowing(game, options, RECORD_OPTIONS)?)
    }

    #[wasm_bindgen(js_name = toRecord)]
    pub fn to_record(&self, format: &JsValue, options: &JsValue) -> Result<String, Failure> {
        let format = match Input::new("the format", format).word().ok().as_deref() {
            Some("sgf") => Format::Sgf,
            Some("psq") => Format::Psq,
            Some("text") => Format::Text,
            _ => return Err(Error::BadOption("the format must be 'sgf', 'psq' or 'text'".into()).into()),
        };
        let given = Input::new("toRecord's options", options);
        given.allow_only(&[&["date", "header"]])?;
        let date = &given.optional("date", Input::text)?.unwrap_or_default();
        let header = given.optional("header", Input::flag)?.unwrap_or_default();
        Ok(record::write(self.game(), format, WriteOptions { date, header })?)
    }

    #[wasm_bindgen(js_name = fromShareCode)]
    pub fn from_share_code(text: &JsValue, options: &JsValue) -> Result<Self, Failure> {
        Ok(Self::with_game(share::read(&bounded_text("a share code", text)?)?, options)?)
    }

    #[wasm_bindgen(js_name = shareCode)]
    pub fn share_code(&self, options: &JsValue) -> Result<String, Failure> {
        let given = Input::new("shareCode's options", options);
        given.allow_only(&[&["sender"]])?;
        Ok(share::write(self.game(), given.optional("sender", Input::choice)?))
    }
}
