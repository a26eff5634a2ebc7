//! Values and errors across the boundary.
//!
//! Input is read field by field rather than through serde, so that an error names its field, an unknown
//! field is refused, and no BigInt code enters the module.

use std::fmt::Display;

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;
use wasm_bindgen::prelude::*;

use crate::Error;
use crate::rules::{Point, Size};

/// An `Error` with a stable `code`, to throw.
pub fn failure(code: &str, message: &dyn Display) -> JsValue {
    let error = js_sys::Error::new(&message.to_string());
    // Setting a property of a fresh Error cannot fail.
    _ = Reflect::set(&error, &"code".into(), &code.into());
    error.into()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        failure(error.code(), &error)
    }
}

/// Plain data, with `null` for `None`, since `setData` rejects `undefined`.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true))?)
}

/// A value from JavaScript, with the name that errors give it.
pub struct Input<'a> {
    name: &'a str,
    value: JsValue,
}

impl<'a> Input<'a> {
    pub fn new(name: &'a str, value: &JsValue) -> Self {
        Self { name, value: value.clone() }
    }

    /// `None` for `undefined` and `null`.
    pub fn given(self) -> Option<Self> {
        (!self.value.is_undefined() && !self.value.is_null()).then_some(self)
    }

    /// `None` where the field is not given, or this is no object.
    pub fn field(&self, name: &'a str) -> Option<Self> {
        let value = self.value.is_object().then(|| Reflect::get(&self.value, &name.into()).ok())??;
        Self { name, value }.given()
    }

    /// Refuses anything but nothing or an object whose keys are all in one of the lists.
    pub fn allow_only(&self, known: &[&[&str]]) -> Result<(), Error> {
        if self.value.is_undefined() || self.value.is_null() {
            return Ok(());
        }
        if !self.value.is_object() || Array::is_array(&self.value) {
            return Err(self.must_be("an object"));
        }
        let mut keys =
            Object::keys(self.value.unchecked_ref::<Object>()).into_iter().filter_map(|key| key.as_string());
        match keys.find(|key| !known.iter().any(|list| list.contains(&key.as_str()))) {
            Some(key) => Err(Error::BadOption(format!("\"{key}\" cannot be given in {}", self.name))),
            None => Ok(()),
        }
    }

    pub fn number(&self) -> Result<f64, Error> {
        self.value.as_f64().filter(|number| number.is_finite()).ok_or_else(|| self.must_be("a finite number"))
    }

    pub fn whole(&self) -> Result<u32, Error> {
        let whole = self.value.as_f64().filter(|&number| f64::from(number as u32) == number);
        whole.map(|number| number as u32).ok_or_else(|| self.must_be("a whole number, 0 or more"))
    }

    pub fn flag(&self) -> Result<bool, Error> {
        self.value.as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn text(&self) -> Result<String, Error> {
        self.value.as_string().ok_or_else(|| self.must_be("text"))
    }

    /// One of an enum's names.
    pub fn choice<T: DeserializeOwned>(&self) -> Result<T, Error> {
        T::deserialize(StrDeserializer::<serde::de::value::Error>::new(&self.text()?))
            .map_err(|cause| Error::BadOption(format!("{}: {cause}", self.name)))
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
        if !Array::is_array(&self.value) {
            return Err(self.must_be("a list"));
        }
        let mut items = Vec::new();
        for value in self.value.unchecked_ref::<Array>().iter() {
            if items.len() == most {
                return Err(self.must_be(&format!("a list of at most {most}")));
            }
            items.push(read(&Self { name: self.name, value })?);
        }
        Ok(items)
    }

    /// Reads an optional field with one of the readers above.
    pub fn optional<T>(
        &self,
        name: &'a str,
        read: fn(&Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.field(name).as_ref().map(read).transpose()
    }

    fn must_be(&self, kind: &str) -> Error {
        Error::BadOption(format!("{} must be {kind}", self.name))
    }
}
