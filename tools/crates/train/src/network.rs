//! The engine's network in floating point, with its gradient.

use wuziqi::engine::training::layout::{
    CHANNELS, DISTANCES, FEATURE_ONE, FEATURES, HEADS, HIDDEN, INPUT_ONE, INPUTS, PATTERN_LIMIT, PATTERNS,
    WEIGHT_ONE,
};

use crate::samples::{Sample, sigmoid};

/// What a feature of 1.0 adds to a pooled input.
const POOLING: f32 = FEATURE_ONE as f32 / INPUT_ONE as f32;
/// The weight of the move's loss beside the value's.
pub const MOVE_WEIGHT: f32 = 0.12;
/// Holds the moves' scores near zero, as the engine has only 16 bits for them.
const DRIFT_PENALTY: f32 = 0.002;

// Where each layer begins in a head, which is in the order of the weights file.
pub const VALUE: usize = INPUTS * HIDDEN;
pub const MOVES: usize = VALUE + HIDDEN + 1;
pub const NEARNESS: usize = MOVES + (HIDDEN + 1) * FEATURES;
pub const HEAD_SIZE: usize = NEARNESS + 2 * DISTANCES * DISTANCES;

pub type Row = [f32; CHANNELS];
pub type Head = [f32; HEAD_SIZE];
type Features = [f32; FEATURES];

/// Weights, or their gradient.
pub struct Network {
    /// One row for each pattern, then a row of zeros for points with no stone in reach.
    pub rows: Vec<Row>,
    pub heads: [Head; HEADS],
}

/// What the forward pass found.
pub struct Pass {
    features: Vec<Features>,
    inputs: [f32; INPUTS],
    hidden: [f32; HIDDEN + 1],
    move_weights: Features,
    pub value: f32,
    pub moves: Vec<f32>,
}

/// Sums of losses, and the numbers of samples that they are over.
#[derive(Default, Debug)]
pub struct Losses {
    pub value: f64,
    pub values: f64,
    pub choice: f64,
    pub choices: f64,
}

impl Network {
    pub fn zero() -> Self {
        Self { rows: vec![[0.0; CHANNELS]; PATTERNS + 1], heads: [[0.0; HEAD_SIZE]; HEADS] }
    }

    /// What self-play starts from: a network that only counts the stones in each point's best five.
    pub fn beginner() -> Self {
        let mut network = Self::zero();
        for (pattern, [stones, ways]) in crate::factors::promises() {
            let weight = i32::from(stones * stones * (1 + ways)).min(PATTERN_LIMIT);
            network.rows[pattern][0] = weight as f32 / FEATURE_ONE as f32;
        }
        for head in &mut network.heads {
            for (unit, (feature, value)) in [(0, 4.0), (CHANNELS, -4.0)].into_iter().enumerate() {
                head[feature * HIDDEN + unit] = 1.0;
                head[VALUE + unit] = value;
                head[MOVES + HIDDEN * FEATURES + feature] = 5.0;
            }
        }
        network
    }

    pub fn forward(&self, sample: &Sample) -> Pass {
        let head = &self.heads[sample.head];
        let mut features = vec![[0.0; FEATURES]; sample.points.len()];
        let mut pooled = [0.0; FEATURES];
        for (views, features) in sample.points.iter().zip(&mut features) {
            for (patterns, half) in views.iter().zip(features.as_chunks_mut::<CHANNELS>().0) {
                let row = |direction: usize| &self.rows[usize::from(patterns[direction])];
                let (a, b, c, d) = (row(0), row(1), row(2), row(3));
                let sum: Row = std::array::from_fn(|i| a[i] + b[i] + c[i] + d[i]);
                *half = sum.map(|sum| if sum > 0.0 { sum } else { 0.0 });
            }
            add_scaled(&mut pooled, features, POOLING);
        }
        let inputs =
            std::array::from_fn(|i| if i < FEATURES { pooled[i] } else { sample.extras[i - FEATURES] });
        let sums: [f32; HIDDEN] = apply(&head[..VALUE], &inputs);
        let hidden = std::array::from_fn(|i| sums.get(i).map_or(1.0, |sum| sum.max(0.0)));
        let move_weights = apply(&head[MOVES..NEARNESS], &hidden);
        let moves = sample.distances.iter().zip(&features);
        let moves = moves.map(|(&distances, features)| {
            dot(features, &move_weights) + nearness(distances).iter().map(|&index| head[index]).sum::<f32>()
        });
        let value = hidden.iter().zip(&head[VALUE..]).map(|(unit, weight)| unit * weight).sum();
        Pass { moves: moves.collect(), features, inputs, hidden, move_weights, value }
    }

    /// Adds the sample's gradient to `gradient`.
    pub fn backward(&self, sample: &Sample, pass: &Pass, errors: &(f32, Vec<f32>), gradient: &mut Network) {
        let (head, slopes) = (&self.heads[sample.head], &mut gradient.heads[sample.head]);
        let (value_error, move_errors) = errors;
        let mut weight_errors = [0.0; FEATURES];
        for ((&error, features), &distances) in move_errors.iter().zip(&pass.features).zip(&sample.distances)
        {
            add_scaled(&mut weight_errors, features, error);
            nearness(distances).iter().for_each(|&index| slopes[index] += error);
        }
        let from_moves =
            unapply(&head[MOVES..NEARNESS], &mut slopes[MOVES..NEARNESS], &pass.hidden, &weight_errors);
        pass.hidden.iter().zip(&mut slopes[VALUE..]).for_each(|(unit, slope)| *slope += unit * value_error);
        let hidden_errors: [f32; HIDDEN] = std::array::from_fn(|i| {
            if pass.hidden[i] > 0.0 { from_moves[i] + value_error * head[VALUE + i] } else { 0.0 }
        });
        let input_errors = unapply(&head[..VALUE], &mut slopes[..VALUE], &pass.inputs, &hidden_errors);
        let pooled_errors: Features = std::array::from_fn(|i| input_errors[i] * POOLING);
        for (index, (views, features)) in sample.points.iter().zip(&pass.features).enumerate() {
            let mut errors = pooled_errors;
            add_scaled(&mut errors, &pass.move_weights, move_errors.get(index).copied().unwrap_or(0.0));
            let errors: Features = std::array::from_fn(|i| if features[i] > 0.0 { errors[i] } else { 0.0 });
            for (patterns, half) in views.iter().zip(errors.as_chunks().0) {
                patterns
                    .iter()
                    .for_each(|&pattern| add_scaled(&mut gradient.rows[usize::from(pattern)], half, 1.0));
            }
        }
    }

    /// The weights file that the engine reads.
    pub fn file(&self) -> Vec<u8> {
        let six_bits = |weight: &f32| u32::from((weight * FEATURE_ONE as f32) as i8 as u8 & 0x3f);
        let rows = self.rows[..PATTERNS].as_flattened().chunks(4).flat_map(|four| {
            let packed = four.iter().rfold(0, |packed, weight| packed << 6 | six_bits(weight));
            packed.to_le_bytes().into_iter().take(3)
        });
        let heads =
            self.heads.as_flattened().iter().map(|weight| (weight * WEIGHT_ONE as f32).round() as i16);
        rows.chain(heads.flat_map(i16::to_le_bytes)).collect()
    }
}

impl Pass {
    /// The slopes of the loss at the value and at each move. Both losses are cross-entropies.
    pub fn errors(&self, sample: &Sample, losses: &mut Losses) -> (f32, Vec<f32>) {
        let value_error = sample.value.map_or(0.0, |target| {
            let chance = sigmoid(self.value).clamp(1e-6, 1.0 - 1e-6);
            losses.value -= f64::from(target * chance.ln() + (1.0 - target) * (1.0 - chance).ln());
            losses.values += 1.0;
            chance - target
        });
        let Some(best) = sample.best else { return (value_error, Vec::new()) };
        let top = self.moves.iter().copied().fold(f32::MIN, f32::max);
        let mut errors: Vec<f32> = self.moves.iter().map(|score| (score - top).max(-20.0).exp()).collect();
        let total: f32 = errors.iter().sum();
        losses.choice += f64::from(total.ln() + top - self.moves[best]);
        losses.choices += 1.0;
        let scale = MOVE_WEIGHT * (1.0 + DRIFT_PENALTY * top) / total;
        errors.iter_mut().for_each(|error| *error *= scale);
        errors[best] -= MOVE_WEIGHT;
        (value_error, errors)
    }
}

fn nearness([last, earlier]: [u8; 2]) -> [usize; 2] {
    [NEARNESS + usize::from(last), NEARNESS + DISTANCES * DISTANCES + usize::from(earlier)]
}

#[inline]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    let old = *sums;
    *sums = std::array::from_fn(|i| old[i] + row[i] * factor);
}

/// Summed eight abreast, which the compiler can vectorise.
#[inline]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|i| lanes[i] + a[i] * b[i]);
    }
    lanes.iter().sum()
}

/// A layer's outputs. Its weights are one row for each input.
fn apply<const IN: usize, const OUT: usize>(weights: &[f32], inputs: &[f32; IN]) -> [f32; OUT] {
    let mut outputs = [0.0; OUT];
    weights.as_chunks().0.iter().zip(inputs).for_each(|(row, &input)| add_scaled(&mut outputs, row, input));
    outputs
}

/// Adds to a layer's slopes, and returns the errors at its inputs.
fn unapply<const IN: usize, const OUT: usize>(
    weights: &[f32],
    slopes: &mut [f32],
    inputs: &[f32; IN],
    errors: &[f32; OUT],
) -> [f32; IN] {
    slopes.as_chunks_mut().0.iter_mut().zip(inputs).for_each(|(row, &input)| add_scaled(row, errors, input));
    std::array::from_fn(|i| dot(&weights.as_chunks().0[i], errors))
}
