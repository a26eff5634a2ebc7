//! A room's logic, its messages and its uptime, with the time handed in.

use serde_json::{Value, json};
use wuziqi_rules::game::{Action, Seat};
use wuziqi_rules::{Point, Size};
use wuziqi_server::protocol::{Incoming, Outgoing, Refusal, RoomCode, Token, read_object};
use wuziqi_server::room::{LAG, Room, Verdict};
use wuziqi_server::uptime::{GRACE, MAX_GAP, Uptime};

const ANN: &str = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";
const BOB: &str = "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb";
const EVE: &str = "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee";

fn token(text: &str) -> Token {
    text.to_string().try_into().unwrap()
}

fn value(message: &Outgoing) -> Value {
    serde_json::from_str(&message.text()).unwrap()
}

fn make(request: &Value) -> Result<Room, Refusal> {
    Room::new(&read_object(request.to_string().as_bytes())?)
}

fn place(seq: u8, col: u8, row: u8) -> Value {
    json!({ "type": "act", "seq": seq, "action": { "type": "place", "point": { "col": col, "row": row } } })
}

/// An action, named as in a save.
fn act(seq: usize, name: &str) -> Value {
    json!({ "type": "act", "seq": seq, "action": Action::from_name(name, Size::default()).unwrap() })
}

fn resign() -> Value {
    json!({ "type": "act", "seq": 0, "action": { "type": "resign" } })
}

fn ask(what: &str) -> Value {
    json!({ "type": "ask", "what": what })
}

fn answer(what: &str, agrees: bool) -> Value {
    json!({ "type": "answer", "what": what, "agrees": agrees })
}

fn in_epoch(epoch: u32, mut message: Value) -> Value {
    message["epoch"] = epoch.into();
    message
}

/// A room whose every change goes through its stored form, as if the server restarted each time.
struct Table {
    room: Room,
    now: i64,
    may_claim: Option<Seat>,
}

impl Table {
    /// Ann has the first seat, and the second is free.
    fn invited(options: Value) -> Self {
        let room = make(&json!({ "token": ANN, "seat": "first", "options": options })).unwrap();
        Self { room, now: 1_000_000, may_claim: None }
    }

    fn seated(options: Value) -> Self {
        let mut table = Self::invited(options);
        table.join(BOB);
        table
    }

    fn join(&mut self, who: &str) -> Value {
        self.ok(who, json!({ "type": "join", "token": who }));
        self.state(who)["you"].clone()
    }

    fn state(&self, who: &str) -> Value {
        value(&self.room.state(self.room.owner(&token(who)), self.now))
    }

    /// Gives the message that follows, or `null` if none does.
    fn send(&mut self, who: &str, message: Value) -> Result<Value, Refusal> {
        let message = Incoming::read(&message.to_string())?;
        Ok(match self.room.judge(self.room.owner(&token(who)), &message, self.may_claim, self.now)? {
            Verdict::Unchanged => Value::Null,
            Verdict::Repeated(acted) => value(&acted),
            Verdict::Changed(next) => {
                let acted = next.acted_since(&self.room, self.now);
                self.store(&next);
                acted.map_or_else(|| self.state(who), |acted| value(&acted))
            }
        })
    }

    #[track_caller]
    fn ok(&mut self, who: &str, message: Value) -> Value {
        self.send(who, message).unwrap()
    }

    fn store(&mut self, next: &Room) {
        assert_eq!(next.version(), self.room.version() + 1);
        self.room = Room::restore(&next.record()).unwrap();
        assert_eq!(&self.room, next);
    }

    fn wait(&mut self, millis: i64) {
        self.now += millis;
        if let Some(lost) = self.room.timed_out(self.now) {
            self.store(&lost);
        }
    }

    /// One player takes these actions running. Gives the last `acted`.
    #[track_caller]
    fn take(&mut self, who: &str, names: &str) -> Value {
        let mut acted = Value::Null;
        for name in names.split(' ') {
            let message = act(self.state(who)["actions"].as_array().unwrap().len(), name);
            acted = self.ok(who, message.clone());
            assert_eq!([&acted["seq"], &acted["action"]], [&message["seq"], &message["action"]]);
            assert_eq!(acted["seat"], self.state(who)["you"]);
            assert_eq!(self.ok(who, message), acted, "a repeat is confirmed again");
        }
        acted
    }

    /// Ann and Bob fill the top two rows from the left.
    fn play(&mut self, moves: u8) -> Value {
        (0..moves)
            .map(|seq| self.ok([ANN, BOB][usize::from(seq % 2)], place(seq, seq / 2, seq % 2)))
            .last()
            .into()
    }
}

fn timed() -> Table {
    Table::seated(json!({ "timeLimit": { "perMove": 10_000, "perGame": 15_000 } }))
}

#[test]
fn a_five_ends_the_game_and_counts_in_the_score() {
    let mut table = Table::seated(json!({}));
    let untimed = json!({ "used": 0, "left": null });
    let expected = json!({
        "type": "acted", "seq": 8, "seat": "first", "action": place(8, 4, 0)["action"],
        "clocks": { "black": untimed, "white": untimed }, "running": null, "winner": "black", "ending": "five",
        "score": { "first": 1, "second": 0, "draws": 0 }, "epoch": 0, "version": 10,
    });
    assert_eq!(table.play(9), expected);
    assert_eq!(table.send(BOB, place(9, 9, 9)), Err(Refusal::GameOver));
    assert_eq!(table.send(BOB, resign()), Err(Refusal::GameOver));
}

#[test]
fn only_a_seat_acts_and_only_for_itself() {
    let mut table = Table::seated(json!({ "size": 9 }));
    table.play(1);
    let second = |action| json!({ "type": "act", "seq": 1, "action": action });
    for (who, message, refusal) in [
        (EVE, place(1, 5, 5), Refusal::NoSeat),
        (EVE, ask("draw"), Refusal::NoSeat),
        (EVE, json!({ "type": "say", "phrase": 1 }), Refusal::NoSeat),
        (ANN, place(1, 5, 5), Refusal::NotYourTurn),
        (BOB, place(0, 0, 0), Refusal::Stale),
        (BOB, place(2, 5, 5), Refusal::Stale),
        (BOB, place(1, 0, 0), Refusal::Illegal),
        (BOB, place(1, 9, 0), Refusal::Illegal),
        (BOB, second(json!({ "type": "draw" })), Refusal::Illegal),
        (BOB, second(json!({ "type": "resign", "seat": "first" })), Refusal::Illegal),
        (BOB, ask("undo"), Refusal::NotNow),
        (BOB, ask("rematch"), Refusal::NotNow),
        (BOB, answer("draw", true), Refusal::NotNow),
        (BOB, json!({ "type": "claim" }), Refusal::NotNow),
    ] {
        assert_eq!(table.send(who, message.clone()), Err(refusal), "{message}");
    }
}

#[test]
fn joining_twice_takes_one_seat_and_a_player_comes_back_to_it() {
    let mut table = Table::invited(json!(null));
    assert_eq!([table.join(ANN), table.join(ANN)], ["first", "first"]);
    assert_eq!(table.state(EVE)["seats"]["second"], Value::Null);
    assert_eq!(
        [table.join(BOB), table.join(EVE), table.join(BOB)],
        [json!("second"), json!(null), json!("second")]
    );
    assert_eq!(table.room.version(), 1);

    table.ok(BOB, json!({ "type": "join", "token": BOB, "picture": 31 }));
    table.join(BOB);
    assert_eq!(table.state(EVE)["seats"]["second"], json!({ "picture": 31 }));
    assert!(!format!("{:?}", table.room.record()).contains(BOB));
}

#[test]
fn a_move_made_during_a_reconnect_is_in_the_next_state() {
    let mut table = timed();
    table.play(3);
    table.wait(4000);
    table.join(BOB);
    let state = table.state(BOB);
    assert_eq!(state["actions"][2], place(2, 1, 0)["action"]);
    assert_eq!(
        (&state["running"], &state["clocks"]["white"]),
        (&json!("white"), &json!({ "used": 4000, "left": 6000 }))
    );
}

#[test]
fn an_action_sent_again_is_confirmed_again_and_stored_once() {
    let mut table = Table::seated(json!({}));
    table.play(2);
    assert_eq!(table.ok(ANN, place(0, 0, 0))["seq"], 0);
    assert_eq!(table.send(ANN, place(0, 7, 7)), Err(Refusal::Stale));
    let resigned = table.ok(BOB, resign());
    assert_eq!(resigned["action"], json!({ "type": "resign", "seat": "second" }));
    assert_eq!(table.ok(BOB, resign()), resigned);
    assert_eq!(table.room.version(), 4);
}

#[test]
fn of_two_simultaneous_actions_each_is_stored_or_refused_aloud() {
    let mut table = Table::seated(json!({}));
    table.ok(ANN, place(0, 7, 7));
    assert_eq!(table.ok(BOB, resign())["seq"], 1);

    let mut table = Table::seated(json!({}));
    table.ok(BOB, resign());
    assert_eq!(table.send(ANN, place(0, 7, 7)), Err(Refusal::Stale));
    assert_eq!(table.send(ANN, resign()), Err(Refusal::GameOver));
}

#[test]
fn after_an_undo_the_asker_moves_and_a_late_message_is_stale() {
    for (moves, left) in [(3, 2), (4, 2)] {
        let mut table = timed();
        table.play(moves);
        table.ok(ANN, ask("undo"));
        assert_eq!(table.send(ANN, answer("undo", true)), Err(Refusal::NotNow));
        assert_eq!(table.send(BOB, ask("undo")), Err(Refusal::NotNow));
        let state = table.ok(BOB, answer("undo", true));
        assert_eq!(state["actions"].as_array().unwrap().len(), left);
        assert_eq!((&state["running"], &state["request"]), (&json!("black"), &Value::Null));
        assert_eq!(table.send(ANN, in_epoch(0, place(2, 1, 0))), Err(Refusal::Stale));
        assert_eq!(table.ok(ANN, in_epoch(1, place(2, 7, 7)))["seq"], 2);
    }
}

#[test]
fn a_request_is_declined_agreed_or_lapses() {
    let mut table = Table::seated(json!({}));
    let request = json!({ "seat": "first", "what": "draw" });
    assert_eq!(table.ok(ANN, ask("draw"))["request"], request);
    assert_eq!(table.ok(ANN, ask("draw")), Value::Null);
    assert_eq!(table.ok(BOB, answer("draw", false))["declined"], request);
    assert_eq!(table.ok(ANN, ask("draw"))["declined"], Value::Null);
    table.play(1);
    assert_eq!(table.send(BOB, answer("draw", true)), Err(Refusal::NotNow));
    assert_eq!(table.send(BOB, json!({ "type": "ask", "what": "draw", "seq": 0 })), Err(Refusal::Stale));

    table.ok(ANN, ask("draw"));
    let acted = table.ok(BOB, ask("draw"));
    assert_eq!([&acted["seat"], &acted["action"]["type"], &acted["ending"]], ["second", "draw", "agreed"]);
    assert_eq!(acted["score"]["draws"], 1);
}

#[test]
fn a_rematch_from_two_tabs_starts_one_game_with_the_seats_exchanged() {
    for accept in [ask("rematch"), answer("rematch", true)] {
        let mut table = timed();
        table.play(9);
        table.ok(ANN, in_epoch(0, ask("rematch")));
        assert_eq!(table.ok(ANN, in_epoch(0, ask("rematch"))), Value::Null);
        table.ok(BOB, in_epoch(0, accept.clone()));
        assert_eq!(table.send(BOB, in_epoch(0, accept.clone())), Err(Refusal::Stale));
        assert_eq!(table.send(BOB, accept), Err(Refusal::NotNow));
        assert_eq!(table.send(BOB, in_epoch(0, resign())), Err(Refusal::Stale));

        assert_eq!([table.join(ANN), table.join(BOB)], ["second", "first"]);
        let state = table.state(EVE);
        assert_eq!(
            [&state["round"], &state["actions"], &state["request"]],
            [&json!(1), &json!([]), &json!(null)]
        );
        assert_eq!(state["score"], json!({ "first": 0, "second": 1, "draws": 0 }));
        assert_eq!(table.ok(BOB, place(0, 7, 7))["seat"], "first");
    }
}

#[test]
fn clocks_wait_until_each_seat_has_moved_with_the_other_taken() {
    let mut table = Table::invited(json!({ "timeLimit": { "perMove": 10_000 } }));
    table.wait(60_000);
    assert_eq!(table.play(1)["running"], Value::Null);
    table.wait(60_000);
    table.join(BOB);
    table.ok(BOB, place(1, 7, 7));
    table.wait(60_000);
    assert_eq!((table.room.deadline(), table.room.claim([Some(0); 2], 0)), (None, None));
    table.ok(ANN, place(2, 8, 8));
    assert_eq!(table.room.deadline(), Some(table.now + 10_000 + LAG));

    table.ok(BOB, ask("undo"));
    assert_eq!(table.ok(ANN, answer("undo", true))["running"], "white");
    table.ok(BOB, resign());
    table.ok(BOB, ask("rematch"));
    table.ok(ANN, ask("rematch"));
    assert_eq!(table.ok(BOB, place(0, 7, 7))["running"], Value::Null);
    assert_eq!(table.ok(ANN, place(1, 8, 8))["running"], "black");
}

#[test]
fn each_move_is_allowed_a_little_lag() {
    let mut table = timed();
    table.play(3);
    table.wait(10_000 + LAG - 1);
    assert_eq!(table.ok(BOB, place(3, 7, 7))["clocks"]["white"], json!({ "used": 9999, "left": 5001 }));
    table.wait(LAG - 1);
    assert_eq!(table.ok(ANN, place(4, 8, 8))["clocks"]["black"]["used"], 0);
}

#[test]
fn a_clock_shows_zero_before_the_loss_and_never_less() {
    let mut table = timed();
    table.play(3);
    table.wait(5000);
    // Neither a request nor a new picture starts the move's time again.
    table.ok(BOB, ask("draw"));
    table.ok(BOB, json!({ "type": "join", "token": BOB, "picture": 3 }));
    for (wait, ending) in
        [(5000, json!(null)), (LAG - 1, json!(null)), (1, json!("time")), (9000, json!("time"))]
    {
        table.wait(wait);
        let state = table.state(ANN);
        assert_eq!(
            (&state["clocks"]["white"], &state["ending"]),
            (&json!({ "used": 10_000, "left": 0 }), &ending)
        );
    }
    assert_eq!((&table.state(ANN)["winner"], &table.state(ANN)["request"]), (&json!("black"), &Value::Null));
    assert_eq!(table.send(BOB, place(3, 7, 7)), Err(Refusal::GameOver));
}

#[test]
fn a_timed_game_is_claimed_from_a_side_that_is_away_on_its_turn() {
    let mut untimed = Table::seated(json!({}));
    untimed.play(3);
    assert_eq!(untimed.room.claim([Some(0), Some(0)], 3000), None);

    let mut table = timed();
    table.play(3);
    let now = table.now;
    assert_eq!(table.room.claim([Some(0), None], 3000), None);
    assert_eq!(table.room.claim([None, Some(0)], 3000), Some((Seat::First, now + 3000)));
    assert_eq!(table.room.claim([None, Some(now + 500)], 3000), Some((Seat::First, now + 3500)));
    table.may_claim = Some(Seat::First);
    assert_eq!(table.send(BOB, json!({ "type": "claim" })), Err(Refusal::NotNow));
    let state = table.ok(ANN, json!({ "type": "claim" }));
    assert_eq!([&state["type"], &state["winner"], &state["ending"]], ["state", "black", "time"]);
}

#[test]
fn each_protocol_is_played_by_the_seat_that_is_to_act() {
    let ten = "offer:a1,a2,a3,a4,a5,a6,a7,a8,a9,a10";
    for (protocol, rule, turns) in [
        ("swap2", "freestyle", &["h8 h9 j10", "extend a1 b2", "swap c3", "d4"][..]),
        ("yamaguchi", "renju", &["h8 h9 j10 declare:2", "stay g7", "offer:a1,b1", "pick:b1 c3", "pass"]),
        ("soosyrv-8", "renju", &["h8 h9 j10", "swap", "g7 declare:1", "stay offer:a1", "pick:a1 c3"]),
        ("taraguchi-10", "renju", &["h8", "swap", "h9", "stay j10", "stay g7", ten, "pick:a4 c3"]),
    ] {
        let mut table = Table::seated(json!({ "protocol": protocol }));
        let options = &table.state(EVE)["options"];
        assert_eq!([&options["protocol"], &options["rule"]], [protocol, rule]);
        let mut seq = 0;
        for (index, names) in turns.iter().enumerate() {
            for name in names.split(' ') {
                let idle = [BOB, ANN][index % 2];
                assert_eq!(table.send(idle, act(seq, name)), Err(Refusal::NotYourTurn), "{protocol} {name}");
                table.take([ANN, BOB][index % 2], name);
                assert_eq!(table.send(idle, act(seq, name)), Err(Refusal::Stale), "{protocol} {name}");
                seq += 1;
            }
        }
    }
}

#[test]
fn a_step_that_the_protocol_does_not_allow_is_illegal_and_a_full_offer_is_read() {
    let mut table = Table::seated(json!({ "protocol": "yamaguchi", "rule": "standard", "foulsLose": true }));
    let options = &table.state(EVE)["options"];
    assert_eq!((&options["rule"], options.get("foulsLose")), (&json!("standard"), None));
    for name in ["a1", "swap", "pass", "declare:2"] {
        assert_eq!(table.send(ANN, act(0, name)), Err(Refusal::Illegal), "{name}");
    }
    table.take(ANN, "h8 h9 j10 declare:20");
    table.take(BOB, "stay g7");
    assert_eq!(table.send(ANN, act(6, "offer:a1,b1")), Err(Refusal::Illegal));
    let names: Vec<_> =
        (0..20).map(|at| Point::new(10 + at % 5, 11 + at / 5).name(Size::default())).collect();
    assert_eq!(table.take(ANN, &format!("offer:{}", names.join(",")))["seq"], 6);
}

#[test]
fn clocks_claims_scores_and_the_rematch_follow_the_seat_through_a_swap() {
    let limit = json!({ "perGame": 60_000, "increment": 2000 });
    let mut table = Table::seated(json!({ "protocol": "swap2", "timeLimit": limit }));
    assert_eq!(table.take(ANN, "h8 h9 j10")["running"], Value::Null);
    table.take(BOB, "extend a1");
    // Bob plays White, and places a black stone.
    assert_eq!(table.state(EVE)["running"], "white");
    assert_eq!(table.room.claim([None, Some(0)], 0), Some((Seat::First, table.now)));
    table.wait(5000 + LAG);
    table.take(BOB, "b2");
    table.wait(1000 + LAG);
    let acted = table.take(ANN, "swap");
    let (ann, bob) = (json!({ "used": 1000, "left": 61_000 }), json!({ "used": 5000, "left": 57_000 }));
    assert_eq!(
        (&acted["running"], &acted["clocks"]),
        (&json!("white"), &json!({ "black": bob, "white": ann }))
    );

    table.wait(61_000 + LAG);
    let state = table.state(ANN);
    assert_eq!([&state["you"], &state["winner"], &state["ending"]], ["first", "black", "time"]);
    assert_eq!(state["score"], json!({ "first": 0, "second": 1, "draws": 0 }));
    table.ok(ANN, ask("rematch"));
    assert_eq!(table.ok(BOB, ask("rematch"))["score"], json!({ "first": 1, "second": 0, "draws": 0 }));
    table.take(BOB, "h8 h9 j10");
    table.take(ANN, "swap");
    let resigned = table.ok(ANN, resign());
    assert_eq!([&resigned["seq"], &resigned["winner"]], [&json!(4), &json!("white")]);
    assert_eq!(resigned["score"], json!({ "first": 2, "second": 0, "draws": 0 }));
}

#[test]
fn an_undo_takes_back_a_swap_and_its_reply() {
    let mut table = Table::seated(json!({ "protocol": "swap2" }));
    table.take(ANN, "h8 h9 j10");
    assert_eq!(table.send(BOB, ask("undo")), Err(Refusal::NotNow));
    table.take(BOB, "swap");
    table.take(ANN, "a1");
    table.ok(BOB, ask("undo"));
    table.ok(ANN, answer("undo", true));
    assert_eq!(table.take(BOB, "stay a1")["seq"], 4);
}

#[test]
fn two_passes_draw_a_game_of_renju() {
    let mut table = Table::seated(json!({ "rule": "renju", "foulsLose": true }));
    assert_eq!(table.state(EVE)["options"]["foulsLose"], true);
    table.play(5);
    table.take(BOB, "pass");
    table.take(ANN, "h8");
    table.take(BOB, "pass");
    let acted = table.take(ANN, "pass");
    assert_eq!([&acted["ending"], &acted["score"]["draws"]], [&json!("passed"), &json!(1)]);
}

#[test]
fn several_changes_at_once_are_not_told_as_one_action() {
    let mut table = Table::seated(json!({}));
    let before = table.room.clone();
    table.play(1);
    table.ok(ANN, ask("undo"));
    assert!(table.room.acted_since(&before, table.now).is_none());
}

#[test]
fn an_outage_and_the_moment_after_it_are_charged_to_nobody() {
    let (wall, hour) = (1_700_000_000_000, 3_600_000);
    let running = Uptime { counted: 0, beat: 0 }.after_beat(wall, true).after_beat(wall + 1000, false);
    assert_eq!(running.at(wall + 1500), 1500);

    for down in [100, hour] {
        let back = wall + 1000 + down;
        let restarted = running.after_beat(back, true).after_beat(back + 1000, false);
        assert_eq!([restarted.at(back + GRACE), restarted.at(back + GRACE + 700)], [1000, 1700]);
    }

    // The server stays up, and cannot write.
    assert_eq!(running.at(wall + hour), 1000 + MAX_GAP);
    assert_eq!(running.after_beat(wall + hour, false).at(wall + hour + GRACE), 1000 + MAX_GAP);

    // The time of day is set back.
    assert_eq!(running.after_beat(wall - hour, false).at(wall - hour + GRACE + 1), 1001);
}

#[test]
fn what_cannot_be_read_is_refused() {
    let long = json!({ "type": "ping", "more": "x".repeat(3000) }).to_string();
    let short_token = r#"{"type":"join","token":"abc"}"#;
    for text in [
        "",
        "null",
        r#"["ping"]"#,
        r#"{"type":"shout"}"#,
        r#"{"type":"say","phrase":32}"#,
        short_token,
        &long,
    ] {
        assert_eq!(Incoming::read(text), Err(Refusal::BadMessage), "{text}");
    }
    assert_eq!(Incoming::read(r#"{"type":"ping","more":[1]}"#), Ok(Incoming::Ping));

    assert_eq!(make(&json!({ "token": ANN, "seat": "third" })), Err(Refusal::BadMessage));
    for options in [
        json!({ "size": 4 }),
        json!({ "rule": "go" }),
        json!({ "timeLimit": { "perMove": 0 } }),
        json!({ "timeLimit": { "increment": 5 } }),
        json!({ "protocol": "swap3" }),
        json!({ "protocol": "yamaguchi", "size": 8 }),
    ] {
        assert_eq!(
            make(&json!({ "token": ANN, "seat": "first", "options": options })),
            Err(Refusal::BadOption)
        );
    }
    for name in ["12345678901", "+12345678901", "1234567890123"] {
        assert_eq!(RoomCode::read(name), None);
    }
    for code in [0, u64::MAX].map(RoomCode::from_random) {
        assert_eq!(RoomCode::read(&code.to_string()), Some(code));
    }
}

#[test]
fn a_room_of_the_first_format_opens() {
    let game = r#"{"format":"wuziqi-game","version":1,"data":{"size":15,"rule":"renju","blackSetup":"","whiteSetup":"",
        "first":"black","limit":{"perMove":9000,"perGame":null},"moves":"h8","declared":null,"spent":[0,0,0],"id":0,
        "blackName":"","whiteName":"","sender":null,"comments":[],"notes":[]}}"#;
    let session = json!({
        "players": [{ "hash": token(ANN).hash(), "picture": 1 }, { "hash": token(BOB).hash(), "picture": 2 }],
        "request": { "seat": "first", "what": "undo" }, "declined": null, "round": 1, "epoch": 1,
        "score": { "first": 0, "second": 1, "draws": 0 }, "moved": [true, true], "since": 500,
    });
    let record = wuziqi_server::room::Record { version: 14, game: game.into(), session: session.to_string() };
    let state = Table { room: Room::restore(&record).unwrap(), now: 1500, may_claim: None }.state(ANN);
    assert_eq!((&state["you"], &state["clocks"]["white"]["left"]), (&json!("second"), &json!(8000)));
    assert_eq!(token(ANN).hash(), "3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547");
}
