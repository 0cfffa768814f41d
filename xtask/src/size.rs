//! Weighing the site.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

/// The gzipped weight of the game 2048.
const BUDGET: usize = 66_000;

pub fn print(site: &Path) -> Result<()> {
    let mut total = 0;
    println!("{:>8} {:>8}", "bytes", "gzipped");
    for path in files(site)? {
        let bytes = fs::read(&path)?;
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&bytes)?;
        let size = gzip.finish()?.len();
        println!("{:>8} {size:>8}  {}", bytes.len(), path.display());
        total += size;
    }
    println!("The whole site is {total} bytes gzipped, of a budget of {BUDGET}.");
    Ok(())
}

fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        found.extend(if path.is_dir() { files(&path)? } else { vec![path] });
    }
    found.sort();
    Ok(found)
}
