//! Where the machine's own mamba looks for a conda package.

use super::command::run;
use crate::catalog::CondaSource;
use crate::host::tools;
use crate::plan::Pin;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::PathBuf;
use std::process::Command;
use url::Url;

#[derive(Deserialize)]
struct Configuration {
    channel_alias: String,
}

pub fn program() -> Option<PathBuf> {
    ["micromamba", "mamba"].into_iter().find_map(tools::find)
}

pub fn url(pin: &Pin) -> Result<Url> {
    let CondaSource { channel, subdir } = pin.conda.as_ref().context("no conda channel is named")?;
    let mamba = program().context("this machine has no micromamba")?;
    let said = run(Command::new(mamba).args(["config", "list", "--all", "--json"]), || ())?;
    let Configuration { channel_alias } =
        serde_json::from_str(&said.stdout).with_context(|| said.complaint("critical ").to_owned())?;
    Ok(format!("{}/{channel}/{subdir}/{}", channel_alias.trim_end_matches('/'), pin.file).parse()?)
}
