//! Threats, hints and reviews, for JavaScript.

use wasm_bindgen::prelude::*;

use super::GameHandle;
use super::convert::{Input, to_js};
use super::task::Answer;
use crate::coach::threats;

#[wasm_bindgen]
impl GameHandle {
    #[wasm_bindgen(unchecked_return_type = "Threat[]")]
    pub fn threats(&self, colour: &JsValue) -> Answer {
        to_js(&threats(self.game().position(), Input::new("the colour", colour).choice()?))
    }
}
