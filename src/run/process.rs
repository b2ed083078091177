//! Emulators whose output and exit status are the program's.

#[cfg(unix)]
use super::debugger::Relay;
use super::emulator::{Launch, Running};
use super::pad;
use crate::base::{interrupt, os};
use anyhow::{Context, Result, bail};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

pub struct Process {
    // First, so that the emulator has gone when the relay is waited for.
    emulator: Running,
    #[cfg(unix)]
    _relay: Option<Relay>,
}

pub fn run(command: Command, launch: &Launch) -> Result<u8> {
    let status = Process::start(command, launch, "")?.finish(launch.options.timeout)?;
    os::exit_code(status).with_context(|| format!("the program crashed with {}", os::cause_of_crash(status)))
}

/// The bundle's simulator keeps to the limits itself, so that it can say where the program was.
pub fn simulate(mut command: Command, launch: &Launch) -> Result<u8> {
    let (options, bitmap) = (launch.options, launch.scratch.join("screen.bmp"));
    command.args(options.timeout.map(|time| format!("--timeout={}", time.as_secs_f64())));
    command.args(options.frames.map(|count| format!("--frames={count}")));
    if options.screenshot.is_some() {
        command.arg("--screenshot").arg(&bitmap);
    }
    if let Some(changes) = &options.pad {
        let states = launch.scratch.join("pads");
        fs_err::write(&states, pad::for_the_simulator(changes))?;
        command.arg("--pad").arg(states);
    }
    for (option, path) in [("--audio", &options.audio), ("--saves", &options.saves), ("--files", &options.files)] {
        if let Some(path) = path {
            command.arg(option).arg(std::path::absolute(path)?);
        }
    }
    command.args(options.is_pal.then_some("--pal"));
    // What it makes for itself goes with the scratch folder, even if it is killed.
    command.env("TMPDIR", launch.scratch);
    let status = Process::start(command, launch, "--gdb")?.finish(None)?;
    match &options.screenshot {
        Some(path) if bitmap.exists() => {
            let saved = image::open(bitmap)?.into_rgb8().save_with_format(path, image::ImageFormat::Png);
            saved.with_context(|| format!("cannot write {}", path.display()))?;
        }
        Some(_) if options.may_draw_nothing => eprintln!("the program showed no picture"),
        Some(_) if status.success() => bail!("the program ended before its first picture"),
        _ => {}
    }
    os::exit_code(status).with_context(|| format!("the simulator ended with {status}"))
}

impl Process {
    pub fn spawn(mut command: Command) -> Result<Self> {
        Ok(Self {
            emulator: Running(command.spawn().context("cannot start the emulator")?),
            #[cfg(unix)]
            _relay: None,
        })
    }

    /// `gdb_option` has the emulator wait for GDB at the socket whose path follows it.
    pub fn start(mut command: Command, launch: &Launch, gdb_option: &str) -> Result<Self> {
        let socket = launch.scratch.join("gdb");
        if launch.gdb.is_some() {
            command.arg(gdb_option).arg(&socket);
        }
        command.arg(&launch.image).args(&launch.options.arguments);
        let mut process = Self::spawn(command)?;
        #[cfg(unix)]
        if let Some(gdb) = &launch.gdb {
            process._relay = Some(Relay::start(gdb, &socket, &mut process.emulator.0)?);
        }
        Ok(process)
    }

    pub fn finish(mut self, limit: Option<Duration>) -> Result<ExitStatus> {
        let started = Instant::now();
        loop {
            if let Some(status) = self.emulator.0.try_wait()? {
                return Ok(status);
            }
            if let Some(limit) = limit.filter(|limit| started.elapsed() >= *limit) {
                bail!("the program timed out after {limit:?}\nhelp: allow more with --timeout");
            }
            interrupt::check()?;
            std::thread::sleep(interrupt::POLL);
        }
    }
}
