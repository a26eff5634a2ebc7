//! A series, for JavaScript.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::GameHandle;
use super::convert::{Answer, Failure, Input, to_js};
use super::options::grade;
use crate::engine::Grade;
use crate::game::Seat;
use crate::rules::Colour;
use crate::series::{Advice, Opponent, Player, Score, Series};

/// Where a series stands, with the game in hand.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Standing {
    grade: Option<u8>,
    /// The option `level` that stands for the grade, if one does.
    level: Option<u8>,
    near: PlayerStanding,
    far: PlayerStanding,
    draws: u32,
    assisted: bool,
    scored: bool,
    fixed_moves: u32,
    undo_needs_consent: bool,
    advice: Option<Advice>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PlayerStanding {
    seat: Seat,
    colour: Colour,
    wins: u32,
    can_undo: bool,
    can_resign: bool,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct SeriesHandle(Series);

#[wasm_bindgen]
impl SeriesHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn restore(text: &JsValue) -> Result<Self, Failure> {
        Ok(Self(Series::restore(&Input::new("the save", text).save()?)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(&self, game: &GameHandle) -> Answer {
        let (series, game) = (&self.0, game.game());
        let (score, grade) = (series.score(game), series.opponent().grade());
        let side = |player, wins| PlayerStanding {
            seat: series.seat(player),
            colour: game.colour(series.seat(player)),
            wins,
            can_undo: series.can_undo(game, player),
            can_resign: series.resignation(game, player).is_ok(),
        };
        to_js(&Standing {
            grade: grade.map(Grade::get),
            level: (1..=5).find(|&level| Grade::of_level(level).ok() == grade),
            near: side(Player::Near, score.near),
            far: side(Player::Far, score.far),
            draws: score.draws,
            assisted: series.is_assisted(),
            scored: series.is_scored(),
            fixed_moves: series.fixed_moves(),
            undo_needs_consent: series.undo_needs_consent(game),
            advice: series.advice(game),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Score[]")]
    pub fn scores(&self, game: &GameHandle) -> Answer {
        let against = |opponent| self.0.score_against(opponent, game.game());
        to_js(&Opponent::all().map(against).collect::<Vec<Score>>())
    }

    pub fn begin(&mut self, last: &GameHandle, options: &JsValue) -> Result<(), Failure> {
        let options = Input::new("begin's options", options);
        options.allow_only(&[&["level", "grade", "near"]])?;
        let grade = grade(&options)?;
        let near = options.optional("near", Input::choice)?;
        self.0.begin(
            last.game(),
            grade.map_or(Opponent::Person, Opponent::Computer),
            near.unwrap_or(Colour::Black),
        );
        Ok(())
    }

    pub fn rematch(&mut self, last: &GameHandle) {
        self.0.rematch(last.game());
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn undo(&mut self, game: &mut GameHandle, player: &JsValue) -> Answer {
        let player = Input::new("player", player).choice()?;
        to_js(&game.table.change(|game| self.0.undo(game, player)))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn resign(&self, game: &mut GameHandle, player: &JsValue) -> Answer {
        let player = Input::new("player", player).choice()?;
        let action = self.0.resignation(game.game(), player)?;
        to_js(&game.table.act(action)?)
    }

    #[wasm_bindgen(js_name = leaveUnscored)]
    pub fn leave_unscored(&mut self) {
        self.0.leave_unscored();
    }

    #[wasm_bindgen(js_name = fixMoves)]
    pub fn fix_moves(&mut self, count: &JsValue) -> Result<(), Failure> {
        self.0.fix_moves(Input::new("count", count).whole()?);
        Ok(())
    }

    pub fn assist(&mut self) {
        self.0.assist();
    }

    #[wasm_bindgen(js_name = clearScore)]
    pub fn clear_score(&mut self) {
        self.0.clear_score();
    }
}
