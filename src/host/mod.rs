//! The machine that builds: its compiler, its tools and its memory.

mod compiler;
pub mod memory;
pub mod tools;

pub use compiler::Compiler;
