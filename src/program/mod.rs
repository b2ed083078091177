//! Users' programs: scaffold, pack, run, test and debug.

mod blastem;
mod debugger;
pub mod emulator;
mod file;
mod process;
mod project;
mod qemu;
pub mod scaffold;
pub mod suite;

pub use file::Program;
pub use project::{Pin, Project, environment};
