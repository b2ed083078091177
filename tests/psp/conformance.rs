//! GCC's torture programs and Lua, in the simulator.

use crate::outside::build_lua;
use crate::support::{BUNDLE, Desk};
use crate::torture::{SAMPLE, Torture, WHOLE};

fn torture() -> Torture<'static> {
    let (command, excluded) = (&["mipsel-psp-elf-gcc", "-O2"], include_str!("excluded-torture.txt"));
    Torture { bundle: &BUNDLE, command, excluded, stack_size: 240 << 10, least_programs: 1550 }
}

#[test]
#[ignore = "needs the PSP toolchain"]
fn a_fixed_sample_of_torture_passes() {
    torture().assert_passes(SAMPLE);
}

#[test]
#[ignore = "needs the PSP toolchain"]
fn exhaustive_torture_passes() {
    torture().assert_passes(WHOLE);
}

#[test]
#[ignore = "needs the PSP toolchain"]
fn lua_runs_a_script_from_beside_its_eboot() {
    let desk = Desk::new();
    let expected = build_lua(&desk, "generic");
    let script =
        "kiln pack --target psp lua/src/lua -o EBOOT.PBP; kiln run --target psp --timeout 300 EBOOT.PBP work.lua";
    assert_eq!(desk.shell(script).passed(), expected);
}
