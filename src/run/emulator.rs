//! Finds a target's emulator, and runs programs in it.

use super::pad::Change;
use super::process;
#[cfg(unix)]
use super::{blastem, debugger, qemu};
use crate::base::{interrupt, os};
use crate::catalog::{Protocol, Run, Target};
use crate::host::tools;
use crate::project::Program;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

const USUAL_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Options {
    pub timeout: Option<Duration>,
    pub frames: Option<u32>,
    pub screenshot: Option<PathBuf>,
    /// Whether a run without a picture for the screenshot can still succeed.
    pub may_draw_nothing: bool,
    pub audio: Option<PathBuf>,
    pub pad: Option<Vec<Change>>,
    /// A folder.
    pub saves: Option<PathBuf>,
    /// The folder that a console's program takes for its own.
    pub files: Option<PathBuf>,
    pub is_pal: bool,
    pub window: bool,
    pub arguments: Vec<OsString>,
    /// The port at which to wait for GDB.
    pub gdb: Option<u16>,
    /// Takes all output, and the program gets no input.
    pub log: Option<File>,
}

pub struct Emulator<'a> {
    target: &'a Target,
    run: &'a Run,
    path: PathBuf,
    /// Its folder. A packed or static program may need none.
    toolchain: Result<PathBuf>,
}

/// One program's run, as each protocol gets it.
pub(super) struct Launch<'a> {
    pub program: &'a Program,
    /// What the emulator loads.
    pub image: PathBuf,
    pub scratch: &'a Path,
    pub options: &'a Options,
    pub gdb: Option<TcpStream>,
}

/// BlastEm is worked through a pseudo-terminal, and QEMU's user mode needs Linux.
pub fn check_it_runs_here(target: &Target) -> Result<()> {
    let needs_linux = target.run.as_ref().is_some_and(|run| matches!(run.protocol, Protocol::Blastem | Protocol::Qemu));
    ensure!(
        cfg!(unix) || !needs_linux,
        "running programs for {} needs Linux or WSL\nhelp: here, open what `kiln pack` makes in an emulator",
        target.name
    );
    Ok(())
}

pub fn find(run: &Run, toolchain: Option<&Path>) -> Result<PathBuf> {
    let name = &run.command.get_ref()[0];
    let bundled = toolchain.map(|folder| folder.join(format!("bin/{name}{EXE_SUFFIX}"))).filter(|path| path.is_file());
    bundled.or_else(|| find_on_this_machine(name)).with_context(|| match &run.package {
        Some(package) if cfg!(unix) => format!(
            "this machine lacks {name}\nhelp: on Debian or Ubuntu, run `{}`",
            tools::install_command([package.as_str()])
        ),
        _ if cfg!(windows) => format!("the toolchain lacks {name}\nhelp: pin a newer release of it, or use WSL"),
        _ => format!("the toolchain lacks {name}\nhelp: correct `[run]` in the manifest"),
    })
}

pub(super) fn find_on_this_machine(name: &str) -> Option<PathBuf> {
    // Debian puts emulators here, which is not on root's PATH.
    tools::find(name).or(Some(Path::new("/usr/games").join(name)).filter(|path| path.is_file()))
}

impl<'a> Emulator<'a> {
    pub fn new(target: &'a Target, toolchain: Result<PathBuf>) -> Result<Self> {
        let run = target.run.as_ref();
        let run = run.with_context(|| format!("{} has no emulator\nhelp: add `[run]` to its manifest", target.name))?;
        check_it_runs_here(target)?;
        let path = match (find(run, toolchain.as_deref().ok()), &toolchain) {
            (Err(_), Err(unbuilt)) if run.package.is_none() => bail!("{unbuilt:#}"),
            (found, _) => found?,
        };
        Ok(Self { target, run, path, toolchain })
    }

    pub fn open(&self, path: &Path) -> Result<Program> {
        Program::open(path, self.target, &self.toolchain)
    }

    pub fn protocol(&self) -> Protocol {
        self.run.protocol
    }

    pub fn is_simulator(&self) -> bool {
        matches!(self.run.protocol, Protocol::Simulator)
    }

    /// Gives the program's exit status.
    pub fn run(&self, program: &Program, options: &Options) -> Result<u8> {
        self.refuse_what_it_lacks(options)?;
        options.saves.as_ref().map(fs_err::create_dir_all).transpose()?;
        let mut command = Command::new(&self.path);
        command.args(&self.run.command.get_ref()[1..]);
        os::die_with_parent(&mut command);
        if let Some(log) = &options.log {
            os::start_a_group(command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log.try_clone()?));
        }
        if matches!(self.run.protocol, Protocol::Qemu) && os::execute_bit(&program.path.metadata()?) == Some(false) {
            bail!("{} is not executable\nhelp: run `chmod +x` on it", program.path.display());
        }
        if matches!(self.run.protocol, Protocol::Qemu) && program.is_dynamic() {
            command.arg("-L").arg(self.toolchain()?.join(&*self.target.triple));
        }
        let gdb = options.gdb.map(|port| self.wait_for_gdb(port, program)).transpose()?;

        // Declared first, so that the exit waits until the scratch folder is gone.
        let _delay = interrupt::delay_exit();
        let scratch = tempfile::Builder::new().prefix("kiln-run-").tempdir()?;
        let scratch = scratch.path();
        let launch = Launch { program, image: self.image(program, scratch)?, scratch, options, gdb };
        match self.run.protocol {
            Protocol::Process => process::run(command, &launch),
            Protocol::Simulator => process::simulate(command, &launch),
            #[cfg(unix)]
            Protocol::Qemu => qemu::run(command, &launch),
            #[cfg(unix)]
            Protocol::Blastem => blastem::run(command, &launch),
            #[cfg(windows)]
            Protocol::Qemu | Protocol::Blastem => unreachable!("`new` refuses them"),
        }
    }

    #[cfg(unix)]
    fn wait_for_gdb(&self, port: u16, program: &Program) -> Result<TcpStream> {
        debugger::wait(port, &self.target.triple, &program.path)
    }

    #[cfg(windows)]
    fn wait_for_gdb(&self, _: u16, _: &Program) -> Result<TcpStream> {
        bail!("debugging needs Linux or WSL\nhelp: leave out --gdb")
    }

    fn toolchain(&self) -> Result<&Path> {
        self.toolchain.as_deref().map_err(|unbuilt| anyhow!("{unbuilt:#}"))
    }

    fn refuse_what_it_lacks(&self, options: &Options) -> Result<()> {
        let Options { frames, screenshot, audio, window, arguments, gdb, saves, .. } = options;
        let needs_screen = *window || audio.is_some() || frames.is_some() || screenshot.is_some();
        if options.is_pal && !self.run.has_pal {
            bail!("{} has no PAL model\nhelp: leave out --pal", self.target.name);
        }
        match &options.files {
            Some(_) if !self.is_simulator() => bail!("only the simulators take --files\nhelp: leave it out"),
            Some(folder) if !folder.is_dir() => bail!("{} is not a folder\nhelp: give --files one", folder.display()),
            _ => {}
        }
        match self.run.protocol {
            Protocol::Process | Protocol::Qemu if needs_screen => bail!(
                "this target's emulator has no picture or sound\nhelp: leave out --frames, --screenshot, --audio and --window"
            ),
            Protocol::Process | Protocol::Qemu if saves.is_some() || options.pad.is_some() || options.is_pal => {
                bail!(
                    "this target's emulator has no pad, saves or television\nhelp: leave out --pad, --saves and --pal"
                )
            }
            Protocol::Process if gdb.is_some() => bail!("this target's emulator takes no GDB\nhelp: leave out --gdb"),
            Protocol::Simulator if *window => {
                bail!("the simulator has no window\nhelp: run the program in a full emulator, with --emulator NAME")
            }
            Protocol::Blastem if gdb.is_some() && options.pad.is_some() => {
                bail!("BlastEm takes no pad script under GDB\nhelp: leave out --pad, and play with --window")
            }
            Protocol::Blastem if !arguments.is_empty() => {
                bail!("a cartridge takes no arguments\nhelp: name only the program; `kiln test` runs several")
            }
            _ => Ok(()),
        }
    }

    fn image(&self, program: &Program, scratch: &Path) -> Result<PathBuf> {
        // The others name functions by the symbols that packing drops.
        let loads_packed = matches!(self.run.protocol, Protocol::Process | Protocol::Blastem);
        let Some(pack) = self.target.pack.as_ref().filter(|_| loads_packed) else {
            return Ok(program.path.clone());
        };
        // Emulators guess by the extension, and name saved games after the rest.
        let image = scratch.join(program.path.file_name().unwrap_or_default()).with_extension(&*pack.extension);
        match program.is_elf() {
            true => program.pack(pack.command.get_ref(), self.toolchain()?, &[], &image)?,
            false => drop(fs_err::copy(&program.path, &image)?),
        }
        Ok(image)
    }
}

impl Options {
    /// A frame limit still needs a time limit, because a hung program counts no frames.
    pub fn time_limit(asked: Option<Duration>, frames: Option<u32>) -> Option<Duration> {
        let usual = USUAL_TIMEOUT + Duration::from_millis(100) * frames.unwrap_or(0);
        Some(asked.unwrap_or(usual)).filter(|time| !time.is_zero())
    }

    pub(super) fn output(&self) -> Box<dyn Write + '_> {
        self.log.as_ref().map_or(Box::new(io::stdout()), |log| Box::new(log))
    }
}

/// Ends the emulator when it is dropped, and a test's children, which are in its group.
pub(super) struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        os::end_group(&self.0);
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
