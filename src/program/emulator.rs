//! Finds a target's emulator, and runs a program in it.

use super::{Program, blastem};
use crate::catalog::{Protocol, Run, Target};
use crate::host::tools;
use crate::interrupt;
use crate::store::Toolchain;
use anyhow::{Context, Result, bail, ensure};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

pub struct Options {
    pub timeout: Option<Duration>,
    pub frames: Option<u32>,
    pub screenshot: Option<PathBuf>,
    pub audio: Option<PathBuf>,
    pub window: bool,
}

pub fn find(run: &Run, toolchain: Option<&Toolchain>) -> Result<PathBuf> {
    let name = &run.command.get_ref()[0];
    let bundled = toolchain.map(|toolchain| toolchain.folder.join("bin").join(name)).filter(|path| path.is_file());
    // Debian puts emulators here, which is not on root's PATH.
    let in_games = Some(Path::new("/usr/games").join(name)).filter(|path| path.is_file());
    bundled.or_else(|| tools::find(name)).or(in_games).with_context(|| match &run.package {
        Some(package) => format!(
            "this machine lacks {name}\nhelp: on Debian or Ubuntu, run `{}`",
            tools::install_command([package.as_str()])
        ),
        None => format!("the toolchain lacks {name}\nhelp: correct `[run]` in the manifest"),
    })
}

/// Gives the program's exit status. A program that is packed already needs no toolchain.
pub fn run(program: &Program, target: &Target, toolchain: Result<Toolchain>, options: &Options) -> Result<u8> {
    let run = target
        .run
        .as_ref()
        .with_context(|| format!("{} has no emulator\nhelp: add `[run]` to its manifest", target.name))?;
    let mut command = Command::new(find(run, toolchain.as_ref().ok())?);
    command.args(&run.command.get_ref()[1..]);
    tools::die_with_parent(&mut command);

    // Declared first, so that the exit waits until the scratch folder is gone.
    let _delay = interrupt::delay_exit();
    let scratch = tempfile::Builder::new().prefix("kiln-run-").tempdir()?;
    let image = match &target.pack {
        None => program.path.clone(),
        Some(pack) => {
            // Emulators guess by the extension, and name saved games after the rest.
            let image =
                scratch.path().join(program.path.file_name().unwrap_or_default()).with_extension(&*pack.extension);
            match program.is_elf() {
                true => program.pack(pack, &toolchain?, &image)?,
                false => drop(fs_err::copy(&program.path, &image)?),
            }
            image
        }
    };
    match run.protocol {
        Protocol::Process => run_process(command.arg(image), options),
        Protocol::Blastem => blastem::run(command, &image, scratch.path(), program, options),
    }
}

/// Ends the emulator when it is dropped.
pub(super) struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn run_process(command: &mut Command, options: &Options) -> Result<u8> {
    let Options { timeout, frames: None, screenshot: None, audio: None, window: false } = options else {
        bail!(
            "this target's emulator has no picture or sound\nhelp: leave out --frames, --screenshot, --audio and --window"
        );
    };
    let started = Instant::now();
    let mut emulator = Running(command.spawn().context("cannot start the emulator")?);
    loop {
        if let Some(status) = emulator.0.try_wait()? {
            let code = status
                .code()
                .with_context(|| format!("the program crashed with signal {}", status.signal().unwrap_or(0)))?;
            return Ok(code as u8);
        }
        interrupt::check()?;
        let limit = timeout.unwrap_or(Duration::MAX);
        ensure!(started.elapsed() < limit, "the program timed out after {limit:?}\nhelp: allow more with --timeout");
        std::thread::sleep(interrupt::POLL);
    }
}
