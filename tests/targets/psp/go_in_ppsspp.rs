//! Go in an emulator that we did not write.

use crate::common::go::console::{SCORE, desk_with_comets};
use crate::prelude::*;

#[apply(trial)]
#[needs(PSP, With("go"), Set(PPSSPP))]
fn the_game_runs_in_ppsspp(bundle: &Bundle) {
    let desk = desk_with_comets(bundle);
    desk.shell("kiln pack --target psp program.elf").passed();
    let printed = desk.in_ppsspp("EBOOT.PBP");
    assert!(printed.starts_with(SCORE), "{printed}");
}
