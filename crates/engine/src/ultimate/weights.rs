//! The numbers behind the evaluation. `tictac-ultimate-lab fit` finds them, and prints [`FITTED`].

/// A weight for each of eight features.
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
    /// The lead and the moves at hand, in the same two cases.
    pub position: [Row; 2],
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
        [-1.474,  0.148,  0.403,  1.085,  0.379, -0.024, -0.009, -0.097],
        [-1.463,  0.043,  0.163,  1.009,  1.339, -0.235, -0.338, -1.238],
        [-1.363,  0.057,  0.219,  0.897,  0.679, -0.105, -0.009,  0.082],
    ],
    worth: [
        [ 0.466, -0.009,  0.148,  0.447,  0.080, -0.018, -0.068,  0.064],
        [-0.468,  0.009,  0.064,  0.260,  0.312,  0.003,  0.116, -0.064],
        [-0.002, -0.002,  0.089,  0.426,  0.240, -0.010,  0.027,  0.000],
    ],
    mover: [
        [ 6.360, -3.431, -1.437, -1.413, -1.472,  1.577,  0.030, -0.106],
        [ 4.264, -1.158, -1.597, -1.465, -1.943,  1.642,  0.000, -0.129],
    ],
    waiter: [
        [ 5.346, -1.985, -1.621, -1.608, -1.676,  1.628,  0.132,  0.010],
        [ 0.928, -1.973, -1.671, -1.759, -1.530,  1.600, -0.229, -0.029],
    ],
    position: [
        [-0.573,  0.826, -0.028, -0.085,  0.017, -1.220,  0.298,  1.719],
        [-0.627,  0.720, -0.117,  0.017, -0.159, -0.170,  1.393,  5.788],
    ],
};
