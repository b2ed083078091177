//! Tests that run for each target that has what they need.

mod abi;
mod access_widths;
pub mod assets;
mod build_systems;
mod clangd;
pub mod clr;
mod console;
mod debugging;
mod driver;
mod gcc_16;
pub mod go;
mod haskell;
mod hosted;
mod jit;
mod libraries;
pub mod linux;
mod llvm;
mod llvm_options;
mod movable;
mod other_hosts;
pub mod outside;
mod playing;
pub mod rust;
mod speed;
mod testing;
pub mod torture;
