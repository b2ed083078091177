//! The component `go`.

mod conformance;
pub mod console;
mod workflow;

use crate::prelude::*;

const PROGRAMS: &str = checkout!("tests/targets/common/go/programs");
const RUN: &str = "kiln run --target $TARGET --timeout 900";

impl Desk {
    /// Runs a script with no network, and none of this user's settings for Go. All tests share one build cache.
    pub fn with_go(&self, script: &str) -> Outcome {
        let cache = concat!(env!("CARGO_TARGET_TMPDIR"), "/go-cache");
        self.tools(&format!(
            "export GOCACHE='{cache}' GOENV=$PWD/go.env GOPATH=$PWD/gopath GOPROXY=off GOFLAGS=
            unset GOGC GOMEMLIMIT GOMAXPROCS\n{script}"
        ))
    }
}

/// With that one of the programs as `program.elf`, which `kiln check` passes.
pub fn desk_with(bundle: &Bundle, name: &str) -> Desk {
    let desk = bundle.desk();
    let build = format!("go build -C '{PROGRAMS}' -buildvcs=false -ldflags=-w -o \"$PWD/program.elf\" ./{name}");
    desk.with_go(&format!("{build}; kiln check --target $TARGET program.elf")).passed();
    desk
}

#[track_caller]
fn assert_cases_pass(desk: &Desk, cases: &[&str]) {
    for case in cases {
        assert_eq!(desk.tools(&format!("{RUN} program.elf {case}")).passed(), "done\n", "{case}");
    }
}

/// A console has one stream.
#[track_caller]
fn assert_dies(desk: &Desk, case: &str, words: &[&str]) {
    let ended = desk.tools(&format!("{RUN} program.elf {case} 2>&1"));
    assert!(ended.status == Some(2) && words.iter().all(|words| ended.stdout.contains(words)), "{ended:#?}");
}

#[apply(trial)]
#[needs(With("go"))]
fn the_language_and_its_runtime_are_right(bundle: &Bundle) {
    let desk = desk_with(bundle, "runtime");
    assert_cases_pass(&desk, &["language", "floats", "nil", "channels", "fairness", "garbage"]);
    assert_dies(&desk, "deadlock", &["fatal error: all goroutines are asleep - deadlock!"]);
    assert_dies(&desk, "panic", &["nil pointer dereference", "runtime/main.go:"]);
}

#[apply(trial)]
#[needs(With("go"))]
fn os_reaches_the_files_the_arguments_and_the_status(bundle: &Bundle) {
    let desk = desk_with(bundle, "runtime");
    desk.write("given.txt", "from the host\n");
    assert_cases_pass(&desk, &["files"]);
    assert_eq!(desk.shell("ls; cat made.txt").passed(), "given.txt\nmade.txt\nprogram.elf\n01ab4567!");
    let ended = desk.tools(&format!("{RUN} program.elf -- arguments 'two words' '' -x"));
    assert_eq!((ended.status, &*ended.stdout), (Some(42), "[\"two words\" \"\" \"-x\"]\n"));
}

#[apply(trial)]
#[needs(With("go"))]
fn go_and_c_call_each_other(bundle: &Bundle) {
    assert_cases_pass(&desk_with(bundle, "calling"), &["values", "threads"]);
}

#[apply(trial)]
#[needs(With("go"))]
fn the_benchmark_gives_cs_results_and_the_consoles_meet_their_goals(bundle: &Bundle) {
    let desk = desk_with(bundle, "benchmark");
    let go = desk.tools(&format!("{RUN} program.elf")).passed();
    let source = format!("{}/benchmark/benchmark.c", kiln_test::clr::FOLDER);
    let c = desk.tools(&format!("$T-gcc -O2 '{source}' -lm -o c.elf; {RUN} c.elf")).passed();
    assert_eq!([&go, &c].map(|printed| printed.lines().count()), [4; 2]);
    for ((go, c), limit) in go.lines().zip(c.lines()).zip([f64::INFINITY, 2.0, 2.0, 2.0]) {
        let [(result, time), (cs, faster)] = [go, c].map(|line| line.rsplit_once(' ').unwrap());
        let ratio = time.parse::<f64>().unwrap() / faster.parse::<f64>().unwrap();
        println!("{result}: {ratio:.2} times C's time");
        // C's floats do not follow IEEE 754 on the PlayStation 2.
        assert!(result == cs || bundle.target.name == "ps2" && result.starts_with("n-body"), "C has {cs}");
        // Only a simulator's times repeat.
        assert!(bundle.target.screen.is_none() || ratio <= limit, "{result}");
    }
}
