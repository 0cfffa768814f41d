//! The network in floating point, with the gradient of its loss. The engine's `network` module describes it.

use std::array::from_fn;
use std::collections::HashMap;
use std::fmt::{self, Display};
use std::ops::AddAssign;

use tictac_engine::search::cells::spot;
use tictac_engine::search::network::lines::{Lines, TRACKS};
use tictac_engine::search::network::weights::{
    HEAD, HIDDEN, NECK, POLICY, POOL_BITS, TRUNK, VALUE, WIDTH, start_of,
};
use tictac_rules::{Mark, Rules, Square};
use wide::f32x16;

use super::samples::Sample;
use super::table::{Table, Vector};
use super::vector::{add, add_to_numbers, backward, dot, forward, load, positive, where_positive};

type Head = [f32x16; HEAD / 16];
type Neck = [f32x16; NECK / 16];
type Tracks = [f32x16; TRACKS];

/// Where a line's vector has its gates. A square's and the board's have what comes from the tracks there.
const GATES: usize = WIDTH / 16 - 1;

/// What the engine's whole numbers make of the sum over the board, the sum of the tracks' squares, and what a square
/// gathers from its tracks.
const POOL: f32 = 1.0 / (1 << POOL_BITS) as f32;
const SQUARES: f32 = 1.0 / 32.0;
const GATHERED: f32 = 0.5;

/// How much the choice of move counts in the loss, beside the value.
const POLICY_SHARE: f32 = 0.1;
/// A slight pull on the sums, which must fit in 16 bits.
const RESTRAINT: f32 = 2e-5;
/// A move that is so many logits below the best counts as impossible.
const NEGLIGIBLE: f32 = 12.0;

/// Sums of cross-entropies. That of the value leaves out the part that even a perfect one would have.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    value: f32,
    policy: f32,
    hits: f32,
    count: f32,
}

pub struct Model {
    table: Table,
    empty_boards: HashMap<Rules, Lines>,
    /// The free squares of the latest position that have a stone in sight.
    squares: Vec<Free>,
}

struct Free {
    /// The places of its lines in the table, and its tracks.
    lines: [(usize, usize); 4],
    /// What is positive of their sum.
    sum: Vector,
    vector: Vector,
    /// Its share of the choice of move, less what that should be.
    error: f32,
}

impl Model {
    pub fn new() -> Self {
        Self { table: Table::new(), empty_boards: HashMap::new(), squares: Vec::new() }
    }

    /// The loss on a batch, and the gradient of its mean.
    pub fn gradient(&mut self, weights: &[f32], batch: &[Sample]) -> (Loss, Vec<f32>) {
        let (mut loss, mut gradient) = (Loss::default(), vec![0.0; weights.len()]);
        let starts = |turn: Mark| [turn, turn.other()].map(|side| start_of(side, weights.len()));
        let mut groups = vec![starts(Mark::X), starts(Mark::O)];
        groups.dedup();
        for group in groups {
            for sample in batch.iter().filter(|sample| starts(sample.turn()) == group) {
                loss += self.learn(group.map(|start| &weights[start..]), sample, &mut gradient[group[0]..]);
            }
            self.table.finish(group, &mut gradient);
        }
        gradient.iter_mut().for_each(|slope| *slope /= batch.len() as f32);
        (loss, gradient)
    }

    /// Lists the squares, and returns which of them is the best move.
    fn list_squares(&mut self, sets: [&[f32]; 2], sample: &Sample) -> Option<usize> {
        let (rules, table, mut best) = (sample.rules, &mut self.table, None);
        let mut lines = self.empty_boards.entry(rules).or_insert_with(|| Lines::new(rules)).clone();
        // The side to move is always called X here, so the latest stone is O's.
        for (step, mark) in sample.steps.iter().rev().zip([Mark::O, Mark::X].into_iter().cycle()) {
            lines.place(spot(step.played), mark, |_, _, _| {});
        }
        self.squares.clear();
        for square in
            (0..rules.rows()).flat_map(|row| (0..rules.columns()).map(move |column| Square::at(column, row)))
        {
            let sight = lines.sight(spot(square));
            let Some(sight) = sight.filter(|sight| sight.rows.iter().any(|&row| table.has_stone(row))) else {
                continue;
            };
            best = best.or((sample.best == Some(square)).then_some(self.squares.len()));
            let (mut lines, mut sum) = ([(0, 0); 4], Vector::default());
            for (direction, line) in lines.iter_mut().enumerate() {
                *line = (table.place(sight.rows[direction], sets), sight.tracks[direction].into());
                add(&mut sum, &table.vectors[line.0], 1.0);
            }
            let sum = positive(sum);
            let vector = from_fn(|n| if n == 0 { sum[n] } else { sum[n] * sum[n] * 0.5 });
            self.squares.push(Free { lines, sum, vector, error: 0.0 });
        }
        best
    }

    /// The first layer's input, and each track's sum.
    fn pool(&self) -> (Vector, Tracks) {
        let (mut pooled, mut tracks) = (Vector::default(), [f32x16::ZERO; TRACKS]);
        for Free { lines, vector, .. } in &self.squares {
            add(&mut pooled, vector, POOL);
            lines
                .iter()
                .for_each(|&(line, track)| tracks[track] += vector[0] * self.table.vectors[line][GATES]);
        }
        pooled[GATES] = tracks.iter().map(|&track| track * track).sum::<f32x16>() * SQUARES;
        (pooled, tracks)
    }

    /// Fills in each square's error. Returns the loss, and the slope of the judge.
    fn choose(&mut self, judge: &Vector, tracks: &Tracks, best: usize) -> (Loss, Vector) {
        for Free { lines, vector, error, .. } in &mut self.squares {
            let gathered = lines.iter().map(|&(line, track)| tracks[track] * self.table.vectors[line][GATES]);
            vector[GATES] = gathered.sum::<f32x16>() * GATHERED;
            *error = dot(vector, judge);
        }
        let top = self.squares.iter().map(|square| square.error).fold(f32::MIN, f32::max);
        let (shortfall, mut total, mut slope) = (top - self.squares[best].error, 0.0, Vector::default());
        for Free { error, .. } in &mut self.squares {
            *error = if top - *error < NEGLIGIBLE { (*error - top).exp() } else { 0.0 };
            total += *error;
        }
        self.squares[best].error -= total;
        for Free { vector, error, .. } in &mut self.squares {
            *error *= POLICY_SHARE / total;
            add(&mut slope, vector, *error);
        }
        (Loss { policy: total.ln() + shortfall, hits: f32::from(shortfall == 0.0), ..Loss::default() }, slope)
    }

    /// Takes the slope of the first layer's input, and the squares' errors, back to the lines.
    fn blame_lines(&mut self, pooled_slope: &Vector, judge: &Vector, tracks: &Tracks) {
        let Table { vectors, slopes, .. } = &mut self.table;
        let (mut track_slopes, mut shared) = (*tracks, Vector::default());
        track_slopes.iter_mut().for_each(|slope| *slope *= pooled_slope[GATES] * (2.0 * SQUARES));
        let gathered_slope = |error: f32| judge[GATES] * (error * GATHERED);
        for Free { lines, error, .. } in self.squares.iter().filter(|square| square.error != 0.0) {
            for &(line, track) in lines {
                track_slopes[track] += gathered_slope(*error) * vectors[line][GATES];
            }
        }
        add(&mut shared, pooled_slope, POOL);
        for Free { lines, sum, vector, error } in &self.squares {
            let mut slope = shared;
            add(&mut slope, judge, *error);
            lines.iter().for_each(|&(line, track)| slope[0] += track_slopes[track] * vectors[line][GATES]);
            (1..GATES).for_each(|n| slope[n] *= sum[n]);
            let mut slope = where_positive(sum, slope);
            for &(line, track) in lines {
                slope[GATES] = track_slopes[track] * vector[0] + gathered_slope(*error) * tracks[track];
                add(&mut slopes[line], &slope, 1.0);
            }
        }
    }

    /// Adds one position's gradient. The mover's set of weights comes first, and `gradient` is for that one.
    fn learn(&mut self, sets @ [weights, _]: [&[f32]; 2], sample: &Sample, gradient: &mut [f32]) -> Loss {
        let best = self.list_squares(sets, sample);
        let (pooled, tracks) = self.pool();
        let trunk: Head = positive(forward(&weights[TRUNK], &pooled));
        let (hidden, value): (Neck, Neck) =
            (positive(forward(&weights[HIDDEN], &trunk)), load(&weights[VALUE]));
        let chance = 1.0 / (1.0 + (-dot(&hidden, &value)).exp());
        let judge = forward(&weights[POLICY], &trunk);
        let (loss, judge_slope) = best.map(|best| self.choose(&judge, &tracks, best)).unwrap_or_default();

        let error = chance - sample.chance;
        add_to_numbers(&mut gradient[VALUE], &hidden, error);
        let hidden_slope = where_positive(&hidden, value.map(|weights| weights * error));
        let mut trunk_slope = backward(&weights[HIDDEN], &mut gradient[HIDDEN], &trunk, &hidden_slope);
        add(&mut trunk_slope, &backward(&weights[POLICY], &mut gradient[POLICY], &trunk, &judge_slope), 1.0);
        let trunk_slope = where_positive(&trunk, trunk_slope);
        let mut pooled_slope = backward(&weights[TRUNK], &mut gradient[TRUNK], &pooled, &trunk_slope);
        add(&mut pooled_slope, &pooled, RESTRAINT);
        self.blame_lines(&pooled_slope, &judge, &tracks);
        Loss { value: divergence(sample.chance, chance), count: 1.0, ..loss }
    }
}

fn divergence(target: f32, chance: f32) -> f32 {
    let term = |target: f32, chance: f32| target * (target.max(1e-7) / chance.max(1e-7)).ln();
    term(target, chance) + term(1.0 - target, 1.0 - chance)
}

impl AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.policy += other.policy;
        self.hits += other.hits;
        self.count += other.count;
    }
}

impl Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, policy, hits] = [self.value, self.policy, 100.0 * self.hits].map(|sum| sum / self.count);
        write!(f, "value {value:.5}, policy {policy:.4}, best move found in {hits:.1}%")
    }
}

#[cfg(test)]
mod tests {
    use tictac_engine::Rng;
    use tictac_engine::search::network::weights::CHANNELS;

    use super::*;
    use crate::selfplay::Record;
    use crate::train::samples;

    #[test]
    fn a_small_step_along_the_gradient_changes_the_loss_as_it_says() {
        let game = Record::read("9 e5 e6 f5 d5:300 f6:-900:g5 f4:1500 d4:-200").unwrap();
        let (batch, mut model, mut rng) = (samples::of(&game, 0.5), Model::new(), Rng::new(1));
        let weights: Vec<_> = (0..2 * VALUE.end).map(|_| rng.below(1000) as f32 / 2500.0 - 0.2).collect();
        let gradient = model.gradient(&weights, &batch).1;
        let parts = [CHANNELS..TRUNK.start, TRUNK, POLICY, HIDDEN, VALUE];
        for part in parts.into_iter().flat_map(|part| [VALUE.end + part.start..VALUE.end + part.end, part]) {
            let length = gradient[part.clone()].iter().map(|slope| slope * slope).sum::<f32>().sqrt();
            let [down, up] = [-0.003, 0.003].map(|step| {
                let mut moved = weights.clone();
                part.clone().for_each(|index| moved[index] += step * gradient[index] / length);
                let loss = model.gradient(&moved, &batch).0;
                (loss.value + POLICY_SHARE * loss.policy) / loss.count
            });
            assert!(((up - down) / 0.006 / length - 1.0).abs() < 0.1, "{part:?}: {down}, {up}, {length}");
        }
    }
}
