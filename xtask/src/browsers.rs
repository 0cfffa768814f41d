//! Finding or installing browsers for the tests.

use std::{env, path::PathBuf, process::Command};

use anyhow::{Context, Result, bail};

use crate::toolchain::{conda_install, conda_prefix};
use crate::{node, process::Run};

const CHROME_NAMES: &[&str] = &[
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

/// The browser named by `CHROME`, else one on PATH, else one that is installed now.
pub fn chromium() -> Result<PathBuf> {
    if let Some(setting) = env::var_os("CHROME") {
        return which::which(&setting)
            .with_context(|| format!("CHROME is {setting:?}, which is not a program"));
    }
    let on_path = || CHROME_NAMES.iter().find_map(|name| which::which(name).ok());
    let found = on_path().or_else(|| apt_install(&["chromium"]).then(on_path).flatten());
    found
        .or_else(playwright_chromium)
        .context("no browser could be installed. Install Chrome, or set CHROME to its path")
}

/// The settings that tell the tests where Firefox, WebKit and their drivers are. A browser that is missing is
/// installed if `required`, and otherwise left out.
pub fn others(required: bool) -> Result<Vec<(&'static str, PathBuf)>> {
    let gecko = conda_prefix("geckodriver")?;
    let firefox = || {
        let driver =
            which::which("geckodriver").or_else(|_| which::which(gecko.join("bin/geckodriver"))).ok()?;
        let browser = which::which("firefox-esr").or_else(|_| which::which("firefox")).ok()?;
        Some([("FIREFOX", browser), ("GECKODRIVER", driver)])
    };
    let webkit = || {
        Some([("WEBKIT_DRIVER", which::which("WebKitWebDriver").ok()?), ("XVFB", which::which("Xvfb").ok()?)])
    };

    if required && firefox().is_none() {
        apt_install(&["firefox-esr"]);
        if firefox().is_none() && which::which("micromamba").is_ok() {
            conda_install(&gecko, &["geckodriver"])?;
        }
    }
    if required && webkit().is_none() {
        apt_install(&["webkit2gtk-driver", "xvfb"]);
    }

    let mut settings = Vec::new();
    for (name, found, programs) in
        [("Firefox", firefox(), "firefox and geckodriver"), ("WebKit", webkit(), "WebKitWebDriver and Xvfb")]
    {
        match found {
            Some(found) => settings.extend(found),
            None if required => bail!("{name} could not be installed. Put {programs} on PATH"),
            None => eprintln!("Skipping the {name} tests, which need {programs} on PATH."),
        }
    }
    Ok(settings)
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
