//! What can be tested of the PlayStation 2 without building its compilers.

use crate::common::{Outcome, outcome};
use crate::desk::{kiln, program};
use std::process::Command;

/// Has Debian's Clang compile `source`, and checks the object.
fn check(source: &str, flags: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let mut clang = Command::new("clang-22");
    clang.current_dir(&folder).args(["-O2", "-c", "-o", "code.o"]).args(flags.split(' ')).arg(program(source));
    outcome(&mut clang).passed();
    outcome(kiln().current_dir(&folder).args(["check", "--target", "ps2", "code.o"]))
}

#[test]
#[ignore = "needs the PlayStation 2's sources"]
fn the_patches_apply() {
    let fetched = outcome(kiln().args(["fetch", "ps2", "--with", "llvm,iop", "--unpack", "--json"])).passed();
    assert!(fetched.contains("llvm-toolchain") && fetched.contains("newlib"));
}

#[test]
#[ignore = "needs Debian's Clang"]
fn check_refuses_what_stock_clang_makes_for_mips3() {
    let checked = check("count.c", "--target=mips64el-elf -march=mips3 -mabi=n32");
    for finding in ["for another processor: 0x0, not 0x920000", "double-precision, not single", "lacks dmultu"] {
        assert!(checked.status == Some(1) && checked.stdout.contains(finding), "{finding}: {checked:?}");
    }
}

#[test]
#[ignore = "needs Debian's Clang"]
fn check_refuses_other_processors_and_byte_orders() {
    for target in ["--target=mips64-elf -mabi=n32", "--target=arm-none-eabi"] {
        check("count.c", target).failed_with("code.o is for another processor than the r5900");
    }
    assert!(check("count.c", "--target=mipsel-elf").stdout.contains("for another ABI: 0x1000, not 0x20"));
}
