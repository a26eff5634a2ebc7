//! The wasm interface: what crosses the boundary, in each direction.

use js_sys::{JSON, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::wasm::{GameHandle, SeriesHandle};

fn js(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn point(col: u8, row: u8) -> JsValue {
    js(&format!(r#"{{"col":{col},"row":{row}}}"#))
}

fn place(point: &JsValue) -> JsValue {
    js(&format!(r#"{{"type":"place","point":{}}}"#, json(point)))
}

fn tap(game: &mut GameHandle, col: u8, row: u8) -> JsValue {
    let centre = game.view("centerOf", &point(col, row)).unwrap();
    game.view("touchStart", &centre).unwrap();
    game.view("touchEnd", &centre).unwrap()
}

#[wasm_bindgen_test]
fn what_is_missing_from_a_frame_is_null() {
    let frame = GameHandle::new(&JsValue::UNDEFINED).unwrap().view("redraw", &JsValue::NULL).unwrap();
    for name in ["winner", "ending", "placed", "notice"] {
        assert!(field(&frame, name).is_null(), "{name}");
    }
    assert_eq!(
        json(&field(&frame, "clocks")),
        r#"{"black":{"used":0,"left":null},"white":{"used":0,"left":null}}"#
    );
}

#[wasm_bindgen_test]
fn touches_fill_the_point_lists_and_raise_the_winner_flag() {
    let mut game = GameHandle::new(&js(r#"{"width":500,"size":9}"#)).unwrap();
    for col in 0..4 {
        tap(&mut game, col, 0);
        tap(&mut game, col, 8);
    }
    let frame = tap(&mut game, 4, 0);
    let shown = ["winner", "ending", "justEnded", "placed"].map(|name| json(&field(&frame, name)));
    assert_eq!(shown, [r#""black""#, r#""five""#, "true", r#"{"col":4,"row":0}"#]);
    let white = game.points(&"white".into()).unwrap();
    assert_eq!(json(&white), r#"[{"col":0,"row":8},{"col":1,"row":8},{"col":2,"row":8},{"col":3,"row":8}]"#);
}

#[wasm_bindgen_test]
fn a_bad_option_is_an_error_that_names_it() {
    for (options, name) in [
        (r#"{"size":4}"#, "size"),
        (r#"{"size":15.5}"#, "size"),
        (r#"{"rule":"caro"}"#, "rule"),
        (r#"{"width":"360"}"#, "width"),
        (r#"{"pixelRatio":0}"#, "pixelRatio"),
        (r#"{"confirm":1}"#, "confirm"),
        (r#"{"setup":{"black":3}}"#, "black"),
        (r#"{"timeLimit":{"perMove":-1}}"#, "perMove"),
        (r#"{"widht":360}"#, "widht"),
        ("[]", "options"),
    ] {
        let error = GameHandle::new(&js(options)).err().unwrap().0;
        assert_eq!(field(&error, "code"), "bad-option", "{options}");
        assert!(field(&error, "message").as_string().unwrap().contains(name), "{options}");
    }
}

#[wasm_bindgen_test]
fn a_refused_call_leaves_the_game_usable() {
    let mut game = GameHandle::new(&JsValue::NULL).unwrap();
    game.act(&place(&point(7, 7))).unwrap();
    let before = game.save();
    for (refusal, code) in [
        (game.act(&place(&point(7, 7))), "occupied"),
        (game.act(&place(&point(15, 0))), "off-board"),
        (game.act(&place(&js(r#"{"col":-1,"row":0}"#))), "bad-point"),
        (game.view("configure", &js(r#"{"size":9}"#)), "bad-option"),
        (game.tick(&f64::NAN.into()), "bad-option"),
        (game.show_move(&2.into()), "no-such-move"),
    ] {
        assert_eq!(field(&refusal.unwrap_err().0, "code"), code);
    }
    assert_eq!(game.save(), before);
}

#[wasm_bindgen_test]
fn a_series_reads_the_game_in_hand() {
    let (mut series, mut game) = (SeriesHandle::new(), GameHandle::new(&JsValue::NULL).unwrap());
    for wrong in [
        r#"{"grade":0}"#,
        r#"{"grade":11}"#,
        r#"{"grade":257}"#,
        r#"{"level":6}"#,
        r#"{"level":1,"grade":1}"#,
    ] {
        assert_eq!(
            field(&series.begin(&game, &js(wrong)).unwrap_err().into(), "code"),
            "bad-option",
            "{wrong}"
        );
    }
    series.begin(&game, &js(r#"{"level":4,"near":"white"}"#)).unwrap();
    game.resign(&"black".into()).unwrap();
    let standing = series.standing(&game).unwrap();
    assert_eq!(field(&standing, "grade"), 9);
    assert_eq!(
        json(&field(&standing, "near")),
        r#"{"seat":"second","colour":"white","wins":1,"canUndo":true,"canResign":false}"#
    );
}
