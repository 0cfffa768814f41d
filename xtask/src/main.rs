//! The project's commands. Each sets up what it needs, and says what it installs.

mod browsers;
mod node;
mod process;
mod serve;
mod shrink;
mod site;
mod size;
mod toolchain;

use std::{
    env,
    path::Path,
    process::{Command, ExitCode},
};

use anyhow::{Context, Result, bail};

use process::Run;
use toolchain::Toolchain;

const USAGE: &str = "Usage: cargo xtask <task>

  serve [--port N]        build the game and serve it on this computer
  test [--all-browsers]   run the lints, the native tests and the browser tests;
                          with the option, install Firefox and WebKit if they are missing
  bench [NAME...]         measure speed, size and memory in Chromium
  dist                    write the optimised site to dist/ and print its size";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match arguments {
        ["serve"] => serve::serve(8080),
        ["serve", "--port", port] => {
            serve::serve(port.parse().context("the port must be a number up to 65535")?)
        }
        ["test"] => test(false),
        ["test", "--all-browsers"] => test(true),
        ["bench", names @ ..] => bench(names),
        ["dist"] => dist(&Toolchain::with_wasm()?),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a task.\n\n{USAGE}", arguments.join(" ")),
    }
}

fn dist(toolchain: &Toolchain) -> Result<()> {
    node::install_packages()?;
    site::build(toolchain, site::Kind::Release, Path::new("dist"))?;
    size::print(Path::new("dist"))
}

fn bench(names: &[&str]) -> Result<()> {
    let toolchain = Toolchain::with_wasm()?;
    dist(&toolchain)?;
    toolchain.cargo("build --release --example pbrain --target-dir target").run()?;
    let mut node = Command::new("node");
    node.arg("tests/bench/main.js").args(names).env("PBRAIN", "target/release/examples/pbrain");
    node.env("CHROME", browsers::chromium()?).run()
}

fn test(all_browsers: bool) -> Result<()> {
    let toolchain = Toolchain::with_wasm()?;
    toolchain.require_linters()?;
    dist(&toolchain)?;

    toolchain.cargo("fmt --all --check").run()?;
    toolchain.cargo("clippy --locked --workspace --all-targets -- -D warnings").run()?;
    toolchain.cargo("clippy --locked --target wasm32-unknown-unknown -- -D warnings").run()?;
    node::tool("biome")?.args(["ci", "--error-on-warnings"]).run()?;
    for project in ["www/tsconfig.json", "www/tsconfig.workers.json"] {
        node::tool("tsc")?.args(["--project", project]).run()?;
    }

    toolchain.cargo("test --locked --workspace").run()?;
    // One test starts from a release and goes on to a development build.
    site::build(&toolchain, site::Kind::Development, Path::new("target/development"))?;
    let mut playwright = node::tool("playwright")?;
    playwright.args(["test", "--config", "tests/browser"]).env("CHROME", browsers::chromium()?);
    playwright.envs(browsers::others(all_browsers)?).run()
}
