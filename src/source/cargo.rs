//! A published crate's archive through the machine's own cargo, which knows its registry and mirrors.

use super::command::run;
use crate::host::tools;
use crate::plan::Pin;
use anyhow::{Context, Result};
use fs_err as fs;
use std::path::Path;
use std::process::Command;

pub fn download(pin: &Pin, to: &Path) -> Result<()> {
    let (name, version) = pin.as_crate().context("a crate's file is named NAME-VERSION.crate")?;
    let cargo = tools::find("cargo").context("this machine has no cargo")?;
    // Inside a project, cargo would describe the project's own version.
    let elsewhere = tempfile::tempdir()?;
    let said = run(Command::new(cargo).args(["info", &format!("{name}@{version}")]).current_dir(&elsewhere), || ())?;

    let home = std::env::var_os("CARGO_HOME").map(Into::into).or(std::env::home_dir().map(|home| home.join(".cargo")));
    let registries = home.and_then(|home| home.join("registry/cache").read_dir().ok()).into_iter().flatten().flatten();
    let file = registries.map(|registry| registry.path().join(&pin.file)).find(|file| file.is_file());
    fs::copy(file.with_context(|| said.complaint("error: ").to_owned())?, to)?;
    Ok(())
}
