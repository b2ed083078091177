//! The commands that build toolchains.

mod build;
mod channel;
mod doctor;
mod fetch;
mod log;
mod options;
mod patch;
mod plan;
mod publish;
mod rebuild;
mod shell;
mod verify;

use super::{Context, Global, channel_choice, choice, print, print_json, print_path};
use crate::base::interrupt;
use crate::build::supervisor;
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show a target's steps, their keys, and why each would be built
    Plan(plan::Args),
    /// Download a target's sources, for a later offline build
    Fetch(fetch::Args),
    /// Build toolchains, and print the path of each one's archive
    Build(build::Args),
    /// Rebuild without the cache, and name each file that differs
    Verify(verify::Args),
    /// Print a step's log
    Log(log::Args),
    /// Open a shell inside a failed step
    Shell(shell::Args),
    /// Edit a step's source, and write or refresh a patch
    #[command(subcommand)]
    Patch(patch::Command),
    /// Say what this machine lacks
    Doctor(doctor::Args),
    /// Build toolchains, and add them to a channel
    Publish(publish::Args),
    /// Withdraw a release, renew a channel's index, or replace its key
    #[command(subcommand)]
    Channel(channel::Command),
    /// Build a release from only what its channel holds, and compare the hashes
    Rebuild(rebuild::Args),
    #[command(name = supervisor::SUBCOMMAND, hide = true)]
    Supervise { folder: Option<PathBuf> },
}

pub fn run(command: Command, global: Global) -> Result<u8> {
    if let Command::Supervise { folder } = command {
        return supervisor::main(folder);
    }
    // Namespaces can be entered only by a process with one thread.
    if !matches!(command, Command::Shell(_)) {
        interrupt::install()?;
    }
    let context = &Context::open(global)?;
    match command {
        Command::Plan(args) => plan::run(context, args),
        Command::Fetch(args) => fetch::run(context, args),
        Command::Build(args) => build::run(context, args),
        Command::Verify(args) => verify::run(context, args),
        Command::Log(args) => log::run(context, args),
        Command::Shell(args) => shell::run(context, args),
        Command::Patch(command) => patch::run(context, command),
        Command::Doctor(args) => doctor::run(context, args),
        Command::Publish(args) => publish::run(context, args),
        Command::Channel(command) => channel::run(context, command),
        Command::Rebuild(args) => rebuild::run(context, args),
        Command::Supervise { .. } => unreachable!("handled above"),
    }?;
    Ok(0)
}
