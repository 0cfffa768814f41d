//! The engine as a Gomocup brain: it reads the Piskvork protocol on standard input and answers on standard
//! output. An argument of `easy`, `medium` or `hard` weakens it.

mod brain;
mod limits;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::time::{SystemTime, UNIX_EPOCH};

use brain::Brain;
use tictac::Level;

fn main() -> io::Result<ExitCode> {
    let level = match std::env::args().nth(1).as_deref() {
        Some("easy") => Level::Easy,
        Some("medium") => Level::Medium,
        Some("hard") => Level::Hard,
        Some("best") | None => Level::Best,
        Some(other) => {
            eprintln!("`{other}` is not a level. Use easy, medium, hard or best.");
            return Ok(ExitCode::FAILURE);
        }
    };
    let seed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as u64;
    let mut brain = Brain::new(level, seed);
    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        if line.trim().eq_ignore_ascii_case("END") {
            break;
        }
        if let Some(answer) = brain.hear(&line) {
            for line in brain.debug.take().into_iter().chain([answer]) {
                writeln!(io::stdout(), "{line}")?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
