use crate::Error;
use crate::game::{ActionType, Entry, Game, Outcome, Phase, Seat};
use crate::rules::{Colour, Point, Position, Rule, Setup, Size};

/// A position to show, and how it came about.
#[derive(Clone, Debug)]
pub struct Shown {
    pub(super) position: Position,
    pub(super) moves: Vec<Point>,
    pub(super) outcome: Option<Outcome>,
    /// The step of an opening protocol that is to be taken.
    pub(super) step: Option<Phase>,
    /// The seat that plays Black.
    pub(super) black: Seat,
    pub(super) fouls_lose: bool,
}

impl Shown {
    /// Any stones at all, so long as each has a point of its own.
    pub fn new(size: Size, rule: Rule, setup: &Setup, moves: &[Point]) -> Result<Self, Error> {
        let mut position = Position::unjudged(size, rule, setup)?;
        let mut decided = None;
        for (count, &point) in (1..).zip(moves) {
            if count == moves.len() {
                decided = Outcome::of_move(&position, point);
            }
            position.place(point)?;
        }
        let outcome = decided.or_else(|| Outcome::of_setup(&position));
        Ok(Self {
            position,
            moves: moves.to_vec(),
            outcome,
            step: None,
            black: Seat::First,
            fouls_lose: false,
        })
    }

    /// The game after its first `count` moves.
    pub(super) fn of_game(game: &Game, count: usize) -> Result<Self, Error> {
        if count == game.moves().len() {
            return Ok(Self::latest(game));
        }
        let position = game.position_after(count)?;
        // Of an earlier step, only the offered moves are worth showing.
        let is_offer =
            |entry: &Entry| entry.after as usize == count && entry.action.kind() == ActionType::Offer;
        let step = if game.log().iter().any(is_offer) { game.replayed(count)?.phase() } else { None };
        Ok(Self {
            position,
            moves: game.moves()[..count].to_vec(),
            outcome: None,
            step,
            ..Self::latest(game)
        })
    }

    /// The game after its last action.
    pub fn latest(game: &Game) -> Self {
        Self {
            position: game.position().clone(),
            moves: game.moves().to_vec(),
            outcome: game.outcome(),
            step: if game.is_opening() { game.phase() } else { None },
            black: game.seat(Colour::Black),
            fouls_lose: game.settings().fouls_lose,
        }
    }

    /// The seat that is to act, and its colour.
    pub(super) fn actor(&self) -> (Seat, Colour) {
        let to_move = if self.position.turn() == Colour::Black { self.black } else { self.black.other() };
        let seat = self.step.as_ref().map_or(to_move, |step| step.seat);
        (seat, if seat == self.black { Colour::Black } else { Colour::White })
    }

    /// Whether Black's forbidden points are marked, and refused to a finger.
    pub(super) fn guards_fouls(&self) -> bool {
        self.outcome.is_none() && self.position.turn() == Colour::Black && !self.fouls_lose
    }
}
