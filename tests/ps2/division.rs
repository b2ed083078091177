//! The fault that a compiler makes when it takes the R5900 for a MIPS III.

use crate::support::{Desk, WITH_LLVM, program};

/// As TinyGo's is: O32, for a MIPS32r2 with soft float.
const FOREIGN_IR: &str = "clang-22 --target=mipsel-linux-musl -msoft-float -O2 -S -emit-llvm count.c";

fn counted() -> String {
    (-32..=32).map(|number| format!("{number}\n")).collect()
}

fn built(desk: Desk, script: &str) -> Desk {
    std::fs::copy(program("count.c"), desk.path("count.c")).unwrap();
    desk.tools(script).passed();
    desk
}

fn by_gcc() -> Desk {
    built(Desk::new(), "$T-gcc -O2 count.c -o program.elf")
}

fn by_llvm() -> [Desk; 3] {
    [
        "$T-clang -O2 count.c -o program.elf".to_owned(),
        format!("{FOREIGN_IR}; $T-clang -O2 count.ll -o program.elf"),
        format!("{FOREIGN_IR}; llc -mtriple=$T -filetype=obj count.ll; $T-gcc count.o -o program.elf"),
    ]
    .map(|script| built(Desk::with(&WITH_LLVM), &script))
}

#[track_caller]
fn assert_right(desk: &Desk) {
    assert_eq!(desk.run(&[]).passed(), counted());
    desk.shell("kiln check --target ps2 program.elf").passed();
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain"]
fn gcc_counts_correctly() {
    assert_right(&by_gcc());
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain, and Play!"]
fn gcc_counts_correctly_in_play() {
    assert_eq!(by_gcc().in_play(), counted());
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain with LLVM, and Debian's Clang"]
fn llvm_counts_correctly_from_c_and_foreign_ir() {
    by_llvm().iter().for_each(assert_right);
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain with LLVM, Debian's Clang, and Play!"]
fn llvm_counts_correctly_in_play() {
    for desk in by_llvm() {
        assert_eq!(desk.in_play(), counted());
    }
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain, and Debian's Clang"]
fn stock_clang_for_mips3_is_refused_and_stops_the_simulator() {
    let script = "clang-22 --target=mips64el-elf -march=mips3 -mabi=n32 -mno-abicalls -G0 -O2 -c count.c
        $T-gcc count.o -o program.elf";
    let desk = built(Desk::new(), script);
    let checked = desk.shell("kiln check --target ps2 program.elf");
    assert!(checked.status == Some(1) && checked.stdout.contains("format+0x"), "{checked:?}");
    assert!(desk.run(&[]).failed_with("the r5900 lacks dmultu at 0x").contains("(in format)"));
}
