//! Starts programs for Windows.

use crate::prelude::*;
use std::process::Command;
use std::sync::LazyLock;

pub const TRIXIE: &str = checkout!("ci/trixie");

pub fn windows_path(desk: &Desk, name: &str) -> String {
    format!("Z:{}", desk.path(name).display()).replace('/', r"\")
}

/// Puts `kiln.exe` into `tools/bin`.
pub fn provide_kiln(desk: &Desk) {
    static COMPILED: LazyLock<&str> = LazyLock::new(|| {
        let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/kiln.exe");
        outcome(Command::new(checkout!("dist/compile")).env("PROFILE", "dev").args(["x86_64-windows", file])).passed();
        file
    });
    outcome(desk.command("install").args(["-D", *COMPILED, "tools/bin/kiln.exe"])).passed();
}

/// With `tools/bin` on its path, and a home of its own.
pub fn wine(desk: &Desk) -> Command {
    let mut command = desk.command(TRIXIE);
    command.arg(format!("KILN_HOME={}", windows_path(desk, "My Tools")));
    command.arg(format!("WINEPATH={}", windows_path(desk, "tools/bin"))).arg("wine");
    command
}
