//! The machine's Rust compiler.

use super::tools;
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// The compiler itself, because rustup's stand-in needs a home that a step does not see.
/// Rust's libraries work only with the very build that made them, so `wanted` is all of its version.
pub fn require(wanted: &str) -> Result<PathBuf> {
    let release = wanted.split(' ').next().unwrap_or_default();
    let help = format!(
        "help: run `rustup toolchain install {release} --component rust-src`, and set RUSTUP_TOOLCHAIN={release}"
    );
    let found = ask("--version").unwrap_or("no rustc".into());
    ensure!(
        found == format!("rustc {wanted}"),
        "this build needs rustc {wanted}, and this machine has {found}\n{help}"
    );
    Ok(sysroot()?.join("bin/rustc"))
}

pub fn sysroot() -> Result<PathBuf> {
    ask("--print=sysroot").map(Into::into)
}

fn ask(question: &str) -> Result<String> {
    let rustc = tools::find("rustc").context("this machine has no rustc")?;
    let output = Command::new(rustc).arg(question).env("RUSTUP_AUTO_INSTALL", "0").stdin(Stdio::null()).output()?;
    ensure!(output.status.success(), "`rustc {question}` failed");
    Ok(String::from_utf8_lossy(&output.stdout).trim_end().into())
}
