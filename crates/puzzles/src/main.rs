//! Finds the chapters that a puzzle pack lacks, and adds them to its end. `cargo xtask puzzles` runs this.

mod chapters;
mod find;
mod grade;
mod judge;
mod kind;
mod looks;
mod puzzle;
mod tidy;

use std::collections::HashSet;
use std::fmt::Write;
use std::{env, fs, io};

use anyhow::{Context, Result, bail};
use tictac_engine::Rng;

use chapters::{CHAPTERS, Chapter};
use puzzle::{Puzzle, Shape};

fn main() -> Result<()> {
    let [path] = &env::args().skip(1).collect::<Vec<_>>()[..] else { bail!("name the pack's file") };
    let mut pack = match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        text => text.with_context(|| format!("could not read {path}"))?,
    };
    let mut taken = HashSet::new();
    for (number, line) in (1..).zip(pack.lines()) {
        let puzzle = Puzzle::parse(line).with_context(|| format!("line {number} of {path} is no puzzle"))?;
        taken.insert(puzzle.shape());
    }
    for chapter in CHAPTERS {
        if pack.lines().any(|line| line.starts_with(&format!("chapter {} ", chapter.key))) {
            eprintln!("{}: kept", chapter.key);
            continue;
        }
        eprintln!("{}:", chapter.key);
        pack = pack.lines().flat_map(|line| [line, "\n"]).collect::<String>() + &write(chapter, &mut taken)?;
        fs::write(path, &pack).with_context(|| format!("could not write {path}"))?;
    }
    Ok(())
}

/// A chapter's lines. They depend only on its key and on the puzzles before it.
fn write(chapter: &Chapter, taken: &mut HashSet<Shape>) -> Result<String> {
    let mut rng = Rng::new(chapter.key.bytes().fold(0, |seed, byte| Rng::new(seed ^ u64::from(byte)).bits()));
    let example = find::example(&chapter.stages[0], &mut rng, taken)?;
    let mut text = format!("chapter {} {} {}\n", chapter.key, example.puzzle, example.answer);
    for stage in chapter.stages {
        for graded in find::puzzles(stage, &mut rng, taken)? {
            writeln!(text, "{}", graded.puzzle)?;
        }
    }
    Ok(text)
}
