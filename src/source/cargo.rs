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
    // Unlike `cargo info`, a fetch follows a replaced source.
    let project = tempfile::tempdir()?;
    let manifest = format!(
        "package.name = \"fetch\"\nlib.path = \"none\"\nworkspace = {{}}\ndependencies.\"{name}\" = \"={version}\""
    );
    fs::write(project.path().join("Cargo.toml"), manifest)?;
    let said = run(Command::new(cargo).arg("fetch").current_dir(&project), || ())?;

    let home = std::env::var_os("CARGO_HOME").map(Into::into).or(std::env::home_dir().map(|home| home.join(".cargo")));
    let registries = home.and_then(|home| home.join("registry/cache").read_dir().ok()).into_iter().flatten().flatten();
    let file = registries.map(|registry| registry.path().join(&pin.file)).find(|file| file.is_file());
    fs::copy(file.with_context(|| said.complaint("error: ").to_owned())?, to)?;
    Ok(())
}
