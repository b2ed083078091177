//! GCC's `gcc.c-torture/execute` programs, at `-O2`. Each checks its own results.

mod directives;
mod suite;

use crate::support::{Desk, outcome};
use rayon::prelude::*;
use std::path::Path;
use suite::SUITE;

/// The whole suite takes too long for CI, which runs one program in this many.
const SAMPLE_STEP: usize = 16;

fn failure(source: &Path) -> Option<String> {
    let desk = Desk::new();
    let options = directives::options(&String::from_utf8_lossy(&std::fs::read(source).unwrap()));
    let mut compile = desk.command("m68k-elf-gcc");
    let mut result = outcome(compile.args(["-O2", "-w", "-u", "_printf_float"]).args(options).arg(source).args([
        "-lm",
        "-o",
        "program.elf",
    ]));
    if result.status == Some(0) {
        result = desk.run(&["--timeout", "120"]);
    }
    let reason = result.stderr.lines().find(|line| line.contains("error") || line.contains("undefined"));
    let name = source.file_name().unwrap().display();
    (result.status != Some(0))
        .then(|| format!("{name}: status {:?}: {}", result.status, reason.unwrap_or(&result.stderr)))
}

fn assert_all_pass(programs: &[&Path]) {
    let failures: Vec<_> =
        programs.par_iter().filter_map(|source| failure(source).inspect(|text| println!("{text}"))).collect();
    println!("{} pass, {} fail", programs.len() - failures.len(), failures.len());
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn exhaustive_run_passes_but_for_the_exclusions() {
    let programs: Vec<_> = SUITE.iter().map(AsRef::as_ref).collect();
    assert!(programs.len() >= 1500, "only {} programs are left", programs.len());
    assert_all_pass(&programs);
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn a_fixed_sample_passes() {
    let programs: Vec<_> = SUITE.iter().step_by(SAMPLE_STEP).map(AsRef::as_ref).collect();
    assert!(programs.len() >= 100, "only {} programs are left", programs.len());
    assert_all_pass(&programs);
}
