//! Choosing a move: first what needs no thought, then the network's policy alone, or a search.

use super::Reason;
use super::board::{Cell, CellSet, Threat};
use super::level::Skill;
use super::random::{mix, noise};
use super::score::{DRAW, Score, is_win, win_at};
use super::search::{Found, Limits, Search, State};
use crate::task::Stop;

/// What the moves at the root are up against.
#[derive(Clone, Copy, PartialEq)]
enum Outlook {
    Open,
    /// They answer the threat of an open four.
    Threatened,
    /// None of them meets the threat, so a search has nothing to choose between.
    Lost,
}

impl State {
    /// The move for the board's position, or `None` if there is no legal one.
    pub async fn choose(
        &mut self,
        skill: Skill,
        seed: u32,
        stop: &Stop,
        report: &dyn Fn(Found),
    ) -> Option<(Found, Reason)> {
        let seed = mix(seed.into());
        let at_once = |cell, score, reason| Some((Found { cell, score, depth: 0, nodes: 0 }, reason));
        if let Some((cell, score, reason)) = self.plain_move(skill) {
            return at_once(cell, score, reason);
        }
        self.network.reset(&self.board);
        let (moves, outlook) = self.root_moves(skill, seed);
        let first = self.policy_move(&moves, skill.move_noise, seed)?;
        if outlook == Outlook::Lost {
            return at_once(first, DRAW, Reason::Search);
        }
        if moves.iter().nth(1).is_none() {
            return at_once(first, DRAW, Reason::OnlyMove);
        }
        if skill.nodes == 0 {
            return at_once(first, DRAW, Reason::Search);
        }
        let limits = Limits { nodes: skill.nodes, noise: skill.noise, seed };
        let found =
            Search::new(self, limits, stop).run(moves, outlook == Outlook::Threatened, first, report).await;
        Some((found, if is_win(found.score) { Reason::ForcedWin } else { Reason::Search }))
    }

    /// A five, the block of a five, a win that needs no search, or the first stone of a game.
    fn plain_move(&mut self, skill: Skill) -> Option<(Cell, Score, Reason)> {
        let board = &mut self.board;
        let (us, them) = (board.us(), board.them());
        if let Some(cell) = board.find(us, Threat::Five) {
            return Some((cell, win_at(1), Reason::Win));
        }
        if board.count(them, Threat::Five) > 0 {
            let mut fours = board.fours(them).iter();
            let block =
                fours.find(|&cell| board.threat(them, cell) == Threat::Five && board.allows(us, cell));
            return block.map(|cell| (cell, DRAW, Reason::Block));
        }
        if board.stones() == 0 {
            let size = Cell::from(board.geometry().size);
            return Some((size / 2 * (size + 1), DRAW, Reason::Search));
        }
        // A level that does not search sees no fork.
        let (cell, plies) = board.quick_win().filter(|&(_, plies)| plies == 3 || skill.nodes > 0)?;
        Some((cell, win_at(plies), Reason::ForcedWin))
    }

    /// The legal moves to choose from.
    fn root_moves(&mut self, skill: Skill, seed: u64) -> (CellSet, Outlook) {
        let (useful, threatened) = self.moves();
        let (near, their_fours) =
            (self.network.candidates(&self.board), *self.board.fours(self.board.them()));
        let five_follows = self.board.count(self.board.them(), Threat::Five) > 0;
        let overlooks = threatened && mix(self.board.key() ^ seed) % 100 < skill.miss_percent;
        let moves = self.legal(&if overlooks { near.without(&their_fours) } else { useful });
        if moves != CellSet::default() {
            let outlook = if threatened { Outlook::Threatened } else { Outlook::Open };
            return (moves, if five_follows || overlooks { Outlook::Lost } else { outlook });
        }
        // With no defence left, stand in the way of something.
        let fallbacks = [their_fours, near, *self.board.empty()];
        let moves =
            fallbacks.iter().map(|cells| self.legal(cells)).find(|cells| *cells != CellSet::default());
        (moves.unwrap_or_default(), if threatened || five_follows { Outlook::Lost } else { Outlook::Open })
    }

    fn legal(&mut self, cells: &CellSet) -> CellSet {
        let us = self.board.us();
        cells.iter().filter(|&cell| self.board.allows(us, cell)).collect()
    }

    /// The move that the network likes best, without any search.
    fn policy_move(&self, moves: &CellSet, move_noise: i32, seed: u64) -> Option<Cell> {
        let scorer = self.network.move_scorer(&self.board, &self.network.judge(&self.board));
        let key = self.board.key() ^ seed;
        moves.iter().max_by_key(|&cell| scorer.score(cell) + noise(key.wrapping_add(cell.into()), move_noise))
    }
}
