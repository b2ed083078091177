//! Finds a target's emulator, and runs a program in it.

use super::{Program, blastem, process};
use crate::catalog::{Protocol, Run, Target};
use crate::host::tools;
use crate::interrupt;
use crate::store::Toolchain;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;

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
    let emulator = match (find(run, toolchain.as_ref().ok()), &toolchain) {
        (Err(_), Err(unbuilt)) if run.package.is_none() => bail!("{unbuilt:#}"),
        (found, _) => found?,
    };
    let mut command = Command::new(emulator);
    command.args(&run.command.get_ref()[1..]);
    tools::die_with_parent(&mut command);

    // Declared first, so that the exit waits until the scratch folder is gone.
    let _delay = interrupt::delay_exit();
    let scratch = tempfile::Builder::new().prefix("kiln-run-").tempdir()?;
    let image = match &target.pack {
        // The simulator names functions by the symbols that packing drops.
        Some(pack) if !matches!(run.protocol, Protocol::Simulator) => {
            // Emulators guess by the extension, and name saved games after the rest.
            let image =
                scratch.path().join(program.path.file_name().unwrap_or_default()).with_extension(&*pack.extension);
            match program.is_elf() {
                true => program.pack(pack, &toolchain?, &image)?,
                false => drop(fs_err::copy(&program.path, &image)?),
            }
            image
        }
        _ => program.path.clone(),
    };
    match run.protocol {
        Protocol::Process => process::run(command, &image, options),
        Protocol::Simulator => process::simulate(command, &image, scratch.path(), options),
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
