//! A run of games on one phone: who plays whom, the score, and what undo takes back.

pub mod friend;
mod save;
mod score;

use serde::Serialize;

pub use score::{Player, Score};

use crate::Error;
use crate::engine::Grade;
use crate::game::{Action, Game, Outcome, Seat, TimeLimit};
use crate::rules::Colour;

/// After this many losses in a row, an easier game is advised.
const RUN_OF_LOSSES: u32 = 2;

/// Who the far player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Another person, on the same phone.
    Person,
    /// The computer.
    Computer(Grade),
}

impl Opponent {
    /// A person, then each grade from the lowest.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Grade::STRONGEST.get()).map(|number| Grade::new(number).map_or(Self::Person, Self::Computer))
    }

    /// The computer's grade, or `None` for a person.
    pub fn grade(self) -> Option<Grade> {
        if let Self::Computer(grade) = self { Some(grade) } else { None }
    }

    /// Its place among [`Self::all`].
    fn index(self) -> usize {
        self.grade().map_or(0, |grade| grade.get().into())
    }
}

/// What to offer the player after a game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Advice {
    /// The next grade.
    Harder,
    /// A lower grade, or a handicap.
    Easier,
}

/// The players of the game in hand, and the score against each opponent.
///
/// The game in hand is not counted until the next one begins: its result is added whenever the score is
/// asked for. So a game counts once, and undoing its last move takes the point back.
///
/// ```
/// use wuziqi::game::{Action, Game, Seat, Settings};
/// use wuziqi::series::{Player, Series};
///
/// let (mut series, mut game) = (Series::default(), Game::new(Settings::default())?);
/// game.act(Action::Resign { seat: Some(Seat::Second) })?;
/// assert_eq!(series.score(&game).near, 1);
/// series.rematch(&game);
/// assert_eq!(series.seat(Player::Near), Seat::Second);
/// # Ok::<(), wuziqi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    opponent: Opponent,
    /// The colour with which the near player begins. A swap may change the one that it plays.
    near: Colour,
    assisted: bool,
    /// The earlier games against each of [`Opponent::all`].
    banked: [Score; 11],
    /// The earlier games lost in a row to the present opponent.
    losses: u32,
    unscored: bool,
    fixed: u32,
}

impl Default for Series {
    /// Two people with no score yet, the near one playing Black.
    fn default() -> Self {
        Self {
            opponent: Opponent::Person,
            near: Colour::Black,
            assisted: false,
            banked: Default::default(),
            losses: 0,
            unscored: false,
            fixed: 0,
        }
    }
}

impl Series {
    /// Who the far player is.
    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// A player's seat in the game in hand.
    pub fn seat(&self, player: Player) -> Seat {
        if (player == Player::Near) == (self.near == Colour::Black) { Seat::First } else { Seat::Second }
    }

    /// Whether the player has had a hint or an undo against the computer in the game in hand.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Notes that the player had help. It counts only against the computer.
    pub fn assist(&mut self) {
        self.assisted = self.opponent != Opponent::Person;
    }

    /// Leaves the game in hand out of the score, however it ends.
    pub fn leave_unscored(&mut self) {
        self.unscored = true;
    }

    /// Whether the game in hand counts.
    pub fn is_scored(&self) -> bool {
        !self.unscored
    }

    /// Keeps undo from taking back the first moves of the game in hand, such as a set opening's.
    /// [`Self::save`] leaves this out, as it does the game.
    pub fn fix_moves(&mut self, count: u32) {
        self.fixed = count;
    }

    /// How many moves of the game in hand are never taken back.
    pub fn fixed_moves(&self) -> u32 {
        self.fixed
    }

    /// The score against the present opponent, with the game in hand.
    pub fn score(&self, game: &Game) -> Score {
        self.score_against(self.opponent, game)
    }

    /// The score against any opponent, with the game in hand if it is against them.
    pub fn score_against(&self, opponent: Opponent, game: &Game) -> Score {
        let in_hand = self.scored_outcome(game).filter(|_| opponent == self.opponent);
        self.banked[opponent.index()].with(in_hand, game.colour(self.seat(Player::Near)))
    }

    /// A harder game after a win with no help, and an easier one after a run of losses.
    pub fn advice(&self, game: &Game) -> Option<Advice> {
        let grade = self.opponent.grade()?;
        if self.scored_outcome(game)?.winner? == game.colour(self.seat(Player::Near)) {
            (grade != Grade::STRONGEST && !self.assisted).then_some(Advice::Harder)
        } else {
            (self.losses_with(game) >= RUN_OF_LOSSES).then_some(Advice::Easier)
        }
    }

    /// Forgets the earlier games against the present opponent.
    pub fn clear_score(&mut self) {
        self.banked[self.opponent.index()] = Score::default();
        self.losses = 0;
    }

    /// Puts the game in hand away, counting it if it is finished, and seats the players for the next.
    pub fn begin(&mut self, last: &Game, opponent: Opponent, near: Colour) {
        self.banked[self.opponent.index()] = self.score(last);
        self.losses = if opponent == self.opponent { self.losses_with(last) } else { 0 };
        (self.opponent, self.near, self.assisted, self.unscored) = (opponent, near, false, false);
        self.fixed = 0;
    }

    /// Begins another game with the same opponent. Two people change seats after a finished game; against
    /// the computer the player keeps the seat that they chose.
    pub fn rematch(&mut self, last: &Game) {
        let swaps = last.outcome().is_some() && self.opponent == Opponent::Person;
        self.begin(last, self.opponent, if swaps { self.near.opponent() } else { self.near });
    }

    /// Whether [`Self::undo`] would change anything.
    pub fn can_undo(&self, game: &Game, player: Player) -> bool {
        let fixed = game.moves().len().min(self.fixed as usize);
        let left = game.moves_after_take_back(self.seat(player));
        self.is_person(player) && left.is_some_and(|left| left >= fixed)
    }

    /// Whether an undo needs the other player's consent: on the clock, it would give a person time at will.
    pub fn undo_needs_consent(&self, game: &Game) -> bool {
        self.opponent == Opponent::Person && game.settings().limit != TimeLimit::default()
    }

    /// The action by which a player gives up. A person may, whoever is to move. The
    /// computer never does, and nobody can once the game is over.
    pub fn resignation(&self, game: &Game, player: Player) -> Result<Action, Error> {
        game.turn().ok_or(Error::GameOver)?;
        if !self.is_person(player) {
            return Err(Error::BadOption("the computer does not resign".into()));
        }
        Ok(Action::Resign { seat: Some(self.seat(player)) })
    }

    /// Takes back the player's last move and any reply to it, or else a resignation or an agreed draw.
    pub fn undo(&mut self, game: &mut Game, player: Player) {
        if self.can_undo(game, player) {
            game.take_back(self.seat(player));
            self.assist();
        }
    }

    fn is_person(&self, player: Player) -> bool {
        player == Player::Near || self.opponent == Opponent::Person
    }

    fn scored_outcome(&self, game: &Game) -> Option<Outcome> {
        game.outcome().filter(|_| !self.unscored)
    }

    fn losses_with(&self, game: &Game) -> u32 {
        match self.scored_outcome(game) {
            None => self.losses,
            Some(outcome) if outcome.winner == Some(game.colour(self.seat(Player::Far))) => {
                self.losses.saturating_add(1)
            }
            Some(_) => 0,
        }
    }
}
