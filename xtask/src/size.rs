//! Weighing the site against its budgets, which are in gzipped bytes.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::site;

const FIRST_SCREEN_BUDGET: usize = 80_000;
const SITE_BUDGET: usize = 330_000;

/// The first screen is the page and every file that it names. Only one language is loaded, so the largest counts.
pub fn check(folder: &Path) -> Result<()> {
    let page = fs::read_to_string(folder.join("index.html"))?;
    let (mut first_screen, mut language, mut whole) = (0, 0, 0);
    println!("{:>8} {:>8}", "bytes", "gzipped");
    for path in site::files(folder)? {
        let bytes = fs::read(&path)?;
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&bytes)?;
        let size = gzip.finish()?.len();
        println!("{:>8} {size:>8}  {}", bytes.len(), path.display());

        let address = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        let named =
            ["href", "src"].iter().any(|attribute| page.contains(&format!("{attribute}=\"{address}\"")));
        if named && site::has_extension(&path, &["json"]) {
            language = size.max(language);
        } else if named || address == "index.html" {
            first_screen += size;
        }
        whole += size;
    }

    let totals =
        [("first screen", first_screen + language, FIRST_SCREEN_BUDGET), ("whole site", whole, SITE_BUDGET)];
    for (name, size, budget) in totals {
        println!("The {name} is {size} bytes gzipped, of a budget of {budget}.");
        ensure!(
            size <= budget,
            "the {name} is {} bytes over its budget. Load something later",
            size - budget
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    /// The error for a site of these files, which are so many kilobytes that do not compress.
    fn fault(files: &[(&str, usize)]) -> Option<String> {
        let site = tempfile::tempdir().unwrap();
        fs::write(site.path().join("index.html"), r#"href="a.wasm" href="en.json" href="fr.json""#).unwrap();
        for (name, kilobytes) in files {
            let noise: Vec<u8> =
                (0_u32..).flat_map(|n| Sha256::digest(n.to_le_bytes())).take(kilobytes * 1000).collect();
            fs::write(site.path().join(name), noise).unwrap();
        }
        check(site.path()).err().map(|error| error.to_string())
    }

    #[test]
    fn each_budget_is_enforced() {
        assert_eq!(fault(&[("a.wasm", 70), ("en.json", 9), ("fr.json", 9), ("late.wasm", 240)]), None);
        assert!(fault(&[("a.wasm", 70), ("en.json", 1), ("fr.json", 11)]).unwrap().contains("first screen"));
        assert!(fault(&[("a.wasm", 70), ("late.wasm", 261)]).unwrap().contains("whole site"));
    }
}
