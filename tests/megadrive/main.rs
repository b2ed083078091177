//! Tests of the real Mega Drive toolchain, in BlastEm. `ci/test` builds it and runs them.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/debugging.rs"]
mod debugging;
#[path = "../common/desk.rs"]
mod desk;
#[path = "../common/movable.rs"]
mod movable;
#[path = "../common/project.rs"]
mod project;
#[path = "../common/rust/mod.rs"]
mod rust;
#[path = "../common/rust/console.rs"]
mod rust_console;
#[path = "../common/testing.rs"]
mod testing;
#[path = "../common/torture/mod.rs"]
mod torture;

mod bundle;
mod conformance;
mod game;
mod hardware;
mod libc;
mod other_hosts;
mod projects;
mod runtime;
mod rust_sdk;
mod support;
