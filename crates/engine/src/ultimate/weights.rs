//! The numbers behind the evaluation. `tictac-ultimate-lab fit` finds them, and prints [`FITTED`].

/// A weight for each of eight features: those in `outlook.rs` for a small board, or in `evaluator.rs` for the large.
pub type Row = [f32; 8];

/// All that the evaluation has learned.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weights {
    /// A side's log-odds of winning a small board: when it must move there, when its opponent must, and otherwise.
    pub odds: [Row; 3],
    /// What its marks there are worth besides, in the same three cases.
    pub worth: [Row; 3],
    /// What the side to move has on the large board: when it is sent to a board, and when it has a free move.
    pub mover: [Row; 2],
    /// What its opponent has, in the same two cases.
    pub waiter: [Row; 2],
}

/// The sum is taken in pairs, which a processor can add side by side.
pub fn dot(weights: &Row, features: &Row) -> f32 {
    let [a, b, c, d] = std::array::from_fn(|i| weights[i] * features[i] + weights[i + 4] * features[i + 4]);
    (a + c) + (b + d)
}

/// The weights that the engine plays with.
#[rustfmt::skip]
pub const FITTED: Weights = Weights {
    odds: [
        [-1.168,  0.166,  0.412,  1.281,  0.353, -0.160,  0.044, -0.158],
        [-1.656,  0.148,  0.219,  0.917,  1.299, -1.036, -0.171, -0.285],
        [-1.083,  0.081,  0.250,  0.922,  0.621,  0.064, -0.044, -0.074],
    ],
    worth: [
        [ 0.512, -0.024,  0.132,  0.419,  0.045,  0.055, -0.034, -0.108],
        [-0.511,  0.025,  0.092,  0.268,  0.322, -0.055,  0.009,  0.117],
        [-0.000, -0.000,  0.096,  0.404,  0.215,  0.000, -0.011,  0.022],
    ],
    mover: [
        [-0.294, -1.294,  1.419,  5.219, -2.013,  1.654, -0.194,  0.237],
        [-0.528, -1.412,  1.528,  4.264, -1.428,  4.007,  0.975,  0.667],
    ],
    waiter: [
        [ 0.294, -1.507,  1.490,  5.824, -1.793,  1.549,  0.274,  1.220],
        [ 0.528, -1.514,  1.404,  1.160, -1.519,  3.349,  0.007,  0.388],
    ],
};
