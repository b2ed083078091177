//! Haskell programs, against what the boot compiler makes of them for this machine.

mod base;
mod tools;

use crate::common::linux::linking::is_dynamic;
use crate::prelude::*;
use std::path::PathBuf;

/// The path of the component's source archive whose name begins so.
fn fetched(bundle: &Bundle, name: &str) -> String {
    let report = outcome(kiln().args(["fetch", bundle.target.name, "--with", "ghc", "--json"])).passed();
    let sources: Vec<serde_json::Value> = serde_json::from_str(&report).unwrap();
    let source = sources.iter().find(|source| source["file"].as_str().unwrap().starts_with(name)).unwrap();
    source["path"].as_str().unwrap().into()
}

/// Of a short step, which a bundle from a cache may have done without.
fn artifact(bundle: &Bundle, name: &str) -> PathBuf {
    let ask = |words: &[&str]| outcome(kiln().args(words).args([bundle.target.name, "--with", "ghc"])).passed();
    ask(&["build", "--step", name]);
    let plan: serde_json::Value = serde_json::from_str(&ask(&["plan", "--json"])).unwrap();
    let step = plan["steps"].as_array().unwrap().iter().find(|step| step["name"] == name).unwrap();
    let store = bundle.archive.ancestors().nth(3).unwrap();
    store.join("artifacts").join(step["key"].as_str().unwrap()).join("tree")
}

fn desk_with_programs(bundle: &Bundle) -> Desk {
    let desk = bundle.desk();
    outcome(desk.command("cp").args(["-R", checkout!("tests/targets/common/haskell/programs/."), "."])).passed();
    desk
}

/// `sources` are given to both compilers. Each of `ways` has GHC's flags, and the program's arguments.
#[track_caller]
fn assert_gives_the_hosts_results(bundle: &Bundle, sources: &str, ways: &[(&str, &str)]) {
    let desk = desk_with_programs(bundle);
    let mut host = desk.command(artifact(bundle, "ghc-boot").join("build-only/ghc-boot/bin/ghc"));
    host.env("DEPS", artifact(bundle, "gmp")).args(["-outputdir", "host", "-o", "native"]).args(sources.split(' '));
    outcome(&mut host).passed();
    let expected = desk.shell("./native").passed();
    assert!(expected.ends_with("done\n"), "{expected}");

    for (flags, arguments) in ways {
        // Ways that differ only in the link share their objects.
        let level = flags.split(' ').next().unwrap();
        desk.tools(&format!("$T-ghc -v0 -rtsopts -outputdir obj{level} {flags} {sources} -o program.elf")).passed();
        let printed = desk.tools(&format!("$T-run program.elf {arguments}")).passed();
        for (printed, expected) in printed.lines().zip(expected.lines()) {
            assert_eq!(printed, expected, "{flags} {arguments}");
        }
        assert_eq!(printed.len(), expected.len(), "{flags} {arguments}");
    }
    desk.tools("kiln check --target $TARGET program.elf").passed();
    assert!(!is_dynamic(&desk, "program.elf"));
}

const LEVELS: &[(&str, &str)] = &[("-O0", ""), ("-O", "")];
const RUN_TIMES: &[(&str, &str)] = &[
    ("-O0", ""),
    ("-O0", "+RTS -c -A64k"),
    ("-O0 -threaded", "+RTS -c -A64k"),
    ("-O", ""),
    ("-O", "+RTS -c -A64k"),
    ("-O -threaded", ""),
    ("-O -threaded", "+RTS -c -A64k"),
];

#[apply(trial)]
#[needs(With("ghc"))]
fn numbers_are_the_hosts(bundle: &Bundle) {
    assert_gives_the_hosts_results(bundle, "Numbers.hs", LEVELS);
}

#[apply(trial)]
#[needs(With("ghc"))]
fn calls_cross_to_c_and_back(bundle: &Bundle) {
    assert_gives_the_hosts_results(bundle, "Calls.hs calls.c", RUN_TIMES);
}

#[apply(trial)]
#[needs(With("ghc"))]
fn exceptions_threads_and_transactions_outlast_each_collector(bundle: &Bundle) {
    assert_gives_the_hosts_results(bundle, "Runtime.hs", RUN_TIMES);
}

#[apply(trial)]
#[needs(With("ghc"))]
fn the_libraries_give_the_hosts_results(bundle: &Bundle) {
    assert_gives_the_hosts_results(bundle, "Libraries.hs", &[("-O0", ""), ("-O -threaded", "")]);
}
