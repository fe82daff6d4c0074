//! The learned evaluation. Each empty cell adds a vector, chosen by what a mark there would make,
//! to each side's sum. One hidden layer turns the two sums into a value.

use super::patterns::COMBINATIONS;
use std::sync::LazyLock;

/// The length of a cell's vector.
pub const WIDTH: usize = 32;
/// The size of the hidden layer.
pub const HIDDEN: usize = 16;
/// Weights are stored as multiples of one over this.
pub const SCALE: f32 = 1024.0;

/// The weights of one combination: its vector, then its appeal as a move for its owner, and as a
/// move that spoils it.
pub const PER_COMBINATION: usize = WIDTH + 2;
/// The weights of the layers: a row for each input, the biases, the output row and its bias.
pub const LAYER_WEIGHTS: usize = (2 * WIDTH + 2) * HIDDEN + 1;

pub type Vector = [i16; WIDTH];

/// The weights, laid out for the search.
pub struct Network {
    pub vectors: Vec<Vector>,
    pub appeal: Vec<[i16; 2]>,
    layers: Vec<f32>,
}

impl Network {
    /// The weights that the program comes with.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/network.bin")));
        &BUILT_IN
    }

    /// Reads little-endian 16-bit weights: each combination's, then the layers'.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weights: Vec<i16> =
            bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let (table, layers) = weights.split_at(COMBINATIONS * PER_COMBINATION);
        let rows = table.as_chunks::<PER_COMBINATION>().0;
        Self {
            vectors: rows.iter().map(|row| std::array::from_fn(|index| row[index])).collect(),
            appeal: rows.iter().map(|row| [row[WIDTH], row[WIDTH + 1]]).collect(),
            layers: layers.iter().map(|&weight| f32::from(weight) / SCALE).collect(),
        }
    }

    /// How good the position is for the side to move. Its tanh is the expected result.
    #[inline(always)]
    pub fn evaluate(&self, own: &Vector, other: &Vector) -> f32 {
        let mut inputs = [0.0; 2 * WIDTH];
        for at in 0..WIDTH {
            inputs[at] = f32::from(own[at].max(0)) / SCALE;
            inputs[WIDTH + at] = f32::from(other[at].max(0)) / SCALE;
        }
        forward(&self.layers, &inputs).1
    }
}

/// The hidden layer and the output.
#[inline(always)]
pub fn forward(layers: &[f32], inputs: &[f32; 2 * WIDTH]) -> ([f32; HIDDEN], f32) {
    let (rows, bias) = layers[..LAYER_WEIGHTS].as_chunks::<HIDDEN>();
    // Four sums at once, since each addition has to wait for the one before.
    let mut sums = [[0.0; HIDDEN]; 4];
    for (rows, inputs) in rows.as_chunks::<4>().0.iter().zip(inputs.as_chunks::<4>().0) {
        for part in 0..4 {
            for at in 0..HIDDEN {
                sums[part][at] += rows[part][at] * inputs[part];
            }
        }
    }
    let mut hidden = rows[2 * WIDTH];
    for (at, unit) in hidden.iter_mut().enumerate() {
        *unit = (*unit + (sums[0][at] + sums[1][at]) + (sums[2][at] + sums[3][at])).max(0.0);
    }
    (
        hidden,
        hidden.iter().zip(rows[2 * WIDTH + 1]).map(|(value, weight)| value * weight).sum::<f32>()
            + bias[0],
    )
}
