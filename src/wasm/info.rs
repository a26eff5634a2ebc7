//! What JavaScript may ask of a game without changing it.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::GameHandle;
use super::convert::{Answer, Failure, Input, to_js};
use crate::game::{Comment, Ending, Note, Outcome, Protocol, Seat, TimeLimit};
use crate::rules::{Colour, Foul, Handicap, Point, Rule, Setup};
use crate::view::Clocks;

/// What is known of a game, besides its moves.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Info {
    size: u8,
    rule: Rule,
    protocol: Option<Protocol>,
    fouls_lose: bool,
    setup: InfoSetup,
    time_limit: TimeLimit,
    id: u32,
    players: Players,
    seats: Seats,
    turn: Option<Colour>,
    winner: Option<Colour>,
    ending: Option<Ending>,
    move_count: u32,
    clocks: Clocks,
    sender: Option<Colour>,
    comments: Vec<Comment>,
    notes: Vec<Note>,
}

#[derive(Serialize, Tsify)]
pub(super) struct InfoSetup {
    black: Vec<Point>,
    white: Vec<Point>,
    turn: Colour,
}

impl From<Setup> for InfoSetup {
    fn from(Setup { black, white, turn }: Setup) -> Self {
        Self { black, white, turn }
    }
}

#[derive(Serialize, Tsify)]
struct Players {
    black: String,
    white: String,
}

/// The colour that each seat plays.
#[derive(Serialize, Tsify)]
struct Seats {
    first: Colour,
    second: Colour,
}

#[derive(Serialize, Tsify)]
struct ForbiddenPoint {
    col: u8,
    row: u8,
    kind: Foul,
}

#[wasm_bindgen]
impl GameHandle {
    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(&self, point: &JsValue) -> Result<String, Failure> {
        let (point, size) = (Input::new("the point", point).point()?, self.game().size());
        size.check(point)?;
        Ok(point.name(size))
    }

    #[wasm_bindgen(unchecked_return_type = "Handicap | null")]
    pub fn handicap(&self) -> Answer {
        to_js(&Handicap::of(&self.game().settings().setup, self.game().size()))
    }

    #[wasm_bindgen(js_name = runningClock, unchecked_return_type = "Colour | null")]
    pub fn running_clock(&self) -> Answer {
        to_js(&self.game().running_clock())
    }

    #[wasm_bindgen(js_name = isDeclared)]
    pub fn is_declared(&self) -> bool {
        self.game().outcome().is_some_and(Outcome::is_declared)
    }

    #[wasm_bindgen(unchecked_return_type = "Phase | null")]
    pub fn phase(&self) -> Answer {
        to_js(&self.game().phase())
    }

    #[wasm_bindgen(unchecked_return_type = "Action[]")]
    pub fn actions(&self) -> Answer {
        to_js(&self.game().actions())
    }

    #[wasm_bindgen(unchecked_return_type = "Entry[]")]
    pub fn log(&self) -> Answer {
        to_js(&self.game().log().to_vec())
    }

    #[wasm_bindgen(unchecked_return_type = "Point[]")]
    pub fn offers(&self) -> Answer {
        to_js(&self.table.offers().to_vec())
    }

    #[wasm_bindgen(js_name = canTakeBack)]
    pub fn can_take_back(&self, seat: &JsValue) -> Result<bool, Failure> {
        Ok(self.game().moves_after_take_back(Input::new("the seat", seat).choice()?).is_some())
    }

    #[wasm_bindgen(unchecked_return_type = "Point[]")]
    pub fn moves(&self) -> Answer {
        to_js(&self.game().moves().to_vec())
    }

    #[wasm_bindgen(unchecked_return_type = "Point[]")]
    pub fn points(&self, colour: &JsValue) -> Answer {
        to_js(&self.game().points(Input::new("colour", colour).choice()?).collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = forbiddenPoints, unchecked_return_type = "ForbiddenPoint[]")]
    pub fn forbidden_points(&self) -> Answer {
        let points = self.game().position().forbidden_points().into_iter();
        to_js(&points.map(|(Point { col, row }, kind)| ForbiddenPoint { col, row, kind }).collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "Info")]
    pub fn info(&self) -> Answer {
        let game = self.game();
        let (settings, details) = (game.settings().clone(), game.details().clone());
        to_js(&Info {
            size: settings.size.lines(),
            rule: settings.rule,
            protocol: settings.protocol,
            fouls_lose: settings.fouls_lose,
            setup: settings.setup.into(),
            time_limit: settings.limit,
            id: details.id,
            players: Players { black: details.black, white: details.white },
            seats: Seats { first: game.colour(Seat::First), second: game.colour(Seat::Second) },
            turn: game.turn(),
            winner: game.outcome().and_then(|outcome| outcome.winner),
            ending: game.outcome().map(|outcome| outcome.ending),
            move_count: game.moves().len() as u32,
            clocks: Clocks::of(game),
            sender: details.sender,
            comments: details.comments,
            notes: details.notes,
        })
    }
}
