//! The calls on any board. wasm-bindgen exports no traits, so each handle passes them here by name.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{Answer, Input, to_js};
use super::options::{marks, only_view_options};
use crate::Error;
use crate::view::{Touch, View};

#[derive(Serialize, Tsify)]
struct Centre {
    x: f64,
    y: f64,
}

pub fn call(view: &mut dyn View, name: &str, value: &JsValue) -> Answer {
    let given = |name| Input::new(name, value);
    to_js(&match name {
        "touchStart" => view.touch_start(touch(value)),
        "touchMove" => view.touch_move(touch(value)),
        "touchEnd" => view.touch_end(touch(value)),
        "touchCancel" => view.touch_cancel(touch(value)),
        "hover" => {
            let Touch { x, y, .. } = touch(value);
            view.hover(Some((x, y)).filter(|_| x.is_finite() && y.is_finite()))
        }
        "showCursor" => view.show_cursor(given("isShown").flag()?),
        "moveCursor" => view.move_cursor(given("the arrow").choice()?),
        "pressCursor" => view.press_cursor(),
        "animate" => view.animate(given("elapsedMillis").duration()?),
        "showFive" => view.show_five(),
        "redraw" => view.redraw(),
        "configure" => view.configure(only_view_options(&given("configure's options"), view.options())?)?,
        "showMarks" => view.show_marks(marks(&given("marks"))?)?,
        "centerOf" => {
            let (x, y) = view.center_of(given("the point").point()?)?;
            return to_js(&Centre { x, y });
        }
        _ => return Err(Error::BadOption(format!("\"{name}\" is no call on a board")).into()),
    })
}

/// A touch is never refused. What is not a number becomes NaN, which a gesture ignores: `null` must not turn
/// into the corner.
fn touch(value: &JsValue) -> Touch {
    let given = Input::new("a touch", value);
    let number = |field: Input| field.number().unwrap_or(f64::NAN);
    Touch {
        identifier: given.field("identifier").filter(Input::is_readable).map_or(0.0, number),
        x: number(given.child("x")),
        y: number(given.child("y")),
    }
}
