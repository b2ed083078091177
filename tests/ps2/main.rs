//! Tests of the real PlayStation 2 toolchain. `ci/test` runs those in `quick`, and `ci/full` all.

#[path = "../common/abi/mod.rs"]
mod abi;
#[path = "../common/clr/mod.rs"]
mod clr;
#[path = "../common/clr/console.rs"]
mod clr_console;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/debugging.rs"]
mod debugging;
#[path = "../common/desk.rs"]
mod desk;
#[path = "../common/hosted.rs"]
mod hosted;
#[path = "../common/jit/mod.rs"]
mod jit;
#[path = "../common/movable.rs"]
mod movable;
#[path = "../common/outside/mod.rs"]
mod outside;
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
#[path = "../common/with_llvm.rs"]
mod with_llvm;

mod check;
mod clr_in_play;
mod conformance;
mod division;
mod guide;
mod iop;
mod lua;
mod quick;
mod rust_sdk;
mod sdk;
mod simulator;
mod stock_faults;
mod support;
