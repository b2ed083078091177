//! The tests with expected output in GHC's `libraries/base/tests`. `docs/conformance.md` describes the method.

use crate::common::torture::PROGRAMS;
use crate::prelude::*;
use kiln_test::dejagnu::matches;
use rayon::prelude::*;
use regex::Regex;
use std::fs;
use std::path::{Path, PathBuf};

const QUICK_ONE_IN: usize = 24;

/// What a folder's `all.T` says of one test.
struct Test {
    /// From the suite's top.
    name: String,
    folder: PathBuf,
    description: String,
}

impl Test {
    fn all(suite: &Path) -> Vec<Self> {
        let files =
            walkdir::WalkDir::new(suite).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
        let expected = files.filter(|path| path.extension().is_some_and(|extension| extension == "stdout"));
        expected.map(|path| Self::read(suite, &path.with_extension(""))).collect()
    }

    fn read(suite: &Path, path: &Path) -> Self {
        let (folder, stem) = (path.parent().unwrap(), path.file_name().unwrap().to_str().unwrap());
        let list = format!("\n{}", fs::read_to_string(folder.join("all.T")).unwrap()).replace('"', "'");
        let description = match list.contains(&format!("enum_test('{stem}')")) {
            true => "compile_and_run, ['-F -pgmF ./enum_processor.py'])",
            false => list.split("\ntest(").find(|entry| entry.starts_with(&format!("'{stem}'"))).unwrap_or_default(),
        };
        let name = path.strip_prefix(suite).unwrap().to_str().unwrap().into();
        Self { name, folder: folder.into(), description: description.into() }
    }

    fn setting(&self, pattern: &str) -> Option<&str> {
        Regex::new(pattern).unwrap().captures(&self.description).map(|found| found.get(1).unwrap().as_str())
    }

    fn stem(&self) -> &str {
        self.name.rsplit('/').next().unwrap()
    }

    fn script(&self) -> String {
        let stem = self.stem();
        if self.description.contains("makefile_test") {
            let goal = self.setting(r"makefile_test, *\['([^']*)'").unwrap_or(stem);
            return format!("sed -i /^include/d Makefile; make -s {goal} TEST_HC=$PWD/hc");
        }
        let flags = self.setting(r"compile_and_run,\s*\[(?:'[^']*',\s*)?'([^']*)'\]").unwrap_or_default();
        let threaded = if self.description.contains("only_ways(['threaded1'])") { "-threaded" } else { "" };
        let prefix = self.setting(r"cmd_prefix\('([^']*)'").unwrap_or_default();
        let arguments = self.setting(r"extra_run_opts\('([^']*)'").unwrap_or_default();
        let input = self.setting(r"set_stdin\('([^']*)'").map_or(format!("{stem}.stdin"), str::to_owned);
        format!(
            "./hc -v0 -w -rtsopts {threaded} {flags} {stem} -o {stem}
            [ ! -e {input} ] || exec <{input}
            {prefix} ./{stem} {arguments}"
        )
    }

    fn failure(&self, bundle: &Bundle) -> Option<String> {
        let desk = bundle.desk();
        outcome(
            desk.command("cp")
                .arg("-R")
                .arg(self.folder.join("."))
                .arg(checkout!("tests/targets/common/haskell/programs/hc"))
                .arg("."),
        )
        .passed();
        let mut command = desk.command("timeout");
        command.args(["600", "sh", "-ec", &format!("chmod +x hc\n{}", self.script())]);
        command.env("T", bundle.target.triple).env("STEM", self.stem().trim_end_matches(".thr"));
        let output = command.env("LC_ALL", "C.UTF-8").output().unwrap();

        let number = |pattern| self.setting(pattern).map(|digits| digits.parse::<i32>().unwrap());
        let status = number(r"signal_exit_code\((\d+)").map(|signal| 128 + signal).or(number(r"exit_code\((\d+)"));
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace('\r', "").trim_end().to_owned();
        let (printed, expected) =
            (text(&output.stdout), text(&fs::read(desk.path(&format!("{}.stdout", self.stem()))).unwrap()));
        if output.status.code() != Some(status.unwrap_or(0)) {
            return Some(format!("{}: {:.600}", output.status, text(&output.stderr)));
        }
        let differing = printed.lines().zip(expected.lines()).find(|(printed, expected)| printed != expected);
        (printed != expected).then(|| format!("its output differs, first at {differing:?}"))
    }
}

fn assert_passes(bundle: &Bundle, one_in: usize) {
    let desk = bundle.desk();
    let archive = super::fetched(bundle, "ghc_");
    let mut unpack = desk.command("tar");
    outcome(unpack.args(["-xf", &archive, "--strip-components=3", "--wildcards", "*/libraries/base/tests"])).passed();
    let mut tests = Test::all(&desk.path("tests"));
    let total = tests.len();

    let lines = include_str!("excluded.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let excluded = Vec::from_iter(lines.map(|line| line.split_once(": ").expect("each has a reason").0));
    assert!(excluded.iter().all(|name| tests.iter().any(|test| test.name == *name)));
    assert!(total > 150 && excluded.len() * 20 <= total, "at least 95% must run");
    match PROGRAMS.get().map(|patterns| patterns.into_string().unwrap()) {
        Some(patterns) => tests.retain(|test| patterns.split_whitespace().any(|pattern| matches(pattern, &test.name))),
        None => tests = tests.into_iter().filter(|test| !excluded.contains(&&*test.name)).step_by(one_in).collect(),
    }

    assert!(!tests.is_empty(), "no test has such a name");
    let judge = |test: &Test| Some(format!("{}: {}", test.name, test.failure(bundle)?));
    let failures: Vec<_> = tests.par_iter().with_max_len(1).filter_map(judge).collect();
    let (passed, failed) = (tests.len() - failures.len(), failures.len());
    println!("base's tests: {passed} passed, {failed} failed, {} excluded, of {total}", excluded.len());
    assert!(failures.is_empty(), "{}\nhelp: to run only some, set {} to their names", failures.join("\n"), PROGRAMS.0);
}

#[apply(trial)]
#[needs(With("ghc"))]
fn base_passes_a_quick_run(bundle: &Bundle) {
    assert_passes(bundle, QUICK_ONE_IN);
}

#[apply(trial)]
#[needs(With("ghc"), Exhaustive)]
fn base_passes_a_whole_run(bundle: &Bundle) {
    assert_passes(bundle, 1);
}
