//! The calls that a study has in common with a game and a diagram.

use wasm_bindgen::prelude::*;

use super::StudyHandle;
use crate::view::{Frame, Mark, Touch};
use crate::wasm::convert::{Input, to_js};
use crate::wasm::game::Centre;
use crate::wasm::options::{marks, only_view_options};
use crate::wasm::task::Answer;

#[wasm_bindgen]
impl StudyHandle {
    /// The study's own marks stay on the points that the list leaves free.
    #[wasm_bindgen(js_name = showMarks, unchecked_return_type = "Frame")]
    pub fn show_marks(&mut self, list: &JsValue) -> Answer {
        let (given, mut all) = (marks(Input::new("marks", list).given())?, self.study.marks());
        all.retain(|own| given.iter().all(|mark| mark.point != own.point));
        all.truncate(Mark::MAX_COUNT.saturating_sub(given.len()));
        all.extend(given);
        to_js(&self.diagram.show_marks(all)?)
    }

    #[wasm_bindgen(js_name = touchStart, unchecked_return_type = "Frame")]
    pub fn touch_start(&mut self, identifier: f64, x: f64, y: f64) -> Answer {
        to_js(&self.diagram.touch_start(Touch { identifier, x, y }))
    }

    #[wasm_bindgen(js_name = touchMove, unchecked_return_type = "Frame")]
    pub fn touch_move(&mut self, identifier: f64, x: f64, y: f64) -> Answer {
        to_js(&self.diagram.touch_move(Touch { identifier, x, y }))
    }

    #[wasm_bindgen(js_name = touchEnd, unchecked_return_type = "Frame")]
    pub fn touch_end(&mut self, identifier: f64, x: f64, y: f64) -> Answer {
        let mut lifted = self.diagram.touch_end(Touch { identifier, x, y });
        if let Some(Ok(played)) = lifted.chosen.map(|point| self.frame_after_move(point)) {
            lifted.commands.extend(played.commands);
            lifted = Frame { commands: lifted.commands, chosen: lifted.chosen, ..played };
        }
        to_js(&lifted)
    }

    #[wasm_bindgen(js_name = touchCancel, unchecked_return_type = "Frame")]
    pub fn touch_cancel(&mut self, identifier: f64, x: f64, y: f64) -> Answer {
        to_js(&self.diagram.touch_cancel(Touch { identifier, x, y }))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn animate(&mut self, elapsed_millis: &JsValue) -> Answer {
        to_js(&self.diagram.animate(Input::new("elapsedMillis", elapsed_millis).duration()?))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn redraw(&mut self) -> Answer {
        to_js(&self.diagram.redraw())
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn configure(&mut self, options: &JsValue) -> Answer {
        let options = only_view_options(&Input::new("configure's options", options), self.diagram.options())?;
        to_js(&self.diagram.configure(options)?)
    }

    #[wasm_bindgen(js_name = centerOf, unchecked_return_type = "Centre")]
    pub fn center_of(&self, point: &JsValue) -> Answer {
        let (x, y) = self.diagram.center_of(Input::new("the point", point).point()?)?;
        to_js(&Centre { x, y })
    }
}
