//! Tests of the real Mega Drive toolchain, in BlastEm. `ci/test` builds it and runs them.

mod bundle;
#[path = "../common/mod.rs"]
mod common;
mod game;
mod hardware;
mod libc;
mod projects;
mod runtime;
mod support;
mod torture;
