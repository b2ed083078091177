//! Tests that need no toolchain. The targets' suites run the same random programs on their emulators.

extern crate alloc;

mod errors;
mod functions;
mod machine;
mod processor;
mod programs;
mod random;
