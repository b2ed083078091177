//! A reproducible builder of cross toolchains.
//!
//! Each module depends only on those before it: base, host, catalog, check, plan, store, bundle,
//! share, source, build, pipeline, project, run, cli. The command line is the stable interface.

// Windows builds no toolchains, and so leaves parts of the shared modules unused.
#![cfg_attr(windows, allow(dead_code, unused_imports))]

mod base;
#[cfg(unix)]
mod build;
mod bundle;
mod catalog;
mod check;
pub mod cli;
mod host;
#[cfg(unix)]
mod pipeline;
mod plan;
mod project;
mod run;
mod share;
#[cfg(unix)]
mod source;
mod store;
