//! GCC and Clang call each other.

mod signatures;

use crate::support::{Desk, WITH_LLVM};
use signatures::Program;

const FUNCTIONS: usize = 150;

fn assert_pairings_pass(desk: &Desk, compilers: &[&str], linkers: &[&str]) {
    for (seed, level) in [(1, "-O2"), (2, "-O0"), (3, "-Os")] {
        let [caller, callee] = Program::generate(seed, FUNCTIONS);
        desk.write("caller.c", &caller);
        desk.write("callee.c", &callee);
        for compiler in compilers {
            let script =
                format!("for f in caller callee; do $T-{compiler} {level} -w -c $f.c -o $f-{compiler}.o; done");
            desk.tools(&script).passed();
        }
        for (from, to) in compilers.iter().flat_map(|from| compilers.iter().map(move |to| (from, to))) {
            for linker in linkers {
                let script = format!("$T-{from} -fuse-ld={linker} caller-{from}.o callee-{to}.o -o program.elf 2>&1");
                assert_eq!(desk.tools(&script).passed(), "", "{script}");
                let ran = desk.run(&[]);
                assert_eq!((ran.status, &*ran.stdout), (Some(0), ""), "seed {seed}: {script}\n{}", ran.stderr);
                desk.shell("kiln check --target ps2 program.elf").passed();
            }
        }
    }
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain"]
fn random_signatures_pass_values_under_gcc() {
    assert_pairings_pass(&Desk::new(), &["gcc"], &["bfd"]);
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain with LLVM"]
fn llvm_and_gcc_pass_values_in_each_pairing_with_each_linker() {
    assert_pairings_pass(&Desk::with(&WITH_LLVM), &["gcc", "clang"], &["bfd", "lld"]);
}
