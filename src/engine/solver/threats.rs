//! The search for a win by continuous threats (VCT): depth-first proof-number search (df-pn).
//!
//! It always goes on with the move that looks cheapest to settle, and stays below a move until another looks
//! clearly cheaper. The path is a list rather than recursion, so a long line needs no stack.

use super::graph::{Edge, INFINITE, Link, NO_LINK, Numbers, Proved};
use super::limit::{Moves, after_move};
use super::tuning::TUNING;
use super::{Search, Verdict};
use crate::engine::board::{Cell, MAX_CELLS, NO_CELL};
use crate::engine::random::mix;

/// A position on the path from the root.
pub struct Visit {
    pub node: Link,
    pub limit: Moves,
    /// The search goes back up once either of the node's numbers reaches its bound.
    bounds: Numbers,
    /// How many stones the network knew, if it was brought up to this position.
    pub network_knew: Option<usize>,
}

/// The most promising move of a node, and the cost of the next best.
struct Best {
    edge: usize,
    numbers: Numbers,
    runner_up: u32,
}

impl Search<'_, '_> {
    /// Searches until the position on the board is settled or the budget is spent. Returns its node too.
    pub(super) async fn search_threats(&mut self, limit: Moves) -> (Verdict, Link) {
        loop {
            if self.solver.graph.is_full() {
                self.solver.graph.prune();
            }
            // A defender at the root may try every move, so what is learned there is kept apart.
            let root = self.solver.graph.node(self.key() ^ if self.attacks() { 0 } else { mix(2) });
            self.descend(root, limit).await;
            match self.solver.graph[root].is_won(limit) {
                Some(true) => return (Verdict::Win, root),
                Some(false) => return (Verdict::None, root),
                None if self.budget.is_spent() => return (Verdict::Unknown, root),
                None => {}
            }
        }
    }

    async fn descend(&mut self, root: Link, limit: Moves) {
        let bounds = Numbers { succeed: INFINITE, fail: INFINITE };
        let mut path = vec![Visit { node: root, limit, bounds, network_knew: None }];
        while let (is_root, Some(visit)) = (path.len() == 1, path.last_mut()) {
            let node = &self.solver.graph[visit.node];
            if node.is_won(visit.limit).is_none() && (node.limit != visit.limit || node.edges == 0) {
                self.expand(visit, is_root).await;
            }
            let goes_on = !self.budget.is_spent() && !self.solver.graph.is_full();
            if let Some(best) = self.update(visit).filter(|_| goes_on) {
                let next = self.follow(visit, &best);
                path.push(next);
                if self.budget.spend(1) {
                    self.budget.checkpoint().await;
                }
                continue;
            }
            if let Some(stones) = visit.network_knew {
                self.network.rewind(stones);
            }
            path.pop();
            if !is_root {
                self.board.undo();
            }
        }
    }

    pub(super) fn attacks(&self) -> bool {
        self.board.us() == self.attacker
    }

    fn key(&self) -> u64 {
        self.board.key() ^ mix(self.attacker as u64)
    }

    fn child_limit(&self, limit: Moves) -> Moves {
        if self.attacks() { after_move(limit) } else { limit }
    }

    /// The numbers of a child of the position on the board, from the child's side.
    fn numbers(&self, child: Link, limit: Moves) -> Numbers {
        let node = &self.solver.graph[child];
        match node.is_won(limit) {
            Some(is_won) if is_won == self.attacks() => Numbers { succeed: INFINITE, fail: 0 },
            Some(_) => Numbers { succeed: 0, fail: INFINITE },
            None if node.limit == limit => node.numbers,
            None => self.untried(),
        }
    }

    fn untried(&self) -> Numbers {
        let succeed = if self.attacks() { TUNING.untried_attack } else { TUNING.untried_defence };
        Numbers { succeed: succeed as u32, fail: 1 }
    }

    /// Works out a node's numbers from its children's. Gives the move to go on with, if they are within bounds.
    fn update(&mut self, visit: &Visit) -> Option<Best> {
        let node = self.solver.graph[visit.node];
        if node.is_won(visit.limit).is_some() || node.edges == 0 {
            return None;
        }
        let (edges, limit) = (node.edge_range(), self.child_limit(visit.limit));
        let mut best = Best { edge: edges.start, numbers: Numbers::default(), runner_up: INFINITE };
        let (mut cheapest, mut sum, mut dearest) = (INFINITE, 0u64, 0);
        for index in edges.clone() {
            let Edge { cost, child, .. } = self.solver.graph.edges[index];
            let numbers = if child == NO_LINK { self.untried() } else { self.numbers(child, limit) };
            if numbers.fail == 0 {
                self.settle_by(visit, index);
                return None;
            }
            let price = (numbers.fail + u32::from(cost)).min(INFINITE);
            best.runner_up = best.runner_up.min(price.max(cheapest));
            if price < cheapest {
                (cheapest, best.edge, best.numbers) = (price, index, numbers);
            }
            dearest = dearest.max(u64::from(numbers.succeed));
            if child == NO_LINK {
                sum += u64::from(numbers.succeed) * (edges.end - index) as u64;
                // The next untried move is at least as dear as this one.
                best.runner_up = best.runner_up.min(if index + 1 < edges.end { price * 2 } else { INFINITE });
                break;
            }
            sum += u64::from(numbers.succeed);
        }
        if sum == 0 {
            self.settle_by_all(visit);
            return None;
        }
        // Lines meet again so often that a plain sum counts the same work many times.
        let share = if self.attacks() { TUNING.attack_share } else { TUNING.defence_share };
        let fail = (dearest + (sum - dearest) * share as u64 / 16).min(u64::from(INFINITE / 2)) as u32;
        let numbers = Numbers { succeed: cheapest.min(INFINITE / 2), fail };
        self.solver.graph[visit.node].numbers = numbers;
        (numbers.succeed < visit.bounds.succeed && numbers.fail < visit.bounds.fail).then_some(best)
    }

    /// Plays the best move, and says how far the search below it may go.
    fn follow(&mut self, visit: &Visit, best: &Best) -> Visit {
        let (node, limit) = (self.solver.graph[visit.node], self.child_limit(visit.limit));
        let Edge { cell, cost, mut child } = self.solver.graph.edges[best.edge];
        self.board.play(cell);
        if child == NO_LINK {
            child = self.solver.graph.node(self.key());
            self.solver.graph.edges[best.edge].child = child;
            bring_cheapest_forward(&mut self.solver.graph.edges[best.edge + 1..node.edge_range().end]);
        }
        let patience =
            (u64::from(best.runner_up) * TUNING.patience as u64 / 16 + 1).min(INFINITE.into()) as u32;
        let bounds = Numbers {
            succeed: (visit.bounds.fail - node.numbers.fail + best.numbers.succeed).min(INFINITE),
            fail: visit.bounds.succeed.min(patience) - u32::from(cost),
        };
        Visit { node: child, limit, bounds, network_knew: None }
    }

    /// The side to move succeeds by this edge.
    fn settle_by(&mut self, visit: &Visit, edge: usize) {
        let Edge { cell, child, .. } = self.solver.graph.edges[edge];
        match self.solver.graph[child].win.filter(|_| self.attacks()) {
            Some(win) => self.note_win(visit, win.moves + 1, &[cell], win.line),
            None => self.note_safe(visit, cell),
        }
    }

    /// Every move of the side to move fails.
    fn settle_by_all(&mut self, visit: &Visit) {
        if self.attacks() {
            return self.note_safe(visit, NO_CELL);
        }
        let graph = &self.solver.graph;
        let (mut longest, mut moves) = (None::<(Cell, Proved)>, graph[visit.node].threat);
        for edge in &graph.edges[graph[visit.node].edge_range()] {
            let win =
                graph[edge.child].win.filter(|win| longest.is_none_or(|(_, other)| win.moves > other.moves));
            longest = win.map(|win| (edge.cell, win)).or(longest);
        }
        if let Some((cell, win)) = longest {
            moves = moves.max(win.moves);
            self.note_win(visit, moves, &[cell], win.line);
        }
    }

    pub(super) fn note_win(&mut self, visit: &Visit, moves: Moves, cells: &[Cell], tail: Link) {
        let line = self.solver.graph.join(cells, tail);
        self.solver.graph[visit.node].win = Some(Proved { moves, line });
        if self.attacks() {
            self.killers[self.board.stones() % MAX_CELLS] = cells[0];
        }
    }

    pub(super) fn note_safe(&mut self, visit: &Visit, defence: Cell) {
        let node = &mut self.solver.graph[visit.node];
        (node.safe_for, node.defence) = (visit.limit, defence);
        if defence != NO_CELL {
            self.killers[self.board.stones() % MAX_CELLS] = defence;
        }
    }
}

/// Most moves are never tried, so they are sorted one at a time.
pub fn bring_cheapest_forward(edges: &mut [Edge]) {
    if let Some(cheapest) = (0..edges.len()).min_by_key(|&index| edges[index].cost) {
        edges.swap(0, cheapest);
    }
}
