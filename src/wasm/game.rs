//! A game and its view, for JavaScript.

use wasm_bindgen::prelude::*;

use super::convert::{Answer, Failure, Input, to_js};
use super::options::{GAME_OPTIONS, VIEW_OPTIONS, new_game, view_options};
use super::view;
use crate::Error;
use crate::game::{Action, ActionType, Game};
use crate::view::{Options, Table};

#[wasm_bindgen]
pub struct GameHandle {
    pub(super) table: Table,
    /// The part of a millisecond that rounding has left over from the ticks so far.
    unticked: f64,
}

impl GameHandle {
    /// Sets out a game that was read from somewhere. It brings its own settings, so those in `options` are passed over.
    pub(super) fn with_game(game: Game, options: &JsValue) -> Result<Self, Error> {
        Self::with_game_allowing(game, options, &[])
    }

    /// `more` names the options that the caller has read itself.
    pub(super) fn with_game_allowing(game: Game, options: &JsValue, more: &[&str]) -> Result<Self, Error> {
        let options = Input::new("options", options);
        options.allow_only(&[GAME_OPTIONS, VIEW_OPTIONS, more])?;
        Ok(Self { table: Table::new(game, view_options(&options, Options::default())?)?, unticked: 0.0 })
    }

    pub(super) fn game(&self) -> &Game {
        self.table.game()
    }
}

#[wasm_bindgen]
impl GameHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Result<Self, Failure> {
        Ok(Self::with_game(new_game(&Input::new("options", options))?, options)?)
    }

    pub fn restore(text: &JsValue, options: &JsValue) -> Result<Self, Failure> {
        Ok(Self::with_game(Game::restore(&Input::new("the save", text).save()?)?, options)?)
    }

    pub fn copy(&self, count: &JsValue, options: &JsValue) -> Result<Self, Failure> {
        let count = Input::new("the moves to copy", count).if_given(Input::whole)?;
        let count = count.map_or(self.game().moves().len(), |count| count as usize);
        Ok(Self::with_game(self.game().replayed(count)?, options)?)
    }

    pub fn thumbnail(&self) -> String {
        self.table.thumbnail()
    }

    pub fn save(&self) -> String {
        self.game().save()
    }

    pub fn view(&mut self, name: &str, value: &JsValue) -> Answer {
        view::call(&mut self.table, name, value)
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn act(&mut self, action: &JsValue) -> Answer {
        to_js(&self.table.act(read_action(&Input::new("an action", action))?)?)
    }

    #[wasm_bindgen(js_name = markOffers, unchecked_return_type = "Frame")]
    pub fn mark_offers(&mut self, points: &JsValue) -> Answer {
        to_js(&self.table.mark_offers(Input::new("the offers", points).points()?)?)
    }

    #[wasm_bindgen(js_name = takeBack, unchecked_return_type = "Frame")]
    pub fn take_back(&mut self, seat: &JsValue) -> Answer {
        to_js(&self.table.take_back(Input::new("the seat", seat).choice()?))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn undo(&mut self) -> Answer {
        to_js(&self.table.undo())
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn resign(&mut self, colour: &JsValue) -> Answer {
        let seat = self.game().seat(Input::new("the colour that resigns", colour).choice()?);
        to_js(&self.table.act(Action::Resign { seat: Some(seat) })?)
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn reset(&mut self) -> Answer {
        to_js(&self.table.reset())
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn tick(&mut self, elapsed_millis: &JsValue) -> Answer {
        let due = Input::new("elapsedMillis", elapsed_millis).duration()? + self.unticked;
        let whole = (due + 0.5).floor();
        self.unticked = due - whole;
        to_js(&self.table.tick(whole as u32))
    }

    #[wasm_bindgen(js_name = showMove, unchecked_return_type = "Frame")]
    pub fn show_move(&mut self, count: &JsValue) -> Answer {
        to_js(&self.table.show_move(Input::new("the move to show", count).whole()? as usize)?)
    }

    #[wasm_bindgen(js_name = showHint, unchecked_return_type = "Frame")]
    pub fn show_hint(&mut self, point: &JsValue) -> Answer {
        let point = Input::new("a hint", point).if_given(Input::point)?;
        to_js(&self.table.show_hint(point)?)
    }
}

fn read_action(given: &Input) -> Result<Action, Error> {
    let (action, fields): (_, &[&str]) = match given.needed("type")?.choice()? {
        ActionType::Place => (Action::Place { point: given.child("point").point()? }, &["point"]),
        ActionType::Swap => (Action::Swap, &[]),
        ActionType::Stay => (Action::Stay, &[]),
        ActionType::Extend => (Action::Extend, &[]),
        ActionType::Declare => (Action::Declare { count: given.needed("count")?.small()? }, &["count"]),
        ActionType::Offer => (Action::Offer { points: given.needed("points")?.points()? }, &["points"]),
        ActionType::Pick => (Action::Pick { point: given.child("point").point()? }, &["point"]),
        ActionType::Pass => (Action::Pass, &[]),
        ActionType::Resign => (Action::Resign { seat: given.optional("seat", Input::choice)? }, &["seat"]),
        ActionType::Draw => (Action::Draw, &[]),
    };
    given.allow_only(&[&["type"], fields])?;
    Ok(action)
}
