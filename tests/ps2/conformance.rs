//! GCC's torture programs and Csmith's, under both compilers.

use crate::support::{BUNDLE, Bundle, Desk, TRIPLE, WITH_LLVM};
use crate::torture::{SAMPLE, Torture, WHOLE};
use rayon::prelude::*;

const EXCLUDED: &str = include_str!("excluded-torture.txt");
const EXCLUDED_FOR_CLANG: &str = include_str!("excluded-torture-clang.txt");
const CSMITH_PROGRAMS: usize = 500;

fn assert_torture_passes(bundle: &'static Bundle, compiler: &str, excluded: &str, step: usize) {
    // The programs predate C99's ban on these, and GCC's own -fpermissive means as much.
    let lenient = [
        "-Wno-implicit-int",
        "-Wno-implicit-function-declaration",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
        "-Wno-return-mismatch",
        "-Wno-parentheses",
    ];
    let compiler = format!("{TRIPLE}-{compiler}");
    for level in ["-O0", "-O2"] {
        let command = &[&[&compiler, level][..], &lenient].concat();
        Torture { bundle, command, excluded, stack_size: 900 << 10, least_programs: 1550 }.assert_passes(step);
    }
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain"]
fn a_fixed_sample_of_torture_passes_under_gcc() {
    assert_torture_passes(&BUNDLE, "gcc", EXCLUDED, SAMPLE);
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain"]
fn exhaustive_torture_passes_under_gcc() {
    assert_torture_passes(&BUNDLE, "gcc", EXCLUDED, WHOLE);
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain with LLVM"]
fn exhaustive_torture_passes_under_llvm() {
    assert_torture_passes(&WITH_LLVM, "clang", &[EXCLUDED, EXCLUDED_FOR_CLANG].concat(), WHOLE);
}

/// None for a program that does not end on the host, as many of Csmith's do not.
fn csmith_agrees(bundle: &'static Bundle, compiler: &str, seed: usize) -> Option<bool> {
    let desk = Desk::with(bundle);
    // Unions, and constants of type long, would make the checksum depend on the host's 64 bits.
    // Csmith points into packed structures, which is undefined, and faults on this CPU.
    let generate = format!(
        "csmith --seed {seed} --no-unions --no-packed-struct --max-funcs 5 | sed -E 's/([0-9A-F]U?)L\\b/\\1LL/g' >p.c"
    );
    desk.shell(&format!("{generate}; cc -w -I/usr/include/csmith p.c -o native")).passed();
    let native = desk.shell("ulimit -t 1; ./native");
    let expected = (native.status == Some(0)).then_some(native.stdout)?;
    desk.tools(&format!("$T-{compiler} -O2 -w -I/usr/include/csmith p.c -o program.elf")).passed();
    desk.shell("kiln check --target ps2 program.elf").passed();
    Some(desk.run(&["--timeout", "600"]).stdout == expected)
}

fn assert_csmith_agrees(bundle: &'static Bundle, compiler: &str) {
    let mut results = Vec::new();
    let mut seeds = 1..1;
    while results.len() < CSMITH_PROGRAMS {
        seeds = seeds.end..seeds.end + CSMITH_PROGRAMS - results.len();
        let judge = |seed| Some((seed, csmith_agrees(bundle, compiler, seed)?));
        results.par_extend(seeds.clone().into_par_iter().filter_map(judge));
    }
    let wrong: Vec<_> = results.iter().filter(|(_, agrees)| !agrees).map(|(seed, _)| seed).collect();
    assert!(wrong.is_empty(), "these seeds give another checksum: {wrong:?}");
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain, and Csmith"]
fn exhaustive_csmith_gives_the_hosts_checksums_under_gcc() {
    assert_csmith_agrees(&BUNDLE, "gcc");
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain with LLVM, and Csmith"]
fn exhaustive_csmith_gives_the_hosts_checksums_under_llvm() {
    assert_csmith_agrees(&WITH_LLVM, "clang");
}
