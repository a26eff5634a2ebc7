//! Version 1 of the share code's body. Codes live on in chats, so no list or order here may change.

use super::number::Number;
use crate::game::{Ending, Game, Outcome, Settings, TimeLimit};
use crate::rules::{Colour, Point, Rule, Setup, Size};

const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
const COLOURS: [Colour; 2] = [Colour::Black, Colour::White];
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

// A size, rule or ending that this version cannot hold must not compile. So no match here has a catch-all.
const _: () = assert!(Size::MIN.lines() as u32 >= SMALLEST && (Size::MAX.lines() as u32) < SMALLEST + SIZES);

/// Its place in [`RULES`].
fn rule_digit(rule: Rule) -> u32 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2,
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

pub(super) fn pack(game: &Game, sender: Colour) -> Number {
    let Settings { size, rule, setup, limit, .. } = game.settings();
    let mut out = Digits::default();
    out.word(game.details().id);
    out.put(u32::from(size.lines()) - SMALLEST, SIZES);
    out.put(rule_digit(*rule), RULES.len() as u32);
    out.colour(sender);
    out.put(game.outcome().map_or(0, declared_digit), DECLARED.len() as u32);
    out.limit(limit.per_move);
    out.limit(limit.per_game);
    out.colour(setup.turn);
    let mut free = size.points().collect();
    let has_stones = !(setup.black.is_empty() && setup.white.is_empty());
    out.put(has_stones.into(), 2);
    if has_stones {
        out.points(&setup.black, &mut free);
        out.points(&setup.white, &mut free);
    }
    out.points(game.moves(), &mut free);

    let mut number = Number::default();
    out.0.into_iter().rev().for_each(|(digit, base)| number.push(digit, base));
    number
}

pub(super) fn unpack(mut number: Number) -> Option<Game> {
    let number = &mut number;
    let id = word(number);
    let size = Size::new(SMALLEST + number.pop(SIZES)).ok()?;
    let (rule, sender, declared) =
        (number.pop_choice(&RULES), number.pop_choice(&COLOURS), number.pop_choice(&DECLARED));
    let limit = TimeLimit { per_move: limit(number), per_game: limit(number), increment: None };
    let mut setup = Setup { turn: number.pop_choice(&COLOURS), ..Setup::default() };
    let mut free = size.points().collect();
    if number.pop(2) == 1 {
        (setup.black, setup.white) = (points(number, &mut free), points(number, &mut free));
    }
    let mut game = Game::new(Settings { size, rule, setup, limit, ..Settings::default() }).ok()?;
    points(number, &mut free).into_iter().try_for_each(|point| game.play(point)).ok()?;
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

    /// Each point as its place, from 1, among those still free; then a zero.
    fn points(&mut self, points: &[Point], free: &mut Vec<Point>) {
        for point in points {
            let place = free.iter().take_while(|&other| other != point).count();
            self.put(place as u32 + 1, free.len() as u32 + 1);
            free.remove(place);
        }
        self.put(0, free.len() as u32 + 1);
    }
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
    let next = || number.pop(free.len() as u32 + 1).checked_sub(1).map(|place| free.remove(place as usize));
    std::iter::from_fn(next).collect()
}
