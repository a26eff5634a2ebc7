//! The share code's body. Codes live on in chats, so no list or order here may change.
//!
//! Version 2 adds the increment, the protocol, fouls that lose, and actions other than stones. A game that has none of
//! them is written as version 1, which more releases read.

use super::number::Number;
use crate::game::{Action, ActionType, Ending, Game, Outcome, Protocol, Settings, TimeLimit};
use crate::rules::{Colour, Point, Rule, Setup, Size};

pub(super) const NEWEST: u8 = 2;

const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
const COLOURS: [Colour; 2] = [Colour::Black, Colour::White];
const PROTOCOLS: [Option<Protocol>; 5] = [
    None,
    Some(Protocol::Swap2),
    Some(Protocol::Yamaguchi),
    Some(Protocol::Soosyrv8),
    Some(Protocol::Taraguchi10),
];
/// Version 2 numbers these after the free points. A pick is written as its stone.
const STONELESS: [ActionType; 6] = [
    ActionType::Swap,
    ActionType::Stay,
    ActionType::Extend,
    ActionType::Declare,
    ActionType::Offer,
    ActionType::Pass,
];
const COUNTS: u32 = 32;
/// Any other result follows from the moves.
const DECLARED: [Option<Outcome>; 6] = [
    None,
    Some(Outcome::win(Colour::Black, Ending::Resign)),
    Some(Outcome::win(Colour::White, Ending::Resign)),
    Some(Outcome::win(Colour::Black, Ending::Time)),
    Some(Outcome::win(Colour::White, Ending::Time)),
    Some(Outcome::draw(Ending::Agreed)),
];
const SMALLEST: u32 = 5;
const SIZES: u32 = 18;
const HALF_WORD: u32 = 1 << 16;
/// A limit of fewer whole seconds than this takes a short form.
const SECONDS: u32 = 1 << 14;

// A size, rule, protocol or ending that this version cannot hold must not compile. So no match here has a catch-all.
const _: () = assert!(Size::MIN.lines() as u32 >= SMALLEST && (Size::MAX.lines() as u32) < SMALLEST + SIZES);

/// Its place in [`RULES`].
fn rule_digit(rule: Rule) -> u32 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2,
    }
}

/// Its place in [`PROTOCOLS`].
fn protocol_digit(protocol: Protocol) -> u32 {
    match protocol {
        Protocol::Swap2 => 1,
        Protocol::Yamaguchi => 2,
        Protocol::Soosyrv8 => 3,
        Protocol::Taraguchi10 => 4,
    }
}

/// Its place in [`DECLARED`].
fn declared_digit(outcome: Outcome) -> u32 {
    let white_won = u32::from(outcome.winner == Some(Colour::White));
    match outcome.ending {
        Ending::Five | Ending::Full | Ending::Foul | Ending::NoMove | Ending::Passed => 0,
        Ending::Resign => 1 + white_won,
        Ending::Time => 3 + white_won,
        Ending::Agreed => 5,
    }
}

fn stoneless(version: u8) -> &'static [ActionType] {
    if version == 1 { &[] } else { &STONELESS }
}

/// The version and the body.
pub(super) fn pack(game: &Game, sender: Colour) -> (u8, Number) {
    let Settings { size, rule, setup, limit, protocol, fouls_lose } = game.settings();
    let version = if game.is_plain() { 1 } else { 2 };
    let mut out = Digits::default();
    out.word(game.details().id);
    out.put(u32::from(size.lines()) - SMALLEST, SIZES);
    out.put(rule_digit(*rule), RULES.len() as u32);
    out.colour(sender);
    out.put(game.outcome().map_or(0, declared_digit), DECLARED.len() as u32);
    out.limit(limit.per_move);
    out.limit(limit.per_game);
    if version > 1 {
        out.limit(limit.increment);
        out.put(protocol.map_or(0, protocol_digit), PROTOCOLS.len() as u32);
        out.put((*fouls_lose).into(), 2);
    }
    out.colour(setup.turn);
    let mut free = size.points().collect();
    let has_stones = !(setup.black.is_empty() && setup.white.is_empty());
    out.put(has_stones.into(), 2);
    if has_stones {
        out.points(&setup.black, &mut free);
        out.points(&setup.white, &mut free);
    }
    for entry in game.log() {
        out.action(&entry.action, &mut free, stoneless(version));
    }
    out.put(0, base(&free, stoneless(version)));

    let mut number = Number::default();
    out.0.into_iter().rev().for_each(|(digit, base)| number.push(digit, base));
    (version, number)
}

pub(super) fn unpack(version: u8, mut number: Number) -> Option<Game> {
    let number = &mut number;
    let id = word(number);
    let size = Size::new(SMALLEST + number.pop(SIZES)).ok()?;
    let (rule, sender, declared) =
        (number.pop_choice(&RULES), number.pop_choice(&COLOURS), number.pop_choice(&DECLARED));
    let (per_move, per_game) = (limit(number), limit(number));
    let (increment, protocol, fouls_lose) = if version > 1 {
        (limit(number), number.pop_choice(&PROTOCOLS), number.pop(2) == 1)
    } else {
        (None, None, false)
    };
    let limit = TimeLimit { per_move, per_game, increment };
    let mut setup = Setup { turn: number.pop_choice(&COLOURS), ..Setup::default() };
    let mut free = size.points().collect();
    if number.pop(2) == 1 {
        (setup.black, setup.white) = (points(number, &mut free), points(number, &mut free));
    }
    let mut game = Game::new(Settings { size, rule, setup, limit, protocol, fouls_lose }).ok()?;
    while let Some(action) = action(number, &game, &mut free, stoneless(version)) {
        game.act(action).ok()?;
    }
    declared.into_iter().try_for_each(|outcome| game.declare(outcome)).ok()?;
    (game.details_mut().id, game.details_mut().sender) = (id, Some(sender));
    number.is_zero().then_some(game)
}

/// Digits with their bases, in the order in which they will be read.
#[derive(Default)]
struct Digits(Vec<(u32, u32)>);

impl Digits {
    fn put(&mut self, digit: u32, base: u32) {
        self.0.push((digit, base));
    }

    fn word(&mut self, value: u32) {
        self.put(value % HALF_WORD, HALF_WORD);
        self.put(value / HALF_WORD, HALF_WORD);
    }

    fn colour(&mut self, colour: Colour) {
        self.put((colour == Colour::White).into(), 2);
    }

    fn limit(&mut self, millis: Option<u32>) {
        match millis {
            None => self.put(0, 3),
            Some(millis) if millis % 1000 == 0 && millis / 1000 < SECONDS => {
                self.put(1, 3);
                self.put(millis / 1000, SECONDS);
            }
            Some(millis) => {
                self.put(2, 3);
                self.word(millis);
            }
        }
    }

    /// Its place, from 1, among the points still free.
    fn point(&mut self, point: Point, free: &mut Vec<Point>, stoneless: &[ActionType]) {
        let place = free.iter().take_while(|&&other| other != point).count();
        self.put(place as u32 + 1, base(free, stoneless));
        free.remove(place);
    }

    /// A zero ends the list.
    fn points(&mut self, points: &[Point], free: &mut Vec<Point>) {
        points.iter().for_each(|&point| self.point(point, free, &[]));
        self.put(0, base(free, &[]));
    }

    fn action(&mut self, action: &Action, free: &mut Vec<Point>, stoneless: &[ActionType]) {
        if let Some(point) = action.stone() {
            return self.point(point, free, stoneless);
        }
        let place = stoneless.iter().take_while(|&&kind| kind != action.kind()).count();
        self.put((1 + free.len() + place) as u32, base(free, stoneless));
        match action {
            Action::Declare { count } => self.put((*count).into(), COUNTS),
            Action::Offer { points } => self.points(points, &mut free.clone()),
            _ => {}
        }
    }
}

/// An item of a list is its end, a free point, or an action without a stone.
fn base(free: &[Point], stoneless: &[ActionType]) -> u32 {
    (1 + free.len() + stoneless.len()) as u32
}

fn word(number: &mut Number) -> u32 {
    number.pop(HALF_WORD) + number.pop(HALF_WORD) * HALF_WORD
}

fn limit(number: &mut Number) -> Option<u32> {
    match number.pop(3) {
        0 => None,
        1 => Some(number.pop(SECONDS) * 1000),
        _ => Some(word(number)),
    }
}

fn points(number: &mut Number, free: &mut Vec<Point>) -> Vec<Point> {
    let next = || number.pop(base(free, &[])).checked_sub(1).map(|place| free.remove(place as usize));
    std::iter::from_fn(next).collect()
}

fn action(
    number: &mut Number,
    game: &Game,
    free: &mut Vec<Point>,
    stoneless: &[ActionType],
) -> Option<Action> {
    let place = number.pop(base(free, stoneless)).checked_sub(1)? as usize;
    Some(match place.checked_sub(free.len()).map(|place| stoneless[place]) {
        None => stone_action(game, free.remove(place)),
        Some(ActionType::Swap) => Action::Swap,
        Some(ActionType::Stay) => Action::Stay,
        Some(ActionType::Extend) => Action::Extend,
        Some(ActionType::Declare) => Action::Declare { count: number.pop(COUNTS) as u8 },
        Some(ActionType::Offer) => Action::Offer { points: points(number, &mut free.clone()) },
        Some(_) => Action::Pass,
    })
}

fn stone_action(game: &Game, point: Point) -> Action {
    let is_offered = matches!(game.log().last(), Some(entry) if entry.action.kind() == ActionType::Offer);
    if is_offered { Action::Pick { point } } else { Action::Place { point } }
}
