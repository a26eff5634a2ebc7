//! One game of a study, with its variations.

use serde::Serialize;

use super::node::{Action, Node, NodeId, ROOT, sgf_letters, sgf_side};
use crate::game::{Game, Note, Outcome};
use crate::rules::{Colour, Point, Rule, Setup, Size};

/// One game of a [`Study`](super::Study), with its variations. A node's first child continues its line.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    pub(crate) size: Size,
    pub(crate) rule: Rule,
    pub(crate) black: String,
    pub(crate) white: String,
    pub(crate) date: String,
    /// The rule and the result in the file's own words, or empty.
    pub(crate) rule_text: String,
    pub(crate) result_text: String,
    /// The node that the result belongs to.
    pub(crate) end: NodeId,
    /// A result that the board does not show. Moves after it are a variation.
    pub(crate) declared: Option<Outcome>,
    /// The nodes from this id on are only being tried.
    pub(super) first_trial: NodeId,
    pub(crate) notes: Vec<Note>,
    pub(crate) unplayed: Vec<String>,
    pub(crate) problems: Vec<Problem>,
    pub(crate) problem_count: usize,
}

/// A fault in a file, which cost the rest of one variation or one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Problem {
    /// The [code](crate::record::Error::code) of the error.
    pub code: &'static str,
    /// The same in English.
    pub message: String,
    /// The move at fault, from 1.
    #[serde(rename = "move")]
    pub move_number: Option<u32>,
    /// The moves that lead to it.
    pub line: Vec<Point>,
}

impl Default for Tree {
    /// An empty board.
    #[inline(never)]
    fn default() -> Self {
        Self {
            nodes: vec![Node::new(Action::Setup, ROOT)],
            size: Size::default(),
            rule: Rule::default(),
            black: String::new(),
            white: String::new(),
            date: String::new(),
            rule_text: String::new(),
            result_text: String::new(),
            end: ROOT,
            declared: None,
            first_trial: NodeId::MAX,
            notes: Vec::new(),
            unplayed: Vec::new(),
            problems: Vec::new(),
            problem_count: 0,
        }
    }
}

impl Tree {
    /// When the game was played, as the file says it, or empty.
    pub fn date(&self) -> &str {
        &self.date
    }

    /// The points that move text named in a title or a remark, as it spelled them.
    pub fn unplayed(&self) -> &[String] {
        &self.unplayed
    }

    /// The first of the faults that were found when it was read.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// How many faults were found.
    pub fn problem_count(&self) -> usize {
        self.problem_count
    }

    /// Whether it holds more than its [main line](Self::main_line).
    pub fn has_variations(&self) -> bool {
        let branches = |id| self.node(id).first_child != self.node(id).last_child;
        self.line_from(ROOT)
            .any(|id| branches(id) || (self.stops_at(id) && self.children(id).next().is_some()))
    }

    /// Whether it holds no move, no stone and no comment.
    pub(crate) fn is_blank(&self) -> bool {
        let root = self.node(ROOT);
        root.first_child == ROOT && !root.interrupts() && root.comment().is_empty()
    }

    pub(crate) fn of_game(game: &Game) -> Self {
        let (settings, details) = (game.settings(), game.details());
        let mut tree = Self::default();
        (tree.size, tree.rule) = (settings.size, settings.rule);
        (tree.black, tree.white) = (details.black.clone(), details.white.clone());
        tree.declared = game.outcome().filter(|outcome| outcome.is_declared());
        tree.result_text = game.outcome().map(Outcome::sgf_result).unwrap_or_default();
        tree.notes.clone_from(&details.notes);
        let mut side = settings.setup.turn;
        if settings.setup != Setup::default() {
            let root = tree.node_mut(ROOT).annotate();
            for (name, colour) in [("AB", Colour::Black), ("AW", Colour::White)] {
                for &point in settings.setup.stones(colour) {
                    root.add(name, sgf_letters(point).iter().collect());
                }
            }
            root.add("PL", sgf_side(side).into());
        }
        for &point in game.moves() {
            tree.end = tree.add(tree.end, Action::Move(side, point));
            side = side.opponent();
        }
        for comment in &details.comments {
            // Each node's id is its move's number.
            if let Some(node) = tree.nodes.get_mut(comment.after as usize) {
                node.annotate().remark(&comment.text);
            }
        }
        tree
    }

    pub(crate) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    pub(crate) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id as usize]
    }

    /// The id that the next node will get. Removed nodes keep theirs.
    pub(crate) fn next_id(&self) -> NodeId {
        self.nodes.len() as NodeId
    }

    pub(crate) fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let linked = |id| (id != ROOT).then_some(id);
        std::iter::successors(linked(self.node(id).first_child), move |&child| {
            linked(self.node(child).next_sibling)
        })
    }

    /// This node, and those that continue its line.
    pub(crate) fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.children(id).next().filter(|_| !self.stops_at(id)))
    }

    /// The main line, of which moves that are only being tried are no part.
    pub(super) fn kept_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(ROOT).take_while(|&id| id < self.first_trial)
    }

    pub(crate) fn stops_at(&self, id: NodeId) -> bool {
        id == self.end && self.declared.is_some()
    }

    /// Adds a last child.
    #[inline(never)]
    pub(crate) fn add(&mut self, parent: NodeId, action: Action) -> NodeId {
        let id = self.next_id();
        self.nodes.push(Node::new(action, parent));
        self.link(id);
        id
    }

    /// Keeps only the children that pass the test.
    pub(crate) fn retain_children(&mut self, parent: NodeId, keeps: &dyn Fn(NodeId) -> bool) {
        self.relink(parent, self.children(parent).filter(|&child| keeps(child)).collect());
    }

    /// Makes a node its parent's first child.
    pub(super) fn put_first(&mut self, id: NodeId) {
        let parent = self.node(id).parent;
        let mut children = vec![id];
        children.extend(self.children(parent).filter(|&child| child != id));
        self.relink(parent, children);
    }

    fn relink(&mut self, parent: NodeId, children: Vec<NodeId>) {
        let node = self.node_mut(parent);
        (node.first_child, node.last_child) = (ROOT, ROOT);
        children.into_iter().for_each(|child| self.link(child));
    }

    fn link(&mut self, id: NodeId) {
        self.node_mut(id).next_sibling = ROOT;
        let parent = self.node(id).parent;
        match std::mem::replace(&mut self.node_mut(parent).last_child, id) {
            ROOT => self.node_mut(parent).first_child = id,
            last => self.node_mut(last).next_sibling = id,
        }
    }
}
