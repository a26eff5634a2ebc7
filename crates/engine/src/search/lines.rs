//! The best few moves at the root, each with its score and principal variation (multi-PV).

use wuziqi_rules::Point;

use super::Search;
use super::node::Choices;
use super::root::{Found, MAX_ITERATIONS};
use super::window::Node;
use crate::board::{Cell, CellSet, Threat};
use crate::score::{Score, is_win, loss_at, win_at};

/// A move at the root.
pub struct RootMove {
    /// The move, and the best play that follows it.
    pub line: Vec<Cell>,
    pub score: Score,
}

/// The moves with which a line may begin.
#[derive(Clone, Copy)]
pub enum Roots<'a> {
    /// Those worth trying, but for these.
    Except(&'a [Point]),
    /// These legal moves, the likeliest first.
    Only(&'a [Point]),
}

impl Roots<'_> {
    pub const ALL: Self = Self::Except(&[]);

    pub fn allow(self, point: Point) -> bool {
        match self {
            Self::Except(points) => !points.contains(&point),
            Self::Only(points) => points.contains(&point),
        }
    }
}

/// A search for several lines, which can be left and taken up again.
pub struct Lines {
    /// Best first. No score comes from a search that was cut short.
    pub best: Vec<RootMove>,
    /// The last iteration that was completed for every line.
    pub depth: u8,
    pub nodes: u32,
    moves: CellSet,
    threatened: bool,
    /// Whether some moves are left out, so that the best of the others is not the position's.
    is_partial: bool,
    /// Whether a five comes at once, whatever is played.
    is_settled: bool,
}

impl Lines {
    /// Whether more search would change nothing.
    pub fn is_final(&self) -> bool {
        self.is_settled || self.depth >= MAX_ITERATIONS
    }

    /// Puts a move among the first `rank + 1`, in the order of scores. The later moves are now known to be no
    /// better than it.
    fn place(&mut self, rank: usize, new: RootMove) {
        let old = self.best.iter().position(|other| other.line[0] == new.line[0]);
        self.best.remove(old.unwrap_or(self.best.len() - 1));
        self.best[rank..].iter_mut().for_each(|later| later.score = later.score.min(new.score));
        insert(&mut self.best, rank, new);
    }
}

/// Inserts a move in the order of scores, at `rank` or before it.
fn insert(best: &mut Vec<RootMove>, rank: usize, new: RootMove) {
    best.insert(best[..rank].partition_point(|other| other.score >= new.score), new);
}

impl Search<'_> {
    /// Begins with the `count` moves that the network likes best, and a win by fours if there is one.
    pub async fn first_lines(mut self, count: usize, roots: Roots<'_>) -> Lines {
        self.state.table.next_generation();
        let (mut ranked, threatened) = self.state.ranked_moves();
        let board = &self.state.board;
        match roots {
            Roots::Except(_) => ranked.retain(|&cell| roots.allow(board.point(cell))),
            Roots::Only(points) => ranked = points.iter().map(|&point| board.cell(point)).collect(),
        }
        let mut lines = Lines {
            best: Vec::new(),
            depth: 0,
            nodes: 0,
            moves: ranked.iter().copied().collect(),
            threatened,
            is_partial: !matches!(roots, Roots::Except([])),
            is_settled: false,
        };
        // Even a search that is stopped at once must give each line a score of its own.
        self.is_static = true;
        for (rank, &cell) in ranked.iter().take(count).enumerate() {
            let settled = self.five_at_once(cell);
            lines.is_settled = settled.is_some();
            let score = match settled {
                Some(score) => score,
                None => self.search_move(cell, Node::root(0).child(0)).await,
            };
            insert(&mut lines.best, rank, RootMove { line: self.principal_variation(cell), score });
        }
        self.is_static = false;
        if !lines.is_settled
            && !ranked.is_empty()
            && let Some((cell, score)) = self.root_win_by_fours().await
            && roots.allow(self.state.board.point(cell))
        {
            lines.moves.insert(cell);
            lines.place(0, RootMove { line: self.principal_variation(cell), score });
        }
        Lines { nodes: self.nodes, ..lines }
    }

    /// Runs iterations until the lines have had `nodes` in all. `report` is told of each line that is renewed.
    pub async fn deepen(mut self, lines: &mut Lines, nodes: u32, report: &dyn Fn(&Lines)) {
        self.nodes = lines.nodes;
        while !lines.is_final() && !self.stopped && self.nodes < nodes {
            self.renew_lines(lines, report).await;
        }
        lines.nodes = self.nodes;
    }

    /// One iteration: finds the best move, then the best of the others, and so on.
    async fn renew_lines(&mut self, lines: &mut Lines, report: &dyn Fn(&Lines)) {
        let (mut moves, estimate) = (lines.moves, self.state.network.judge(&self.state.board));
        for rank in 0..lines.best.len() {
            let is_partial = lines.is_partial || rank > 0;
            let choices = Choices { is_partial, ..Choices::new(&moves, lines.threatened, estimate) };
            let RootMove { line, score } = &lines.best[rank];
            let last = Found { cell: line[0], score: *score, depth: lines.depth, nodes: 0 };
            self.best = last.cell;
            let score = self.iterate(&choices, &last).await;
            if self.stopped {
                return;
            }
            // A win gives way only to a shorter one.
            let keeps_win = is_win(last.score) && score <= last.score;
            let (cell, score) = if keeps_win { (last.cell, last.score) } else { (self.best, score) };
            lines.place(rank, RootMove { line: self.principal_variation(cell), score });
            lines.depth += u8::from(rank + 1 == lines.best.len());
            lines.nodes = self.nodes;
            report(lines);
            moves.toggle_if(cell, true);
        }
    }

    /// The score of a move that makes five, or that leaves the opponent a five to make.
    fn five_at_once(&self, cell: Cell) -> Option<Score> {
        let board = &self.state.board;
        let blocked = u16::from(board.threat(board.them(), cell) == Threat::Five);
        if board.threat(board.us(), cell) == Threat::Five {
            Some(win_at(1))
        } else {
            (board.count(board.them(), Threat::Five) > blocked).then(|| loss_at(2))
        }
    }

    /// A move, and the legal moves that follow it by force or according to the hash table.
    fn principal_variation(&mut self, first: Cell) -> Vec<Cell> {
        let (mut line, mut next, stones) = (Vec::new(), Some(first), self.state.board.stones());
        while let Some(cell) = next {
            line.push(cell);
            if self.state.board.threat(self.state.board.us(), cell) == Threat::Five {
                break;
            }
            self.state.board.play(cell);
            next = self.expected_move();
        }
        while self.state.board.stones() > stones {
            self.state.board.undo();
        }
        line
    }

    fn expected_move(&mut self) -> Option<Cell> {
        let stored = self.probe(0).map(|entry| entry.best);
        let board = &mut self.state.board;
        let (us, them) = (board.us(), board.them());
        let forced = board.find(us, Threat::Five).or_else(|| board.find(them, Threat::Five));
        let cell = forced.or_else(|| Some(board.quick_win()?.0)).or(stored)?;
        (board.empty().contains(cell) && board.allows(us, cell)).then_some(cell)
    }
}
