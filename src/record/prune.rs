//! Checks every variation of a draft, and cuts each at its first bad move.

use super::draft::Draft;
use super::note::Remark;
use super::source::Pace;
use super::{Error, Fault, Options};
use crate::game::Game;
use crate::rules::{Point, Rule};
use crate::study::node::{Action, Node, NodeId, ROOT};
use crate::study::replay::{LONGEST_LINE, Undo};
use crate::study::{Problem, Tree};

/// A file can hold a fault every few bytes. The rest are only counted.
const MOST_PROBLEMS: usize = 20;
const NODES_IN_A_SLICE: u32 = 64;

/// What was wrong with a tree under one rule.
#[derive(Default)]
struct Faults {
    /// The nodes that cannot be played, in the order of the file.
    nodes: Vec<NodeId>,
    first: Vec<(Error, Problem)>,
    /// Whether another rule might let more of them stand.
    has_move_after_end: bool,
}

impl Draft {
    /// The whole tree, less each variation from its first bad move on, and the first fault. The work is this
    /// share of the progress.
    pub async fn into_tree(
        mut self,
        options: Options,
        pace: &Pace,
        share: f64,
    ) -> Result<(Tree, Option<Error>), Error> {
        let mut best: Option<Faults> = None;
        for rule in self.settle(options) {
            let faults = self.find_faults(rule, pace, share).await?;
            let is_settled = !faults.has_move_after_end;
            if best.as_ref().is_none_or(|best| faults.nodes.len() < best.nodes.len()) {
                (self.tree.rule, best) = (rule, Some(faults));
            }
            if is_settled {
                break;
            }
        }
        Ok(self.without(best.unwrap_or_default()))
    }

    #[inline(never)]
    fn without(mut self, mut faults: Faults) -> (Tree, Option<Error>) {
        self.tree.problem_count = faults.nodes.len() + usize::from(self.broken.is_some());
        let is_truncated = self.broken.is_some() && !self.tree.has_variations();
        if let Some(error) = self.broken.take() {
            faults.first.insert(0, with_problem(error, &[]));
        }
        let mut is_bad = vec![false; self.tree.next_id() as usize];
        let mut is_pruned = is_bad.clone();
        faults.nodes.iter().for_each(|&id| is_bad[id as usize] = true);
        let is_cut_short = is_truncated || self.tree.line_from(ROOT).any(|id| is_bad[id as usize]);
        if is_bad[ROOT as usize] {
            *self.tree.node_mut(ROOT) = Node::new(Action::Setup, ROOT);
        }
        for &id in &faults.nodes {
            let parent = self.tree.node(id).parent;
            if !std::mem::replace(&mut is_pruned[parent as usize], true) {
                self.tree.retain_children(parent, &|child| !is_bad[child as usize]);
            }
        }
        if is_cut_short && self.stated.take().is_some() {
            self.tree.result_text.clear();
            self.remarks.add(Remark::ResultLeftOut);
        }
        let line: Vec<_> = self.tree.line_from(ROOT).collect();
        let game =
            self.replay(self.tree.rule, &line).unwrap_or_else(|_| self.tree.empty_game(self.tree.rule));
        if self.tree.playable_line().count() < line.len() {
            self.remarks.add(Remark::Interrupted);
        }
        let first = faults.first.first().map(|(error, _)| error.clone());
        self.tree.problems = faults.first.into_iter().map(|(_, problem)| problem).collect();
        (self.finish(&game), first)
    }

    /// Plays every node once, taking moves back on the way out of each variation.
    async fn find_faults(&self, rule: Rule, pace: &Pace, share: f64) -> Result<Faults, Error> {
        let (mut game, mut faults) = (self.tree.empty_game(rule), Faults::default());
        let mut path: Vec<(NodeId, Undo)> = Vec::new();
        let mut id = ROOT;
        for count in 0.. {
            if count % NODES_IN_A_SLICE == 0 {
                pace.advance(share / f64::from(self.tree.next_id().div_ceil(NODES_IN_A_SLICE))).await?;
            }
            let node = self.tree.node(id);
            let is_known = path.len() <= LONGEST_LINE && is_good_last_move(node, &game);
            id = match if is_known { Ok(Undo::Nothing) } else { self.enter(&mut game, id, path.len()) } {
                Ok(undo) => {
                    path.push((id, undo));
                    node.first_child
                }
                Err(error) => {
                    faults.add(id, error, &game);
                    node.next_sibling
                }
            };
            while id == ROOT {
                let Some((done, undo)) = path.pop() else { return Ok(faults) };
                undo.apply(&mut game);
                id = self.tree.node(done).next_sibling;
            }
        }
        Ok(faults)
    }
}

impl Faults {
    #[inline(never)]
    fn add(&mut self, id: NodeId, error: Error, game: &Game) {
        self.nodes.push(id);
        self.has_move_after_end |= matches!(error, Error::Move { fault: Fault::AfterEnd, .. });
        if self.first.len() < MOST_PROBLEMS {
            self.first.push(with_problem(error, game.moves()));
        }
    }
}

fn with_problem(error: Error, line: &[Point]) -> (Error, Problem) {
    let (code, message, move_number) =
        (error.code(), error.to_string(), error.move_number().map(|number| number as u32));
    (error, Problem { code, message, move_number, line: line.to_vec() })
}

/// Whether a node is a good move that ends its variation. Half of a study's moves are, and as nothing
/// follows them, the slow question of whether they end the game need not be asked.
fn is_good_last_move(node: &Node, game: &Game) -> bool {
    let Action::Move(side, point) = node.action else { return false };
    let is_free = game.size().contains(point) && game.position().board().stone(point).is_none();
    node.first_child == ROOT && game.turn() == Some(side) && is_free
}
