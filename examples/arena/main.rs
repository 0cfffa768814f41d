//! Plays two Gomocup brains against each other, each opening once with each colour, and reports the score.

mod openings;
mod player;
mod tally;

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use anyhow::{Context, Result};
use clap::Parser;
use tictac::{Game, Mark, Outcome, Rules};

use player::Player;
use tally::Tally;

/// Plays freestyle gomoku between two programs that speak the Gomocup protocol.
#[derive(Parser)]
struct Match {
    /// The command of the program whose score is reported
    first: String,
    /// The command of its opponent
    second: String,
    /// A file with one opening a line: "h8 i7 k10", or "0,0, 1,-1, 3,2" counted from the centre
    openings: PathBuf,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    size: u8,
    /// Milliseconds for each move
    #[arg(long, default_value_t = 300)]
    millis: u64,
    /// How many times to go through the openings
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// How many games to play at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    jobs: u16,
}

fn main() -> Result<()> {
    let setup = Match::parse();
    let rules = Rules::new(setup.size, setup.size, 5).context("the size must be from 5 to 20")?;
    let path = setup.openings.display();
    let text = fs::read_to_string(&setup.openings).with_context(|| format!("cannot read {path}"))?;
    let openings = openings::read(&text, rules).with_context(|| format!("cannot use {path}"))?;

    let games = 2 * openings.len() * usize::from(setup.rounds);
    let (next, tally) = (AtomicUsize::new(0), Mutex::new(Tally::default()));
    let work = || loop {
        let number = next.fetch_add(1, Ordering::Relaxed);
        if number >= games {
            return anyhow::Ok(());
        }
        let first_plays = if number % 2 == 0 { Mark::X } else { Mark::O };
        let mut game = openings[number / 2 % openings.len()].clone();
        let record = setup.play(&mut game, first_plays)?;
        let moves: String = game.moves().iter().map(ToString::to_string).collect();
        println!("{}/{games} first as {first_plays:?}: {record} {moves}", number + 1);
        tally.lock().unwrap().add(&record);
    };
    thread::scope(|scope| {
        let jobs: Vec<_> = (0..setup.jobs).map(|_| scope.spawn(work)).collect();
        jobs.into_iter().try_for_each(|job| job.join().unwrap())
    })?;
    println!("{}", tally.into_inner()?);
    Ok(())
}

impl Match {
    /// Plays the game out with new processes. A program that cannot start is an error, and one that fails later
    /// forfeits.
    fn play(&self, game: &mut Game, first_plays: Mark) -> Result<tally::Record> {
        let start = |command| Player::start(command, self.size, self.millis);
        let mut players = [start(&self.first)?, start(&self.second)?];
        let mut forfeit = None;
        let outcome = loop {
            if let Some(outcome) = game.position().outcome() {
                break outcome;
            }
            let turn = game.position().turn();
            if let Err(cause) = players[usize::from(turn != first_plays)].play(game) {
                forfeit = Some(format!("{cause:#}"));
                break Outcome::Won(turn.other());
            }
        };
        let points = match outcome {
            Outcome::Won(mark) => f64::from(mark == first_plays),
            Outcome::Tie => 0.5,
        };
        Ok(tally::Record {
            points,
            forfeit,
            times: players.map(|mut player| std::mem::take(&mut player.times)),
        })
    }
}
