//! The toolchains under test.

use crate::desk::Bundle;
pub use crate::desk::{Desk, program};
use std::sync::LazyLock;

pub const TARGET: &str = "omega2";
pub const TRIPLE: &str = "mipsel-linux-musl";
pub const LOADER: &str = "/lib/ld-musl-mipsel-sf.so.1";
pub const EXCLUDED_TORTURE: &str = include_str!("excluded-torture.txt");

pub static WITH_LLVM: LazyLock<Bundle> = LazyLock::new(|| Bundle::build(&["--with", "llvm"]));
