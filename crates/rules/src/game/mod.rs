//! One game: the actions of its two seats, its outcome, undo and the clocks.

mod action;
mod clocks;
mod details;
mod outcome;
mod phase;
mod protocol;
mod save;

pub use action::{Action, ActionType, Entry, Seat};
pub use clocks::{Clock, TimeLimit};
pub use details::{Comment, Details, Note};
pub use outcome::{Ending, Outcome};
pub use phase::Phase;
pub use protocol::Protocol;

use crate::Error;
use crate::{Colour, Point, Position, Rule, Setup, Size};
use clocks::Spent;
use protocol::Stage;

/// What is fixed when a game is made. The default is freestyle on 15 empty lines, with no time limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The number of lines.
    pub size: Size,
    /// What wins.
    pub rule: Rule,
    /// The stones on the board before the first move.
    pub setup: Setup,
    /// The time that each side may use.
    pub limit: TimeLimit,
    /// How the game begins. It needs an empty board.
    pub protocol: Option<Protocol>,
    /// Whether a board hides the forbidden points and lets a finger play one, as at a tournament. Only renju has
    /// any, so under the other rules it is always false.
    pub fouls_lose: bool,
}

impl Settings {
    fn checked(self) -> Result<Self, Error> {
        if self.protocol.is_some() && self.setup != Setup::default() {
            return Err(Error::BadOption(
                "a protocol begins on an empty board, with no setup or handicap".into(),
            ));
        }
        if self.protocol.is_some_and(|protocol| !protocol.fits(self.size)) {
            return Err(Error::BadOption("this protocol needs an odd size from 9".into()));
        }
        Ok(Self {
            limit: self.limit.checked()?,
            fouls_lose: self.fouls_lose && self.rule == Rule::Renju,
            ..self
        })
    }
}

/// A game, from its setup to its last move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    log: Vec<Entry>,
    moves: Vec<Point>,
    stage: Stage,
    position: Position,
    outcome: Option<Outcome>,
    spent: Spent,
    details: Details,
}

impl Game {
    /// Starts a game. A setup that already holds a five, or no legal point, makes a finished one.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        let settings = settings.checked()?;
        let position = Position::new(settings.size, settings.rule, &settings.setup)?;
        let outcome = Outcome::of_setup(&position);
        Ok(Self {
            stage: Stage::new(settings.protocol),
            settings,
            log: Vec::new(),
            moves: Vec::new(),
            position,
            outcome,
            spent: Spent::default(),
            details: Details::default(),
        })
    }

    /// What it was made with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes [`Settings::fouls_lose`], which no record holds, and on which no action depends.
    pub fn set_fouls_lose(&mut self, fouls_lose: bool) {
        self.settings.fouls_lose = fouls_lose && self.settings.rule == Rule::Renju;
    }

    /// The number of lines.
    pub fn size(&self) -> Size {
        self.settings.size
    }

    /// Who did what, up to any resignation or agreed draw.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The start of the [log](Self::log) that was taken in the protocol's steps.
    pub fn opening_log(&self) -> &[Entry] {
        let mut stage = Stage::new(self.settings.protocol);
        let is_step = |entry: &&Entry| {
            let is_step = stage.is_opening();
            stage.advance(entry.seat, &entry.action);
            is_step
        };
        &self.log[..self.log.iter().take_while(is_step).count()]
    }

    /// The stones, in the order played. Their colours alternate, except across a pass.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position in which the stone after the first `count` was played, or else the latest.
    pub fn position_after(&self, count: usize) -> Result<Position, Error> {
        let later =
            self.moves.get(count..).ok_or(Error::NoSuchMove { asked: count, played: self.moves.len() })?;
        let mut position = self.position.clone();
        later.iter().rev().for_each(|&point| position.take_back(point));
        Ok(position)
    }

    /// A new game with this one's actions up to the stone after the first `count`, and with its settings but
    /// for the time limit. It has nothing else of this one.
    pub fn replayed(&self, count: usize) -> Result<Self, Error> {
        if count > self.moves.len() {
            return Err(Error::NoSuchMove { asked: count, played: self.moves.len() });
        }
        let mut game = Self::new(Settings { limit: TimeLimit::default(), ..self.settings.clone() })?;
        for Entry { action, .. } in &self.log {
            if action.stone().is_some() && game.moves.len() == count {
                break;
            }
            game.act(action.clone())?;
        }
        Ok(game)
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The colour of the next stone: `None` once the game is over.
    pub fn turn(&self) -> Option<Colour> {
        self.outcome.is_none().then(|| self.position.turn())
    }

    /// The colour of the seat that is to act. It differs from [`Self::turn`] only in a protocol's steps.
    pub fn acting(&self) -> Option<Colour> {
        self.turn().map(|_| self.colour(self.actor()))
    }

    /// The colour that a seat plays now.
    pub fn colour(&self, seat: Seat) -> Colour {
        if seat == self.stage.black { Colour::Black } else { Colour::White }
    }

    /// The seat that plays a colour now.
    pub fn seat(&self, colour: Colour) -> Seat {
        if colour == Colour::Black { self.stage.black } else { self.stage.black.other() }
    }

    /// Whether it waits for a step of its protocol.
    pub fn is_opening(&self) -> bool {
        self.outcome.is_none() && self.stage.is_opening()
    }

    /// Who is to act, and how it may: `None` once the game is over.
    pub fn phase(&self) -> Option<Phase> {
        let mut phase = self.turn().map(|_| self.stage.phase(&self.position))?;
        phase.types.extend([ActionType::Resign, ActionType::Draw]);
        Some(phase)
    }

    /// The actions that lead a new game of the same settings here. A loss on time is no action.
    pub fn actions(&self) -> Vec<Action> {
        let last = self.outcome.and_then(|Outcome { winner, ending }| match ending {
            Ending::Resign => {
                let out_of_turn = Some(self.seat(winner?).other()).filter(|&loser| loser != self.actor());
                Some(Action::Resign { seat: out_of_turn })
            }
            Ending::Agreed => Some(Action::Draw),
            _ => None,
        });
        self.log.iter().map(|entry| entry.action.clone()).chain(last).collect()
    }

    /// One side's point list: its setup stones, then its moves in the order played.
    pub fn points(&self, colour: Colour) -> impl Iterator<Item = Point> {
        let moves =
            self.moves.iter().filter(move |&&point| self.position.board().stone(point) == Some(colour));
        self.settings.setup.stones(colour).iter().chain(moves).copied()
    }

    /// One side's time.
    pub fn clock(&self, colour: Colour) -> Clock {
        let limit = self.settings.limit;
        let turns = limit.increment.map_or(0, |_| self.turns_of(self.seat(colour)));
        self.spent.clock(colour, self.colour(self.actor()), limit.after(turns))
    }

    /// Whose time a host should charge with [`Self::tick`]: nobody's before the first move or after the end.
    pub fn running_clock(&self) -> Option<Colour> {
        self.acting().filter(|_| !self.log.is_empty())
    }

    /// Its id, names and comments.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// Its id, names and comments, to change.
    pub fn details_mut(&mut self) -> &mut Details {
        &mut self.details
    }

    /// Takes an action. One that is refused changes nothing.
    ///
    /// ```
    /// use wuziqi_rules::game::{Action, Game, Seat, Settings};
    /// use wuziqi_rules::Point;
    ///
    /// let mut game = Game::new(Settings::default())?;
    /// game.act(Action::Place { point: Point::new(7, 7) })?;
    /// assert_eq!(game.phase().map(|phase| phase.seat), Some(Seat::Second));
    /// game.act(Action::Resign { seat: None })?;
    /// assert_eq!(game.phase(), None);
    /// # Ok::<(), wuziqi_rules::Error>(())
    /// ```
    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        match action {
            Action::Resign { seat } => {
                let winner = seat.unwrap_or(self.actor()).other();
                self.declare(Outcome::win(self.colour(winner), Ending::Resign))
            }
            Action::Draw => self.declare(Outcome::draw(Ending::Agreed)),
            _ => self.take(action),
        }
    }

    /// Places the next stone. A point that renju forbids is played too, and loses the game.
    pub fn play(&mut self, point: Point) -> Result<(), Error> {
        self.take(Action::Place { point })
    }

    /// Ends the game as a record says that it ended: by a resignation, a loss on time or an agreed draw.
    ///
    /// ```
    /// use wuziqi_rules::game::{Ending, Game, Outcome, Settings};
    /// use wuziqi_rules::Colour;
    ///
    /// let mut game = Game::new(Settings::default())?;
    /// assert!(game.declare(Outcome::win(Colour::White, Ending::Five)).is_err());
    /// game.declare(Outcome::win(Colour::White, Ending::Resign))?;
    /// assert_eq!(game.turn(), None);
    /// # Ok::<(), wuziqi_rules::Error>(())
    /// ```
    pub fn declare(&mut self, outcome: Outcome) -> Result<(), Error> {
        self.turn().ok_or(Error::GameOver)?;
        if !outcome.is_declared() {
            return Err(Error::BadOption(
                "only a resignation, a loss on time or an agreed draw is declared".into(),
            ));
        }
        self.outcome = Some(outcome);
        Ok(())
    }

    /// Charges time to the seat that is to act, who loses on reaching a limit. A finished game is left alone.
    pub fn tick(&mut self, elapsed_millis: u32) {
        let Some(mover) = self.acting() else { return };
        let left = self.clock(mover).left;
        self.spent.charge(mover, elapsed_millis.min(left.unwrap_or(u32::MAX)));
        if self.clock(mover).left == Some(0) {
            self.outcome = Some(Outcome::win(mover.opponent(), Ending::Time));
        }
    }

    /// Whether [`Self::undo`] would change anything. A loss on time stands, since undo gives no time back.
    pub fn can_undo(&self) -> bool {
        match self.outcome {
            Some(outcome) if outcome.is_declared() => outcome.ending != Ending::Time,
            _ => !self.log.is_empty(),
        }
    }

    /// Takes back the last action. Says whether it did.
    ///
    /// No time comes back, except that a time limit starts in full again once no action is left. An increment goes
    /// back with its turn, unless that would leave the seat no time.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        if !self.outcome.take().is_some_and(Outcome::is_declared) {
            self.retract();
            let (limit, colour) = (self.settings.limit, self.colour(self.actor()));
            if self.log.is_empty() && limit != TimeLimit::default() {
                self.spent = Spent::default();
            } else if self.clock(colour).left == Some(0) {
                self.spent.refund(colour, limit.increment.unwrap_or(0));
            }
        }
        true
    }

    /// How many moves [`Self::take_back`] would leave, or `None` if the seat has nothing to take back.
    pub fn moves_after_take_back(&self, seat: Seat) -> Option<usize> {
        let kept = self.entries_after_take_back(seat)?;
        Some(self.log.get(kept).map_or(self.moves.len(), |entry| entry.after as usize))
    }

    /// Takes back a resignation or an agreed draw, or else the seat's last action and any reply. Says whether
    /// it did.
    pub fn take_back(&mut self, seat: Seat) -> bool {
        let Some(kept) = self.entries_after_take_back(seat) else { return false };
        while self.undo() && self.log.len() > kept {}
        true
    }

    /// Goes back to the setup with fresh clocks. The id and the names stay.
    pub fn reset(&mut self) {
        while !self.log.is_empty() {
            self.retract();
        }
        self.outcome = Outcome::of_setup(&self.position);
        self.spent = Spent::default();
        self.details.comments.clear();
        self.details.notes.clear();
        self.details.sender = None;
    }

    /// The seat that is to act, or that would be if the game went on.
    fn actor(&self) -> Seat {
        self.stage.actor(self.position.turn())
    }

    /// How often a seat has handed the turn over. A turn in an opening may have several actions.
    fn turns_of(&self, seat: Seat) -> u32 {
        let seats = || self.log.iter().map(|entry| entry.seat).chain([self.actor()]);
        seats().zip(seats().skip(1)).filter(|&pair| pair == (seat, seat.other())).count() as u32
    }

    fn entries_after_take_back(&self, seat: Seat) -> Option<usize> {
        let kept = match self.outcome {
            Some(outcome) if outcome.is_declared() => Some(self.log.len()),
            _ => self.log.iter().rposition(|entry| entry.seat == seat),
        };
        kept.filter(|_| self.can_undo())
    }

    /// Takes an action that goes in the log.
    fn take(&mut self, action: Action) -> Result<(), Error> {
        let colour = self.acting().ok_or(Error::GameOver)?;
        self.stage.check(&action, &self.position)?;
        let (seat, after) = (self.seat(colour), self.moves.len() as u32);
        if let Some(point) = action.stone() {
            let decided = Outcome::of_move(&self.position, point);
            self.position.place(point)?;
            self.moves.push(point);
            self.outcome = decided.or_else(|| Outcome::of_exhaustion(&self.position));
        } else if action == Action::Pass {
            self.position.pass();
            let is_second = self.log.last().is_some_and(|last| last.action == Action::Pass);
            let drawn = is_second.then_some(Outcome::draw(Ending::Passed));
            self.outcome = drawn.or_else(|| Outcome::of_exhaustion(&self.position));
        } else if action == Action::Swap {
            self.exchange();
        }
        self.stage.advance(seat, &action);
        self.log.push(Entry { seat, colour, after, action });
        self.spent.this_move = 0;
        Ok(())
    }

    /// Reverses [`Self::take`], but for the outcome.
    fn retract(&mut self) {
        let Some(Entry { action, after, .. }) = self.log.pop() else { return };
        if let Some(point) = action.stone() {
            self.position.take_back(point);
            self.moves.pop();
        } else if action == Action::Pass {
            self.position.pass();
        } else if action == Action::Swap {
            self.exchange();
        }
        if self.settings.protocol.is_some() {
            self.stage = Stage::new(self.settings.protocol);
            self.log.iter().for_each(|entry| self.stage.advance(entry.seat, &entry.action));
        }
        self.details.comments.retain(|comment| comment.after <= after);
        self.spent.this_move = 0;
    }

    /// What is held by colour follows its seat through a swap.
    fn exchange(&mut self) {
        let Self { spent, details, .. } = self;
        std::mem::swap(&mut spent.black, &mut spent.white);
        std::mem::swap(&mut details.black, &mut details.white);
        details.sender = details.sender.map(Colour::opponent);
    }
}
