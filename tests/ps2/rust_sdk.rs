//! What Rust has only on the PlayStation 2.

use crate::rust::Project;
use crate::rust_console::{EXAMPLES_REPORT, example};

#[test]
#[ignore = "needs the toolchain with Rust, and Play!"]
fn the_example_runs_to_its_end_in_play() {
    assert_eq!(example().0.in_play(), EXAMPLES_REPORT);
}

#[test]
#[ignore = "needs the toolchain with Rust"]
fn floats_follow_ieee_754_unless_the_fpu_is_asked_for() {
    let project = Project::with_source(
        "#![no_std] fn main() { kiln_rt::println!(\"{:x}\", (core::hint::black_box(1f32) / 0.0).to_bits()); }",
    );
    assert_eq!(project.shell("kiln exec -- cargo run").passed(), "7f800000\n");
    assert_eq!(project.shell("RUSTFLAGS='--cfg inexact_f32' kiln exec -- cargo run").passed(), "7fffffff\n");
}
