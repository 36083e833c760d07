//! The model that reads a clue: a small perceptron, which `benches/pictures/train.py` trains.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::geometry::best_by;
use super::glyph::{Glyph, SIDE};

/// Class 0 is anything that is no clue, and each other class is that clue.
const CLASSES: usize = 13;
const WIDTHS: [usize; 4] = [SIDE * SIDE, 256, 96, CLASSES];

struct Layer {
    biases: Vec<f32>,
    /// A row for each input, with its weight in each neuron.
    weights: Vec<f32>,
}

/// For each neuron the file has a scale and a bias as floats, and then a signed byte for each weight.
static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut bytes: &[u8] = include_bytes!("digits.bin");
    let layer = |widths: &[usize]| {
        let mut layer = Layer { biases: Vec::new(), weights: vec![0.0; widths[0] * widths[1]] };
        for neuron in 0..widths[1] {
            let floats = bytes.as_chunks().0;
            let scale = f32::from_le_bytes(floats[0]);
            layer.biases.push(f32::from_le_bytes(floats[1]));
            for (input, byte) in bytes[8..8 + widths[0]].iter().enumerate() {
                layer.weights[input * widths[1] + neuron] = scale * f32::from(byte.cast_signed());
            }
            bytes = &bytes[8 + widths[0]..];
        }
        layer
    };
    WIDTHS.windows(2).map(layer).collect()
});

fn scores(mut values: Vec<f32>) -> Vec<f32> {
    for layer in LAYERS.iter() {
        let mut sums = layer.biases.clone();
        let rows = values.iter().zip(layer.weights.chunks(sums.len()));
        // Leaving out the negative values is the rectifier.
        for (value, weights) in rows.filter(|(value, _)| **value > 0.0) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += value * weight;
            }
        }
        values = sums;
    }
    values
}

/// How likely a glyph is to be each clue. The first is the chance that it is none.
#[derive(Clone, Copy, Debug)]
pub struct Chances(pub [f32; CLASSES]);

impl Chances {
    /// The glyph is framed in three ways, so that a reading which hangs on the frame is seen to be unsure.
    pub fn of(glyph: &Glyph) -> Self {
        let mut chances = [0.0; CLASSES];
        for threshold in [0.35, 0.45, 0.55] {
            let scores = scores(glyph.framed(threshold));
            let top = scores.iter().copied().fold(f32::MIN, f32::max);
            let total: f32 = scores.iter().map(|score| (score - top).exp()).sum();
            for (chance, score) in chances.iter_mut().zip(scores) {
                *chance += (score - top).exp() / total / 3.0;
            }
        }
        Self(chances)
    }

    /// The likeliest clue.
    pub fn clue(&self) -> u8 {
        best_by(self.clues(), |&clue| self.of_clue(clue)).unwrap_or(1)
    }

    pub fn clues(&self) -> RangeInclusive<u8> {
        1..=CLASSES as u8 - 1
    }

    pub fn of_clue(&self, clue: u8) -> f32 {
        self.0[usize::from(clue)]
    }

    /// The chance of the likeliest clue.
    pub fn confidence(&self) -> f32 {
        self.of_clue(self.clue())
    }
}
