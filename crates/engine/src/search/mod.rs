//! Iterative-deepening alpha-beta (principal variation search), narrowed by threats and guided by the network.

mod fours;
mod history;
mod lines;
mod node;
mod picker;
mod root;
mod shortlist;
mod table;
mod tuning;
mod window;

pub use lines::{Lines, Roots};
pub use root::Found;
pub use tuning::Tuning;

use wuziqi_rules::Rule;

use super::board::{Board, Cell, CellSet, NO_CELL};
use super::boxed;
use super::network::Network;
use super::score::Score;
use crate::task::{Stop, pause};
use history::History;
use shortlist::{Scored, Shortlists};
use table::Table;

/// How many nodes pass between two checkpoints: about 8 ms in JavaScriptCore without its JIT.
pub const NODES_BETWEEN_POLLS: u32 = 128;
/// The limit of a search that goes on until it is stopped.
pub const MOST_NODES: u32 = u32::MAX / 4;
/// Entries in the memory of positions that had no win by fours.
const FAILURES: usize = 1 << 13;

/// A position that had no win by fours within some reach: the top of its key, and the number of fours.
#[derive(Clone, Copy, Default)]
struct Failure {
    check: u32,
    fours: u8,
}

/// All that outlives one search.
pub struct State {
    pub board: Board,
    pub network: Network,
    pub table: Table,
    pub tuning: Tuning,
    shortlists: Shortlists,
    history: History,
    failures: Box<[Failure; FAILURES]>,
    move_stack: Vec<Scored>,
}

impl State {
    pub async fn new(weights: &[u8], tuning: Tuning, size: u8, rule: Rule) -> Self {
        let network = Network::new(weights).await;
        pause().await;
        Self {
            board: Board::new(size, rule),
            network,
            table: Table::default(),
            tuning,
            shortlists: Shortlists::default(),
            history: History::new(),
            failures: boxed(Failure::default()),
            move_stack: Vec::new(),
        }
    }

    /// Forgets all that earlier searches found, and makes the hash table about this large.
    pub async fn forget(&mut self, table_bytes: usize) {
        self.table.reset(table_bytes).await;
        self.shortlists.reset(table_bytes / 4);
        self.history.clear();
    }

    /// The moves worth trying where no five is to be made or blocked, and whether they answer a threat.
    pub fn moves(&mut self) -> (CellSet, bool) {
        match self.board.defences() {
            Some(defences) => (defences.union(self.board.fours(self.board.us())), true),
            None => (self.network.candidates(&self.board), false),
        }
    }
}

/// What bounds a search, and what varies it.
#[derive(Clone, Copy)]
pub struct Limits {
    /// No iteration starts after this many nodes, and the search stops at twice as many.
    pub nodes: u32,
    /// The most by which an estimate is shifted at random.
    pub noise: Score,
    pub seed: u64,
}

/// One search for a move.
///
/// Its recursion is `async`, so that it can pause at any node. A recursive call needs a box, so only positions
/// whose moves are tried are boxed: a leaf costs no allocation.
pub struct Search<'a> {
    state: &'a mut State,
    limits: Limits,
    stop: &'a Stop,
    stopped: bool,
    /// While it is set, leaves try no fours, and the search does not stop.
    is_static: bool,
    nodes: u32,
    /// The best move at the root so far.
    best: Cell,
}

impl<'a> Search<'a> {
    pub fn new(state: &'a mut State, limits: Limits, stop: &'a Stop) -> Self {
        state.failures.fill(Failure::default());
        // A search that was dropped unfinished has left its moves.
        state.move_stack.clear();
        Self { state, limits, stop, stopped: false, is_static: false, nodes: 0, best: NO_CELL }
    }

    /// Counts a node, and says whether a [`checkpoint`](Self::checkpoint) is due.
    #[inline]
    fn count_node(&mut self) -> bool {
        self.nodes += u32::from(!self.stopped);
        self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && !self.stopped
    }

    /// Finds out whether the search must stop. Scores mean nothing once it has.
    async fn checkpoint(&mut self) {
        let must_stop = self.nodes / 2 >= self.limits.nodes || self.stop.checkpoint().await;
        self.stopped = must_stop && !self.is_static;
    }
}
