//! Finding or installing browsers for the tests.

use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

use anyhow::{Context, Result, bail};

use crate::toolchain::{conda_install, conda_prefix};
use crate::{node, process::Run, relay};

/// It has no windows to set up, so the tests take a third less time in it.
const HEADLESS_SHELL: &str = "chromium-headless-shell";

const CHROME_NAMES: &[&str] = &[
    HEADLESS_SHELL,
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

/// The environment that tells the tests where the browsers and their drivers are.
pub type Settings = Vec<(&'static str, PathBuf)>;

/// Chromium is always required, and with `all` so are Firefox, WebKit and ntfy.
pub fn settings(all: bool) -> Result<Settings> {
    let mut settings = [vec![("CHROME", chromium()?)], others(all)?].concat();
    install_fonts();
    match relay::program() {
        Ok(program) => settings.push(("NTFY", program)),
        Err(error) if all => return Err(error),
        Err(error) => eprintln!("Skipping the tests of live play: {error}."),
    }
    Ok(settings)
}

/// The browser named by `CHROME`, else one on PATH, else one that is installed now.
pub fn chromium() -> Result<PathBuf> {
    if let Some(setting) = env::var_os("CHROME") {
        return which::which(&setting)
            .with_context(|| format!("CHROME is {setting:?}, which is not a program"));
    }
    let on_path = || CHROME_NAMES.iter().find_map(|name| which::which(name).ok());
    let found = on_path().or_else(|| apt_install(&[HEADLESS_SHELL]).then(on_path).flatten());
    found
        .or_else(playwright_chromium)
        .context("no browser could be installed. Install Chrome, or set CHROME to its path")
}

/// Firefox and WebKit. One that is missing is installed if `required`, and otherwise left out.
fn others(required: bool) -> Result<Settings> {
    let gecko = conda_prefix("geckodriver")?;
    let firefox = || {
        let find = |names: &[&str]| {
            let installed = names.iter().flat_map(|name| [name.into(), gecko.join("bin").join(name)]);
            installed.filter_map(|name: PathBuf| which::which(name).ok()).find(|program| !is_snap(program))
        };
        let (browser, driver) =
            (find(&["FirefoxApp/firefox", "firefox-esr", "firefox"])?, find(&["geckodriver"])?);
        Some([("FIREFOX", browser), ("GECKODRIVER", driver)])
    };
    let webkit = || {
        Some([("WEBKIT_DRIVER", which::which("WebKitWebDriver").ok()?), ("XVFB", which::which("Xvfb").ok()?)])
    };

    if required && firefox().is_none() {
        // Ubuntu has no such package.
        let from_apt = apt_install(&["firefox-esr"]);
        if firefox().is_none() && which::which("micromamba").is_ok() {
            conda_install(&gecko, if from_apt { &["geckodriver"] } else { &["geckodriver", "firefox"] })?;
        }
    }
    if required && webkit().is_none() {
        apt_install(&["webkit2gtk-driver", "xvfb"]);
    }

    let mut settings = Vec::new();
    for (name, found, programs) in [
        ("Firefox", firefox(), "firefox and geckodriver, not as snaps,"),
        ("WebKit", webkit(), "WebKitWebDriver and Xvfb"),
    ] {
        match found {
            Some(found) => settings.extend(found),
            None if required => bail!("{name} could not be installed. Put {programs} on PATH"),
            None => eprintln!("Skipping the {name} tests, which need {programs} on PATH."),
        }
    }
    Ok(settings)
}

/// A bare Linux draws Chinese, Japanese and Korean as narrow boxes, which would hide clipped text from the tests.
fn install_fonts() {
    if Command::new("fc-list").arg(":lang=ko").read().unwrap_or_default().is_empty() {
        apt_install(&["fonts-noto-cjk"]);
    }
}

/// Whether a program is a snap, or a script that starts one. A snap cannot read the profile that a driver makes
/// for it.
fn is_snap(program: &Path) -> bool {
    let in_snap = |path: &Path| path.iter().any(|part| part == "snap");
    let is_short = fs::metadata(program).is_ok_and(|file| file.len() < 20_000);
    in_snap(program)
        || program.canonicalize().is_ok_and(|target| in_snap(&target))
        || (is_short && fs::read_to_string(program).is_ok_and(|script| script.contains("/snap/bin/")))
}

/// Installs Debian packages, which is possible only as root. Returns whether it worked.
fn apt_install(packages: &[&str]) -> bool {
    if which::which("apt-get").is_err() || Command::new("id").arg("-u").read().as_deref() != Some("0") {
        return false;
    }
    eprintln!("Installing {} with apt.", packages.join(", "));
    let apt = |arguments: &[&str]| {
        Command::new("apt-get").env("DEBIAN_FRONTEND", "noninteractive").args(arguments).run()
    };
    apt(&["update"]).is_ok()
        && apt(&[&["install", "--yes", "--no-install-recommends"], packages].concat()).is_ok()
}

fn playwright_chromium() -> Option<PathBuf> {
    eprintln!("Installing Playwright's Chromium.");
    node::tool("playwright").ok()?.args(["install", "--no-shell", "chromium"]).run().ok()?;
    let script = "require('@playwright/test').chromium.executablePath()";
    Command::new("node").args(["--print", script]).read().map(PathBuf::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_snap_is_known_by_its_place_or_by_its_wrapper() {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("firefox");
        for (script, snap) in
            [("exec /snap/bin/firefox \"$@\"", true), ("exec /usr/lib/firefox/firefox \"$@\"", false)]
        {
            fs::write(&program, script).unwrap();
            assert_eq!(is_snap(&program), snap);
        }
        assert!(is_snap(Path::new("/snap/bin/geckodriver")));
    }
}
