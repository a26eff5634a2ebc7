//! A game's review: each position's chance, and the moves that mattered.

use serde::{Deserialize, Serialize};

use super::finding::{FAIR_CHANCE, Finding, LEAST_CHANCE, PROBES_AFTER_STOP, Standing};
use crate::engine::Engine;
use crate::game::{Action, Entry, Game};
use crate::rules::{Colour, Point};
use crate::task::{Progress, Stop, Task};

/// A fall in the mover's chance that makes a move a mistake.
const SHARP_FALL: f32 = 0.2;
/// A smaller fall counts too if it leaves at most this part of the chance, or is the last before a proved loss.
const COLLAPSE: f32 = 0.25;
const LEAST_FALL: f32 = 0.05;
/// How many times the nodes of an ordinary position go to one whose better move would explain a proved loss once it
/// is checked, to any other with a better move, to one that may get a note, and to one beside a proved win.
const DECISIVE_SHARE: u32 = 243;
const NOTE_SHARE: u32 = 81;
const SUSPECT_SHARE: u32 = 9;
const NEIGHBOUR_SHARE: u32 = 3;
/// The chance in a game that is drawn on the board.
const DRAWN: f32 = 0.5;
/// The review ends by itself once the ordinary positions have had probes of this size.
const MOST_NODES: u32 = 50_000;

/// What a review has found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Review {
    /// Black's chance before the first move, and after each one. It is 0 or 1 only where that is proved. Within
    /// an opening protocol it is that of the stones in free play, and never proved.
    pub chances: Vec<f32>,
    /// In the order of the moves, and at most one for each. A stone of an opening protocol has none, and nor has
    /// one that is answered by a pass.
    pub notes: Vec<ReviewNote>,
    /// The losing moves that have no note, since no move was found to hold in their place.
    pub lost: Vec<LostMove>,
}

/// A move after which the opponent has a proved win, in a game that may have been lost already.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LostMove {
    /// The move's number, counted from 1.
    #[serde(rename = "move")]
    pub number: u32,
    /// The opponent's win after it.
    pub line: Vec<Point>,
}

/// A move that mattered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ReviewNote {
    /// The move's number, counted from 1.
    #[serde(rename = "move")]
    pub number: u32,
    /// What was wrong with it.
    pub kind: NoteKind,
    /// What to play in its place. Unless it begins a proved win, that is the engine's opinion: the solver could
    /// not refute it, and the search gives it a fair chance.
    pub better: Point,
    /// For a losing move, the opponent's win after it. For the others, the line that begins with `better`.
    pub line: Vec<Point>,
}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum NoteKind {
    /// After it the opponent has a proved win, and none was found against the better move.
    LosingMove,
    /// A win was proved, and after the move the opponent seems to have a fair chance.
    MissedWin,
    /// The mover's chance fell sharply, with nothing proved.
    Mistake,
}

impl NoteKind {
    /// How many moves of the game come before the line of a note on the move with this number.
    pub(super) fn line_start(self, number: u32) -> usize {
        number as usize - usize::from(self != Self::LosingMove)
    }
}

/// Reviews a game, finished or not, from its last move backwards and then ever more deeply, until
/// the task is stopped. Its progress is the review so far.
///
/// ```
/// use wuziqi::coach::{NoteKind, review};
/// use wuziqi::engine::Engine;
/// use wuziqi::game::{Game, Settings};
/// use wuziqi::rules::Point;
///
/// let mut game = Game::new(Settings::default())?;
/// for name in ["h8", "h9", "i8", "i9", "g8", "a1", "j8", "k8", "f8"] {
///     game.play(Point::from_name(name, game.size())?)?;
/// }
/// let mut slices = 0..2000;
/// let review = review(&mut Engine::new(), &game).run_until(|| slices.next().is_none());
/// let last = review.notes.last().unwrap();
/// assert_eq!((last.kind, last.number % 2), (NoteKind::LosingMove, 0));
/// # Ok::<(), wuziqi::Error>(())
/// ```
pub fn review<'a>(engine: &'a mut Engine, game: &Game) -> Task<'a, Review> {
    let reviewer = Reviewer::new(game);
    Task::new(|stop, progress| reviewer.run(engine, stop, progress))
}

/// Position `n` is the one after `n` turns, and `moves[n]` was played in it. A pass is a turn with no point, so the
/// sides alternate.
struct Reviewer {
    moves: Vec<Option<Point>>,
    findings: Vec<Finding>,
    /// How many positions lie within the opening protocol. There a seat may lay either colour, and wants it level.
    opening: usize,
    /// How many positions have a move to look for: all but one that is decided on the board.
    undecided: usize,
}

impl Reviewer {
    fn new(game: &Game) -> Self {
        let (mut moves, mut findings, mut opening) = (Vec::new(), Vec::new(), 0);
        let mut replay = Game::new(game.settings().clone()).expect("the game began so");
        let mut enter = |replay: &Game, played| {
            opening += usize::from(replay.is_opening());
            findings.push(Finding::new(replay.position().clone(), replay.moves(), played));
        };
        for Entry { action, .. } in game.log() {
            if action.stone().is_some() || *action == Action::Pass {
                enter(&replay, action.stone());
                moves.push(action.stone());
            }
            replay.act(action.clone()).expect("the game took it");
        }
        enter(&replay, None);
        let last = &mut findings[moves.len()];
        let outcome = game.outcome().filter(|outcome| !outcome.is_declared());
        if let Some(winner) = outcome.and_then(|outcome| outcome.winner) {
            let has_won = winner == last.position.turn();
            last.conclude(if has_won { Standing::Won } else { Standing::Lost }, Vec::new());
        }
        Self { undecided: moves.len() + usize::from(outcome.is_none()), moves, findings, opening }
    }

    async fn run(mut self, engine: &mut Engine, stop: Stop, progress: Progress<Review>) -> Review {
        while let Some(n) = self.most_wanting().filter(|_| !stop.is_requested()) {
            // A new proof moves a note further back. Until it has been found there, nothing is reported.
            if !self.probe(n, engine, &stop).await {
                self.shorten_lines(engine, &stop).await;
                progress.report(self.review());
            }
            stop.checkpoint().await;
        }
        // Nor may a stop just then lose the note, so the small probes that it needs are still made.
        for _ in 0..PROBES_AFTER_STOP {
            let is_stale = |&n: &usize| self.findings[n].is_fresh() && self.findings[n].best().is_some();
            let Some(n) = self.most_wanting().filter(is_stale) else { break };
            self.probe(n, engine, &Stop::default()).await;
        }
        self.review()
    }

    /// Says whether the probe proved the position.
    async fn probe(&mut self, n: usize, engine: &mut Engine, stop: &Stop) -> bool {
        let must_hold = self.is_brink(n) || self.outline()[n].is_doubted;
        self.findings[n].deepen(engine, must_hold, stop).await;
        self.share_proof(n);
        let is_proved = self.findings[n].is_proved();
        if is_proved {
            self.findings[n.saturating_sub(2)..n].iter_mut().for_each(Finding::refresh);
        }
        is_proved
    }

    async fn shorten_lines(&mut self, engine: &mut Engine, stop: &Stop) {
        let outline = self.outline();
        let noted = outline.iter().zip(1..).filter_map(|(step, turn)| Some(step.note?.line_start(turn)));
        let lost = (0..outline.len()).filter(|&n| outline[n].note.is_none() && self.is_lost(n));
        for start in noted.chain(lost.map(|n| n + 1)).collect::<Vec<_>>() {
            self.findings[start].shorten(engine, stop).await;
            self.share_proof(start);
        }
    }

    /// The position that has had least for its importance. Of equals it is the latest, so passes go backwards.
    fn most_wanting(&self) -> Option<usize> {
        let outline = self.outline();
        let effort = |n: usize| {
            if self.findings[n].is_fresh() { 0 } else { self.findings[n].nodes / self.share(n, &outline[n]) }
        };
        let open = (0..self.undecided).rev().filter(|&n| !self.findings[n].is_proved());
        open.min_by_key(|&n| effort(n)).filter(|&n| effort(n) <= MOST_NODES)
    }

    fn has_win(&self, n: usize) -> bool {
        self.findings.get(n).is_some_and(|finding| finding.standing == Standing::Won)
    }

    /// Whether the move gave the opponent a proved win that they did not have one move earlier.
    fn is_lost(&self, n: usize) -> bool {
        let (finding, faced_win) = (&self.findings[n], n > 0 && self.has_win(n - 1));
        self.is_judged(n) && self.has_win(n + 1) && !finding.is_proved() && !finding.is_fresh() && !faced_win
    }

    /// Whether the move may get a note. A note's line goes on from the game, which it could not do after a pass.
    fn is_judged(&self, n: usize) -> bool {
        n >= self.opening && self.moves.iter().skip(n).take(2).all(Option::is_some)
    }

    /// Whether no move of the game shows that the position can be held, so that one must be found.
    fn is_brink(&self, n: usize) -> bool {
        n == self.moves.len() || self.has_win(n + 1)
    }

    fn share(&self, n: usize, step: &Step) -> u32 {
        let finding = &self.findings[n];
        let is_noted = self.is_judged(n) && self.has_win(n + 1) || step.is_doubted;
        let is_pending = is_noted && finding.is_pending();
        if is_pending && (self.has_win(n + 1) || step.leads_to_loss) {
            DECISIVE_SHARE
        } else if is_pending || step.note.is_some() {
            NOTE_SHARE
        } else if is_noted || step.leads_to_loss || self.has_win(n + 2) {
            SUSPECT_SHARE
        } else if self.is_brink(n) || n >= 2 && self.has_win(n - 2) {
            NEIGHBOUR_SHARE
        } else {
            1
        }
    }

    /// A move wins exactly when it leaves the opponent lost, so a proof of either serves for both.
    fn share_proof(&mut self, n: usize) {
        let Some(([before, after], &Some(played))) =
            self.findings[n..].first_chunk_mut().zip(self.moves.get(n))
        else {
            return;
        };
        if !before.is_proved() && after.standing == Standing::Lost {
            before.conclude(Standing::Won, [&[played][..], &after.proof].concat());
        } else if !after.is_proved() && before.standing == Standing::Won && before.proof[0] == played {
            after.conclude(Standing::Lost, before.proof[1..].to_vec());
        }
    }

    /// What the findings come to, worked out from the last position to the first.
    fn outline(&self) -> Vec<Step> {
        let last = self.moves.len();
        let mut steps = vec![Step::default(); last + 1];
        let is_drawn = self.undecided == last && !self.findings[last].is_proved();
        steps[last].chance = if is_drawn { DRAWN } else { self.findings[last].wary_chance() };
        for n in (0..last).rev() {
            let (finding, played) = (&self.findings[n], 1.0 - steps[n + 1].chance);
            let leads_to_loss = steps
                .get(n + 2)
                .is_some_and(|next| next.note.is_none() && (next.leads_to_loss || self.has_win(n + 3)));
            let falls = |other: f32| {
                other - played
                    >= if leads_to_loss || played <= COLLAPSE * other { LEAST_FALL } else { SHARP_FALL }
            };
            let note = self.note_kind(n, played, falls);
            // A note gives this as the chance of its better move.
            let other = note.and(finding.advice()).map_or(finding.wary_chance(), |advice| advice.chance);
            let guess = other.max(played).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
            steps[n] = Step {
                chance: if finding.is_proved() { finding.chance() } else { guess },
                leads_to_loss,
                is_doubted: self.is_judged(n) && falls(finding.chance()),
                note,
            };
        }
        steps
    }

    /// `played` is the chance that the move has left, and `falls` says whether another chance is much better.
    fn note_kind(&self, n: usize, played: f32, falls: impl Fn(f32) -> bool) -> Option<NoteKind> {
        use Standing::{Open, Won};
        let (before, after) = (&self.findings[n], &self.findings[n + 1]);
        before
            .advised_line()
            .first()
            .filter(|&&better| self.is_judged(n) && Some(better) != self.moves[n])?;
        // Unless the next move of the game shows that the win was gone, a move in reply must be found to hold.
        let is_answered = if self.is_brink(n + 1) {
            after.advice().is_some()
        } else {
            !after.is_fresh() && 1.0 - played >= FAIR_CHANCE
        };
        match (before.standing, after.standing) {
            (_, Won) => Some(NoteKind::LosingMove),
            (Won, Open) if is_answered => Some(NoteKind::MissedWin),
            (Open, Open) if falls(before.advice()?.chance) => Some(NoteKind::Mistake),
            _ => None,
        }
    }

    fn review(&self) -> Review {
        let mut review = Review { chances: Vec::new(), notes: Vec::new(), lost: Vec::new() };
        for (n, (finding, step)) in self.findings.iter().zip(self.outline()).enumerate() {
            if self.moves.get(n) == Some(&None) {
                continue;
            }
            let margin = if n < self.opening { LEAST_CHANCE } else { 0.0 };
            let chance = step.chance.max(margin).min(1.0 - margin);
            review.chances.push(if finding.position.turn() == Colour::Black { chance } else { 1.0 - chance });
            let (number, own) = (review.chances.len() as u32, finding.advised_line());
            let win = || self.findings[n + 1].proof.clone();
            if let Some(kind) = step.note {
                let line = if kind == NoteKind::LosingMove { win() } else { own.to_vec() };
                review.notes.push(ReviewNote { number, kind, better: own[0], line });
            } else if self.is_lost(n) {
                review.lost.push(LostMove { number, line: win() });
            }
        }
        review
    }
}

/// A position, and the move that was played in it, in the light of the later ones.
#[derive(Clone, Default)]
struct Step {
    /// For the side to move: the better of what its move led to, and of the best other move.
    chance: f32,
    /// Whether this side goes on to a proved loss with no note on the way, so that the cause may lie here.
    leads_to_loss: bool,
    /// Whether the search prefers another move by enough for a note, if that move holds.
    is_doubted: bool,
    note: Option<NoteKind>,
}
