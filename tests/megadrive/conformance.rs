//! GCC's torture programs, in BlastEm.

use crate::support::BUNDLE;
use crate::torture::{SAMPLE, Torture, WHOLE};

fn torture() -> Torture<'static> {
    Torture {
        bundle: &BUNDLE,
        command: &["m68k-elf-gcc", "-O2", "-u", "_printf_float"],
        excluded: include_str!("excluded-torture.txt"),
        stack_size: 56 << 10,
        least_programs: 1500,
    }
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn exhaustive_torture_passes() {
    torture().assert_passes(WHOLE);
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn a_fixed_sample_of_torture_passes() {
    torture().assert_passes(SAMPLE);
}
