//! The positions that the search by threats has met, and what it knows of them. It outlives one search.

use super::limit::{Moves, UNLIMITED};
use crate::engine::board::{Cell, NO_CELL};
use crate::engine::boxed;

/// The graph is pruned when it has this many nodes, edges or steps: about 20 MB together.
const MAX_NODES: usize = 1 << 18;
const MAX_EDGES: usize = 1 << 20;
const MAX_STEPS: usize = 1 << 19;
/// More of each than one step of the search adds.
const HEADROOM: usize = 1 << 10;
const BUCKETS: usize = 1 << 16;

/// An index into the nodes or the steps. The first of each is unused, so that zero can stand for none.
pub type Link = u32;
pub const NO_LINK: Link = 0;

/// A proof or disproof number that stands for "impossible".
pub const INFINITE: u32 = 1 << 30;

/// Estimates of the work that is left to show that the side to move succeeds, and that it fails.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Numbers {
    pub succeed: u32,
    pub fail: u32,
}

/// A proved win: at most how many moves it takes, and the line of its longest defence.
#[derive(Clone, Copy)]
pub struct Proved {
    pub moves: Moves,
    pub line: Link,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    key: u64,
    next_in_bucket: Link,
    pub win: Option<Proved>,
    /// There is no win within this many moves.
    pub safe_for: Moves,
    /// The defender's move that holds for so long, or [`NO_CELL`].
    pub defence: Cell,
    /// The limit that the fields below are for, or 0.
    pub limit: Moves,
    /// How often the search by fours has run out of nodes here.
    pub tries: u8,
    /// How many moves the attacker needs after any reply that has no edge.
    pub threat: Moves,
    pub numbers: Numbers,
    pub first_edge: u32,
    pub edges: u16,
}

impl Node {
    /// Whether the attacker wins within `limit`, if that is known.
    pub fn is_won(&self, limit: Moves) -> Option<bool> {
        match self.win {
            Some(win) if win.moves <= limit => Some(true),
            _ => (self.safe_for >= limit).then_some(false),
        }
    }

    pub fn edge_range(&self) -> std::ops::Range<usize> {
        self.first_edge as usize..self.first_edge as usize + usize::from(self.edges)
    }
}

/// A move. A node's edges that have been tried come first, and then the cheapest of the others.
#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Cell,
    /// How unlikely the move is to succeed, in the units of [`Numbers`].
    pub cost: u16,
    pub child: Link,
}

/// One move of a line. Lines share their tails.
#[derive(Clone, Copy)]
struct Step {
    cell: Cell,
    next: Link,
}

pub struct Graph {
    buckets: Box<[Link; BUCKETS]>,
    nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    steps: Vec<Step>,
}

impl Graph {
    pub fn new() -> Self {
        let steps = vec![Step { cell: NO_CELL, next: NO_LINK }];
        Self { buckets: boxed(NO_LINK), nodes: vec![Node::default()], edges: Vec::new(), steps }
    }

    /// The node with this key, which is added if it is new.
    pub fn node(&mut self, key: u64) -> Link {
        let mut link = self.buckets[key as usize % BUCKETS];
        while link != NO_LINK && self[link].key != key {
            link = self[link].next_in_bucket;
        }
        if link == NO_LINK { self.add(Node { key, defence: NO_CELL, ..Node::default() }) } else { link }
    }

    fn add(&mut self, node: Node) -> Link {
        let link = self.nodes.len() as Link;
        let next_in_bucket = std::mem::replace(&mut self.buckets[node.key as usize % BUCKETS], link);
        self.nodes.push(Node { next_in_bucket, ..node });
        link
    }

    /// The line that is `cells` followed by `tail`.
    pub fn join(&mut self, cells: &[Cell], tail: Link) -> Link {
        cells.iter().rfold(tail, |next, &cell| {
            self.steps.push(Step { cell, next });
            self.steps.len() as Link - 1
        })
    }

    pub fn line(&self, mut link: Link) -> Vec<Cell> {
        let mut cells = Vec::new();
        while link != NO_LINK {
            let Step { cell, next } = self.steps[link as usize];
            cells.push(cell);
            link = next;
        }
        cells
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() > MAX_NODES - HEADROOM
            || self.edges.len() > MAX_EDGES - HEADROOM
            || self.steps.len() > MAX_STEPS - HEADROOM
    }

    /// Keeps only the results that took a search, if they leave enough room. Every link to a node becomes invalid.
    pub fn prune(&mut self) {
        let is_kept = |node: &Node| node.win.is_some() || node.safe_for == UNLIMITED && node.edges > 0;
        let mut kept: Vec<Node> = self.nodes.iter().copied().filter(is_kept).collect();
        if kept.len() > MAX_NODES / 2 || self.steps.len() > MAX_STEPS * 3 / 4 {
            kept.clear();
            self.steps.truncate(1);
        }
        self.buckets.fill(NO_LINK);
        self.nodes.truncate(1);
        self.edges.clear();
        for node in kept {
            self.add(Node { limit: 0, ..node });
        }
    }
}

impl std::ops::Index<Link> for Graph {
    type Output = Node;

    fn index(&self, link: Link) -> &Node {
        &self.nodes[link as usize]
    }
}

impl std::ops::IndexMut<Link> for Graph {
    fn index_mut(&mut self, link: Link) -> &mut Node {
        &mut self.nodes[link as usize]
    }
}
