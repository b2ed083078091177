//! Emulators whose output and exit status are the program's.

use super::emulator::{Options, Running};
use crate::interrupt;
use anyhow::{Context, Result, bail, ensure};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

pub fn run(mut command: Command, program: &Path, options: &Options) -> Result<u8> {
    let Options { timeout, frames: None, screenshot: None, audio: None, window: false } = options else {
        bail!(
            "this target's emulator has no picture or sound\nhelp: leave out --frames, --screenshot, --audio and --window"
        );
    };
    wait_for(command.arg(program), *timeout)
}

/// The bundle's simulator keeps to the limits itself, so that it can say where the program was.
pub fn simulate(mut command: Command, program: &Path, scratch: &Path, options: &Options) -> Result<u8> {
    let Options { timeout, frames, screenshot, audio: None, window: false } = options else {
        bail!("the simulator has no window or sound\nhelp: open the program in a full emulator for those");
    };
    let bitmap = scratch.join("screen.bmp");
    command.args(timeout.map(|time| format!("--timeout={}", time.as_secs_f64())));
    command.args(frames.map(|count| format!("--frames={count}")));
    if screenshot.is_some() {
        command.arg("--screenshot").arg(&bitmap);
    }
    let status = wait_for(command.arg(program), None)?;
    // Where there is no picture, the simulator has said why.
    if let Some(path) = screenshot.as_ref().filter(|_| bitmap.exists()) {
        let saved = image::open(bitmap)?.into_rgb8().save_with_format(path, image::ImageFormat::Png);
        saved.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(status)
}

fn wait_for(command: &mut Command, timeout: Option<Duration>) -> Result<u8> {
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
