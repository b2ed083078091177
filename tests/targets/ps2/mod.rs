//! The PlayStation 2, in the simulator and in Play!.

mod assemblers;
mod check;
mod clang;
mod clr_in_play;
mod compiler;
mod conformance;
mod devices;
mod division;
mod drawing;
mod go_in_play;
mod guide;
mod iop;
mod lua;
mod microcode;
mod packets;
mod play;
mod rust_sdk;
mod saves;
mod sdk;
mod simulator;
mod stock_faults;
