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

/// The files of `www/` that go in the build's own folder, with the next three, which are generated.
const ASSETS: [&str; 2] = ["main.js", "worker.js"];
const STYLE: &str = "style.css";
const GLUE: &str = "tictac.js";
const MODULE: &str = "tictac_bg.wasm";

/// The files of `www/styles/`, which are joined in this order so that the page needs one request.
const STYLES: [&str; 7] = ["colours", "controls", "start", "page", "board", "coach", "wide"];

/// The files of `www/` that an installed app looks for at a fixed address.
const FIXED: [&str; 3] = ["icon-192.png", "icon-512.png", "manifest.webmanifest"];
const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";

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
    compile(toolchain, &stage)?;
    for name in ASSETS.iter().chain(&FIXED) {
        fs::copy(Path::new("www").join(name), stage.join(name))
            .with_context(|| format!("reading www/{name}"))?;
    }
    fs::copy(if kind == Kind::Release { "www/sw.js" } else { "www/sw-off.js" }, stage.join(SERVICE_WORKER))?;
    let styles: Result<String, _> =
        STYLES.iter().map(|name| fs::read_to_string(format!("www/styles/{name}.css"))).collect();
    fs::write(stage.join(STYLE), styles.context("reading www/styles")?)?;
    fs::write(stage.join(PAGE), tighten(&fs::read_to_string(PAGE)?))?;

    let assets = [ASSETS.as_slice(), &[STYLE, GLUE, MODULE]].concat();
    let everything = [assets.as_slice(), &FIXED, &[PAGE, SERVICE_WORKER]].concat();
    if kind == Kind::Release {
        shrink::wasm(&stage.join(MODULE), &stage.join(GLUE))?;
        shrink::scripts_and_styles(&stage, &everything)?;
    }
    let mut hash = Sha256::new();
    for name in everything {
        hash.update(fs::read(stage.join(name))?);
    }
    publish(&stage, &assets, &format!("{:x}", hash.finalize())[..10], out)
}

fn publish(stage: &Path, assets: &[&str], build: &str, out: &Path) -> Result<()> {
    if out.exists() {
        fs::remove_dir_all(out)?;
    }
    fs::create_dir_all(out.join(build))?;
    let files: Vec<_> =
        assets.iter().map(|name| format!("{build}/{name}")).chain(FIXED.map(String::from)).collect();
    for (name, file) in assets.iter().chain(&FIXED).zip(&files) {
        fs::copy(stage.join(name), out.join(file))?;
    }

    let read = |name| fs::read_to_string(stage.join(name));
    fs::write(out.join(PAGE), read(PAGE)?.replace("\"www/", &format!("\"{build}/")))?;
    let worker = read(SERVICE_WORKER)?.replace("{build}", build).replace("{files}", &files.join(" "));
    Ok(fs::write(out.join(SERVICE_WORKER), worker)?)
}

fn compile(toolchain: &Toolchain, stage: &Path) -> Result<()> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    let mut cargo = toolchain.cargo(&format!("build --lib --profile web --target {WASM} --target-dir"));
    cargo.arg(&target).arg("--config").arg(short_paths()).run()?;
    Bindgen::new()
        .input_path(target.join(WASM).join("web/tictac.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_producers_section(true)
        .generate(stage)
}

/// Drops indentation, line breaks between tags, and one-line comments.
fn tighten(html: &str) -> String {
    let lines = html.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("<!--"));
    lines.collect::<Vec<_>>().join("\n").replace(">\n<", "><")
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
