//! The toolchain under test.

pub use crate::common::{KILN, Outcome, outcome};
pub use crate::desk::{BUNDLE, Desk, kiln, program};

pub const TARGET: &str = "megadrive";
pub const TRIPLE: &str = "m68k-elf";
pub const SCREEN: (u32, u32) = (320, 224);
pub const MULTILIBS: [&[&str]; 4] = [&[], &["-mshort"], &["-mpcrel"], &["-mshort", "-mpcrel"]];
/// The multilibs that have a C library and a libstdc++ of their own.
pub const INT_SIZES: [&[&str]; 2] = [&[], &["-mshort"]];
