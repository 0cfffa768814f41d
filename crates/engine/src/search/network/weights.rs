//! The network's numbers: their order in a file, and the form in which they are quick to use.

use std::array::from_fn;
use std::ops::Range;

use tictac_rules::Mark;
use wide::bytemuck::cast;
use wide::i16x16;

use super::features::{FEATURES, Features};
pub use super::layer::UNIT_BITS;
use super::layer::{Layer, SIGNAL_BITS};
use super::lines::ROWS;

/// How many numbers a feature has. They describe a line as one side sees it.
pub const CHANNELS: usize = 24;
/// The first so many of those go along the tracks, and the last so many are their gates.
pub const GATES: usize = 8;
/// The two sides' views of a line are interleaved. In a layer's weights, the view of the side to move comes first.
pub const WIDTH: usize = 2 * CHANNELS;
/// The width of the trunk.
pub const HEAD: usize = 64;
/// The width of the hidden layer.
pub const NECK: usize = 16;

/// The sum over the board is divided by 16 on its way into the first layer.
pub const POOL_BITS: i32 = 4;
/// A gate is kept in sixteenths, so that a track's sum fits in 16 bits.
const GATE_BITS: i32 = 4;
/// A number that is to be squared is kept in 1024ths. The high half of its square is then half of that, in sixty-fourths.
const SQUARED_BITS: i32 = 10;

/// Where the parts of a set of weights lie. First come the numbers of each feature.
pub const VECTORS: Range<usize> = 0..FEATURES * CHANNELS;
/// A layer is a row of weights for each input, and then a row of biases. The first takes the sum over the board.
pub const TRUNK: Range<usize> = layer_at(VECTORS.end, WIDTH, HEAD);
/// From the trunk, to the weights by which a square is judged as a move.
pub const POLICY: Range<usize> = layer_at(TRUNK.end, HEAD, WIDTH);
/// From the trunk, towards the value.
pub const HIDDEN: Range<usize> = layer_at(POLICY.end, HEAD, NECK);
/// From that, to the logit of winning. This ends the set.
pub const VALUE: Range<usize> = HIDDEN.end..HIDDEN.end + NECK;

/// Where a side's set starts, in a file of this length. If the rules treat the sides alike they share one set, and otherwise
/// O's follows X's. A side's vectors make its view, and its layers judge the positions in which it is to move.
pub fn start_of(side: Mark, length: usize) -> usize {
    side as usize * (length - VALUE.end)
}

const fn layer_at(start: usize, inputs: usize, outputs: usize) -> Range<usize> {
    start..start + (inputs + 1) * outputs
}

/// Both views of a line or a square, without the gates.
pub(super) type Vector = [i16x16; (CHANNELS - GATES) / 8];

/// A line's numbers, with X's view first.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub vector: Vector,
    pub gates: i16x16,
}

/// A network that is ready for use.
pub struct Weights {
    /// With a place for every row that 15 bits can name, a look-up needs no check.
    pub(super) table: Box<[Row; 1 << 15]>,
    /// For each side to move.
    pub(super) heads: [Head; 2],
}

/// All that comes after the sum over the board.
pub(super) struct Head {
    pub trunk: Layer<{ WIDTH / 16 }, { HEAD / 16 }>,
    pub policy: Layer<{ HEAD / 16 }, { WIDTH / 16 }>,
    pub hidden: Layer<{ HEAD / 16 }, { NECK / 16 }>,
    pub value: [i16x16; NECK / 16],
}

impl Weights {
    /// Returns `None` if the file is not of the right length.
    pub fn read(file: &[u8]) -> Option<Self> {
        let numbers: Vec<i16> = file.iter().map(|&byte| byte.cast_signed().into()).collect();
        if ![VALUE.end, 2 * VALUE.end].contains(&numbers.len()) {
            return None;
        }
        let (features, set) = (Features::default(), |side| &numbers[start_of(side, numbers.len())..]);
        let mut table = vec![Row::default(); 1 << 15];
        for (number, row) in table.iter_mut().enumerate().take(ROWS) {
            *row = Row::new([Mark::X, Mark::O].map(|side| {
                let vectors = set(side).as_chunks::<CHANNELS>().0;
                let add = |sum: [i16; CHANNELS], feature: usize| from_fn(|n| sum[n] + vectors[feature][n]);
                features.of(number, side).into_iter().fold([0; CHANNELS], add)
            }));
        }
        let heads = [Mark::X, Mark::O].map(|turn| Head::new(set(turn), turn));
        Some(Self { table: table.try_into().ok()?, heads })
    }
}

impl Row {
    fn new(views: [[i16; CHANNELS]; 2]) -> Self {
        let both = |n: usize| views[n % 2][n / 2];
        let number = |n| if n < 2 * GATES { both(n) } else { both(n) << (SQUARED_BITS - UNIT_BITS) };
        let gate = |n| ((both(WIDTH - 2 * GATES + n) >> (UNIT_BITS - GATE_BITS - 1)) + 1) >> 1;
        Self {
            vector: cast::<[i16; WIDTH - 2 * GATES], _>(from_fn(number)),
            gates: i16x16::from_array(from_fn(gate)),
        }
    }
}

impl Head {
    fn new(set: &[i16], turn: Mark) -> Self {
        // For O, each pair of views is the other way round. The biases come after the last pair.
        let seen = |lane: usize| if lane < WIDTH { lane ^ turn as usize } else { lane };
        Self {
            trunk: Layer::new(|input, output| set[TRUNK][seen(input) * HEAD + output], UNIT_BITS + POOL_BITS),
            policy: Layer::new(|input, output| set[POLICY][input * WIDTH + seen(output)], SIGNAL_BITS),
            hidden: Layer::new(|input, output| set[HIDDEN][input * NECK + output], SIGNAL_BITS),
            value: cast::<[i16; NECK], _>(from_fn(|n| set[VALUE][n])),
        }
    }
}
