//! Compiling the wasm modules, and generating their glue.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::process::Run;
use crate::split::split;
use crate::toolchain::{Toolchain, WASM};

pub const PAGE: &str = "tictac_bg.wasm";
pub const LATER: &str = "later.wasm";
pub const ENGINES: [&str; 2] = ["engine-plain.wasm", "engine-simd.wasm"];

/// The engine's memory can never pass this. Its tables shrink to fit.
const ENGINE_MEMORY: &str = "-Clink-arg=--max-memory=63963136";

/// Writes both parts of the page's module, both builds of the engine's, and the two glue scripts.
pub fn compile(toolchain: &Toolchain, stage: &Path) -> Result<()> {
    let linked = build(toolchain, "tictac", "page", &["-Clink-arg=--emit-relocs"], stage)?;
    split(&linked, &stage.join(PAGE), &stage.join(LATER))?;
    let builds: [(&str, &[&str]); 2] =
        [("engine-plain", &[ENGINE_MEMORY]), ("engine-simd", &[ENGINE_MEMORY, "-Ctarget-feature=+simd128"])];
    let mut glues = Vec::new();
    for ((profile, flags), file) in builds.into_iter().zip(ENGINES) {
        build(toolchain, "tictac-worker", profile, flags, stage)?;
        fs::rename(stage.join("tictac_worker_bg.wasm"), stage.join(file))?;
        glues.push(fs::read(stage.join("tictac_worker.js"))?);
    }
    ensure!(glues[0] == glues[1], "the two builds of the engine need different glue");
    Ok(())
}

/// Returns the module as the linker wrote it.
fn build(
    toolchain: &Toolchain,
    package: &str,
    profile: &str,
    flags: &[&str],
    stage: &Path,
) -> Result<PathBuf> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    let flags: Vec<_> = short_paths().into_iter().chain(flags.iter().map(ToString::to_string)).collect();
    let mut cargo = toolchain
        .cargo(&format!("build --lib -p {package} --profile {profile} --target {WASM} --target-dir"));
    cargo
        .arg(&target)
        .arg("--config")
        .arg(format!("target.{WASM}.rustflags={}", serde_json::json!(flags)))
        .run()?;
    let linked = target.join(WASM).join(profile).join(package.replace('-', "_") + ".wasm");
    Bindgen::new()
        .input_path(&linked)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(stage)?;
    Ok(linked)
}

/// Panic messages name source files. These flags keep the builder's home folder out of those names.
fn short_paths() -> Vec<String> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = home.and_then(|home| fs::read_dir(home.join("registry/src")).ok()).into_iter().flatten();
    registries.flatten().map(|entry| format!("--remap-path-prefix={}=", entry.path().display())).collect()
}
