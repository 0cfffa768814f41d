//! Dense layers, in integers.

use std::array::from_fn;

use wide::bytemuck::{cast, cast_slice};
use wide::{i16x8, i16x16, i32x8};

/// A weight is one signed byte, in sixty-fourths.
pub const UNIT_BITS: i32 = 6;
/// What goes from layer to layer is in 256ths.
pub const SIGNAL_BITS: i32 = 8;

/// Its inputs and outputs are counted in sixteens. Its weights are interleaved by pairs of inputs, which is what a
/// processor's dot product takes.
pub struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    pairs: Vec<[[i16x16; 2]; OUTPUTS]>,
    biases: [[i32x8; 2]; OUTPUTS],
    shift: i32,
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    /// `weight` takes an input and an output, and for the input after the last it gives the bias. The inputs have `bits`
    /// after the point.
    pub fn new(weight: impl Fn(usize, usize) -> i16, bits: i32) -> Self {
        let pair = |pair: usize| {
            eights(|first| i16x16::from_array(from_fn(|n| weight(2 * pair + n % 2, first + n / 2))))
        };
        Self {
            pairs: (0..8 * INPUTS).map(pair).collect(),
            biases: eights(|first| {
                i32x8::from_array(from_fn(|n| weight(16 * INPUTS, first + n).into())) << bits
            }),
            shift: bits + UNIT_BITS - SIGNAL_BITS,
        }
    }

    /// The outputs, held between `least` and the most that they can be.
    pub fn apply(&self, inputs: [i16x16; INPUTS], least: i16) -> [i16x16; OUTPUTS] {
        let mut sums = self.biases;
        for (&pair, weights) in cast_slice::<_, i32>(&inputs).iter().zip(&self.pairs) {
            let pair: i16x16 = cast(i32x8::splat(pair));
            for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(weights.as_flattened()) {
                *sum += pair.dot(*weights);
            }
        }
        let narrow = |sum: i32x8| i16x8::from_i32x8_saturate(sum >> self.shift).max(i16x8::splat(least));
        from_fn(|n| cast([narrow(sums[n][0]), narrow(sums[n][1])]))
    }
}

/// Something for each eight outputs, from the number of the first.
fn eights<T, const N: usize>(each: impl Fn(usize) -> T) -> [[T; 2]; N] {
    from_fn(|n| [each(16 * n), each(16 * n + 8)])
}

/// The dot product of a signal and sixty-fourths, as points with so many to a logit.
#[inline(always)]
pub fn points<const N: usize>(signal: [i16x16; N], weights: [i16x16; N], logit: i32) -> i32 {
    let dot = (0..N).fold(i32x8::ZERO, |sum, n| sum + signal[n].dot(weights[n])).reduce_add();
    ((dot >> 4) * logit) >> (SIGNAL_BITS + UNIT_BITS - 4)
}
