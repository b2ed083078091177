//! Tests of the real PlayStation 2 toolchain. `ci/test` runs those in `quick`, and `ci/full` all.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/desk.rs"]
mod desk;
#[path = "../common/movable.rs"]
mod movable;
#[path = "../common/project.rs"]
mod project;
#[path = "../common/torture/mod.rs"]
mod torture;

mod abi;
mod bundle;
mod check;
mod conformance;
mod division;
mod iop;
mod quick;
mod sdk;
mod simulator;
mod stock_faults;
mod support;
