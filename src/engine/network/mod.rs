//! A very small neural network that scores positions and moves, updated stone by stone.
//!
//! Each empty point sums a learned vector for each of its four line patterns and keeps the positive parts: its
//! *features*. The features of all points are pooled and fed to a small [`head`]. WebAssembly 1.0 has no vector
//! instructions, so eight features share a `u64`.

mod head;
pub mod layout;
mod weights;

pub use head::Judgement;
pub use weights::SHIPPED;

use super::board::{Board, Cell, CellSet, MARGIN, MAX_CELLS, bits, slot};
use super::boxed;
use weights::{Features, WORDS, Weights};

const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
const TOP_BITS: u64 = 0x8080_8080_8080_8080;

/// Room to log a board's worth of stones, each of which changes at most 33 points.
const LOG_SIZE: usize = 1 << 14;

#[derive(Clone, Copy, Default)]
struct PointState {
    /// Zero on a stone, and where no stone is within reach: the size of the board then matters little.
    features: Features,
    /// The numbers of its four patterns' rows, 16 bits each. An array would stall the processor, which reads
    /// all four just after one is written.
    rows: u64,
}

/// The state of the whole board after some number of stones.
#[derive(Clone, Copy, Default)]
struct Frame {
    pooled: Pooled,
    near: CellSet,
    log_length: usize,
}

/// The sums of all points' features, in 16 bits each: a word's even bytes, then its odd bytes.
type Pooled = [[u64; 2]; WORDS];

pub struct Network {
    weights: Weights,
    points: Box<[PointState; MAX_CELLS]>,
    /// How many of the board's stones have been taken in, which is also the index of the current frame.
    stones: usize,
    frames: Box<[Frame; MAX_CELLS]>,
    /// Points that have changed, each with its earlier state.
    log: Box<[(Cell, PointState); LOG_SIZE]>,
}

impl Network {
    pub async fn new(file: &[u8]) -> Self {
        Self {
            weights: Weights::new(file).await,
            points: boxed(PointState::default()),
            stones: 0,
            frames: boxed(Frame::default()),
            log: boxed((0, PointState::default())),
        }
    }

    /// Starts afresh from the board's position.
    pub fn reset(&mut self, board: &Board) {
        self.stones = 0;
        for cell in board.geometry().all.iter() {
            let rows = board.geometry().places(cell).iter().rfold(0, |rows, place| {
                let (digits, _) = board.line_contents(place.line);
                rows << 16 | u64::from(self.weights.row_number(digits, place.bit.into()))
            });
            self.points[slot(cell)] = PointState { features: [0; WORDS], rows };
        }
        self.catch_up(board);
    }

    /// Takes in the stones played since the last call, so sequences of fours that need no judging cost nothing.
    /// Returns how many stones it knew before.
    pub fn catch_up(&mut self, board: &Board) -> usize {
        let earlier = self.stones;
        while self.stones < board.stones() {
            self.take_in(board, board.stone(self.stones));
        }
        earlier
    }

    /// Undoes the [`catch_up`](Self::catch_up) that returned `earlier`.
    pub fn rewind(&mut self, earlier: usize) {
        let end = self.frame().log_length;
        self.stones = earlier;
        for index in (self.frame().log_length..end).rev() {
            let (cell, state) = &self.log[index % LOG_SIZE];
            self.points[slot(*cell)] = *state;
        }
    }

    /// The empty points that are near a stone.
    pub fn candidates(&self, board: &Board) -> CellSet {
        self.frame().near.intersection(board.empty())
    }

    fn frame(&self) -> &Frame {
        &self.frames[self.stones % MAX_CELLS]
    }

    fn take_in(&mut self, board: &Board, stone: Cell) {
        let (mut change, mut log_length) = (PoolChange::default(), self.frame().log_length);
        let (geometry, Self { weights, points, log, .. }) = (board.geometry(), &mut *self);
        log[log_length % LOG_SIZE] = (stone, points[slot(stone)]);
        log_length += 1;
        change.replace(&mut points[slot(stone)].features, [0; WORDS]);
        for (direction, place) in geometry.places(stone).into_iter().enumerate() {
            let (digits, empty) = board.line_contents(place.line);
            for bit in bits(empty & 0x1ff << (u32::from(place.bit) - MARGIN)) {
                let cell = geometry.along(stone, direction, bit);
                let point = &mut points[slot(cell)];
                log[log_length % LOG_SIZE] = (cell, *point);
                log_length += 1;
                let (row, shift) = (u64::from(weights.row_number(digits, bit)), 16 * direction);
                point.rows = point.rows & !(0xffff << shift) | row << shift;
                change.replace(&mut point.features, features(weights, point.rows));
            }
        }
        let frame = self.frame();
        let pooled = change.applied_to(&frame.pooled, log_length - frame.log_length);
        let near = frame.near.union(geometry.surroundings(stone));
        self.stones += 1;
        self.frames[self.stones % MAX_CELLS] = Frame { pooled, near, log_length };
    }
}

/// Sums four rows and zeroes the negative bytes.
#[inline]
fn features(weights: &Weights, rows: u64) -> Features {
    let row = |direction: u32| weights.row((rows >> (16 * direction)) as u16);
    let (a, b, c, d) = (row(0), row(1), row(2), row(3));
    std::array::from_fn(|word| {
        let sum = a[word] + b[word] + c[word] + d[word];
        let positive = sum & TOP_BITS;
        sum & (positive - (positive >> 7))
    })
}

/// Gathers changes of features, each byte raised by 128 so that it cannot borrow from its neighbour.
#[derive(Default)]
struct PoolChange {
    /// The plain sum of the words, in which even and odd bytes run into each other.
    whole: Features,
    odd: Features,
}

impl PoolChange {
    #[inline]
    fn replace(&mut self, features: &mut Features, new: Features) {
        for word in 0..WORDS {
            let change = (new[word] | TOP_BITS) - features[word];
            self.whole[word] = self.whole[word].wrapping_add(change);
            self.odd[word] += change >> 8 & EVEN_BYTES;
        }
        *features = new;
    }

    #[inline]
    fn applied_to(&self, pooled: &Pooled, changes: usize) -> Pooled {
        let raised = (TOP_BITS & EVEN_BYTES) * changes as u64;
        std::array::from_fn(|word| {
            let ([even, odd], odd_change) = (pooled[word], self.odd[word]);
            let even_change = self.whole[word].wrapping_sub(odd_change << 8);
            [
                even.wrapping_add(even_change).wrapping_sub(raised),
                odd.wrapping_add(odd_change).wrapping_sub(raised),
            ]
        })
    }
}
