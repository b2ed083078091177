//! Emulators that the user has installed. They keep their own settings, and do not tell a program's exit status.

use super::emulator::find_on_this_machine;
use super::ppsspp;
use super::process::Process;
use crate::base::{interrupt, os};
use crate::catalog::{Invocation, Target};
use crate::project::Program;
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

pub struct Installed<'a> {
    invocation: &'a Invocation,
    /// With the wrapper and the arguments.
    command: Command,
}

impl<'a> Installed<'a> {
    pub fn find(target: &'a Target, name: &str, named: Option<PathBuf>, has_window: bool) -> Result<Self> {
        let emulator = target.emulators.get(&*name.to_lowercase()).with_context(|| {
            let known = Vec::from_iter(target.emulators.keys().map(|name| &**name));
            let help =
                if known.is_empty() { "leave out --emulator".into() } else { format!("name {}", known.join(" or ")) };
            format!("{} has no emulator `{name}`\nhelp: {help}", target.name)
        })?;
        let invocation = if has_window { &emulator.window } else { &emulator.headless };
        let program = match named {
            Some(path) => {
                ensure!(path.is_file(), "{} is not a file\nhelp: name the emulator's program", path.display());
                path::absolute(path)?
            }
            None => invocation.programs.iter().find_map(|name| find_on_this_machine(name)).with_context(|| {
                let names = Vec::from_iter(invocation.programs.iter().map(|name| &**name)).join(" or ");
                let other_way = if has_window { "" } else { ", or add --window" };
                format!(
                    "this machine has no {names} on PATH\nhelp: install it, or name it with --emulator-program{other_way}"
                )
            })?,
        };
        let mut command = match invocation.wrapper.split_first().filter(|_| cfg!(unix)) {
            Some((wrapper, arguments)) => {
                let lacks = || format!("{name} runs under {wrapper}, which this machine lacks\nhelp: install it");
                let mut command = Command::new(find_on_this_machine(wrapper).with_context(lacks)?);
                command.args(arguments).arg(program);
                command
            }
            None => Command::new(program),
        };
        // In a group of its own, so that a wrapper's children end with it.
        os::start_a_group(command.args(&invocation.arguments).stdin(Stdio::null()));
        os::die_with_parent(&mut command);
        Ok(Self { invocation, command })
    }

    /// Gives the emulator's exit status.
    pub fn run(mut self, program: &Program, timeout: Option<Duration>) -> Result<u8> {
        // Declared first, so that the exit waits until the scratch folder is gone.
        let _delay = interrupt::delay_exit();
        let scratch = tempfile::Builder::new().prefix("kiln-run-").tempdir()?;
        if !self.invocation.wrapper.is_empty() {
            self.command.env("TMPDIR", scratch.path());
        }
        let status = if self.invocation.is_autotest {
            autotest(self.command, program, scratch.path(), timeout)?
        } else if self.invocation.is_ppsspp_headless {
            ppsspp::run(self.command, &program.path, timeout)?
        } else {
            self.command.arg(&program.path);
            Process::spawn(self.command)?.finish(timeout)?
        };
        os::exit_code(status).with_context(|| format!("the emulator ended with {status}"))
    }
}

/// Its own output is only its verdict, against an expected output that we do not have.
fn autotest(mut command: Command, program: &Program, folder: &Path, timeout: Option<Duration>) -> Result<ExitStatus> {
    let (copy, verdict) = (folder.join("program.elf"), folder.join("verdict"));
    fs::copy(&program.path, &copy)?;
    fs::write(copy.with_extension("expected"), "")?;
    command.arg(folder).stdout(std::fs::File::create(&verdict)?);
    let status = Process::spawn(command)?.finish(timeout);
    let output = fs::read(copy.with_extension("result"));
    io::stdout().write_all(output.as_deref().unwrap_or_default())?;
    let status = status?;
    let verdict = String::from_utf8_lossy(&fs::read(verdict)?).into_owned();
    ensure!(status.success() && output.is_ok(), "the emulator did not run the program ({status}): {}", verdict.trim());
    Ok(status)
}
