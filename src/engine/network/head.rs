//! From the pooled features to a position's score and the scores of its moves.
//!
//! One multiplication does the work of several, because a word holds several numbers side by side. Here is the
//! same thing in decimal, with two numbers of two digits in a word of four digits:
//!
//! - To scale the weights 2 and 7 by an input of 3, pack them as `07 02`. Then 702 × 3 = `21 06`.
//!   [`add_scaled`] does this with two numbers of 32 bits.
//! - For the dot product of the features (3, 5) and the weights (2, 7), pack the features as `05 03`, and the
//!   weights in reverse order as `02 07`. Then 503 × 207 = `10 41 21`. The `10` overflows the word and is lost,
//!   so the top of the word is 41, which is 3 × 2 + 5 × 7. [`MoveScorer::score`] does this with four numbers of
//!   16 bits.

use super::layout::{self, FEATURE_ONE, FEATURES, HIDDEN, INPUT_ONE, SCORE_ONE, WEIGHT_ONE};
use super::weights::{Head, SPAN, WORDS};
use super::{EVEN_BYTES, Network};
use crate::engine::board::{Board, Cell, slot};
use crate::engine::score::{MAX_ESTIMATE, Score};

/// A hidden unit of 1.0.
const HIDDEN_ONE: i32 = 256;

/// The hidden layer's view of a position.
pub struct Judgement {
    hidden: [i32; HIDDEN + 1],
    pub score: Score,
}

/// Scores the moves of one position.
pub struct MoveScorer<'a> {
    network: &'a Network,
    board: &'a Board,
    head: &'a Head,
    /// For each word of features, four 16-bit weights for its even bytes and four for its odd bytes, in reverse
    /// order: the top 16 bits of a product are then a dot product.
    weights: [[u64; 2]; WORDS],
    /// What to add to a cell's [`spot`] to index each table of nearness.
    origins: [usize; 2],
}

impl Network {
    /// Judges the position that the network has been brought up to.
    pub fn judge(&self, board: &Board) -> Judgement {
        let head = &self.weights.heads[layout::head(board)];
        let mut sums = [0; HIDDEN / 2];
        for (word, rows) in head.hidden[..FEATURES].chunks_exact(8).enumerate() {
            let pooled = self.frame().pooled[seen_by(board.us(), word)];
            for (byte, row) in rows.iter().enumerate() {
                add_scaled(&mut sums, row, (pooled[byte % 2] >> (byte / 2 * 16) & 0xffff) as i64);
            }
        }
        for (row, input) in head.hidden[FEATURES..].iter().zip(layout::extras(board)) {
            add_scaled(&mut sums, row, input.into());
        }
        let mut hidden = [HIDDEN_ONE; HIDDEN + 1];
        for (index, unit) in hidden[..HIDDEN].iter_mut().enumerate() {
            *unit = unpair(&sums, index).max(0) / (INPUT_ONE * WEIGHT_ONE / HIDDEN_ONE);
        }
        let value: i64 =
            hidden.iter().zip(head.value).map(|(&unit, weight)| unit as i64 * weight as i64).sum();
        let score = value * i64::from(SCORE_ONE) / i64::from(HIDDEN_ONE * WEIGHT_ONE);
        Judgement { hidden, score: (score as Score).clamp(-MAX_ESTIMATE, MAX_ESTIMATE) }
    }

    /// The judgement decides how much each feature of a point counts towards playing there.
    pub fn move_scorer<'a>(&'a self, board: &'a Board, judgement: &Judgement) -> MoveScorer<'a> {
        let head = &self.weights.heads[layout::head(board)];
        let mut sums = [0; FEATURES / 2];
        for (row, &unit) in head.moves.iter().zip(&judgement.hidden) {
            add_scaled(&mut sums, row, unit.into());
        }
        let mut weights = [[0u64; 2]; WORDS];
        for (word, pairs) in sums.chunks_exact(4).enumerate() {
            let packed = &mut weights[seen_by(board.us(), word)];
            for byte in 0..8 {
                let weight = (unpair(pairs, byte) + HIDDEN_ONE * FEATURE_ONE / 2)
                    >> (HIDDEN_ONE * FEATURE_ONE).ilog2();
                packed[byte % 2] = packed[byte % 2].wrapping_add((weight as u64) << (48 - byte / 2 * 16));
            }
        }
        let origins =
            board.recent().map(|cell| cell.map_or(0, |cell| SPAN * SPAN / 2 + SPAN / 2 - spot(board, cell)));
        MoveScorer { network: self, board, head, weights, origins }
    }
}

impl MoveScorer<'_> {
    /// The log-odds that the move is best, up to a constant, in units of [`WEIGHT_ONE`].
    #[inline]
    pub fn score(&self, cell: Cell) -> i32 {
        let mut sum = 0u64;
        for (word, [even, odd]) in self.network.points[slot(cell)].features.into_iter().zip(self.weights) {
            sum = sum.wrapping_add((word & EVEN_BYTES).wrapping_mul(even));
            sum = sum.wrapping_add((word >> 8 & EVEN_BYTES).wrapping_mul(odd));
        }
        let spot = spot(self.board, cell);
        let nearness =
            |back: usize| i32::from(self.head.nearness[back][(spot + self.origins[back]) % (SPAN * SPAN)]);
        (sum as i64 >> 48) as i32 + nearness(0) + nearness(1)
    }
}

/// A cell's number on a board [`SPAN`] wide, where differences tell offsets.
fn spot(board: &Board, cell: Cell) -> usize {
    let places = board.geometry().places(cell);
    usize::from(places[1].bit) * SPAN + usize::from(places[0].bit)
}

/// Where a word of features is stored, given its place with `side`'s view first.
fn seen_by(side: usize, word: usize) -> usize {
    (word + side * WORDS / 2) % WORDS
}

#[inline]
fn add_scaled<const N: usize>(sums: &mut [i64; N], row: &[i64; N], factor: i64) {
    for (sum, pair) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_add(pair.wrapping_mul(factor));
    }
}

/// One of the numbers that share words in pairs. A negative low half takes 1 from the high half, which is noise.
fn unpair(pairs: &[i64], index: usize) -> i32 {
    (pairs[index / 2] >> (index % 2 * 32)) as i32
}
