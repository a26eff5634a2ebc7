//! Values and errors across the boundary.
//!
//! Input is read field by field rather than through serde, so that an error names its field, an unknown
//! field is refused, and no BigInt code enters the module. Every read of a value catches what it throws,
//! since an exception that passed through the module would leave the object in hand borrowed for ever. Every
//! length is checked before copying, since the module never gives memory back.

use std::fmt::Display;

use js_sys::{Array, ArrayBuffer, JsString, Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;
use wasm_bindgen::prelude::*;

use crate::Error;
use crate::engine::EngineError;
use crate::record::{MAX_BYTES, MAX_MESSAGE_BYTES};
use crate::rules::{Point, Size};

/// Longer than any name of a field or a choice.
const MAX_WORD: usize = 64;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object)]
    fn keys(value: &JsValue) -> Result<Array, JsValue>;
}

/// Plain data, or an error to throw.
pub type Answer = Result<JsValue, Failure>;

/// What a refused call throws.
#[derive(Debug)]
pub struct Failure(pub JsValue);

impl Failure {
    fn at(self, name: &str, point: Point) -> Self {
        self.with(name, to_js(&point).unwrap_or_default())
    }

    /// Adds one of the facts in the message as a field, so that a page can say it in its own words.
    #[must_use]
    pub fn with(self, name: &str, value: impl Into<JsValue>) -> Self {
        // Setting a property of a fresh Error cannot fail.
        _ = Reflect::set(&self.0, &name.into(), &value.into());
        self
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

/// An `Error` with a stable `code`.
pub fn failure(code: &str, message: &dyn Display) -> Failure {
    Failure(js_sys::Error::new(&message.to_string()).into()).with("code", code)
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let thrown = failure(error.code(), &error);
        match error {
            Error::OffBoard(point, size)
            | Error::Occupied(point, size)
            | Error::NotOffered(point, size)
            | Error::OutsideSquare { point, size, .. } => {
                thrown.at("point", point).with("size", size.lines())
            }
            Error::Symmetric { point, twin, .. } => thrown.at("point", point).at("twin", twin),
            Error::BadCount { least, most } => thrown.with("least", least).with("most", most),
            Error::NoSuchMove { asked, played } => thrown.with("move", asked).with("moveCount", played),
            Error::NewerSave(version) => thrown.with("version", version),
            _ => thrown,
        }
    }
}

impl From<EngineError> for Failure {
    fn from(error: EngineError) -> Self {
        failure(error.code(), &error)
    }
}

/// Plain data, with `null` for `None`, since `setData` rejects `undefined`.
pub fn to_js(value: &impl Serialize) -> Answer {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).map_err(|cause| Failure(cause.into()))
}

/// A value from JavaScript, with the name that errors give it.
pub struct Input<'a> {
    name: &'a str,
    /// `Err` holds what a getter or a Proxy threw in place of the value.
    value: Result<JsValue, JsValue>,
}

impl<'a> Input<'a> {
    pub fn new(name: &'a str, value: &JsValue) -> Self {
        Self { name, value: Ok(value.clone()) }
    }

    /// Reads it with one of the readers below, unless it is `undefined` or `null`.
    pub fn if_given<T>(&self, read: fn(&Self) -> Result<T, Error>) -> Result<Option<T>, Error> {
        (!self.is_missing()).then(|| read(self)).transpose()
    }

    /// A field, given or not. What is no object has none.
    pub fn child(&self, name: &'a str) -> Self {
        match &self.value {
            Ok(value) if value.is_object() => Self { name, value: Reflect::get(value, &name.into()) },
            Ok(_) => Self::new(name, &JsValue::UNDEFINED),
            Err(_) => Self { name: self.name, value: self.value.clone() },
        }
    }

    /// `None` where the field is not given.
    pub fn field(&self, name: &'a str) -> Option<Self> {
        Some(self.child(name)).filter(|child| !child.is_missing())
    }

    pub fn needed(&self, name: &'a str) -> Result<Self, Error> {
        self.field(name).ok_or_else(|| Error::BadOption(format!("{name} must be given")))
    }

    /// Refuses anything but nothing or an object whose keys are all in one of the lists.
    pub fn allow_only(&self, known: &[&[&str]]) -> Result<(), Error> {
        if self.is_missing() {
            return Ok(());
        }
        let value = self.value()?;
        if !value.is_object() || self.is_list()? {
            return Err(self.must_be("an object"));
        }
        for key in keys(value).map_err(|thrown| self.unreadable(&thrown))? {
            let key = Input::new("the name of a field", &key).word()?;
            if !known.iter().any(|list| list.contains(&key.as_str())) {
                return Err(Error::BadOption(format!("\"{key}\" cannot be given in {}", self.name)));
            }
        }
        Ok(())
    }

    pub fn number(&self) -> Result<f64, Error> {
        self.value()?
            .as_f64()
            .filter(|number| number.is_finite())
            .ok_or_else(|| self.must_be("a finite number"))
    }

    pub fn duration(&self) -> Result<f64, Error> {
        Some(self.number()?)
            .filter(|&millis| millis >= 0.0)
            .ok_or_else(|| Error::BadOption(format!("{} must not be negative", self.name)))
    }

    pub fn whole(&self) -> Result<u32, Error> {
        let whole = self.value()?.as_f64().filter(|&number| f64::from(number as u32) == number);
        whole.map(|number| number as u32).ok_or_else(|| self.must_be("a whole number, 0 or more"))
    }

    /// A number from 1 to 255. Zero stands for every other value, so that the caller's error gives its own range.
    pub fn small(&self) -> Result<u8, Error> {
        self.value()?;
        Ok(self.whole().ok().and_then(|number| number.try_into().ok()).unwrap_or(0))
    }

    pub fn flag(&self) -> Result<bool, Error> {
        self.value()?.as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    /// Text no longer than the longest message.
    pub fn text(&self) -> Result<String, Error> {
        self.text_within(MAX_MESSAGE_BYTES)
    }

    /// Text no longer than a name or a label.
    pub fn word(&self) -> Result<String, Error> {
        self.text_within(MAX_WORD)
    }

    /// Text that may be a save, which holds the comments of a whole record.
    pub fn save(&self) -> Result<String, Error> {
        let is_text = self.value.as_ref().is_ok_and(JsValue::is_string);
        let cause = if is_text { "it is too long" } else { "it is not text" };
        self.text_within(MAX_BYTES).map_err(|_| Error::BadSave(cause.into()))
    }

    /// The bytes, not yet copied, if this is a `Uint8Array`. A Proxy of one is not.
    pub fn bytes(&self) -> Option<&Uint8Array> {
        self.value.as_ref().ok().filter(|value| ArrayBuffer::is_view(value))?.dyn_ref()
    }

    /// One of an enum's names.
    pub fn choice<T: DeserializeOwned>(&self) -> Result<T, Error> {
        T::deserialize(StrDeserializer::<serde::de::value::Error>::new(&self.word()?))
            .map_err(|cause| Error::BadOption(format!("{}: {cause}", self.name)))
    }

    pub fn size(&self) -> Result<Size, Error> {
        Size::new(self.whole()?)
    }

    pub fn point(&self) -> Result<Point, Error> {
        let index = |name| u8::try_from(self.field(name)?.whole().ok()?).ok();
        let point = index("col").zip(index("row")).map(|(col, row)| Point { col, row });
        point.ok_or_else(|| {
            Error::BadPoint(format!(
                "{} needs a col and a row that are whole numbers on the board",
                self.name
            ))
        })
    }

    pub fn points(&self) -> Result<Vec<Point>, Error> {
        self.list(Size::MAX.area(), Self::point)
    }

    /// A list of at most `most` items, each read with one of the readers above.
    pub fn list<T>(&self, most: usize, read: fn(&Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        if !self.is_list()? {
            return Err(self.must_be("a list"));
        }
        let length = self.optional("length", Self::whole)?.unwrap_or(0);
        if length as usize > most {
            return Err(self.must_be(&format!("a list of at most {most}")));
        }
        let mut items = Vec::new();
        for index in 0..length {
            items.push(read(&Self { name: self.name, value: Reflect::get_u32(self.value()?, index) })?);
        }
        Ok(items)
    }

    /// Reads an optional field with one of the readers above.
    pub fn optional<T>(
        &self,
        name: &'a str,
        read: fn(&Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.child(name).if_given(read)
    }

    /// Whether getting it threw nothing.
    pub fn is_readable(&self) -> bool {
        self.value.is_ok()
    }

    fn value(&self) -> Result<&JsValue, Error> {
        self.value.as_ref().map_err(|thrown| self.unreadable(thrown))
    }

    fn is_missing(&self) -> bool {
        self.value.as_ref().is_ok_and(|value| value.is_undefined() || value.is_null())
    }

    fn is_list(&self) -> Result<bool, Error> {
        is_array(self.value()?).map_err(|thrown| self.unreadable(&thrown))
    }

    pub fn text_within(&self, most: usize) -> Result<String, Error> {
        let text = self.value()?.dyn_ref::<JsString>().ok_or_else(|| self.must_be("text"))?;
        if text.length() as usize > most {
            return Err(self.must_be(&format!("at most {most} characters long")));
        }
        Ok(text.into())
    }

    fn unreadable(&self, thrown: &JsValue) -> Error {
        let message = Reflect::get(thrown, &"message".into()).unwrap_or_else(|_| thrown.clone());
        let cause = Input::new("", &message).text_within(1000).unwrap_or_else(|_| "it threw".into());
        Error::BadOption(format!("{} could not be read: {cause}", self.name))
    }

    fn must_be(&self, kind: &str) -> Error {
        Error::BadOption(format!("{} must be {kind}", self.name))
    }
}
