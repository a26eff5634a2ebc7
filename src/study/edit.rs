//! Playing, keeping and removing variations.

use super::Study;
use super::node::{Action, NodeId, ROOT};
use super::replay::LONGEST_LINE;
use super::tree::Tree;
use crate::Error;
use crate::rules::Point;

impl Study {
    /// Plays for the side to move. A move that the study holds is followed. Any other is only tried, until
    /// [`Self::keep`] or [`Self::discard`]. Play can go on after a resignation, as a variation.
    pub fn play(&mut self, point: Point) -> Result<(), Error> {
        if let Some(index) = self.next_moves().iter().position(|&next| next == Some(point)) {
            return self.choose(index);
        }
        let mut game = self.position();
        let side = game.turn().filter(|_| self.shown < LONGEST_LINE).ok_or(Error::GameOver)?;
        game.play(point)?;
        let here = self.here();
        let child = self.tree_mut().add(here, Action::Move(side, point));
        self.step_to(child);
        Ok(())
    }

    /// Whether any moves have been played that are not kept yet.
    pub fn is_trying(&self) -> bool {
        let tree = self.tree();
        let is_linked = |id: NodeId| tree.children(tree.node(id).parent).any(|child| child == id);
        let ancestors = |id| std::iter::successors(Some(id), |&id| Some(tree.node(id).parent));
        (tree.first_trial..tree.next_id()).any(|id| ancestors(id).take_while(|&id| id != ROOT).all(is_linked))
    }

    /// Makes the moves that were tried part of the study. So do a comment and a promotion.
    pub fn keep(&mut self) {
        self.tree_mut().first_trial = self.tree().next_id();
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
        self.tree_mut().node_mut(here).annotate().comment = text.into();
        self.keep();
    }

    /// Makes the current line the main one. The game's result stays with the line that it belongs to.
    pub fn promote(&mut self) {
        let tree = &mut self.trees[self.open];
        for pair in self.line.windows(2) {
            if tree.stops_at(pair[0]) {
                (tree.declared, tree.result_text) = (None, String::new());
            }
            tree.put_first(pair[1]);
        }
        self.keep();
    }

    /// Removes the step shown and all that follows it, and goes back one step. At the start it does nothing.
    pub fn remove(&mut self) {
        if let [.., parent, here] = self.line[..=self.shown] {
            self.tree_mut().retain_children(parent, &|child| child != here);
            self.cut_line(self.shown);
        }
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
