//! Tests of `kiln` itself, with tiny recipes and servers on loopback.

mod audit;
mod building;
mod catalog;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod crashes;
mod distribution;
mod fetching;
mod isolation;
mod lab;
mod launchers;
mod patching;
mod programs;
mod resuming;
mod server;
mod timings;
mod unpacking;
