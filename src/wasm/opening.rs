//! The named openings, for JavaScript.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::GameHandle;
use super::convert::{Answer, Input, to_js};
use crate::engine::opening_chance;
use crate::rules::{Opening, Point, Size};

/// An opening, with its moves as books print them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct NamedOpening {
    name: &'static str,
    chinese_name: &'static str,
    direct: bool,
    moves: Vec<Point>,
    /// Black's chance under renju on 15 lines with no protocol, as the engine estimates it.
    chance: f64,
}

impl NamedOpening {
    pub(super) fn new(opening: Opening, size: Size) -> Option<Self> {
        let moves = opening.moves(size)?.to_vec();
        Some(Self {
            name: opening.name(),
            chinese_name: opening.chinese_name(),
            direct: opening.is_direct(),
            moves,
            chance: f64::from((opening_chance(opening) * 100.0).round()) / 100.0,
        })
    }
}

#[wasm_bindgen(js_name = allOpenings, unchecked_return_type = "NamedOpening[]")]
pub fn all_openings(size: &JsValue) -> Answer {
    let size = Input::new("size", size).size()?;
    to_js(&Opening::all().filter_map(|opening| NamedOpening::new(opening, size)).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = openingOf, unchecked_return_type = "NamedOpening | null")]
pub fn opening_of(game: &GameHandle) -> Answer {
    let (settings, moves) = (game.game().settings(), game.game().moves());
    let opening = Opening::of(settings.size, &settings.setup, moves);
    to_js(&opening.and_then(|opening| NamedOpening::new(opening, settings.size)))
}
