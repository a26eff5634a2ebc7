//! One game of a study, with its variations.

use serde::Serialize;

use super::node::{Node, NodeId, NodeKind, ROOT, sgf_letters, sgf_result, sgf_side};
use crate::game::{Action, Game, Note, Outcome, Protocol};
use crate::rules::{Colour, Point, Rule, Setup, Size};

/// One list of millions of nodes would need twice their room whenever it grew.
const NODES_IN_A_BLOCK: usize = 1 << 14;
const LONGEST_TITLE: usize = 40;

/// Where a depth-first walk is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visit {
    Enter(NodeId),
    /// After all that follows the node.
    Leave(NodeId),
}

/// The steps of a protocol as they were taken. It names its own stones, so it holds for the lines that begin with
/// them, and no edit can make it false. These actions are a tree's only points outside its nodes.
#[derive(Clone, Debug)]
pub(crate) struct Opening {
    pub protocol: Protocol,
    pub actions: Vec<Action>,
}

impl Opening {
    pub fn of(game: &Game) -> Option<Self> {
        let protocol = game.settings().protocol?;
        Some(Self {
            protocol,
            actions: game.opening_log().iter().map(|entry| entry.action.clone()).collect(),
        })
    }
}

/// A game's stones and passes.
pub(super) fn steps_of(game: &Game) -> impl Iterator<Item = NodeKind> {
    game.log().iter().filter_map(|entry| match entry.action.stone() {
        Some(point) => Some(NodeKind::Move(game.position().board().stone(point)?, point)),
        None => (entry.action == Action::Pass).then_some(NodeKind::Pass(entry.colour)),
    })
}

/// One game of a [`Study`](super::Study), with its variations. A node's first child continues its line.
#[derive(Clone, Debug)]
pub struct Tree {
    blocks: Vec<Vec<Node>>,
    /// How many of the nodes are moves that are kept.
    pub(crate) moves: usize,
    pub(crate) size: Size,
    pub(crate) rule: Rule,
    pub(crate) opening: Option<Opening>,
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
    /// Whether the line up to `end` was really played, so that no edit may change it.
    pub(super) is_played: bool,
    /// The nodes from this id on are the player's, and did not come with the record.
    pub(super) first_own: NodeId,
    /// The nodes from this id on are only being tried.
    pub(super) first_trial: NodeId,
    pub(crate) notes: Vec<Note>,
    /// The start of its first comment that is not plain ASCII.
    pub(crate) sample: String,
    pub(crate) unplayed: Vec<String>,
    pub(crate) problems: Vec<Problem>,
    pub(crate) problem_count: usize,
}

/// A fault in a file, which cost the rest of one variation or one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Problem {
    /// The [code](crate::record::Error::code) of the error.
    pub code: &'static str,
    /// The same in English.
    pub message: String,
    /// The move at fault, from 1.
    #[serde(rename = "move")]
    pub move_number: Option<u32>,
    /// That move as the file spells it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The moves that lead to it.
    pub line: Vec<Point>,
}

impl Default for Tree {
    /// An empty board.
    fn default() -> Self {
        Self {
            blocks: vec![vec![Node::new(NodeKind::Setup, ROOT)]],
            moves: 0,
            size: Size::default(),
            rule: Rule::default(),
            opening: None,
            black: String::new(),
            white: String::new(),
            date: String::new(),
            rule_text: String::new(),
            result_text: String::new(),
            end: ROOT,
            declared: None,
            is_played: false,
            first_own: NodeId::MAX,
            first_trial: NodeId::MAX,
            notes: Vec::new(),
            sample: String::new(),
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

    /// Its name in the file, or else the first line of its first comment. It is cut short, and may be empty.
    pub fn title(&self) -> String {
        let start =
            || self.line_from(ROOT).map(|id| self.node(id)).take_while(|node| node.kind == NodeKind::Setup);
        let names = start().flat_map(|node| node.values("GN").chain(node.values("N")));
        let mut lines = names.chain(start().map(Node::comment)).flat_map(str::lines).map(str::trim);
        lines.find(|line| !line.is_empty()).unwrap_or("").chars().take(LONGEST_TITLE).collect()
    }

    /// How many moves it has, in all its variations.
    pub fn move_count(&self) -> usize {
        self.moves
    }

    /// Whether it starts from stones that are set up, as a problem does.
    pub fn is_set_up(&self) -> bool {
        let start = self.line_from(ROOT).map(|id| self.node(id));
        start.take_while(|node| node.kind == NodeKind::Setup).any(Node::interrupts)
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
        (tree.size, tree.rule, tree.opening) = (settings.size, settings.rule, Opening::of(game));
        (tree.black, tree.white) = (details.black.clone(), details.white.clone());
        tree.declared = game.outcome().filter(|outcome| outcome.is_declared());
        tree.result_text = game.outcome().map(sgf_result).unwrap_or_default();
        tree.notes.clone_from(&details.notes);
        if settings.setup != Setup::default() {
            let root = tree.node_mut(ROOT).annotate();
            for (name, colour) in [("AB", Colour::Black), ("AW", Colour::White)] {
                for &point in settings.setup.stones(colour) {
                    root.add(name, sgf_letters(point).iter().collect());
                }
            }
            root.add("PL", sgf_side(settings.setup.turn).into());
        }
        let mut after_moves = vec![ROOT];
        for kind in steps_of(game) {
            tree.end = tree.add(tree.end, kind);
            after_moves.extend(tree.node(tree.end).point().map(|_| tree.end));
        }
        tree.moves = game.moves().len();
        for comment in &details.comments {
            if let Some(&id) = after_moves.get(comment.after as usize) {
                tree.node_mut(id).annotate().remark(&comment.text);
            }
        }
        tree
    }

    pub(crate) fn node(&self, id: NodeId) -> &Node {
        &self.blocks[id as usize / NODES_IN_A_BLOCK][id as usize % NODES_IN_A_BLOCK]
    }

    pub(crate) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.blocks[id as usize / NODES_IN_A_BLOCK][id as usize % NODES_IN_A_BLOCK]
    }

    /// The id that the next node will get. Removed nodes keep theirs.
    pub(crate) fn next_id(&self) -> NodeId {
        let last = self.blocks.len() - 1;
        (last * NODES_IN_A_BLOCK + self.blocks[last].len()) as NodeId
    }

    pub(crate) fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let linked = |id| (id != ROOT).then_some(id);
        std::iter::successors(linked(self.node(id).first_child), move |&child| {
            linked(self.node(child).next_sibling)
        })
    }

    /// The move that is played on this point after a node.
    pub(crate) fn child_playing(&self, id: NodeId, side: Colour, point: Point) -> Option<NodeId> {
        self.children(id).find(|&child| self.node(child).kind == NodeKind::Move(side, point))
    }

    /// This node, its parent, and so on up to the root.
    pub(crate) fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| (id != ROOT).then(|| self.node(id).parent))
    }

    /// The next visit in a walk of `top` and all that follows it.
    pub(crate) fn after(&self, visit: Visit, top: NodeId) -> Option<Visit> {
        match visit {
            Visit::Enter(id) => Some(self.children(id).next().map_or(Visit::Leave(id), Visit::Enter)),
            Visit::Leave(id) if id == top => None,
            Visit::Leave(id) => Some(match self.node(id).next_sibling {
                ROOT => Visit::Leave(self.node(id).parent),
                next => Visit::Enter(next),
            }),
        }
    }

    pub(crate) fn walk(&self, top: NodeId) -> impl Iterator<Item = Visit> {
        std::iter::successors(Some(Visit::Enter(top)), move |&visit| self.after(visit, top))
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
    pub(crate) fn add(&mut self, parent: NodeId, kind: NodeKind) -> NodeId {
        let id = self.next_id();
        let block = id as usize / NODES_IN_A_BLOCK;
        if block == self.blocks.len() {
            self.blocks.push(Vec::with_capacity(NODES_IN_A_BLOCK));
        }
        self.blocks[block].push(Node::new(kind, parent));
        self.link(id);
        id
    }

    /// Takes out the sibling that follows `before`, and gives all that it had to its `twin`.
    pub(crate) fn merge_next(&mut self, before: NodeId, twin: NodeId) {
        let id = self.node(before).next_sibling;
        let Node { parent, next_sibling, .. } = *self.node(id);
        self.node_mut(before).next_sibling = next_sibling;
        if next_sibling == ROOT {
            self.node_mut(parent).last_child = before;
        }
        if let Some(annotations) = self.node_mut(id).annotations.take() {
            self.node_mut(twin).annotate().append(*annotations);
        }
        for child in Vec::from_iter(self.children(id)) {
            self.node_mut(child).parent = twin;
            self.link(child);
        }
    }

    /// Moves the names, date and result of a variation that is a game of its own on to its next node.
    pub(crate) fn hand_down_game_info(&mut self, id: NodeId) {
        let Some(annotations) = &mut self.node_mut(id).annotations else { return };
        let mut info = annotations.take_game_info();
        if info.is_empty() {
            return;
        }
        let next = self.children(id).next();
        let next = next.unwrap_or_else(|| self.add(id, NodeKind::Setup));
        let properties = &mut self.node_mut(next).annotate().properties;
        info.retain(|property| properties.iter().all(|own| own.name != property.name));
        properties.extend(info);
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
