//! Answers for the commands that only Linux has.

use super::Global;
use anyhow::{Result, bail};
use std::ffi::OsString;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(hide = true, aliases = ["plan", "fetch", "verify", "log", "shell", "patch", "doctor", "publish", "channel", "rebuild"])]
    Build(Ignored),
}

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Ignored {
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub fn run(_: Command, _: Global) -> Result<u8> {
    bail!("building toolchains needs Linux or WSL\nhelp: here, `kiln install` takes a ready one from a channel")
}
