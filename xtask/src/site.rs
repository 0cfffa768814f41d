//! Building the static site.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::page::Uses;
use crate::toolchain::Toolchain;
use crate::{modules, page, shrink};

/// Where the wasm and its glue are put together with the scripts of `www/`. The type checker looks here too.
const STAGE: &str = "target/stage";

/// The files of `www/` that an installed app looks for at a fixed address.
const FIXED: [&str; 3] = ["icon-192.png", "icon-512.png", "manifest.webmanifest"];
/// Only chat apps fetch this, so it is not stored for use offline.
const PREVIEW: &str = "preview.png";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Needs only Rust, and keeps function names for the debugger.
    Development,
    /// As small and as fast as the tools can make it.
    Release,
}

/// Replaces `out` with the site. The assets go in a folder that is named after their content, so that no
/// cache can ever pair an old file with a new one.
pub fn build(toolchain: &Toolchain, kind: Kind, out: &Path) -> Result<()> {
    let stage = Path::new(STAGE).join(if kind == Kind::Release { "release" } else { "development" });
    empty(&stage)?;
    modules::compile(toolchain, &stage)?;
    copy(files(Path::new("www"))?.iter().filter(|file| has_extension(file, &["js"])), &stage)?;

    let assets = out.join("assets");
    empty(out)?;
    fs::create_dir(&assets)?;
    copy(FIXED.iter().chain([&PREVIEW]).map(|name| Path::new("www").join(name)), out)?;
    match kind {
        Kind::Development => {
            copy(files(&stage)?.iter().filter(|file| has_extension(file, &["js", "wasm"])), &assets)?;
        }
        Kind::Release => optimise(&stage, &assets)?,
    }
    copy(["www/puzzles.txt", "crates/engine/src/search/network/weights.bin"].into_iter(), &assets)?;
    let source = fs::read_to_string("index.html")?;
    let locales = page::locales(Path::new("www/locales"))?;
    let [first, later] = uses(&source)?;
    for locale in &locales {
        for (kind, file) in ["json", "later.json"].into_iter().zip(locale.packed(&locales[0], &first, &later))
        {
            fs::write(assets.join(format!("{}.{kind}", locale.tag)), file)?;
        }
    }

    let read = |file: &Path| match kind {
        Kind::Development => fs::read_to_string(file).with_context(|| format!("reading {}", file.display())),
        Kind::Release => shrink::text(file),
    };
    let later: Result<String> = files(Path::new("www/styles/later"))?.iter().map(|file| read(file)).collect();
    fs::write(assets.join("later.css"), later?)?;
    let page = page::build(&source, &locales, read)?;
    let service_worker = read(Path::new(if kind == Kind::Release { "www/sw.js" } else { "www/sw-off.js" }))?;
    publish(&page, &service_worker, &assets, out)
}

/// What names the texts of a first screen, and what names the rest: the dialogs, and `src/view/later`. Outside the
/// view, only `words` names any.
fn uses(page: &str) -> Result<[Uses; 2]> {
    let [mut first, mut later] = <[Uses; 2]>::default();
    let (start, rest) = page.split_once("<dialog").context("the page has no dialogs")?;
    let (dialogs, end) = rest.rsplit_once("</dialog>").context("a dialog is not closed")?;
    (first.page, later.page) = ([start, end].concat(), dialogs.into());
    first.source = fs::read_to_string("src/words/mod.rs")?;
    for file in files(Path::new("src/view"))?.iter().filter(|file| !file.starts_with("src/view/tests")) {
        let part = if file.starts_with("src/view/later") { &mut later } else { &mut first };
        part.source += &fs::read_to_string(file)?;
    }
    Ok([first, later])
}

fn optimise(stage: &Path, assets: &Path) -> Result<()> {
    shrink::wasm_and_glue(modules::PAGE, "tictac.js", stage, assets)?;
    shrink::wasm(&stage.join(modules::LATER), &assets.join(modules::LATER), shrink::FOR_SIZE)?;
    for (engine, passes) in modules::ENGINES.into_iter().zip([shrink::FOR_SIZE, shrink::FOR_SPEED]) {
        shrink::wasm(&stage.join(engine), &assets.join(engine), passes)?;
    }
    shrink::scripts(stage, &["main.js"], &["tictac.js", "engine.js"], assets)?;
    shrink::scripts(stage, &["engine.js", "worker.js"], &[], assets)
}

/// Names the build, and writes the two files that refer to it.
fn publish(page: &str, service_worker: &str, assets: &Path, out: &Path) -> Result<()> {
    let mut hash = Sha256::new_with_prefix(page).chain_update(service_worker);
    for file in files(out)? {
        hash.update(fs::read(file)?);
    }
    let build = &format!("{:x}", hash.finalize())[..10];
    let names = files(assets)?
        .into_iter()
        .filter_map(|file| Some(format!("{build}/{}", file.file_name()?.to_str()?)));
    let offline: Vec<_> = names.chain(FIXED.map(String::from)).collect();

    fs::rename(assets, out.join(build))?;
    fs::write(out.join("index.html"), page.replace("\"www/", &format!("\"{build}/")))?;
    Ok(fs::write(
        out.join("sw.js"),
        service_worker.replace("{build}", build).replace("{files}", &offline.join(" ")),
    )?)
}

/// Every file in or under `folder`, in order.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        found.extend(if path.is_dir() { files(&path)? } else { vec![path] });
    }
    found.sort();
    Ok(found)
}

pub fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|found| extensions.iter().any(|wanted| found == *wanted))
}

fn copy(files: impl Iterator<Item = impl AsRef<Path>>, folder: &Path) -> Result<()> {
    for file in files {
        let file = file.as_ref();
        let copied = fs::copy(file, folder.join(file.file_name().unwrap_or_default()));
        copied.with_context(|| format!("copying {}", file.display()))?;
    }
    Ok(())
}

fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}
