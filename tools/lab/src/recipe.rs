//! The whole of training: rounds in which the engine plays, and its network learns from the games.

use std::fs;
use std::iter::repeat_n;
use std::path::PathBuf;

use anyhow::{Context, Result};
use tictac_engine::search::{Judge, Knowledge};
use tictac_rules::{Rules, Variant};

use crate::player::{Player, read_weights};
use crate::selfplay;
use crate::train::Train;

/// Rounds that are alike.
struct Stage {
    rounds: usize,
    games: usize,
    positions: u32,
    /// It learns from the games of so many rounds: its own, and the latest before it.
    window: usize,
    epochs: usize,
    rate: f32,
    hindsight: f32,
}

const FREESTYLE: &[Stage] = &[
    Stage { rounds: 1, games: 32_000, positions: 1000, window: 1, epochs: 3, rate: 0.01, hindsight: 0.7 },
    Stage { rounds: 2, games: 12_000, positions: 1000, window: 3, epochs: 2, rate: 0.006, hindsight: 0.7 },
    Stage { rounds: 3, games: 5000, positions: 3000, window: 4, epochs: 2, rate: 0.005, hindsight: 0.7 },
    Stage { rounds: 1, games: 5000, positions: 3000, window: 6, epochs: 2, rate: 0.005, hindsight: 0.7 },
    Stage { rounds: 1, games: 0, positions: 0, window: 5, epochs: 1, rate: 0.001, hindsight: 0.7 },
];
const EXACT: &[Stage] = &[
    Stage { rounds: 2, games: 8000, positions: 1000, window: 2, epochs: 2, rate: 0.002, hindsight: 0.7 },
    Stage { rounds: 1, games: 4000, positions: 3000, window: 3, epochs: 2, rate: 0.002, hindsight: 0.7 },
];
/// Black's fouls tell slowly, over a whole game. The rounds with full hindsight carry that cost back to the opening.
const RENJU: &[Stage] = &[
    Stage { rounds: 3, games: 8000, positions: 1000, window: 3, epochs: 2, rate: 0.004, hindsight: 0.7 },
    Stage { rounds: 1, games: 6000, positions: 1000, window: 1, epochs: 1, rate: 0.001, hindsight: 0.95 },
    Stage { rounds: 1, games: 6000, positions: 1000, window: 2, epochs: 1, rate: 0.001, hindsight: 1.0 },
    Stage { rounds: 1, games: 3500, positions: 3000, window: 3, epochs: 1, rate: 0.001, hindsight: 1.0 },
];
const CARO: &[Stage] =
    &[Stage { rounds: 3, games: 3000, positions: 1000, window: 3, epochs: 2, rate: 0.003, hindsight: 0.7 }];

/// Trains a new network for every rule
#[derive(clap::Args)]
pub struct Recipe {
    /// Where each round keeps its games and its weights
    folder: PathBuf,
    /// Who plays the first round. With `pairs`, no earlier network has a part.
    #[arg(long, default_value = "shipped", value_parser = crate::read_player)]
    teacher: Player,
    /// How many games to play, as a percentage of the usual number
    #[arg(long, default_value_t = 100)]
    percent: usize,
}

impl Recipe {
    /// The other rules go on from freestyle's network.
    pub fn run(&self, board: Rules, seed: u64, jobs: usize) -> Result<()> {
        let on = |variant| board.with_variant(variant).context("the board does not suit every rule");
        let freestyle = self.course("freestyle", FREESTYLE, on(Variant::Classic)?, None, seed, jobs)?;
        self.course("renju", RENJU, on(Variant::Renju)?, Some(freestyle.clone()), seed + 100, jobs)?;
        self.course("caro", CARO, on(Variant::Caro)?, Some(freestyle.clone()), seed + 200, jobs)?;
        self.course("exact", EXACT, on(Variant::Exact)?, Some(freestyle), seed + 300, jobs)?;
        Ok(())
    }

    /// Runs those of a rule's rounds that have no weights yet, and returns the file that would ship.
    fn course(
        &self,
        name: &str,
        stages: &[Stage],
        rules: Rules,
        mut from: Option<PathBuf>,
        seed: u64,
        jobs: usize,
    ) -> Result<PathBuf> {
        let file = |round: usize, kind: &str| self.folder.join(format!("{name}-{round}.{kind}"));
        let rounds = stages.iter().flat_map(|stage| repeat_n(stage, stage.rounds));
        for (round, &Stage { games, positions, window, epochs, rate, hindsight, .. }) in rounds.enumerate() {
            let (out, seed) = (file(round, "bin"), seed + round as u64);
            let from = from.replace(out.clone());
            if out.exists() {
                continue;
            }
            eprintln!("{name}, round {round}");
            let knowledge = match &from {
                Some(path) => Knowledge { judge: Judge::Network(read_weights(path)?), ..Knowledge::SHIPPED },
                None => self.teacher.knowledge,
            };
            let (count, player) = (games * self.percent / 100, Player::new(knowledge, positions));
            selfplay::fill(&file(round, "txt"), count, rules, player, seed, jobs)?;
            let games =
                ((round + 1).saturating_sub(window)..=round).map(|round| file(round, "txt")).collect();
            Train { out, games, from, epochs, rate, hindsight }.run(seed)?;
        }
        let result = self.folder.join(format!("{name}.bin"));
        fs::copy(from.expect("a round"), &result)?;
        println!("{}", result.display());
        Ok(result)
    }
}
