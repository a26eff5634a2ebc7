//! One position of the search: all the ways to settle it before its moves are tried.

use super::moves::Choices;
use super::table::{Bound, Entry};
use super::{MAX_PLY, Node, PLY, Search};
use crate::engine::board::{Cell, Threat};
use crate::engine::random::noise;
use crate::engine::score::{DRAW, Score, is_decided, is_loss, is_win, loss_at, rebase, win_at};

/// What a position needs next.
enum Step {
    Settled(Score),
    /// The opponent's four must be blocked here.
    Block(Cell),
    /// The side to move has a choice. This is what the hash table knows of it.
    Open(Option<Entry>),
}

impl Search<'_> {
    /// The score after playing `cell`, and every block that follows by force, for the side that plays it.
    pub(super) async fn search_move(&mut self, cell: Cell, mut node: Node) -> Score {
        let stones = self.state.board.stones();
        self.state.board.play(cell);
        let mut score = loop {
            if self.count_node() {
                self.checkpoint().await;
            }
            match self.next_step(node) {
                Step::Settled(score) => break score,
                Step::Block(block) => {
                    self.state.board.play(block);
                    node = node.child(0);
                }
                Step::Open(stored) => {
                    let earlier = self.state.network.catch_up(&self.state.board);
                    let score = self.search_open(node, stored).await;
                    self.state.network.rewind(earlier);
                    break score;
                }
            }
        };
        while self.state.board.stones() > stones {
            self.state.board.undo();
            score = -score;
        }
        score
    }

    /// The side to move has no five to make, as every four is blocked at once.
    fn next_step(&mut self, node: Node) -> Step {
        if self.stopped {
            return Step::Settled(DRAW);
        }
        let board = &mut self.state.board;
        if let Some(block) = board.find(board.them(), Threat::Five) {
            let is_lost = board.count(board.them(), Threat::Five) > 1 || !board.allows(board.us(), block);
            return if is_lost { Step::Settled(loss_at(node.ply + 2)) } else { Step::Block(block) };
        }
        if let Some((_, plies)) = board.quick_win() {
            return Step::Settled(win_at(node.ply + plies));
        }
        // Nothing that is left to find here can beat a quicker win found elsewhere.
        if win_at(node.ply + 3) <= node.alpha {
            return Step::Settled(node.alpha);
        }
        if loss_at(node.ply + 4) >= node.beta {
            return Step::Settled(node.beta);
        }
        match self.probe(node.ply) {
            Some(entry) if is_enough(&entry, node) => Step::Settled(entry.score),
            stored => Step::Open(stored),
        }
    }

    /// Searches a position in which the side to move has a choice.
    async fn search_open(&mut self, node: Node, stored: Option<Entry>) -> Score {
        let judgement = &self.state.network.judge(&self.state.board);
        let noisy = judgement.score + noise(self.state.board.key() ^ self.limits.seed, self.limits.noise);
        let estimate = stored.filter(|entry| entry.settles(noisy, noisy)).map_or(noisy, |entry| entry.score);
        let (moves, threatened) = self.state.moves();
        let mut is_leaf = node.depth <= 0 || node.ply >= MAX_PLY as i32;
        if is_leaf && threatened && moves.iter().next().is_none() {
            return loss_at(node.ply + 4);
        }
        if !is_leaf && !node.is_pv() && !is_decided(estimate) {
            let tuning = &self.state.tuning;
            let margin = |base: Score, per_ply: Score| base + per_ply * node.depth / PLY;
            if !is_loss(node.beta)
                && estimate - margin(tuning.futility_base, tuning.futility_per_ply) >= node.beta
            {
                return (estimate + node.beta) / 2;
            }
            is_leaf = estimate + margin(tuning.razor_base, tuning.razor_per_ply) <= node.alpha;
        }
        if is_leaf && estimate >= node.beta {
            return estimate;
        }
        // A position is stored only once its fours have been tried.
        if stored.is_none()
            && let Some((best, score)) = self.win_by_fours(node.ply, self.leaf_reach()).await
        {
            self.store(node.ply, Entry { best, score, depth: node.depth, bound: Bound::AtLeast });
            return score;
        }
        if is_leaf {
            return estimate;
        }
        Box::pin(self.search_choices(
            node,
            &Choices { moves, threatened, judgement, estimate, stored, is_partial: false },
        ))
        .await
    }

    pub(super) fn probe(&self, ply: i32) -> Option<Entry> {
        let entry = self.state.table.get(self.state.board.key())?;
        Some(Entry { score: rebase(entry.score, -ply), ..entry })
    }

    pub(super) fn store(&mut self, ply: i32, entry: Entry) {
        if !self.stopped {
            self.state.table.put(self.state.board.key(), Entry { score: rebase(entry.score, ply), ..entry });
        }
    }
}

/// Whether a stored result makes a search needless. A proof holds at any depth.
fn is_enough(entry: &Entry, node: Node) -> bool {
    let proven = match entry.bound {
        Bound::AtMost => is_loss(entry.score),
        Bound::AtLeast => is_win(entry.score),
        Bound::Exact => is_decided(entry.score),
    };
    !node.is_pv() && (proven || entry.depth >= node.depth) && entry.settles(node.alpha, node.beta)
}
