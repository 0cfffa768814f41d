//! Adding up a match.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

/// One game, from the first program's side.
pub struct Record {
    pub points: f64,
    pub forfeit: Option<String>,
    /// Each program's thinking times.
    pub times: [Vec<Duration>; 2],
}

impl Display for Record {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(["loss", "draw", "win"][(2.0 * self.points) as usize])?;
        self.forfeit.iter().try_for_each(|cause| write!(f, " by forfeit ({cause})"))
    }
}

#[derive(Default)]
pub struct Tally {
    points: Vec<f64>,
    forfeits: usize,
    times: [Vec<Duration>; 2],
}

impl Tally {
    pub fn add(&mut self, record: &Record) {
        self.points.push(record.points);
        self.forfeits += usize::from(record.forfeit.is_some());
        self.times.iter_mut().zip(&record.times).for_each(|(all, new)| all.extend(new));
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let count = |points| self.points.iter().filter(|&&scored| scored == points).count();
        let games = self.points.len() as f64;
        let score = self.points.iter().sum::<f64>() / games;
        let [low, high] = interval(score, games).map(|end| 100.0 * end);
        writeln!(
            f,
            "{} wins, {} draws, {} losses; {} forfeits",
            count(1.0),
            count(0.5),
            count(0.0),
            self.forfeits
        )?;
        for (name, times) in ["first", "second"].iter().zip(&self.times) {
            let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
            let longest = times.iter().max().copied().unwrap_or_default();
            writeln!(
                f,
                "{name}: {} ms a move on average, {} ms at most",
                mean.as_millis(),
                longest.as_millis()
            )?;
        }
        write!(f, "score {:.1}%, 95% interval {low:.1}% to {high:.1}%", 100.0 * score)
    }
}

/// Wilson's 95% interval, which stays honest near 0 and 1. Draws make it slightly too wide.
fn interval(score: f64, games: f64) -> [f64; 2] {
    let spread = 1.96_f64.powi(2) / games;
    let margin = (spread * score * (1.0 - score) + spread * spread / 4.0).sqrt();
    [-margin, margin].map(|margin| ((score + spread / 2.0 + margin) / (1.0 + spread)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_worked_examples() {
        for (score, games, expected) in [(0.5, 100.0, [404.0, 596.0]), (1.0, 48.0, [926.0, 1000.0])] {
            assert_eq!(interval(score, games).map(|end| (1000.0 * end).round()), expected);
        }
    }
}
