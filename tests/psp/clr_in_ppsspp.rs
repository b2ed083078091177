//! C# in an emulator that we did not write.

use crate::clr::desk_with;
use crate::clr_console::play_bricks;

#[test]
#[ignore = "needs the toolchain, mcs and PPSSPP"]
fn hello_and_the_game_run_in_ppsspp() {
    let desk = desk_with(&["hello"]);
    desk.shell("kiln pack --target psp hello.exe").passed();
    assert_eq!(desk.in_ppsspp("EBOOT.PBP"), "Hello, World\n");
    let (desk, printed) = play_bricks();
    assert_eq!(desk.in_ppsspp("bricks/EBOOT.PBP"), printed);
}
