//! The toolchain under test.

pub const TARGET: &str = "m68k-linux";
pub const TRIPLE: &str = "m68k-linux-musl";
pub const LOADER: &str = "/lib/ld-musl-m68k.so.1";
pub const EXCLUDED_TORTURE: &str = include_str!("excluded-torture.txt");
