//! The PSP, in the simulator and in PPSSPP.

mod check;
mod clr_in_ppsspp;
mod compiler;
mod firmware;
mod game;
mod go_in_ppsspp;
mod graphics;
mod lua;
mod packing;
mod ppsspp;
mod rust_sdk;
mod saves;
mod sdk;
mod simulator;
mod sound;
mod vfpu;
