//! Which of a review's notes a player is told first, and what each move of their lines does. It takes no search.

use serde::Serialize;

use super::review::NoteKind;
use super::threat::{Attack, Threat, made_by, threats};
use crate::Error;
use crate::game::{Ending, Game};
use crate::rules::{Colour, Point};

const MOST_NOTES: usize = 5;
/// A line that proves nothing soon becomes a guess.
const LONGEST_GUESS: usize = 6;
/// The longest win that its first move explains: a double threat, a block, an open four, a block, and five.
const ONE_BLOW: usize = 5;

/// A [`ReviewNote`](super::ReviewNote), or a [`LostMove`](super::LostMove) as a losing move with no better one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct KeyMove {
    /// The move's number, counted from 1.
    #[serde(rename = "move")]
    pub number: u32,
    /// What was wrong with it.
    pub kind: NoteKind,
    /// What to play in its place.
    pub better: Option<Point>,
    /// For a losing move, the opponent's win after it. For the others, the line that begins with `better`.
    pub line: Vec<Point>,
}

/// All that is needed to put a note into words and onto a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    /// What it explains.
    pub note: KeyMove,
    /// Who played the move.
    pub colour: Colour,
    /// How many moves of the game come before the line.
    pub start: u32,
    /// The line, or the beginning of one that proves nothing.
    pub steps: Vec<LineStep>,
    /// How a proved line wins. There is none after a foul.
    pub method: Option<Method>,
    /// The opponent's threats that the better move stops.
    pub stopped: Vec<Threat>,
    /// Whether the better move stands in the way of the opponent's win.
    pub is_block: bool,
}

/// One move of a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LineStep {
    /// Where it is played.
    pub point: Point,
    /// Who plays it.
    pub colour: Colour,
    /// What it does.
    pub deed: Deed,
    /// The threats that it makes, if its deed is to attack.
    pub threats: Vec<Threat>,
    /// What players call them.
    pub attack: Option<Attack>,
}

/// What a move of a line does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// It makes five.
    Five,
    /// It is a block on a forbidden point.
    Foul,
    /// It makes a four or an open three.
    Attack,
    /// It answers a threat.
    Block,
    /// It prepares the win, with no four or three.
    Prepare,
    /// It is none of these.
    Quiet,
}

/// How a proved line wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// It makes five at once.
    Five,
    /// Black's last block is forbidden.
    Foul,
    /// The threats of its first move cannot all be stopped.
    Blow,
    /// It makes one four after another.
    Fours,
    /// It makes one threat after another.
    Threats,
}

/// Explains the few notes that matter most to the player of `side`. The loser's last note with a better move is
/// the first. Then come their last losing move, the player's own moves, and the proofs that are easiest to follow.
///
/// # Errors
/// If a note is not of this game, so that its moves cannot be played.
pub fn explain(game: &Game, notes: Vec<KeyMove>, side: Option<Colour>) -> Result<Vec<Explanation>, Error> {
    let mover = |note: &KeyMove| {
        game.position().board().stone(*game.moves().get((note.number as usize).checked_sub(1)?)?)
    };
    let loser = game.outcome().and_then(|outcome| outcome.winner).map(Colour::opponent);
    let losers = || notes.iter().filter(|note| mover(note) == loser);
    let losing = losers().filter(|note| note.kind == NoteKind::LosingMove).map(|note| note.number).max();
    let advised = losers().filter(|note| note.better.is_some()).map(|note| note.number);
    let decisive = advised.filter(|&number| losing.is_none_or(|losing| number <= losing)).max();
    let rank = |note: &KeyMove| {
        let length = if note.kind == NoteKind::Mistake { usize::MAX } else { note.line.len() };
        let [is_other, is_not_last] = [decisive, losing].map(|number| number != Some(note.number));
        (is_other, is_not_last, note.better.is_none(), mover(note) != side, length, u32::MAX - note.number)
    };
    // Picked one by one, because the code of a sort adds kilobytes to the wasm.
    let (mut notes, mut explained) = (notes, Vec::new());
    while let Some(next) = (0..notes.len()).min_by_key(|&index| rank(&notes[index])) {
        explained.push(notes.swap_remove(next).explain(game)?);
        if explained.len() == MOST_NOTES {
            break;
        }
    }
    Ok(explained)
}

impl KeyMove {
    fn explain(self, game: &Game) -> Result<Explanation, Error> {
        let (asked, played) = (self.number as usize, game.moves().len());
        if !(1..=played).contains(&asked) {
            return Err(Error::NoSuchMove { asked, played });
        }
        let (start, mut position) = (self.kind.line_start(self.number), game.position_after(asked - 1)?);
        let (colour, mut stopped) = (position.turn(), Vec::new());
        if let Some(better) = self.better {
            stopped = threats(&position, colour.opponent());
            position.place(better)?;
            let left = threats(&position, colour.opponent());
            stopped.retain(|threat| left.iter().all(|other| other.stones != threat.stones));
        } else if self.kind != NoteKind::LosingMove {
            return Err(Error::BadOption("only a losing move may have no better one".into()));
        }
        let is_in_the_way =
            !stopped.is_empty() || self.better.is_some_and(|better| self.line.contains(&better));
        let is_proved = self.kind != NoteKind::Mistake;
        let steps = steps(game.replayed(start)?, &self.line, is_proved)?;
        Ok(Explanation {
            colour,
            start: start as u32,
            method: method(&steps).filter(|_| is_proved),
            is_block: self.kind == NoteKind::LosingMove && is_in_the_way,
            note: self,
            steps,
            stopped,
        })
    }
}

/// With `is_proved`, the side to move wins.
fn steps(mut game: Game, line: &[Point], is_proved: bool) -> Result<Vec<LineStep>, Error> {
    let (mut steps, mut is_threatened) = (Vec::new(), false);
    for (index, &point) in line.iter().take(if is_proved { usize::MAX } else { LONGEST_GUESS }).enumerate() {
        let before = game.position().clone();
        game.play(point)?;
        let (made, is_winning) = (made_by(&before, point), is_proved && index % 2 == 0);
        let deed = match (game.outcome().map(|outcome| outcome.ending), Attack::of(&made)) {
            (Some(Ending::Five), _) => Deed::Five,
            (Some(Ending::Foul), _) => Deed::Foul,
            // The loser's block may happen to make a three, which is beside the point.
            (_, Some(attack)) if !is_threatened || is_winning || attack.has_four() => Deed::Attack,
            _ if is_threatened => Deed::Block,
            _ if is_winning => Deed::Prepare,
            _ => Deed::Quiet,
        };
        is_threatened = !matches!(deed, Deed::Block | Deed::Quiet);
        let threats = if deed == Deed::Attack { made } else { Vec::new() };
        steps.push(LineStep { point, colour: before.turn(), deed, attack: Attack::of(&threats), threats });
    }
    Ok(steps)
}

fn method(steps: &[LineStep]) -> Option<Method> {
    let (first, last) = (steps.first()?, steps.last()?);
    let is_blow = first.attack.is_some_and(|attack| !matches!(attack, Attack::Three | Attack::Four));
    let is_four = |step: &LineStep| step.deed == Deed::Five || step.attack.is_some_and(Attack::has_four);
    Some(match (first.deed, last.deed) {
        (Deed::Five, _) => Method::Five,
        (_, Deed::Five) if is_blow && steps.len() <= ONE_BLOW => Method::Blow,
        (_, Deed::Five) if steps.iter().step_by(2).all(is_four) => Method::Fours,
        (_, Deed::Five) => Method::Threats,
        _ => Method::Foul,
    })
}
