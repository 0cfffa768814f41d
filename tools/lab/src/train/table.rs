//! The vectors of the lines that one batch meets. They are worked out from their features when first needed, and their
//! slopes are handed back to those at the end.

use std::array::from_fn;
use std::collections::HashMap;

use tictac_engine::search::network::features::{BIAS, Features};
use tictac_engine::search::network::lines::ROWS;
use tictac_engine::search::network::weights::{CHANNELS, WIDTH};
use tictac_rules::Mark;
use wide::bytemuck::cast_slice;
use wide::f32x16;

use super::vector::load;

/// Both views of a line, interleaved. The last sixteen numbers are the gates.
pub type Vector = [f32x16; WIDTH / 16];

pub struct Table {
    /// Each row's kind. Rows with the same features are of one kind, and those without a stone are of the first.
    kinds: Vec<u16>,
    /// Each kind's features, as the side to move sees them and as the other does. That side's stones count as X's.
    features: Vec<[Vec<usize>; 2]>,
    /// The kinds that have been met, and each kind's place among them.
    met: Vec<usize>,
    places: Vec<Option<u16>>,
    pub vectors: Vec<Vector>,
    pub slopes: Vec<Vector>,
}

impl Table {
    pub fn new() -> Self {
        let (teller, mut features) = (Features::default(), vec![[vec![BIAS], vec![BIAS]]]);
        let mut known = HashMap::from([(features[0].clone(), 0)]);
        let kind = |row| {
            let mut views = [Mark::X, Mark::O].map(|side| teller.of(row, side));
            views.iter_mut().for_each(|view| view.sort_unstable());
            *known.entry(views.clone()).or_insert_with(|| {
                features.push(views);
                features.len() as u16 - 1
            })
        };
        let kinds = (0..ROWS).map(kind).collect();
        let places = vec![None; features.len()];
        Self { kinds, features, met: Vec::new(), places, vectors: Vec::new(), slopes: Vec::new() }
    }

    pub fn has_stone(&self, row: u16) -> bool {
        self.kinds[usize::from(row)] != 0
    }

    /// Where a row's vector and slope are. `sets` are the weights of the side to move and of the other.
    #[inline(always)]
    pub fn place(&mut self, row: u16, sets: [&[f32]; 2]) -> usize {
        let kind = usize::from(self.kinds[usize::from(row)]);
        self.places[kind].unwrap_or_else(|| self.meet(kind, sets)).into()
    }

    fn meet(&mut self, kind: usize, sets: [&[f32]; 2]) -> u16 {
        let mut views = [[0.0; CHANNELS]; 2];
        for ((view, features), set) in views.iter_mut().zip(&self.features[kind]).zip(sets) {
            features.iter().for_each(|&feature| add(view, &set.as_chunks().0[feature]));
        }
        self.vectors.push(load(&from_fn::<_, WIDTH, _>(|n| views[n % 2][n / 2])));
        self.slopes.push(Vector::default());
        self.met.push(kind);
        *self.places[kind].insert(self.met.len() as u16 - 1)
    }

    /// Adds the slopes to the gradients of the sets that begin at `starts`, and forgets the batch.
    pub fn finish(&mut self, starts: [usize; 2], gradient: &mut [f32]) {
        for (kind, slope) in self.met.drain(..).zip(self.slopes.drain(..)) {
            self.places[kind] = None;
            for (view, (features, start)) in self.features[kind].iter().zip(starts).enumerate() {
                let both: &[f32] = cast_slice(&slope);
                let (slope, rows) = (from_fn(|n| both[2 * n + view]), gradient[start..].as_chunks_mut().0);
                features.iter().for_each(|&feature| add(&mut rows[feature], &slope));
            }
        }
        self.vectors.clear();
    }
}

#[inline(always)]
fn add(sum: &mut [f32; CHANNELS], numbers: &[f32; CHANNELS]) {
    *sum = from_fn(|n| sum[n] + numbers[n]);
}
