use super::Context;
use super::choice::ProgramTarget;
use crate::project::Program;
use crate::run::emulator::{Emulator, Options};
use crate::run::installed::Installed;
use crate::run::{pad, show};
use anyhow::{Context as _, Result};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: ProgramTarget,
    /// A linked ELF program, a packed one, or one that a component links
    program: PathBuf,
    /// For the program. Put -- before any that begins with a dash
    #[arg(value_name = "ARGUMENT")]
    arguments: Vec<OsString>,
    /// Fail after this long; 0 means never [default: 30, plus 0.1 for each of --frames; never with --window or --gdb]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Stop with success after this many frames
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: Option<u32>,
    /// Save the last picture
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// Save the sound
    #[arg(long, value_name = "WAV")]
    audio: Option<PathBuf>,
    /// Work the pads by this script. A line is a frame and what is held from then on, as in `60 start`
    #[arg(long, value_name = "FILE", conflicts_with_all = ["window", "emulator"])]
    pad: Option<PathBuf>,
    /// Keep saved games in this folder [default: start with none, and keep none]
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["window", "emulator"])]
    saves: Option<PathBuf>,
    /// Give a console's program the files of this folder [default: the program's]
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["window", "emulator"])]
    files: Option<PathBuf>,
    /// Be a PAL console, with 50 frames a second
    #[arg(long, conflicts_with = "emulator")]
    pal: bool,
    /// Show the emulator's window, and take input from it
    #[arg(long, conflicts_with_all = ["screenshot", "audio"])]
    window: bool,
    /// Open a window if there is a display and an emulator with one. Otherwise run at most 300 frames, and save the last here
    #[arg(long, value_name = "PNG")]
    #[arg(conflicts_with_all = ["frames", "screenshot", "audio", "pad", "saves", "pal", "window", "gdb", "emulator"])]
    show: Option<PathBuf>,
    /// Wait for GDB at this port of 127.0.0.1, and let it run the program; 0 means any [default: 1234]
    #[arg(long, value_name = "PORT", num_args = 0..=1, require_equals = true, default_missing_value = "1234")]
    #[arg(conflicts_with_all = ["timeout", "frames", "screenshot", "audio"])]
    gdb: Option<u16>,
    /// Run it in this emulator, which you have installed: play or pcsx2 for ps2, and ppsspp for psp
    #[arg(long, value_name = "NAME", conflicts_with_all = ["arguments", "frames", "screenshot", "audio", "gdb"])]
    emulator: Option<String>,
    /// That emulator's program, if it is not on the path under a usual name
    #[arg(long, value_name = "FILE", requires = "emulator")]
    emulator_program: Option<PathBuf>,
}

pub fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    Ok(Duration::from_secs_f64(seconds.context("give a number of seconds, as in 10 or 0.5")?))
}

pub fn run(context: &Context, mut args: Args) -> Result<u8> {
    let Args { frames, screenshot, audio, window, arguments, gdb, saves, files, pal: is_pal, .. } = args;
    let target = args.target.resolve_for(context, std::slice::from_ref(&args.program))?;
    let toolchain = args.target.folder(context);
    let program = Program::open(&args.program, &target, &toolchain)?;
    if let Some(picture) = args.show {
        let options = Options { arguments, files, ..Options::default() };
        return show::show(&target, toolchain, &program, options, args.timeout, picture);
    }
    let read_script = |path: PathBuf| {
        let pads = target.run.as_ref().and_then(|run| run.pads.as_ref());
        pad::read(&path, pads.with_context(|| format!("{} has no pad\nhelp: leave out --pad", target.name))?)
    };
    let pad = args.pad.map(read_script).transpose()?;
    let timeout = Options::time_limit(args.timeout.or((window || gdb.is_some()).then_some(Duration::ZERO)), frames);
    let options = Options {
        timeout,
        frames,
        screenshot,
        audio,
        pad,
        saves,
        files,
        is_pal,
        window,
        arguments,
        gdb,
        ..Options::default()
    };
    match &args.emulator {
        Some(name) => Installed::find(&target, name, args.emulator_program, window)?.run(&program, timeout),
        None => Emulator::new(&target, toolchain)?.run(&program, &options),
    }
}
