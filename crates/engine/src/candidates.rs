//! The legal moves that are worth a thought at the root.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use wuziqi_rules::Point;

use super::board::{Cell, CellSet, Threat};
use super::score::Score;
use super::search::State;

/// What the moves at the root are up against.
#[derive(Clone, Copy, PartialEq)]
pub enum Outlook {
    Open,
    /// They answer the threat of an open four.
    Threatened,
    /// None of them meets the threat, so a search has nothing to choose between.
    Lost,
}

impl State {
    /// The points where `side` would make five, and the side to move may play.
    pub fn fives(&mut self, side: usize) -> CellSet {
        let fours = self.board.fours(side).iter();
        let fives = fours.filter(|&cell| self.board.threat(side, cell) == Threat::Five).collect();
        self.legal(&fives)
    }

    /// The point that opens a game, if the board is empty.
    pub fn first_stone(&self) -> Option<Cell> {
        let size = Cell::from(self.board.geometry().size);
        (self.board.stones() == 0).then_some(size / 2 * (size + 1))
    }

    /// The legal moves to choose from, where no five can be made or blocked.
    pub fn root_moves(&mut self) -> (CellSet, Outlook) {
        let (useful, threatened) = self.moves();
        let five_follows = self.board.count(self.board.them(), Threat::Five) > 0;
        let moves = self.legal(&useful);
        if moves != CellSet::default() {
            let outlook = if threatened { Outlook::Threatened } else { Outlook::Open };
            return (moves, if five_follows { Outlook::Lost } else { outlook });
        }
        (self.last_resorts(), if threatened || five_follows { Outlook::Lost } else { Outlook::Open })
    }

    /// With no defence left, stand in the way of something.
    pub fn last_resorts(&mut self) -> CellSet {
        let their_fours = *self.board.fours(self.board.them());
        let kinds = [their_fours, self.network.candidates(&self.board), *self.board.empty()];
        let moves = kinds.iter().map(|cells| self.legal(cells)).find(|cells| *cells != CellSet::default());
        moves.unwrap_or_default()
    }

    /// The moves worth trying in any position, best first by the network, and whether they answer the threat
    /// of an open four. If a five can be made or blocked, they are the moves that do so.
    pub fn ranked_moves(&mut self) -> (Vec<Cell>, bool) {
        let (us, them) = (self.board.us(), self.board.them());
        let forced = [self.fives(us), self.fives(them), self.first_stone().into_iter().collect()];
        let (moves, outlook) = match forced.into_iter().find(|cells| *cells != CellSet::default()) {
            Some(moves) => (moves, Outlook::Open),
            None => self.root_moves(),
        };
        let scorer = self.network.move_scorer(&self.board);
        // A heap, because the code of a sort adds kilobytes to the wasm.
        let mut heap: BinaryHeap<_> = moves.iter().map(|cell| (scorer.score(cell), Reverse(cell))).collect();
        (std::iter::from_fn(|| Some(heap.pop()?.1.0)).collect(), outlook != Outlook::Open)
    }

    /// The network's score of the position after a move, for the side that is then to move.
    #[inline(never)]
    pub fn judge_after(&mut self, point: Point) -> Score {
        self.board.play(self.board.cell(point));
        let score = self.network.judge(&self.board);
        self.board.undo();
        score
    }

    pub fn legal(&mut self, cells: &CellSet) -> CellSet {
        let us = self.board.us();
        cells.iter().filter(|&cell| self.board.allows(us, cell)).collect()
    }
}
