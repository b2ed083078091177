//! Lets the user see a program: in a window where this machine can open one, and otherwise as a picture.

use super::emulator::{Emulator, Options};
use super::installed::Installed;
use crate::catalog::{Protocol, Target};
use crate::project::Program;
use anyhow::Result;
use std::path::PathBuf;
use std::time::Duration;

const FRAMES: u32 = 300;

/// `options` has the arguments and the files. An installed emulator finds its files by itself.
pub fn show(
    target: &Target,
    toolchain: Result<PathBuf>,
    program: &Program,
    options: Options,
    timeout: Option<Duration>,
    picture: PathBuf,
) -> Result<u8> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display = cfg!(windows) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    let window_timeout = timeout.filter(|time| !time.is_zero());
    let emulator = Emulator::new(target, toolchain)?;
    let reason = match emulator.protocol() {
        Protocol::Process | Protocol::Qemu => {
            return emulator.run(program, &Options { timeout: Options::time_limit(timeout, None), ..options });
        }
        _ if !has_display => "there is no display".into(),
        Protocol::Blastem => {
            return emulator.run(program, &Options { window: true, timeout: window_timeout, ..options });
        }
        Protocol::Simulator if !options.arguments.is_empty() => "only the simulator passes arguments".into(),
        Protocol::Simulator => {
            if let Some(found) = target.emulators.keys().find_map(|name| Installed::find(target, name, None, true).ok())
            {
                return found.run(program, window_timeout);
            }
            let names = Vec::from_iter(target.emulators.keys().map(|name| &**name));
            format!("no emulator with a window is installed ({})", names.join(" or "))
        }
    };
    eprintln!("{reason}, so it runs for at most {FRAMES} frames; its last picture goes to {}", picture.display());
    let (frames, timeout) = (Some(FRAMES), Options::time_limit(timeout, Some(FRAMES)));
    emulator.run(program, &Options { frames, timeout, screenshot: Some(picture), may_draw_nothing: true, ..options })
}
