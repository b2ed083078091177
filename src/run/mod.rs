//! Runs, tests and debugs programs in emulators.

#[cfg(unix)]
mod blastem;
#[cfg(unix)]
mod debugger;
pub mod emulator;
pub mod installed;
pub mod pad;
mod ppsspp;
mod process;
#[cfg(unix)]
mod qemu;
pub mod show;
pub mod suite;
