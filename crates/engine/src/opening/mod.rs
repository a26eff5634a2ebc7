//! The choices of the opening protocols.
//!
//! A seat that must let the other choose a colour can do no better than a level position. So it lays one, and it
//! leaves that job to the other seat whenever it can. Four stones with N offers are worth the N-th best fifth move.
//!
//! This code runs seldom, so all but its searches is `#[inline]` or `async`. It is then compiled with the crate
//! that calls it, which the wasm builds for size.

mod book;
mod race;

use wuziqi_rules::game::{Action, ActionType, Game, Phase, Protocol};
use wuziqi_rules::{Colour, Opening, Point, Rule, Setup, Size};

use crate::analysis::MOST_FIFTHS;
use crate::random::{mix, noise};
use crate::score::{Score, chance};
use crate::search::Limits;
use crate::task::{Stop, Work};
use crate::{Engine, EngineError, Grade};
use race::{Aim, Race, Runner, is_near, most_level};

/// A step gets this many times the nodes of the grade's move, since it weighs several positions…
const NODES_FACTOR: u32 = 4;
/// …but no more than this.
const MOST_STEP_NODES: u32 = 4_000_000;
/// A grade's noise in the policy, divided by this, is its noise in the score of a choice.
const POLICY_PER_SCORE: i32 = 5;
/// What it is worth to choose a colour after the other seat has tried to level the position.
const LAST_WORD: Score = 60;
/// Any opening that is so near to level will do.
const LEVEL_ENOUGH: Score = 50;
/// Near level, this many points of a score are one percent of a chance.
const SCORE_PER_PERCENT: Score = 16;
/// The side of the central square in which swap2 is begun.
const SWAP2_SQUARE: u8 = 7;

/// What to do in a step of an opening protocol.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// A legal action.
    pub action: Action,
    /// The chance of the seat that takes it, if both seats take the later steps well.
    pub chance: f32,
}

/// Black's chance after a named opening, under renju on 15 lines and with no protocol, as the engine estimates it.
/// A draw counts half.
#[inline]
pub fn opening_chance(opening: Opening) -> f32 {
    f32::from(percents(opening)[0]) / 100.0
}

#[inline]
fn percents(opening: Opening) -> &'static [u8; MOST_FIFTHS] {
    &book::PERCENTS[Opening::all().position(|other| other == opening).unwrap_or(0)]
}

/// Black's scores after three stones under renju, with one offer, with two, and so on.
#[inline]
fn book_scores(size: Size, moves: &[Point]) -> Option<[Score; MOST_FIFTHS]> {
    let opening = Opening::of(size, &Setup::default(), moves)?;
    Some(percents(opening).map(|percent| (Score::from(percent) - 50) * SCORE_PER_PERCENT))
}

impl Engine {
    /// Decides a step of a protocol, as [`best_action`](Self::best_action) does, and says how the seat then stands.
    /// It fails with [`EngineError::GameOver`] unless the game is in such a step.
    #[inline]
    pub fn decide<'a>(
        &'a mut self,
        game: &'a Game,
        grade: Grade,
        seed: u32,
        stop: &'a Stop,
    ) -> Work<'a, Result<Decision, EngineError>> {
        Box::pin(async move {
            let phase = game.phase().filter(|phase| phase.opening);
            let (phase, protocol) = phase.zip(game.settings().protocol).ok_or(EngineError::GameOver)?;
            let skill = grade.skill();
            let whim = skill.move_noise / POLICY_PER_SCORE;
            let limits = Limits {
                nodes: skill.nodes.min(MOST_STEP_NODES / NODES_FACTOR) * NODES_FACTOR,
                // A table that is kept must hold no noise for later analyses.
                noise: if skill.keeps_table() { 0 } else { whim },
                seed: mix(u64::from(seed) << 8 | game.log().len() as u64),
            };
            let mut race = Race { engine: self, limits, whim, stop };
            race.prepare(game.position(), skill.keeps_table()).await?;
            let mut step = Step { race, game, protocol, phase };
            let (action, score) = step.decide().await?;
            Ok(Decision { action, chance: chance(score) })
        })
    }
}

/// An action, and its score for the seat that takes it.
type Choice = (Action, Score);

struct Step<'a> {
    race: Race<'a>,
    game: &'a Game,
    protocol: Protocol,
    phase: Phase,
}

impl Step<'_> {
    async fn decide(&mut self) -> Result<Choice, EngineError> {
        if let Some(choice) = self.without_search() {
            return Ok(choice);
        }
        let (position, aim) = (self.game.position(), self.aim());
        // Yamaguchi's count and colour are chosen before White's free stone, which they must allow for.
        let awaits_fourth = self.protocol == Protocol::Yamaguchi && self.game.moves().len() == 3;
        let stones = if self.phase.allows(ActionType::Place) || awaits_fourth {
            self.race.shortlist(position, &self.free_points(), aim).await?
        } else {
            self.phase.points.clone()
        };
        let runner = self.race.run(position, &stones, aim).await?;
        Ok(self.conclude(&runner, aim))
    }

    #[inline]
    fn aim(&self) -> Aim {
        let (count, is_fourth) = (self.phase.count.unwrap_or(1), self.game.moves().len() == 3);
        match self.protocol {
            _ if self.phase.allows(ActionType::Pick) => Aim::White(1),
            Protocol::Yamaguchi => Aim::White(self.phase.count.unwrap_or(MOST_FIFTHS as u8)),
            Protocol::Soosyrv8 if self.phase.count.is_none() => Aim::Level(8),
            Protocol::Taraguchi10 if is_fourth => Aim::Level(10),
            _ => Aim::Level(count),
        }
    }

    /// The steps that need no thought, or only the book.
    #[inline]
    fn without_search(&self) -> Option<Choice> {
        let (game, stones) = (self.game, self.game.moves().len());
        if self.phase.allows(ActionType::Place) {
            let is_laid = stones < 2 || stones == 2 && self.protocol != Protocol::Swap2;
            return is_laid.then(|| self.lay()).flatten();
        }
        match self.protocol {
            Protocol::Soosyrv8 | Protocol::Taraguchi10 if stones < 4 => {
                let black_lays = game.position().turn() == Colour::Black;
                let doubt = noise(self.race.limits.seed, self.race.whim);
                Some(self.take_side(if black_lays { -LAST_WORD } else { LAST_WORD } + doubt))
            }
            Protocol::Yamaguchi if stones == 3 => {
                let is_covered = game.settings().rule == Rule::Renju && game.size().lines() == 15;
                let scores = book_scores(game.size(), game.moves()).filter(|_| is_covered)?;
                let doubt = noise(self.race.limits.seed, self.race.limits.noise);
                let scores = scores.map(|score| score + doubt);
                Some(match self.phase.count {
                    Some(count) => self.take_side(*scores.get(usize::from(count) - 1)?),
                    None => declare(&scores),
                })
            }
            _ => None,
        }
    }

    /// One of the first stones, at random. A third makes an opening that some count of offers levels.
    #[inline]
    fn lay(&self) -> Option<Choice> {
        let (size, moves) = (self.game.size(), self.game.moves());
        let counts = if self.protocol == Protocol::Soosyrv8 { 8 } else { MOST_FIFTHS };
        let cost = |&point: &Point| {
            let tilt = match *moves {
                [] if !size.is_within(SWAP2_SQUARE, point) => return Score::MAX,
                [first] if !is_near(first, point, 2) => return Score::MAX,
                [first, second] => book_scores(size, &[first, second, point])
                    .map_or(0, |scores| most_level(&scores[..counts]).1),
                _ => 0,
            };
            // In fine steps, since ties would favour one corner.
            (tilt.max(LEVEL_ENOUGH) << 8) + self.race.bias(point, self.race.whim << 8)
        };
        Some((Action::Place { point: self.free_points().into_iter().min_by_key(cost)? }, 0))
    }

    #[inline]
    fn conclude(&self, runner: &Runner, aim: Aim) -> Choice {
        let (allows, score) = (|kind| self.phase.allows(kind), runner.score());
        let offer = || (Action::Offer { points: runner.moves() }, score);
        match runner.stone {
            Some(point) if allows(ActionType::Place) => (Action::Place { point }, -runner.cost(aim)),
            Some(point) if allows(ActionType::Pick) => (Action::Pick { point }, -score),
            _ if allows(ActionType::Declare) => declare(&runner.scores()),
            _ if !allows(ActionType::Swap) => offer(),
            // Without the ten offers, Black has a fifth stone to level with.
            _ if allows(ActionType::Offer) && score > LAST_WORD => offer(),
            _ if allows(ActionType::Offer) => self.take_side(runner.scores()[0].min(-LAST_WORD)),
            // Extending gives the last word away, so only a grade that misjudges does it.
            _ if allows(ActionType::Extend) && score.abs() < self.race.limits.noise / 2 => {
                (Action::Extend, 0)
            }
            _ => self.take_side(score),
        }
    }

    /// Takes the colour that Black's score favours.
    #[inline]
    fn take_side(&self, score: Score) -> Choice {
        let better = if score > 0 { Colour::Black } else { Colour::White };
        (if self.game.acting() == Some(better) { Action::Stay } else { Action::Swap }, score.abs())
    }

    /// Where the next stone may go. So early, no point is forbidden.
    #[inline]
    fn free_points(&self) -> Vec<Point> {
        let is_inside =
            |&point: &Point| self.phase.within.is_none_or(|side| self.game.size().is_within(side, point));
        self.game.position().board().empty_points().filter(is_inside).collect()
    }
}

#[inline]
fn declare(scores: &[Score]) -> Choice {
    let (count, tilt) = most_level(scores);
    (Action::Declare { count }, -tilt)
}
