//! Building the static site.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{Toolchain, WASM};
use crate::{node, process::Run};

/// Where the wasm and its glue are put together with the files of `www/`. The type checker looks here too.
const STAGE: &str = "target/stage";

/// The files of `www/` that the page loads.
const ASSETS: [&str; 3] = ["icon.svg", "main.js", "style.css"];
const GLUE: &str = "tictac.js";
const MODULE: &str = "tictac_bg.wasm";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Needs only Rust, and keeps function names for the debugger.
    Development,
    /// As small as the tools can make it.
    Release,
}

/// Replaces `out` with the site. The assets go in a folder that is named after their content, so that no
/// cache can ever pair an old file with a new one.
pub fn build(toolchain: &Toolchain, kind: Kind, out: &Path) -> Result<()> {
    let stage = Path::new(STAGE).join(if kind == Kind::Release { "release" } else { "development" });
    compile(toolchain, kind, &stage)?;
    for name in ASSETS {
        fs::copy(Path::new("www").join(name), stage.join(name))
            .with_context(|| format!("reading www/{name}"))?;
    }
    let names = [ASSETS.as_slice(), &[GLUE, MODULE]].concat();
    if kind == Kind::Release {
        shrink(&stage, &names)?;
    }

    let mut hash = Sha256::new();
    for name in &names {
        hash.update(fs::read(stage.join(name))?);
    }
    let folder = &format!("{:x}", hash.finalize())[..10];

    if out.exists() {
        fs::remove_dir_all(out)?;
    }
    fs::create_dir_all(out.join(folder))?;
    for name in &names {
        fs::copy(stage.join(name), out.join(folder).join(name))?;
    }
    let html = fs::read_to_string("index.html")?.replace("\"www/", &format!("\"{folder}/"));
    Ok(fs::write(out.join("index.html"), tighten(&html))?)
}

fn compile(toolchain: &Toolchain, kind: Kind, stage: &Path) -> Result<()> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    let mut cargo = toolchain.cargo(&format!("build --lib --profile web --target {WASM} --target-dir"));
    cargo.arg(&target).run()?;
    Bindgen::new()
        .input_path(target.join(WASM).join("web/tictac.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(kind == Kind::Release)
        .remove_producers_section(true)
        .generate(stage)
}

fn shrink(stage: &Path, names: &[&str]) -> Result<()> {
    let module = stage.join(MODULE);
    node::tool("wasm-opt")?.arg("-Oz").arg(&module).arg("-o").arg(&module).run()?;
    let texts = names.iter().filter(|name| name.ends_with(".js") || name.ends_with(".css"));
    node::tool("esbuild")?
        .args(texts.map(|name| stage.join(name)))
        .args([
            "--minify",
            "--format=esm",
            "--target=es2022,safari16",
            "--allow-overwrite",
            "--log-level=warning",
        ])
        .arg(format!("--outdir={}", stage.display()))
        .run()
}

/// Drops indentation, blank lines and one-line comments.
fn tighten(html: &str) -> String {
    let lines = html.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("<!--"));
    lines.flat_map(|line| [line, "\n"]).collect()
}

pub fn print_sizes(site: &Path) -> Result<()> {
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
    println!("The whole site is {total} bytes gzipped.");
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
