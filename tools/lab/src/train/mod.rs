//! Fitting the network to games, by gradient descent.

mod model;
mod samples;
mod table;
mod vector;

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tictac_engine::Rng;
use tictac_engine::search::network::features::BIAS;
use tictac_engine::search::network::weights::{CHANNELS, GATES, UNIT_BITS, VALUE, VECTORS};
use tictac_rules::Catch;

use crate::selfplay::Record;
use model::{Loss, Model};
use samples::Sample;

const UNIT: f32 = (1 << UNIT_BITS) as f32;
const BATCH: usize = 1024;
/// The rate rises for so many steps, or for a quarter of a short run. A quicker start kills channels for good.
const WARM_UP: f32 = 500.0;
/// One game in so many is kept out of training, to measure by.
const HELD_OUT: usize = 40;

/// The gates that every line has. They start open. Its other biases are never positive, so that an empty board sums to nothing.
const OPEN_GATES: Range<usize> = (BIAS + 1) * CHANNELS - GATES..(BIAS + 1) * CHANNELS;

/// Fits the network to files of games
#[derive(clap::Args)]
pub struct Train {
    /// The file of weights to write. A checkpoint is kept beside it.
    pub out: PathBuf,
    #[arg(required = true)]
    pub games: Vec<PathBuf>,
    /// Weights to start from, in place of random ones
    #[arg(long)]
    pub from: Option<PathBuf>,
    #[arg(long, default_value_t = 3)]
    pub epochs: usize,
    /// The first learning rate, which falls evenly to 0
    #[arg(long, default_value_t = 0.01)]
    pub rate: f32,
    /// How much of a position's target comes from the next one's, and not from its own search
    #[arg(long, default_value_t = 0.7)]
    pub hindsight: f32,
}

/// The weights, and Adam's running means of their gradients and of the squares of those.
struct State {
    epochs: usize,
    weights: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Train {
    pub fn run(&self, seed: u64) -> Result<()> {
        let mut games = Vec::new();
        for path in &self.games {
            let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
            for (number, line) in (1..).zip(text.split_inclusive('\n').filter(|line| line.ends_with('\n'))) {
                games.push(
                    Record::read(line)
                        .with_context(|| format!("line {number} of {} is no game", path.display()))?,
                );
            }
        }
        let samples = |held_out: bool| -> Vec<Sample> {
            let games =
                games.iter().enumerate().filter(|(index, _)| index.is_multiple_of(HELD_OUT) == held_out);
            games.flat_map(|(_, game)| samples::of(game, self.hindsight)).collect()
        };
        let (training, held_out) = (samples(false), samples(true));
        ensure!(!training.is_empty(), "there are too few games");
        eprintln!("{} games, {} positions", games.len(), training.len() + held_out.len());

        let checkpoint = self.out.with_extension("checkpoint");
        let sets = if games.iter().any(|game| game.rules.catch() == Catch::Fouls) { 2 } else { 1 };
        let length = sets * VALUE.end;
        let mut state =
            if checkpoint.exists() { State::read(&checkpoint, length)? } else { self.start(length, seed)? };
        let mut model = Model::new();
        while state.epochs < self.epochs {
            let trained = self.epoch(&mut state, &mut model, &training, seed);
            let tested = model.gradient(&rounded(&state.weights), &held_out).0;
            eprintln!("epoch {} of {}: {trained}; held out: {tested}", state.epochs, self.epochs);
            state.write(&checkpoint)?;
        }
        let bytes: Vec<_> =
            state.weights.iter().map(|weight| ((weight * UNIT).round() as i8).cast_unsigned()).collect();
        fs::write(&self.out, bytes).with_context(|| format!("cannot write {}", self.out.display()))?;
        Ok(fs::remove_file(checkpoint)?)
    }

    /// Where each side needs a set of weights of its own, the two can start as one.
    fn start(&self, length: usize, seed: u64) -> Result<State> {
        let mut rng = Rng::new(seed);
        let spread = |index| if VECTORS.contains(&index) { 0.04 } else { 0.25 };
        let weights: Vec<_> = match &self.from {
            Some(path) => {
                let file = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
                ensure!(
                    [VALUE.end, length].contains(&file.len()),
                    "{} is not a file of weights for this rule",
                    path.display()
                );
                file.into_iter().map(|byte| f32::from(byte.cast_signed()) / UNIT).collect()
            }
            None => {
                let mut random = |index| spread(index) * (rng.below(2001) as f32 / 1000.0 - 1.0);
                (0..VALUE.end)
                    .map(|index| if OPEN_GATES.contains(&index) { 0.3 } else { random(index) })
                    .collect()
            }
        };
        let weights = weights.repeat(length / weights.len());
        Ok(State { epochs: 0, weights, means: vec![0.0; length], squares: vec![0.0; length] })
    }

    fn epoch(&self, state: &mut State, model: &mut Model, samples: &[Sample], seed: u64) -> Loss {
        let mut rng = Rng::new(seed + state.epochs as u64);
        let mut order = samples.to_vec();
        (1..order.len()).for_each(|index| order.swap(index, rng.below(index + 1)));
        let (batches, mut total) = (order.len().div_ceil(BATCH), Loss::default());
        for (number, batch) in order.chunks(BATCH).enumerate() {
            let step = state.epochs * batches + number + 1;
            let done = step as f32 / (self.epochs * batches) as f32;
            // Towards the end it sees the weights as the file will have them, and learns to make up for the rounding.
            let (loss, gradient) = model
                .gradient(&if done > 0.85 { rounded(&state.weights) } else { state.weights.clone() }, batch);
            let warmth = (step as f32 / WARM_UP).max(4.0 * done).min(1.0);
            state.descend(&gradient, warmth * self.rate * (1.0 - done), step);
            total += loss;
        }
        state.epochs += 1;
        total
    }
}

fn rounded(weights: &[f32]) -> Vec<f32> {
    weights.iter().map(|weight| (weight * UNIT).round() / UNIT).collect()
}

impl State {
    /// One step of Adam, with weight decay. The weights stay within what a byte can hold.
    fn descend(&mut self, gradient: &[f32], rate: f32, step: usize) {
        let unbiased = 1.0 - 0.995_f32.powi(step as i32);
        for (index, weight) in self.weights.iter_mut().enumerate() {
            let (mean, square) = (&mut self.means[index], &mut self.squares[index]);
            *mean += 0.1 * (gradient[index] - *mean);
            *square += 0.005 * (gradient[index].powi(2) - *square);
            *weight = (*weight - rate * (*mean / ((*square / unbiased).sqrt() + 1e-6) + 0.02 * *weight))
                .clamp(-2.0, 127.0 / UNIT);
        }
        for set in self.weights.chunks_mut(VALUE.end) {
            set[BIAS * CHANNELS..OPEN_GATES.start].iter_mut().for_each(|bias| *bias = bias.min(0.0));
        }
    }

    fn write(&self, path: &Path) -> Result<()> {
        let numbers = [&[self.epochs as f32][..], &self.weights, &self.means, &self.squares].concat();
        let unfinished = path.with_extension("unfinished");
        fs::write(&unfinished, numbers.into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>())?;
        Ok(fs::rename(unfinished, path)?)
    }

    fn read(path: &Path, length: usize) -> Result<Self> {
        let numbers: Vec<_> = fs::read(path)?.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        ensure!(numbers.len() == 1 + 3 * length, "{} is for another network. Delete it", path.display());
        let part = |index: usize| numbers[1 + index * length..][..length].to_vec();
        Ok(Self { epochs: numbers[0] as usize, weights: part(0), means: part(1), squares: part(2) })
    }
}
