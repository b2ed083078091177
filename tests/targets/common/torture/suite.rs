//! GCC's suites, and what their own drivers, the `.exp` files, do for each program.

use super::{archive, facts};
use crate::prelude::*;
use crate::table::Torture;
use kiln_test::dejagnu::{Board, Goal, Test};
use std::path::PathBuf;
use std::process::Command;

pub struct Suite {
    pub name: &'static str,
    folder: &'static str,
    /// A script that names its programs.
    finder: &'static str,
    goal: Goal,
    options: &'static [&'static str],
    /// Of C++. A program gets the first that it takes.
    pub standards: &'static [&'static str],
    /// Of the programs in this top folder, a whole run takes one in so many.
    one_in: fn(&Target, &str) -> usize,
    /// The quick sample takes one in so many of those.
    pub quick: usize,
    /// How many must pass in a whole run, on a freestanding target and on a hosted one.
    pub least: [usize; 2],
}

pub const EXECUTE: Suite = Suite {
    name: "execute",
    folder: "gcc/testsuite/gcc.c-torture/execute",
    finder: "ls *.c",
    goal: Goal::Run,
    options: &["-w"],
    standards: &[],
    one_in: |_, _| 1,
    quick: 16,
    least: [1550, 1550],
};

pub const IEEE: Suite = Suite {
    name: "ieee",
    folder: "gcc/testsuite/gcc.c-torture/execute/ieee",
    // GCC's driver also excuses the m68k with -ffloat-store, which ours does not need.
    options: &["-w", "-fno-inline"],
    quick: 6,
    least: [55, 60],
    ..EXECUTE
};

pub const BUILTINS: Suite = Suite {
    name: "builtins",
    folder: "gcc/testsuite/gcc.c-torture/execute/builtins",
    finder: "ls *.c | grep -v -e -lib.c",
    options: &[
        "-w",
        "-fno-tree-dse",
        "-fno-tree-loop-distribute-patterns",
        "-fno-tracer",
        "-fno-ipa-ra",
        "-fno-inline-functions",
        "-Wl,--allow-multiple-definition",
    ],
    quick: 8,
    least: [50, 48],
    ..EXECUTE
};

pub const COMPILE: Suite = Suite {
    name: "compile",
    folder: "gcc/testsuite/gcc.c-torture/compile",
    goal: Goal::Assemble,
    quick: 24,
    least: [1900, 1900],
    ..EXECUTE
};

pub const LANGUAGE: Suite = Suite {
    name: "g++.dg",
    folder: "gcc/testsuite/g++.dg",
    // The other folders need sanitizers, coverage, OpenMP, isl or a debugger.
    finder: r"grep -rlE '\{\s+dg-do\s+run' --include='*.C' * | grep -vE '^([a-z]+san|gcov|gomp|graphite|guality)/'",
    goal: Goal::Run,
    options: &[],
    standards: &["20", "23", "26", "17", "14", "11", "98"],
    one_in: |_, _| 3,
    quick: 16,
    least: [430, 470],
};

pub const LIBRARY: Suite = Suite {
    name: "libstdc++",
    folder: "libstdc++-v3/testsuite",
    // Those with `_xin` read a terminal.
    finder: r"grep -rLE '\{\s+dg-do\s+(compile|link|preprocess|assemble)' --include='*.cc' \
        [0-9]* abi backward decimal experimental ext special_functions std tr1 tr2 | grep -vE '_xin|performance|/simd/'",
    goal: Goal::Run,
    options: &["-DLOCALEDIR=\".\""],
    standards: &["17", "20", "23", "26", "14", "11", "98"],
    one_in: |target, folder| match folder {
        // These have most of what a freestanding library can run.
        "20_util" | "24_iterators" | "25_algorithms" | "std" if !target.is_hosted => 6,
        "18_support" | "29_atomics" | "30_threads" => 6,
        _ => 32,
    },
    quick: 24,
    least: [125, 180],
};

impl Suite {
    pub fn folder(&self, target: &Target) -> PathBuf {
        archive::unpacked(target).join(self.folder)
    }

    /// In order, by their paths within the suite.
    pub fn programs(&self, target: &Target) -> Vec<String> {
        let found = outcome(Command::new("sh").args(["-ec", self.finder]).current_dir(self.folder(target))).passed();
        let mut names: Vec<_> = found.lines().map(String::from).collect();
        names.sort();
        names
    }

    /// Each top folder has its share, which begins with its first program.
    pub fn whole_run(&self, target: &Target, programs: &[String]) -> Vec<String> {
        let top = |name: &str| name.split_once('/').map_or("", |(folder, _)| folder).to_owned();
        let folders = programs.chunk_by(|one, other| top(one) == top(other));
        folders.flat_map(|names| names.iter().step_by((self.one_in)(target, &top(&names[0])))).cloned().collect()
    }

    /// What the program and its `.x` file ask for.
    pub fn read(&self, target: &Target, name: &str, flags: &[&str]) -> Result<Test, String> {
        let path = self.folder(target).join(name);
        let top = archive::unpacked(target).join("gcc/testsuite");
        let source =
            String::from_utf8_lossy(&std::fs::read(&path).unwrap()).replace("${srcdir}", top.to_str().unwrap());
        // It would name the build folder of libatomic.
        let source = source.replace("[atomic_link_flags [get_multilibs]]", "");
        let Torture { canonical_triple: triple, stack_size, .. } = target.torture;
        let board = Board { triple, stack_size, fact: &|name| facts::holds(target, name) };
        let read = |defaults: &[&str], standard: &[&str]| {
            let mut test = Test::new(self.goal, &[flags, self.options, standard].concat(), defaults);
            test.read_directives(&source, &board)?;
            if let Ok(script) = std::fs::read_to_string(path.with_extension("x")) {
                test.read_script(&script, &board)?;
            }
            Ok::<_, String>(test)
        };

        let is_strict = self.name == LANGUAGE.name && !source.contains("dg-options");
        let mut test = None;
        for version in self.standards {
            let taken = test.insert(match is_strict {
                true => read(&["-Wno-long-long"], &[&format!("-std=c++{version}")])?,
                false => read(&[], &[&format!("-std=gnu++{version}")])?,
            });
            if !taken.is_left_out {
                break;
            }
        }
        let mut test = test.map_or_else(|| read(&[], &[]), Ok)?;
        if self.name == BUILTINS.name {
            test.more_sources = vec![name.replace(".c", "-lib.c"), "lib/main.c".into()];
        }
        if self.name == LANGUAGE.name && name.starts_with("coroutines/") {
            test.given.push("-fcoroutines".into());
        }
        // The assembler must take all that GCC writes, but a program's own assembly may be nonsense.
        if test.goal == Goal::Compile && !source.contains("asm") {
            test.goal = Goal::Assemble;
        }
        Ok(test)
    }
}
