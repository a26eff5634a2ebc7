//! A position's first visit: settling it by fours, or else listing its moves and what each is likely to cost.

use super::Search;
use super::defences::defences;
use super::fours::{Outcome, Scope, Win};
use super::graph::{Edge, NO_LINK, Numbers};
use super::limit::{Moves, UNLIMITED};
use super::threats::{Visit, bring_cheapest_forward};
use super::tuning::TUNING;
use crate::engine::board::{CellSet, MAX_CELLS, NO_CELL, Threat};
use crate::engine::network::layout::{SCORE_ONE, WEIGHT_ONE};

/// What judging a position with the network costs, in nodes.
const JUDGING_NODES: u32 = 2;

impl Search<'_, '_> {
    pub(super) async fn expand(&mut self, visit: &mut Visit, is_root: bool) {
        let node = &mut self.solver.graph[visit.node];
        if node.limit != visit.limit {
            (node.limit, node.tries, node.edges, node.threat) = (visit.limit, 0, 0, 0);
        }
        if self.attacks() {
            self.expand_attack(visit).await
        } else {
            self.expand_defence(visit, is_root).await
        }
    }

    async fn expand_attack(&mut self, visit: &mut Visit) {
        let (attacker, defender) = (self.board.us(), self.board.them());
        let mut moves = *self.board.fours(attacker);
        let mut outcome = self.fours_within(visit.limit, Scope::Promising, TUNING.promising_nodes).await;
        if self.board.count(defender, Threat::Five) > 0 {
            moves = self.board.five_points(defender).collect();
        } else if !matches!(outcome, Outcome::Win(_)) {
            outcome =
                self.fours_within(visit.limit, Scope::Gathering(&mut moves), TUNING.gathering_nodes).await;
            if matches!(outcome, Outcome::Unknown) {
                moves = *self.board.empty();
            }
        }
        match outcome {
            Outcome::Win(win) => {
                let win = self.shorten_a_little(win).await;
                self.note_win(visit, win.moves(), &win.line, NO_LINK);
            }
            // Two moves leave no time for anything but a four.
            Outcome::None if visit.limit <= 2 => self.note_safe(visit, NO_CELL),
            _ => {
                if !self.add_edges(visit, &moves.intersection(self.board.empty())) {
                    self.note_safe(visit, NO_CELL);
                }
            }
        }
    }

    async fn expand_defence(&mut self, visit: &mut Visit, is_root: bool) {
        let (defender, attacker) = (self.board.us(), self.board.them());
        if let Some(five) = self.board.find(defender, Threat::Five) {
            return self.note_safe(visit, five);
        }
        if self.board.count(attacker, Threat::Five) > 0 {
            return self.expand_block(visit);
        }
        if let Some(four) = self.board.find(defender, Threat::OpenFour) {
            return self.note_safe(visit, four);
        }
        let tries = self.solver.graph[visit.node].tries;
        let threat = match self.find_threat(visit.limit, tries).await {
            Outcome::Win(threat) => threat,
            Outcome::None if !is_root => return self.note_safe(visit, NO_CELL),
            Outcome::Unknown if !is_root || self.budget.is_spent() => return self.put_off(visit),
            _ => {
                if !self.add_edges(visit, &self.board.empty().clone()) {
                    self.note_safe(visit, NO_CELL);
                }
                return;
            }
        };
        if let Outcome::Win(win) = self.fours_within(UNLIMITED, Scope::Promising, TUNING.counter_nodes).await
        {
            return self.note_safe(visit, win.line[0]);
        }
        let defences = defences(self.board, &threat);
        self.budget.spend(threat.moves().into());
        self.solver.graph[visit.node].threat = threat.moves();
        if !self.add_edges(visit, &defences) {
            self.lose_to(visit, &threat);
        }
    }

    /// The defender faces a four.
    fn expand_block(&mut self, visit: &mut Visit) {
        self.solver.graph[visit.node].threat = 1;
        let fives: CellSet = self.board.five_points(self.board.them()).collect();
        if self.add_edges(visit, &fives) {
            return;
        }
        match fives.iter().next() {
            Some(foul) if self.board.can_move(self.board.us()) => self.note_win(visit, 1, &[foul], NO_LINK),
            _ => self.note_safe(visit, NO_CELL),
        }
    }

    /// Black may play none of the defences.
    fn lose_to(&mut self, visit: &Visit, threat: &Win) {
        let defender = self.board.us();
        match self.board.empty().iter().find(|&cell| self.board.allows(defender, cell)) {
            Some(cell) => {
                let tail = self.solver.graph.join(&threat.line, NO_LINK);
                self.note_win(visit, threat.moves(), &[cell], tail);
            }
            None => self.note_safe(visit, NO_CELL),
        }
    }

    /// How the attacker would win by fours if the defender passed. Each try may take longer than the last.
    async fn find_threat(&mut self, limit: Moves, tries: u8) -> Outcome {
        let growth = 1 << (2 * tries);
        self.board.pass();
        let mut outcome = self.fours_within(limit, Scope::Promising, TUNING.promising_nodes * growth).await;
        if matches!(outcome, Outcome::Unknown) {
            outcome = self.fours_within(limit, Scope::All, TUNING.threat_nodes * growth).await;
        }
        if let Outcome::Win(win) = outcome {
            outcome = Outcome::Win(self.shorten_a_little(win).await);
        }
        self.board.pass();
        outcome
    }

    /// Leaves a move that may be no threat for later, when the others have grown dear.
    fn put_off(&mut self, visit: &Visit) {
        let node = &mut self.solver.graph[visit.node];
        node.tries = (node.tries + u8::from(!self.budget.is_spent())).min(10);
        node.numbers = Numbers { succeed: 1 << node.tries, fail: (TUNING.put_off_cost as u32) << node.tries };
    }

    /// A shorter win has fewer defences, and is a better line to show.
    async fn shorten_a_little(&mut self, mut win: Win) -> Win {
        while win.moves() > 2 {
            match self.fours_within(win.moves() - 1, Scope::Promising, TUNING.shortening_nodes).await {
                Outcome::Win(shorter) => win = shorter,
                _ => break,
            }
        }
        win
    }

    async fn fours_within(&mut self, limit: Moves, scope: Scope<'_>, nodes: i32) -> Outcome {
        let outer = self.budget.narrow(nodes as u32);
        let outcome = self.solver.fours.search(self.board, limit, scope, self.budget).await;
        self.budget.restore(outer);
        outcome
    }

    /// Gives the node an edge for each legal move among these, and says whether there are any.
    fn add_edges(&mut self, visit: &mut Visit, moves: &CellSet) -> bool {
        let (us, first) = (self.board.us(), self.solver.graph.edges.len());
        let legal = moves.iter().filter(|&cell| self.board.allows(us, cell));
        self.solver.graph.edges.extend(legal.map(|cell| Edge { cell, cost: 0, child: NO_LINK }));
        let count = self.solver.graph.edges.len() - first;
        if count > 1 {
            self.price_edges(visit, first);
        }
        let node = &mut self.solver.graph[visit.node];
        (node.first_edge, node.edges) = (first as u32, count as u16);
        count > 0
    }

    /// A move costs more the less the network likes it, and the less it likes the position.
    fn price_edges(&mut self, visit: &mut Visit, first: usize) {
        self.budget.spend(JUDGING_NODES);
        visit.network_knew = Some(self.network.catch_up(self.board));
        let pricing = if self.attacks() { &TUNING.attack } else { &TUNING.defence };
        let (board, edges) = (&*self.board, &mut self.solver.graph.edges[first..]);
        let judgement = self.network.judge(board);
        let scorer = self.network.move_scorer(board, &judgement);
        let killers = [0, 2].map(|back| self.killers[board.stones().wrapping_sub(back) % MAX_CELLS]);
        self.scores.clear();
        self.scores.extend(edges.iter().map(|&Edge { cell, .. }| {
            let bonus = match board.threat(board.us(), cell) {
                Threat::None => 0,
                Threat::Three | Threat::DoubleThree => pricing.three_bonus,
                _ => pricing.four_bonus,
            };
            let killer_bonus = i32::from(cell == killers[0]) * pricing.killer_bonus
                + i32::from(cell == killers[1]) * pricing.earlier_killer_bonus;
            scorer.score(cell) * 16 / WEIGHT_ONE + bonus + killer_bonus
        }));
        let top = self.scores.iter().copied().max().unwrap_or(0);
        let outlook = (judgement.score * 16 / SCORE_ONE).clamp(-pricing.outlook_limit, pricing.outlook_limit);
        for (edge, score) in edges.iter_mut().zip(&self.scores) {
            edge.cost = power_of_two(
                pricing.base + ((top - score) * pricing.by_gap - outlook * pricing.by_outlook) / 16,
            );
        }
        bring_cheapest_forward(edges);
    }
}

/// Two to the power of so many sixteenths, straight between whole powers.
fn power_of_two(sixteenths: i32) -> u16 {
    let sixteenths = sixteenths.clamp(0, 255);
    ((16 + sixteenths % 16) << (sixteenths / 16) >> 4) as u16
}
