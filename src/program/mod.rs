//! Users' programs: scaffold, pack, run, test and debug.

#[cfg(unix)]
mod blastem;
#[cfg(unix)]
mod debugger;
#[cfg(unix)]
pub mod emulator;
mod file;
#[cfg(unix)]
mod process;
mod project;
#[cfg(unix)]
mod qemu;
pub mod scaffold;
#[cfg(unix)]
pub mod suite;

pub use file::Program;
pub use project::{Pin, Project, environment};
