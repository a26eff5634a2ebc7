//! Hands out a position's moves, the most promising first.

use super::{Depth, MAX_PLY, Node, PLY, Search};
use crate::engine::board::{Cell, CellSet, MAX_CELLS, NO_CELL, slot};
use crate::engine::network::Judgement;

/// A history entry stays within this of zero.
const HISTORY_LIMIT: i32 = 1 << 12;

/// The killer and history heuristics: which moves have been good, whatever the position.
pub struct History {
    /// For each ply, the last move that caused a cut-off.
    killers: [Cell; MAX_PLY],
    /// For each side and point, how often it has lately been best rather than tried in vain.
    scores: [[i16; MAX_CELLS]; 2],
}

impl History {
    pub fn new() -> Self {
        Self { killers: [NO_CELL; MAX_PLY], scores: [[0; MAX_CELLS]; 2] }
    }

    /// Notes that `best` caused a cut-off after `others` had failed to.
    pub fn learn(&mut self, side: usize, node: Node, best: Cell, others: &[Cell]) {
        self.killers[node.ply as usize % MAX_PLY] = best;
        let step = history_step(node.depth);
        self.adjust(side, best, step);
        others.iter().for_each(|&other| self.adjust(side, other, -step));
    }

    fn adjust(&mut self, side: usize, cell: Cell, step: i32) {
        let entry = &mut self.scores[side % 2][slot(cell)];
        *entry += (step - i32::from(*entry) * step.abs() / HISTORY_LIMIT) as i16;
    }
}

fn history_step(depth: Depth) -> i32 {
    (64 + depth * 96 / PLY).min(HISTORY_LIMIT / 4)
}

/// A move, and how far its ordering score lies below the best one's.
#[derive(Clone, Copy)]
pub struct Pick {
    pub cell: Cell,
    pub gap: i32,
}

/// Offers the hash table's move first, and scores the others only if that one is not enough.
pub struct Picker<'a> {
    moves: &'a CellSet,
    judgement: &'a Judgement,
    stored: Cell,
    stage: Stage,
    /// Where this position's moves begin on the search's stack. Each is its score above its cell.
    start: usize,
    top_score: i32,
}

#[derive(PartialEq)]
enum Stage {
    Stored,
    Scoring,
    Rest,
}

impl<'a> Picker<'a> {
    pub fn new(search: &Search, moves: &'a CellSet, judgement: &'a Judgement, stored: Cell) -> Self {
        let stage = if moves.contains(stored) { Stage::Stored } else { Stage::Scoring };
        Self { moves, judgement, stored, stage, start: search.state.move_stack.len(), top_score: 0 }
    }

    pub fn next(&mut self, search: &mut Search, ply: i32) -> Option<Pick> {
        if self.stage == Stage::Stored {
            self.stage = Stage::Scoring;
            return Some(Pick { cell: self.stored, gap: 0 });
        }
        if self.stage == Stage::Scoring {
            self.stage = Stage::Rest;
            self.score_moves(search, ply);
        }
        let stack = &mut search.state.move_stack;
        let best = stack[self.start..].iter().copied().max()?;
        let index = stack[self.start..].iter().position(|&packed| packed == best)?;
        stack.swap_remove(self.start + index);
        Some(Pick {
            cell: best as Cell % MAX_CELLS as Cell,
            gap: self.top_score - (best >> MAX_CELLS.ilog2()),
        })
    }

    /// Gives back the picker's part of the stack.
    pub fn finish(self, search: &mut Search) {
        search.state.move_stack.truncate(self.start);
    }

    fn score_moves(&mut self, search: &mut Search, ply: i32) {
        let state = &mut *search.state;
        let scorer = state.network.move_scorer(&state.board, self.judgement);
        let killer = search.history.killers[ply as usize % MAX_PLY];
        let history = &search.history.scores[state.board.us()];
        let (killer_bonus, history_bonus) = (state.tuning.killer_bonus, state.tuning.history_bonus);
        let mut top_score = i32::MIN;
        for cell in self.moves.iter() {
            let score = scorer.score(cell)
                + ((i32::from(history[slot(cell)]) * history_bonus) >> HISTORY_LIMIT.ilog2())
                + i32::from(cell == killer) * killer_bonus;
            top_score = top_score.max(score);
            if cell != self.stored {
                state.move_stack.push(score << MAX_CELLS.ilog2() | i32::from(cell));
            }
        }
        self.top_score = top_score;
    }
}
