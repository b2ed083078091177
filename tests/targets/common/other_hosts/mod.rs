//! The consoles' bundles for other machines, under Wine and QEMU. `ci/hosts` builds them and runs these.

mod simulators;
mod windows;
mod wine;

use crate::prelude::*;
use std::fs;

/// Unpacks a host's archive into `bundle`.
fn desk_for(bundle: &Bundle, host: &str, unpack: &str) -> Desk {
    let (desk, foreign) = (bundle.desk(), bundle.for_host(host));
    desk.tools(&format!("{unpack} '{}'; mv $TARGET-* bundle", foreign.archive.display())).passed();
    desk
}

/// The memory image of a program in C++. `tools` comes before a tool's name, and `exe` after it.
fn image(desk: &Desk, tools: &str, exe: &str) -> Vec<u8> {
    let start = if desk.bundle.target.is_hosted { "--lang c++" } else { "--example blocks" };
    let flags = "-std=gnu++23 -O2 -flto -fno-exceptions -ffunction-sections -fdata-sections";
    desk.tools(&format!(
        "rm -rf game *.o *.a *.elf *.bin
        kiln new game --target $TARGET {start}
        {tools}$T-g++{exe} {flags} -c game/src/*.cpp
        {tools}$T-gcc-ar{exe} rc game.a *.o
        {tools}$T-g++{exe} {flags} -u main game.a -o game.elf
        {tools}$T-objcopy{exe} -O binary game.elf game.bin"
    ))
    .passed();
    fs::read(desk.path("game.bin")).unwrap()
}

#[apply(trial)]
#[needs(SCREEN, Host("x86_64-linux"))]
fn the_pinned_host_makes_the_same_program(bundle: &Bundle) {
    let desk = desk_for(bundle, "x86_64-linux", "tar -xf");
    assert!(image(&desk, "bundle/bin/", "") == image(&desk, "", ""));
}

#[apply(trial)]
#[needs(MEGADRIVE, Host("aarch64-linux"))]
fn arm64_makes_the_same_program(bundle: &Bundle) {
    let desk = desk_for(bundle, "aarch64-linux", "tar -xf");
    // Each program starts others, so each needs the emulator in front of it.
    desk.shell(
        r#"for program in $(find bundle -type f -perm -u+x -size +10k); do
            mv "$program" "$program.arm64"
            printf '#!/bin/sh\nexec qemu-aarch64 -0 "$0" %s "$@"\n' "$PWD/$program.arm64" >"$program"
            chmod +x "$program"
        done"#,
    )
    .passed();
    assert!(image(&desk, "bundle/bin/", "") == image(&desk, "", ""));
}
