//! A project's pictures, sounds and other files.

mod building;
mod dependencies;
mod pictures;
mod refusals;
mod sounds;

use crate::prelude::*;

/// A program that is linted only here, as it needs an `assets.h`.
pub fn source(name: &str) -> String {
    format!("{}/{name}", checkout!("tests/targets/common/assets"))
}

/// A desk with an empty folder `assets`.
fn desk(bundle: &Bundle) -> Desk {
    let desk = bundle.desk();
    std::fs::create_dir(desk.path("assets")).unwrap();
    desk
}

fn convert(desk: &Desk) -> Outcome {
    desk.tools("$T-assets assets assets.c assets.h")
}

/// Builds `program.elf` from the assets and a program, which finds their names in `NAMES`.
fn build(desk: &Desk, program: &str, names: &[String]) {
    convert(desk).passed();
    let names = format!("-DNAMES={}", Vec::from_iter(names.iter().map(|name| format!("&{name}"))).join(","));
    desk.compile(&source(program), &["-I.", &format!("-DON_{}", desk.bundle.target.name), &names, "assets.c"]);
}

/// The numbers on each line that the program prints, in hexadecimal.
fn printed_numbers(desk: &Desk) -> Vec<Vec<u32>> {
    let numbers = |line: &str| line.split_whitespace().map(|word| u32::from_str_radix(word, 16).unwrap()).collect();
    desk.run(&["--timeout", "300"]).passed().lines().map(numbers).collect()
}
