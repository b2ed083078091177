//! A reproducible builder of cross toolchains.
//!
//! The modules follow the pipeline, and depend only on those before them:
//! catalog, check, plan, store, source, build, bundle, program. The command line is the stable interface.

mod build;
mod bundle;
mod catalog;
mod check;
pub mod cli;
mod diagnostic;
mod digest;
mod elf;
mod host;
mod interrupt;
mod plan;
mod program;
mod progress;
mod settings;
mod source;
mod store;
mod tree;
