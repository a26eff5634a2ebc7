//! A game's review: each position's chance, and the moves that mattered.

use serde::Serialize;

use super::finding::{Finding, LEAST_CHANCE, LOOKS_AFTER_STOP, Standing};
use crate::engine::Engine;
use crate::game::Game;
use crate::rules::{Colour, Point};
use crate::task::{Progress, Stop, Task};

/// A fall in the mover's chance that makes a move a mistake.
const SHARP_FALL: f32 = 0.2;
/// A smaller fall counts too, if it leaves at most this part of the chance.
const COLLAPSE: f32 = 0.25;
const LEAST_FALL: f32 = 0.05;
/// How many times the nodes of an ordinary position go to one where a proved loss begins, and to one where
/// any other note is likely.
const BRINK_SHARE: u32 = 27;
const NOTE_SHARE: u32 = 3;
/// The review ends by itself once the ordinary positions have had looks of this size.
const MOST_NODES: u32 = 50_000;

/// What a review has found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Review {
    /// Black's chance before the first move, and after each one. It is 0 or 1 only where that is proved.
    pub chances: Vec<f32>,
    /// In the order of the moves, and at most one for each.
    pub notes: Vec<ReviewNote>,
}

/// A move that mattered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ReviewNote {
    /// The move's number, counted from 1.
    #[serde(rename = "move")]
    pub number: u32,
    /// What was wrong with it.
    pub kind: NoteKind,
    /// What to play in its place.
    pub better: Point,
    /// For a losing move, the opponent's win after it. For the others, the line that begins with `better`.
    pub line: Vec<Point>,
}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NoteKind {
    /// After it the opponent has a proved win, and none was found against the better move.
    LosingMove,
    /// A win was proved, and the move is not known to keep it.
    MissedWin,
    /// The mover's chance fell sharply, with nothing proved.
    Mistake,
}

impl Engine {
    /// Reviews a game, finished or not, from its last move backwards and then ever more deeply, until
    /// `should_stop` returns true.
    ///
    /// ```
    /// use wuziqi::coach::NoteKind;
    /// use wuziqi::engine::Engine;
    /// use wuziqi::game::{Game, Settings};
    /// use wuziqi::rules::Point;
    ///
    /// let mut game = Game::new(Settings::default())?;
    /// for name in ["h8", "h9", "i8", "i9", "g8", "a1", "j8", "k8", "f8"] {
    ///     game.play(Point::from_name(name, game.size())?)?;
    /// }
    /// let mut slices = 0..2000;
    /// let review = Engine::new().review(&game, || slices.next().is_none());
    /// let last = review.notes.last().unwrap();
    /// assert_eq!((last.kind, last.number % 2), (NoteKind::LosingMove, 0));
    /// # Ok::<(), wuziqi::Error>(())
    /// ```
    pub fn review(&mut self, game: &Game, should_stop: impl FnMut() -> bool) -> Review {
        self.start_review(game).run_until(should_stop)
    }

    /// [`review`](Self::review) as a task that runs in slices. Its progress is the review so far.
    pub fn start_review(&mut self, game: &Game) -> Task<'_, Review> {
        let reviewer = Reviewer::new(game);
        Task::new(|stop, progress| reviewer.run(self, stop, progress))
    }
}

/// Position `n` is the one after `n` moves, and `moves[n]` was played in it.
struct Reviewer {
    moves: Vec<Point>,
    findings: Vec<Finding>,
    /// How many positions have a move to look for: all but one that is decided on the board.
    undecided: usize,
}

impl Reviewer {
    fn new(game: &Game) -> Self {
        let moves = game.moves().to_vec();
        let finding =
            |n| Some(Finding::new(game.position_after(n).ok()?, &moves[..n], moves.get(n).copied()));
        let mut findings: Vec<_> = (0..).map_while(finding).collect();
        let last = &mut findings[moves.len()];
        let outcome = game.outcome().filter(|outcome| !outcome.is_declared());
        match outcome.and_then(|outcome| outcome.winner) {
            Some(winner) if winner == last.position.turn() => last.conclude(Standing::Won, Vec::new(), 1.0),
            Some(_) => last.conclude(Standing::Lost, Vec::new(), 0.0),
            None => last.conclude(Standing::Held, Vec::new(), 0.5),
        }
        Self { undecided: moves.len() + usize::from(outcome.is_none()), moves, findings }
    }

    async fn run(mut self, engine: &mut Engine, stop: Stop, progress: Progress<Review>) -> Review {
        while let Some(n) = self.most_wanting().filter(|_| !stop.is_requested()) {
            // A new proof moves a note further back. Until it has been found there, nothing is reported.
            if !self.look_at(n, engine, &stop).await {
                self.shorten_lines(engine, &stop).await;
                progress.report(self.review());
            }
            stop.checkpoint().await;
        }
        // Nor may a stop just then lose the note, so the small looks that it needs are still made.
        for _ in 0..LOOKS_AFTER_STOP {
            let is_stale = |&n: &usize| self.findings[n].is_fresh() && !self.findings[n].line.is_empty();
            let Some(n) = self.most_wanting().filter(is_stale) else { break };
            self.look_at(n, engine, &Stop::default()).await;
        }
        self.review()
    }

    /// Says whether the look proved the position.
    async fn look_at(&mut self, n: usize, engine: &mut Engine, stop: &Stop) -> bool {
        let must_hold = self.must_hold(n);
        self.findings[n].deepen(engine, must_hold, stop).await;
        self.share_proof(n);
        let is_proved = self.findings[n].is_proved();
        if is_proved {
            self.findings[n.saturating_sub(2)..n].iter_mut().for_each(Finding::refresh);
        }
        is_proved
    }

    async fn shorten_lines(&mut self, engine: &mut Engine, stop: &Stop) {
        for note in self.review().notes {
            let start = note.number as usize - usize::from(note.kind != NoteKind::LosingMove);
            self.findings[start].shorten(engine, stop).await;
            self.share_proof(start);
        }
    }

    /// The position that has had least for its importance. Of equals it is the latest, so passes go backwards.
    fn most_wanting(&self) -> Option<usize> {
        let chances = self.chances();
        let effort = |n: usize| {
            if self.findings[n].is_fresh() { 0 } else { self.findings[n].nodes / self.share(n, &chances) }
        };
        let open = (0..self.undecided).rev().filter(|&n| !self.findings[n].is_proved());
        open.min_by_key(|&n| effort(n)).filter(|&n| effort(n) <= MOST_NODES)
    }

    fn standing(&self, n: usize) -> Option<Standing> {
        self.findings.get(n).map(|finding| finding.standing)
    }

    /// Whether no move of the game shows that the position can be held, so that one must be found.
    fn must_hold(&self, n: usize) -> bool {
        matches!(self.standing(n + 1), Some(Standing::Won) | None)
    }

    fn share(&self, n: usize, chances: &[f32]) -> u32 {
        let has_win = |n| self.standing(n) == Some(Standing::Won);
        if has_win(n + 1) {
            BRINK_SHARE
        } else if has_win(n + 2) {
            BRINK_SHARE / 3
        } else if self.must_hold(n) || n.checked_sub(2).is_some_and(has_win) || self.falls(n, chances) {
            NOTE_SHARE
        } else {
            1
        }
    }

    /// A move wins exactly when it leaves the opponent lost, so a proof of either serves for both.
    fn share_proof(&mut self, n: usize) {
        let Some(([before, after], &played)) = self.findings[n..].first_chunk_mut().zip(self.moves.get(n))
        else {
            return;
        };
        if !before.is_proved() && after.standing == Standing::Lost {
            before.conclude(Standing::Won, [&[played][..], &after.line].concat(), 1.0);
        } else if !after.is_proved() && before.standing == Standing::Won && before.line[0] == played {
            after.conclude(Standing::Lost, before.line[1..].to_vec(), 0.0);
        }
    }

    /// For the side to move: the better of what its move led to, and of the best other move.
    fn chances(&self) -> Vec<f32> {
        let mut chances: Vec<f32> = self.findings.iter().map(|finding| finding.chance).collect();
        for n in (0..self.moves.len()).rev().filter(|&n| !self.findings[n].is_proved()) {
            chances[n] = chances[n].max(1.0 - chances[n + 1]).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
        }
        chances
    }

    fn falls(&self, n: usize, chances: &[f32]) -> bool {
        let (before, after) = (chances[n], 1.0 - chances[n + 1]);
        before - after >= if after <= COLLAPSE * before { LEAST_FALL } else { SHARP_FALL }
    }

    fn review(&self) -> Review {
        let mut chances = self.chances();
        let notes = (0..self.moves.len()).filter_map(|n| self.note(n, &chances)).collect();
        for (chance, finding) in chances.iter_mut().zip(&self.findings) {
            if finding.position.turn() == Colour::White {
                *chance = 1.0 - *chance;
            }
        }
        Review { chances, notes }
    }

    fn note(&self, n: usize, chances: &[f32]) -> Option<ReviewNote> {
        use Standing::{Held, Open, Won};
        let (before, after) = (&self.findings[n], &self.findings[n + 1]);
        let better = *before.line.first().filter(|&&point| point != self.moves[n])?;
        // With no move found in reply, the next move of the game is the one that shows the win was gone.
        let is_answered = after.standing == Held
            || after.standing == Open && !after.is_fresh() && self.standing(n + 2) != Some(Won);
        let (kind, line) = match (before.standing, after.standing) {
            (Won | Held, Won) => (NoteKind::LosingMove, &after.line),
            (Won, _) if is_answered => (NoteKind::MissedWin, &before.line),
            (Held | Open, _) if !after.is_proved() && self.falls(n, chances) => {
                (NoteKind::Mistake, &before.line)
            }
            _ => return None,
        };
        Some(ReviewNote { number: n as u32 + 1, kind, better, line: line.clone() })
    }
}
