//! Tests of `kiln` itself, with tiny recipes and servers on loopback.

mod audit;
mod building;
mod catalog;
mod checking_stock_clang;
mod commands;
mod crashes;
mod distribution;
mod emulators;
mod fetching;
mod isolation;
mod lab;
mod launchers;
mod libraries;
mod pinned_builds;
mod prefix;
mod programs;
mod qemu;
mod resuming;
mod rust_driver;
mod server;
mod small_blocks;
mod store;
mod timings;
mod unpacking;
