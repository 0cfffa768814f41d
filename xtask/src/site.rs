//! Building the static site.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{Toolchain, WASM};
use crate::{process::Run, shrink};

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
        shrink::wasm(&stage.join(MODULE), &stage.join(GLUE))?;
        shrink::scripts_and_styles(&stage, &names)?;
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
    cargo.arg(&target).arg("--config").arg(short_paths()).run()?;
    Bindgen::new()
        .input_path(target.join(WASM).join("web/tictac.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(kind == Kind::Release)
        .remove_producers_section(true)
        .generate(stage)
}

/// Drops indentation, blank lines and one-line comments.
fn tighten(html: &str) -> String {
    let lines = html.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("<!--"));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Panic messages name source files. This setting keeps the builder's home folder out of those names.
fn short_paths() -> String {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = home.and_then(|home| fs::read_dir(home.join("registry/src")).ok()).into_iter().flatten();
    let flags: Vec<_> = registries
        .flatten()
        .map(|entry| format!("--remap-path-prefix={}=", entry.path().display()))
        .collect();
    format!("target.{WASM}.rustflags={}", serde_json::json!(flags))
}
