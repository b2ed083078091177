//! QEMU's user mode.
//!
//! It tells where a program stopped only in a core file, which it writes to the program's current folder, or through
//! its GDB stub, whose socket is among the program's own descriptors. So the address is left to `--gdb`.

use super::emulator::Launch;
use super::process::Process;
use crate::base::os::exit_code;
use anyhow::{Context, Result};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use signal_hook::low_level::signal_name;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;

pub fn run(mut command: Command, launch: &Launch) -> Result<u8> {
    let no_cores = Rlimit { current: Some(0), ..getrlimit(Resource::Core) };
    // SAFETY: the hook makes one system call, and allocates nothing.
    unsafe { command.pre_exec(move || Ok(setrlimit(Resource::Core, no_cores)?)) };
    let status = Process::start(command, launch, "-g")?.finish(launch.options.timeout)?;
    exit_code(status).with_context(|| {
        let signal = status.signal().unwrap_or(0);
        let name = signal_name(signal).map_or(format!("signal {signal}"), Into::into);
        format!("the program crashed: {name}\nhelp: to see where, run it with --gdb")
    })
}
