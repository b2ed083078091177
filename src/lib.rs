//! A reproducible builder of cross toolchains.
//!
//! The modules follow the pipeline, and depend only on those before them:
//! catalog, check, plan, store, remote, source, build, bundle, cache, channel, program.
//! The command line is the stable interface.

// Windows neither builds nor runs programs, and so leaves parts of the shared modules unused.
#![cfg_attr(windows, allow(dead_code, unused_imports))]

#[cfg(unix)]
mod build;
mod bundle;
#[cfg(unix)]
mod cache;
mod catalog;
mod channel;
mod check;
pub mod cli;
mod diagnostic;
mod digest;
mod elf;
mod extract;
mod host;
mod interrupt;
mod os;
mod plan;
mod program;
mod progress;
mod remote;
mod settings;
mod signing;
#[cfg(unix)]
mod source;
mod store;
mod stored;
mod timings;
mod tree;
