//! What the trainer needs of the engine's insides. None of this is a supported interface.

pub use super::network::SHIPPED;
pub use super::network::layout;
pub use super::random::mix;
pub use super::score::is_decided;
pub use super::search::{MOST_NODES, NODES_BETWEEN_POLLS, Tuning};

use super::board::{Board, Cell, CellSet, Threat, WHITE};
use super::level::Skill;
use super::search::{Found, Limits, Search, State};
use super::{Grade, Reason};
use crate::rules::{Point, Rule};
use crate::task::{Stop, Task, block_on};

/// An empty point that has a stone within reach, as the network sees it.
#[derive(Clone, Copy)]
pub struct PointInputs {
    /// Where it is.
    pub point: Point,
    /// Its four patterns as the side to move sees them, then as the other side does.
    pub patterns: [[u16; 4]; 2],
    /// If the search would try it, its distances to the last two moves.
    pub distances: Option<[u8; 2]>,
}

/// All the network's inputs for one position.
pub struct Inputs {
    /// Which head judges it.
    pub head: usize,
    /// The inputs that follow the pooled features.
    pub extras: [i32; layout::EXTRAS],
    /// The points that have features.
    pub points: Vec<PointInputs>,
}

/// An engine with any weights and tuning, which follows one game at a time.
pub struct Player {
    state: State,
    /// The number of each arm as Black sees it and as White does.
    arms: [[usize; 2]; 256],
}

impl Player {
    /// A player with these weights. An empty file is an untrained network.
    pub fn new(weights: &[u8]) -> Self {
        let arms =
            std::array::from_fn(|digits| [digits as u8, layout::recoloured(digits as u8)].map(layout::arm));
        Self { state: block_on(State::new(weights, Tuning::default(), 15, Rule::Freestyle)), arms }
    }

    /// The search's parameters.
    pub fn tuning(&mut self) -> &mut Tuning {
        &mut self.state.tuning
    }

    /// Empties the board and the hash table.
    pub fn start(&mut self, size: u8, rule: Rule, table_bytes: usize) {
        self.state.board.clear(size, rule);
        block_on(self.state.table.reset(table_bytes));
    }

    /// Plays on an empty point, unless it is forbidden.
    pub fn play(&mut self, point: Point) -> bool {
        let board = &mut self.state.board;
        let cell = board.cell(point);
        let legal = board.empty().contains(cell) && board.allows(board.us(), cell);
        if legal {
            board.play(cell);
        }
        legal
    }

    /// The best move, its score, and the nodes searched. The score is meaningless if there were none, unless decided.
    pub fn search(
        &mut self,
        nodes: u32,
        seed: u32,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<(Point, i32, u32)> {
        let (found, _) = self.choose(Skill { nodes, ..Grade::STRONGEST.skill() }, seed, stop)?;
        Some((self.state.board.point(found.cell), found.score, found.nodes))
    }

    /// The move without a search, with moves misjudged by up to `move_noise`.
    pub fn policy_move(&mut self, move_noise: i32, seed: u32) -> Option<Point> {
        let skill = Skill { nodes: 0, move_noise, ..Grade::STRONGEST.skill() };
        self.choose(skill, seed, &mut || true).map(|(found, _)| self.state.board.point(found.cell))
    }

    fn choose(&mut self, skill: Skill, seed: u32, stop: &mut dyn FnMut() -> bool) -> Option<(Found, Reason)> {
        let state = &mut self.state;
        Task::<_, ()>::new(|stop, _| async move { state.choose(skill, seed, &stop, &|_| {}).await })
            .run_until(stop)
    }

    /// The network's score of the position, and of a move in it.
    pub fn judge(&mut self, point: Point) -> (i32, i32) {
        let State { board, network, .. } = &mut self.state;
        network.reset(board);
        let judgement = network.judge(board);
        (judgement.score, network.move_scorer(board, &judgement).score(board.cell(point)))
    }

    /// Whether the side to move, which has no five to make, wins by the fours that a leaf would try.
    pub fn wins_by_fours(&mut self) -> bool {
        let limits = Limits { nodes: 1000, noise: 0, seed: 0 };
        block_on(Search::new(&mut self.state, limits, &Stop::default()).leaf_wins())
    }

    /// The network's inputs, unless the search settles this position without the network.
    pub fn inputs(&mut self) -> Option<Inputs> {
        let board = &mut self.state.board;
        let five_to_make = (0..2).any(|side| board.count(side, Threat::Five) > 0);
        if five_to_make || board.quick_win().is_some() {
            return None;
        }
        let moves = match board.defences() {
            Some(defences) => defences.union(board.fours(board.us())),
            None => (0..board.stones()).fold(CellSet::default(), |near, index| {
                near.union(board.geometry().surroundings(board.stone(index)))
            }),
        };
        let us = board.us();
        let legal: CellSet =
            moves.intersection(board.empty()).iter().filter(|&cell| board.allows(us, cell)).collect();
        let board = &self.state.board;
        let points =
            board.empty().iter().filter_map(|cell| self.point_inputs(cell, legal.contains(cell))).collect();
        Some(Inputs { head: layout::head(board), extras: layout::extras(board), points })
    }

    fn point_inputs(&self, cell: Cell, is_move: bool) -> Option<PointInputs> {
        let board = &self.state.board;
        let arms = board.geometry().places(cell).map(|place| {
            let (before, after) = layout::arms_around(board.line_contents(place.line).0, place.bit.into());
            [layout::reversed(before), after]
        });
        // Only a stone's digit changes with the colours.
        let in_reach = arms.as_flattened().iter().any(|&digits| digits != layout::recoloured(digits));
        let view = |side: usize| {
            let arm = |digits: u8| self.arms[usize::from(digits)][usize::from(side == WHITE)];
            arms.map(|[before, after]| layout::pattern(arm(before), arm(after)) as u16)
        };
        (in_reach || is_move).then(|| PointInputs {
            point: board.point(cell),
            patterns: if in_reach {
                [view(board.us()), view(board.them())]
            } else {
                [[layout::PATTERNS as u16; 4]; 2]
            },
            distances: is_move.then(|| distances(board, cell)),
        })
    }
}

fn distances(board: &Board, cell: Cell) -> [u8; 2] {
    let point = board.point(cell);
    board.recent().map(|recent| {
        let other = recent.map_or(Point { col: u8::MAX, row: u8::MAX }, |cell| board.point(cell));
        layout::distance(point.col.abs_diff(other.col), point.row.abs_diff(other.row)) as u8
    })
}
