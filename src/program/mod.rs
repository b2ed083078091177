//! Users' programs: scaffold, pack and run.

mod blastem;
pub mod emulator;
mod file;
mod process;
mod project;
pub mod scaffold;

pub use file::Program;
pub use project::{Pin, Project, environment};
