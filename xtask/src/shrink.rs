//! Making the built files smaller without changing what they do.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{node, process::Run};

/// Chosen by gzipped size. Sorting by name puts like functions together, and then the names can go. Low
/// memory is the far end of the stack, which only an overflow would reach.
const PASSES: &str = "--low-memory-unused --one-caller-inline-max-function-size=10 --flatten --rereloop -Oz -Oz --gufa -Oz \
                      --reorder-functions-by-name --strip-debug --strip-target-features";

/// Optimises the module. Its import and export names, which are mostly incompressible hashes, become a
/// letter or two, and the glue is rewritten to match.
pub fn wasm(module: &Path, glue: &Path) -> Result<()> {
    let mut optimise = node::tool("wasm-opt")?;
    optimise.args(PASSES.split(' '));
    optimise.arg("--minify-imports-and-exports-and-modules").arg(module).arg("-o").arg(module);
    let renames: Value = serde_json::from_str(&optimise.read().context("wasm-opt failed")?)?;

    let mut script = fs::read_to_string(glue)?;
    for import in renames["imports"].as_array().context("wasm-opt listed no imports")? {
        let [module, old, new]: [String; 3] = serde_json::from_value(import.clone())?;
        script = rename(&script, &old, &new).replace(&format!("\"{module}\":"), "a:");
    }
    for export in renames["exports"].as_array().context("wasm-opt listed no exports")? {
        let [old, new]: [String; 2] = serde_json::from_value(export.clone())?;
        script = rename(&script, &format!("wasm.{old}"), &format!("wasm.{new}"));
    }
    // Nothing uses this entry point. Once it is not exported, the minifier drops it.
    Ok(fs::write(glue, script.replace("export { initSync,", "export {"))?)
}

/// Replaces `old` wherever it is a whole name and not part of a longer one.
fn rename(script: &str, old: &str, new: &str) -> String {
    let in_name = |character: char| character.is_alphanumeric() || character == '_' || character == '$';
    let mut renamed = String::new();
    let mut copied = 0;
    for (start, _) in script.match_indices(old) {
        let end = start + old.len();
        if !script[..start].ends_with(in_name) && !script[end..].starts_with(in_name) {
            renamed.extend([&script[copied..start], new]);
            copied = end;
        }
    }
    renamed + &script[copied..]
}

pub fn scripts_and_styles(folder: &Path, names: &[&str]) -> Result<()> {
    let texts = names.iter().filter(|name| name.ends_with(".js") || name.ends_with(".css"));
    node::tool("esbuild")?
        .args(texts.map(|name| folder.join(name)))
        .args([
            "--minify",
            "--format=esm",
            "--target=es2022,safari16",
            "--allow-overwrite",
            "--pure:console.warn",
            "--log-level=warning",
        ])
        .arg(format!("--outdir={}", folder.display()))
        .run()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_whole_names_are_renamed() {
        let script = "wasm.start(); wasm.start_up(); my_wasm.start; wasm.start";
        assert_eq!(
            super::rename(script, "wasm.start", "wasm.a"),
            "wasm.a(); wasm.start_up(); my_wasm.start; wasm.a"
        );
    }
}
