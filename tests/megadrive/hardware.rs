//! The hardware library, judged by what the emulator shows, plays and reads back.

mod pads;
pub mod picture;
mod sound;
mod video;
pub mod window;

use crate::support::{Desk, INT_SIZES};

fn printed_in_each_abi(name: &str, expected: &str) {
    for abi in INT_SIZES {
        let desk = Desk::new();
        desk.compile(name, abi);
        assert_eq!(desk.run(&["--timeout", "300"]).passed(), expected, "{abi:?}");
    }
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn video_memory_reads_back_after_writes_and_every_kind_of_dma() {
    printed_in_each_abi("hardware/memory.c", "read back\n");
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn a_z80_program_runs_unless_its_bus_is_held() {
    let states = "loaded: runs\nheld: still\nreleased: runs\nrefused: runs\nstopped: still";
    printed_in_each_abi("hardware/z80.c", &format!("{}\n{states}\n{}\n", 123 * 45, 250 * 201));
}
