//! Making the built files smaller or faster without changing what they do.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::{Map, Value};

use crate::{node, process::Run};

/// Chosen by gzipped size. Sorting by name puts like functions together, and then the names can go. Low
/// memory is the far end of the stack, which only an overflow would reach.
pub const FOR_SIZE: &str = "--low-memory-unused --one-caller-inline-max-function-size=10 --flatten --rereloop -Oz -Oz --gufa \
                            -Oz --reorder-functions-by-name";
pub const FOR_SPEED: &str = "--low-memory-unused -O3";

const MINIFY: [&str; 4] = ["--minify", "--target=es2022,safari16", "--charset=utf8", "--log-level=warning"];

pub fn wasm(from: &Path, to: &Path, passes: &str) -> Result<()> {
    let mut optimise = node::tool("wasm-opt")?;
    optimise
        .args(passes.split(' '))
        .args(["--strip-debug", "--strip-target-features"])
        .arg(from)
        .arg("-o")
        .arg(to)
        .run()
}

/// Shrinks a module and its glue. The names of its imports are mostly hashes, which do not compress, so they are
/// shortened, and the minifier is told what they became.
pub fn wasm_and_glue(module: &str, glue: &str, from: &Path, to: &Path) -> Result<()> {
    let mut parsed = walrus::Module::from_file(from.join(module))?;
    let mut names: Map<_, _> =
        parsed.exports.iter().map(|export| (export.name.clone(), false.into())).collect();
    for (index, import) in parsed.imports.iter_mut().enumerate() {
        let long = std::mem::replace(&mut import.name, format!("_{index}"));
        names.insert(long, import.name.clone().into());
    }
    parsed.emit_wasm_file(to.join(module))?;
    wasm(&to.join(module), &to.join(module), FOR_SIZE)?;

    let cache = from.join("names.json");
    fs::write(&cache, Value::Object(names).to_string())?;
    bundler(from, &[glue], to)?
        .arg("--mangle-props=__wb")
        .arg(format!("--mangle-cache={}", cache.display()))
        .run()
}

/// Minifies each script, with the ones that it imports inside it. Those in `lazy` stay files of their own.
pub fn scripts(from: &Path, names: &[&str], lazy: &[&str], to: &Path) -> Result<()> {
    bundler(from, names, to)?.args(lazy.iter().map(|name| format!("--external:./{name}"))).run()
}

fn bundler(from: &Path, names: &[&str], to: &Path) -> Result<Command> {
    let mut command = node::tool("esbuild")?;
    command.args(names.iter().map(|name| from.join(name))).args(MINIFY).args(["--bundle", "--format=esm"]);
    command.arg(format!("--outdir={}", to.display()));
    Ok(command)
}

/// A script or style sheet, minified.
pub fn text(file: &Path) -> Result<String> {
    node::tool("esbuild")?
        .arg(file)
        .args(MINIFY)
        .read()
        .with_context(|| format!("minifying {}", file.display()))
}
