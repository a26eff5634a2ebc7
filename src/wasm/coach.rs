//! Threats, hints and reviews, for JavaScript.

use wasm_bindgen::prelude::*;

use super::GameHandle;
use super::convert::{Input, to_js};
use super::task::{Answer, Relay};
use crate::coach::threats;
use crate::engine::Engine;
use crate::game::Game;

#[wasm_bindgen]
impl GameHandle {
    #[wasm_bindgen(unchecked_return_type = "Threat[]")]
    pub fn threats(&self, colour: &JsValue) -> Answer {
        to_js(&threats(self.game().position(), Input::new("the colour", colour).choice()?))
    }
}

pub(super) async fn hint(engine: &mut Engine, game: &Game, options: &Input<'_>, relay: &Relay) -> Answer {
    options.allow_only(&[&["millis"]])?;
    to_js(&relay.run(engine.start_hint(game)?, |hint| to_js(&hint)).await?)
}

pub(super) async fn review(engine: &mut Engine, game: &Game, options: &Input<'_>, relay: &Relay) -> Answer {
    options.allow_only(&[&["millis"]])?;
    to_js(&relay.run(engine.start_review(game), |review| to_js(&review)).await?)
}
