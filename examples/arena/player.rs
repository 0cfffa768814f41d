//! The manager's side of the Gomocup protocol, for one program.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tictac::{Game, Square};

/// A program forfeits only when it is this far over its time, so that a busy computer decides no game.
const GRACE: Duration = Duration::from_secs(5);

pub struct Player {
    process: Child,
    input: ChildStdin,
    output: Receiver<String>,
    patience: Duration,
    /// How long each of its moves took.
    pub times: Vec<Duration>,
}

impl Player {
    pub fn start(command: &str, size: u8, millis: u64) -> Result<Self> {
        let words = shlex::split(command).filter(|words| !words.is_empty());
        let words = words.with_context(|| format!("`{command}` is not a command"))?;
        let spawned =
            Command::new(&words[0]).args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.with_context(|| format!("cannot start `{command}`"))?;
        let (input, stdout) = process.stdin.take().zip(process.stdout.take()).context("no pipes")?;

        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            for chunk in BufReader::new(stdout).split(b'\n').map_while(Result::ok) {
                for line in String::from_utf8_lossy(&chunk).split('\r') {
                    _ = sender.send(line.trim().to_owned());
                }
            }
        });

        let patience = Duration::from_millis(millis) + GRACE;
        let mut player = Self { process, input, output, patience, times: Vec::new() };
        let answer =
            player.ask(&format!("START {size}")).with_context(|| format!("`{command}` did not start"))?;
        ensure!(answer.starts_with("OK"), "`{command}` refused the board: {answer}");
        for info in [
            &format!("timeout_turn {millis}"),
            "timeout_match 0",
            "time_left 2147483647",
            "max_memory 350000000",
            "rule 0",
        ] {
            player.say(&format!("INFO {info}"))?;
        }
        Ok(player)
    }

    /// Asks for a move, and plays it.
    pub fn play(&mut self, game: &mut Game) -> Result<()> {
        let point = |square: &Square| format!("{},{}", square.column(), square.row());
        let moves = game.moves();
        let request = match moves.last() {
            None => "BEGIN".into(),
            Some(last) if !self.times.is_empty() => format!("TURN {}", point(last)),
            Some(_) => {
                let owner = |index| 1 + (moves.len() - index) % 2;
                let stones = moves
                    .iter()
                    .enumerate()
                    .map(|(index, square)| format!("{},{}\r\n", point(square), owner(index)));
                format!("BOARD\r\n{}DONE", stones.collect::<String>())
            }
        };

        let start = Instant::now();
        let mut answer = self.ask(&request)?;
        if let Some(suggestion) = answer.strip_prefix("SUGGEST") {
            answer = self.ask(&format!("PLAY{suggestion}"))?;
        }
        self.times.push(start.elapsed());
        let square = answer
            .split_once(',')
            .and_then(|(x, y)| Square::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
        game.play(square.with_context(|| format!("`{answer}` is not a move"))?)
            .with_context(|| format!("it played {answer}"))
    }

    fn say(&mut self, line: &str) -> Result<()> {
        self.input.write_all(format!("{line}\r\n").as_bytes()).context("it has stopped")
    }

    fn ask(&mut self, request: &str) -> Result<String> {
        self.say(request)?;
        let deadline = Instant::now() + self.patience;
        loop {
            let line = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let line = line.ok().filter(|_| Instant::now() < deadline).context("it gave no answer")?;
            if !(line.is_empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG")) {
                return Ok(line);
            }
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        _ = self.say("END");
        let deadline = Instant::now() + Duration::from_secs(1);
        while matches!(self.process.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
        }
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
