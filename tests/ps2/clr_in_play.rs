//! C# in an emulator that we did not write.

use crate::clr::desk_with;

#[test]
#[ignore = "needs the toolchain, mcs and Play!"]
fn hello_runs_in_play() {
    let desk = desk_with(&["hello"]);
    desk.shell("kiln pack --target ps2 hello.exe -o program.elf").passed();
    assert_eq!(desk.in_play(), "Hello, World\n");
}
