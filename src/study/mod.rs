//! Games with their variations, comments and labels, to step through and to edit.
//!
//! ```
//! use wuziqi::record::Options;
//! use wuziqi::rules::Point;
//! use wuziqi::study::Study;
//!
//! let mut study = Study::from_record("(;B[hh](;W[hg]C[direct])(;W[ig]))", Options::default())?;
//! study.show(1)?;
//! assert_eq!(study.next_moves(), [Some(Point::new(7, 6)), Some(Point::new(8, 6))]);
//! study.play(Point::new(0, 0))?;
//! study.set_comment("too far");
//! assert!(study.to_sgf(None)?.ends_with("(;W[aa]C[too far]))\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod edit;
pub(crate) mod node;
pub(crate) mod replay;
mod tree;

pub use board::StudyBoard;
pub use edit::{Edit, EditKind};
pub(crate) use tree::{Opening, Visit};
pub use tree::{Problem, Tree};

use self::node::{NodeId, NodeKind, ROOT, sgf_letters, sgf_point, sgf_result};
use self::replay::{LONGEST_LINE, play_as};
use self::tree::steps_of;
use crate::Error;
use crate::game::{Action, Entry, Game, Protocol};
use crate::rules::{Colour, Point};

/// One or more games with their variations, and a place in one of them.
///
/// The place is a step of the current line, which runs from the start of a game to the end of a variation.
/// A step is a move, or in some files a pass or a change of the stones.
#[derive(Clone, Debug)]
pub struct Study {
    trees: Vec<Tree>,
    open: usize,
    /// From the root. It is kept when stepping back, so that stepping forward returns the same way.
    line: Vec<NodeId>,
    shown: usize,
    edits: Vec<Edit>,
    pub(crate) encoding: Option<&'static str>,
    sample: String,
}

impl Study {
    /// A study of one game, at its last move.
    pub fn from_game(game: &Game) -> Self {
        Self::new(vec![Tree::of_game(game)])
    }

    /// There must be at least one tree.
    pub(crate) fn new(mut trees: Vec<Tree>) -> Self {
        for tree in &mut trees {
            (tree.first_own, tree.first_trial) = (tree.next_id(), tree.next_id());
        }
        let mut samples = trees.iter().map(|tree| &tree.sample);
        let sample = samples.find(|sample| !sample.is_empty()).cloned().unwrap_or_default();
        let mut study =
            Self { trees, open: 0, line: Vec::new(), shown: 0, edits: Vec::new(), encoding: None, sample };
        study.start_in(0);
        study
    }

    /// The name of the encoding that its file was read in, such as `Big5`. Text has none.
    pub fn encoding(&self) -> Option<&'static str> {
        self.encoding
    }

    /// The start of its record's first comment that is not plain ASCII, which shows whether the encoding is right.
    pub fn sample(&self) -> &str {
        &self.sample
    }

    /// Its games, in the order of the file.
    pub fn games(&self) -> &[Tree] {
        &self.trees
    }

    /// One of its games.
    pub fn game(&self, index: usize) -> Result<&Tree, Error> {
        self.trees.get(index).ok_or_else(|| Error::BadOption(format!("there is no game {index}")))
    }

    /// Which of the games is open.
    pub fn game_index(&self) -> usize {
        self.open
    }

    /// Opens a game at the end of its main line. Moves that were only tried are dropped.
    pub fn open_game(&mut self, index: usize) -> Result<(), Error> {
        self.game(index)?;
        self.discard();
        self.start_in(index);
        Ok(())
    }

    /// The game up to the step shown. It has no resignation or agreed draw, so that play can go on. It has the
    /// protocol once the opening is over, and until then it is plain stones.
    pub fn position(&self) -> Game {
        let plain = self.tree().replay(&self.line[..=self.shown]);
        self.tree().with_opening(&plain).filter(|game| !game.is_opening()).unwrap_or(plain)
    }

    /// The [log](Game::log) of the whole current line. It is empty if the line leaves the game's opening.
    pub fn log(&self) -> Vec<Entry> {
        self.line_game().map_or(Vec::new(), |game| game.log().into())
    }

    /// The game's protocol, unless the current line leaves its opening.
    pub fn protocol(&self) -> Option<Protocol> {
        self.tree().opening.as_ref().and_then(|_| self.line_game()?.settings().protocol)
    }

    fn line_game(&self) -> Option<Game> {
        let tree = self.tree();
        let plain = tree.replay(&Vec::from_iter(tree.playable(self.line.clone())));
        if tree.opening.is_some() { tree.with_opening(&plain) } else { Some(plain) }
    }

    /// The moves of the whole current line. A step that is not a move is `None`.
    pub fn line(&self) -> Vec<Option<Point>> {
        self.line[1..].iter().map(|&id| self.tree().node(id).point()).collect()
    }

    /// How many steps of the current line are shown.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// How many steps of the current line came with the record. The later ones are the player's.
    pub fn given_steps(&self) -> usize {
        self.line[1..].partition_point(|&id| id < self.tree().first_own)
    }

    /// How many steps of the current line are those of a [played game](Self::set_played).
    pub fn played_steps(&self) -> usize {
        let tree = self.tree();
        if tree.is_played { self.shared_steps().min(tree.ancestors(tree.end).count() - 1) } else { 0 }
    }

    /// Shows the position after this many steps of the current line.
    pub fn show(&mut self, steps: usize) -> Result<(), Error> {
        self.line.get(steps).ok_or(Error::NoSuchMove { asked: steps, played: self.line.len() - 1 })?;
        self.shown = steps;
        Ok(())
    }

    /// The steps that can follow, with the main one first. One that is not a move is `None`.
    pub fn next_moves(&self) -> Vec<Option<Point>> {
        self.tree().children(self.here()).map(|child| self.tree().node(child).point()).collect()
    }

    /// Takes one of the [next steps](Self::next_moves), whose variation becomes the current line.
    pub fn choose(&mut self, index: usize) -> Result<(), Error> {
        let child = self.tree().children(self.here()).nth(index);
        self.step_to(child.ok_or_else(|| Error::BadOption(format!("there is no variation {index}")))?);
        Ok(())
    }

    /// Whether the position shown lies on the main line.
    pub fn is_main_line(&self) -> bool {
        self.shared_steps() >= self.shown
    }

    /// Makes the main line the current one, and goes back to where it was left.
    pub fn show_main_line(&mut self) {
        let shown = self.shown.min(self.shared_steps());
        self.line = self.tree().kept_line().collect();
        self.shown = shown;
    }

    /// The comment on the position shown, or empty.
    pub fn comment(&self) -> &str {
        self.tree().node(self.here()).comment()
    }

    fn tree(&self) -> &Tree {
        &self.trees[self.open]
    }

    fn here(&self) -> NodeId {
        self.line[self.shown]
    }

    fn start_in(&mut self, index: usize) {
        self.open = index;
        self.line = self.tree().kept_line().collect();
        self.shown = self.line.len() - 1;
    }

    /// How many steps the current line has in common with the main one.
    fn shared_steps(&self) -> usize {
        self.tree().kept_line().zip(&self.line).take_while(|&(main, &own)| main == own).count() - 1
    }

    fn step_to(&mut self, child: NodeId) {
        self.shown += 1;
        self.continue_with(self.shown, child);
    }

    /// Replaces the current line from this step on.
    fn continue_with(&mut self, step: usize, id: NodeId) {
        self.line.truncate(step);
        self.line.extend(self.trees[self.open].line_from(id));
    }
}

/// Playing, keeping and removing variations.
impl Study {
    /// Plays for the side to move. A move that the study holds is followed. Any other is only tried, until
    /// [`Self::keep`] or [`Self::discard`]. Play can go on after a resignation, as a variation.
    pub fn play(&mut self, point: Point) -> Result<(), Error> {
        if let Some(index) = self.next_moves().iter().position(|&next| next == Some(point)) {
            return self.choose(index);
        }
        self.try_move(self.position().turn().ok_or(Error::GameOver)?, point)
    }

    fn try_move(&mut self, side: Colour, point: Point) -> Result<(), Error> {
        if self.shown >= LONGEST_LINE {
            return Err(Error::GameOver);
        }
        play_as(&mut self.position(), side, point)?;
        let here = self.here();
        let child = self.tree_mut().add(here, NodeKind::Move(side, point));
        self.step_to(child);
        Ok(())
    }

    /// Whether any moves have been played that are not kept yet.
    pub fn is_trying(&self) -> bool {
        self.trials().next().is_some()
    }

    /// Makes the moves that were tried part of the study. So do a comment and a promotion.
    pub fn keep(&mut self) {
        let trials: Vec<_> = self.trials().collect();
        for (index, &id) in trials.iter().enumerate() {
            // One edit for each run of moves keeps the variations in the order in which they were tried.
            if trials.get(index + 1).is_none_or(|&next| self.tree().node(next).parent != id) {
                self.note_edit(EditKind::Add, id, "");
            }
        }
        let tree = self.tree_mut();
        (tree.first_trial, tree.moves) = (tree.next_id(), tree.moves + trials.len());
    }

    /// Drops the moves that were only tried, and goes back to where they began.
    pub fn discard(&mut self) {
        let first_trial = self.tree().first_trial;
        for id in first_trial..self.tree().next_id() {
            let parent = self.tree().node(id).parent;
            self.tree_mut().retain_children(parent, &|child| child < first_trial);
        }
        self.keep();
        if let Some(step) = self.line.iter().position(|&id| id >= first_trial) {
            self.cut_line(step);
        }
    }

    /// Replaces the comment on the position shown.
    pub fn set_comment(&mut self, text: &str) {
        let here = self.here();
        self.keep();
        self.note_edit(EditKind::Comment, here, text);
        self.tree_mut().node_mut(here).annotate().comment = text.into();
    }

    /// Makes the current line the main one. The game's result stays with the line that it belongs to. Beside a
    /// [played game](Self::set_played), the line only becomes the first variation.
    pub fn promote(&mut self) {
        self.keep();
        self.note_edit(EditKind::Promote, self.line[self.line.len() - 1], "");
        let (played, tree) = (self.played_steps(), &mut self.trees[self.open]);
        for (step, pair) in self.line.windows(2).enumerate() {
            let main = tree.node(pair[0]).first_child;
            if tree.stops_at(pair[0]) && !tree.is_played {
                (tree.declared, tree.result_text) = (None, String::new());
            }
            tree.put_first(pair[1]);
            if tree.is_played && step == played && pair[0] != tree.end {
                tree.put_first(main);
            }
        }
    }

    /// Removes the step shown and all that follows it, and goes back one step. At the start, and on a move of a
    /// [played game](Self::set_played), it does nothing.
    pub fn remove(&mut self) {
        if self.shown <= self.played_steps() {
            return;
        }
        let here = self.here();
        if here < self.tree().first_trial {
            self.note_edit(EditKind::Remove, here, "");
        }
        let tree = self.tree_mut();
        let is_kept_move = |id| id < tree.first_trial && tree.node(id).point().is_some();
        tree.moves -=
            tree.walk(here).filter(|&visit| matches!(visit, Visit::Enter(id) if is_kept_move(id))).count();
        tree.retain_children(tree.node(here).parent, &|child| child != here);
        self.cut_line(self.shown);
    }

    /// Makes a game's opening, moves and result the main line of the first game, which is opened. No edit changes them
    /// afterwards. Call it before any edit is made or applied.
    ///
    /// # Errors
    /// If the study does not start as the game does, or its rule does not allow the moves.
    pub fn set_played(&mut self, game: &Game) -> Result<(), Error> {
        self.discard();
        let tree = &mut self.trees[0];
        let (mut replayed, start) = (tree.replay(&[ROOT]), Game::new(game.settings().clone())?);
        let start = start.position();
        if (replayed.position().board(), replayed.position().turn()) != (start.board(), start.turn()) {
            return Err(Error::BadOption("the study does not start as the game does".into()));
        }
        for kind in steps_of(game) {
            replayed.act(if let NodeKind::Move(_, point) = kind {
                Action::Place { point }
            } else {
                Action::Pass
            })?;
        }
        let mut end = ROOT;
        for kind in steps_of(game) {
            let held = tree.children(end).find(|&child| tree.node(child).kind == kind);
            end = held.unwrap_or_else(|| {
                tree.moves += usize::from(matches!(kind, NodeKind::Move(..)));
                tree.add(end, kind)
            });
            tree.put_first(end);
        }
        tree.opening = Opening::of(game).or(tree.opening.take());
        let outcome = replayed.outcome().or(game.outcome());
        (tree.end, tree.is_played, tree.declared) =
            (end, true, outcome.filter(|outcome| outcome.is_declared()));
        tree.result_text = outcome.map(sgf_result).unwrap_or_default();
        (tree.first_own, tree.first_trial) = (tree.next_id(), tree.next_id());
        self.start_in(0);
        Ok(())
    }

    /// The moves that are being tried, in the order in which they were played.
    fn trials(&self) -> impl Iterator<Item = NodeId> {
        let tree = self.tree();
        let is_linked = |id| id == ROOT || tree.children(tree.node(id).parent).any(|child| child == id);
        (tree.first_trial..tree.next_id()).filter(move |&id| tree.ancestors(id).all(is_linked))
    }

    /// Mends the current line, whose node at this step is gone.
    fn cut_line(&mut self, step: usize) {
        self.continue_with(step - 1, self.line[step - 1]);
        self.shown = self.shown.min(step - 1);
    }

    fn tree_mut(&mut self) -> &mut Tree {
        &mut self.trees[self.open]
    }
}

/// The list of edits.
impl Study {
    /// The edits that have been kept since it was read, in order.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// Does again the edits of another study of the same record, and opens the first game. One that does not fit,
    /// as under another rule, is passed over but stays among the [edits](Self::edits).
    pub fn apply_edits(&mut self, edits: impl IntoIterator<Item = Edit>) {
        self.discard();
        for edit in edits {
            let count = self.edits.len();
            self.redo(&edit);
            self.keep();
            self.edits.truncate(count);
            self.edits.push(edit);
        }
        self.start_in(0);
    }

    /// Call before the edit is made, which may change the path.
    fn note_edit(&mut self, kind: EditKind, end: NodeId, text: &str) {
        let (tree, mut last) = (self.tree(), Colour::White);
        let step = |id| match tree.node(id).kind {
            NodeKind::Move(side, point) => {
                let is_again = std::mem::replace(&mut last, side) == side;
                is_again.then_some('+').into_iter().chain(sgf_letters(point)).collect()
            }
            _ => format!(
                "#{}",
                self.other_steps(tree.node(id).parent).take_while(|&other| other != id).count()
            ),
        };
        let path: Vec<_> = tree.ancestors(end).filter(|&id| id != ROOT).collect();
        let steps: Vec<_> = path.into_iter().rev().map(step).collect();
        self.edits.push(Edit { kind, game: self.open as u32, path: steps.join(" "), text: text.into() });
    }

    fn redo(&mut self, edit: &Edit) -> Option<()> {
        self.trees.get(edit.game as usize)?;
        (self.open, self.line, self.shown) = (edit.game as usize, vec![ROOT], 0);
        let mut side = Colour::White;
        for step in edit.path.split_ascii_whitespace() {
            let (child, point) = if let Some(place) = step.strip_prefix('#') {
                (self.other_steps(self.here()).nth(place.parse().ok()?), None)
            } else {
                let point = sgf_point(step.trim_start_matches('+'))?;
                side = if step.starts_with('+') { side } else { side.opponent() };
                (self.tree().child_playing(self.here(), side, point), Some(point))
            };
            match (child, edit.kind) {
                (Some(child), _) => {
                    self.line.push(child);
                    self.shown += 1;
                }
                (None, EditKind::Add) => self.try_move(side, point?).ok()?,
                // Another rule has cut the line short, and what is left of it is still the one preferred.
                (None, EditKind::Promote) => break,
                (None, _) => return None,
            }
        }
        match edit.kind {
            EditKind::Add => {}
            EditKind::Comment => self.set_comment(&edit.text),
            EditKind::Promote => self.promote(),
            EditKind::Remove => self.remove(),
        }
        Some(())
    }

    fn other_steps(&self, parent: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree().children(parent).filter(|&child| self.tree().node(child).point().is_none())
    }
}
