//! A key holds only what can change its step.

use super::{MANIFEST, RECIPE};
use crate::lab::Lab;
use std::collections::{BTreeMap, BTreeSet};

pub const EVERYTHING: [&str; 5] = [
    "m68k-linux --with gdb,ghc,gmp,libffi,rust,zlib",
    "megadrive --with gdb,rust",
    "omega2 --with clr,gdb,ghc,gmp,go,jit,libffi,llvm,rust,zlib",
    "ps2 --with clr,gdb,go,iop,jit,llvm,rust",
    "psp --with clr,gdb,go,jit,llvm,rust",
];

/// By `TARGET/STEP`, or by `STEP` alone for a shared one.
fn all_keys(lab: &Lab) -> BTreeMap<String, String> {
    let steps = EVERYTHING.map(|words| lab.json(&format!("plan {words}"))["steps"].take());
    let entry = |step: &serde_json::Value| {
        let parts = Vec::from_iter(["target", "name"].into_iter().filter_map(|field| step[field].as_str()));
        (parts.join("/"), step["key"].to_string())
    };
    steps.iter().flat_map(|steps| steps.as_array().unwrap()).map(entry).collect()
}

/// The steps of every target that get another key when these built-in files are edited.
fn rebuilt_after(files: &[&str], edit: impl Fn(String) -> String) -> BTreeSet<String> {
    let lab = Lab::running("true");
    let before = all_keys(&lab);
    for file in files {
        lab.write(
            &format!("catalog/{file}"),
            edit(std::fs::read_to_string(format!("{}/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()),
        );
    }
    all_keys(&lab).into_iter().filter(|(step, key)| before[step] != *key).map(|(step, _)| step).collect()
}

fn one_more_line(text: String) -> String {
    text + "\n"
}

fn another_change(patch: String) -> String {
    patch + "--- /dev/null\n+++ b/new\n@@ -0,0 +1 @@\n+text\n"
}

fn targets(steps: &BTreeSet<String>) -> Vec<&str> {
    Vec::from_iter(BTreeSet::from_iter(steps.iter().map(|step| step.split('/').next().unwrap())))
}

#[test]
fn prose_templates_and_examples_are_in_no_key() {
    let files = [
        "patches/gcc/m68k-pcrel-wide-operands.patch",
        "patches/llvm/7-psp.patch",
        "sdk/common/templates/c/gitignore",
        "sdk/common/templates/c++/Makefile",
        "sdk/linux/templates/c/src/main.c",
        "sdk/megadrive/examples/blocks/src/main.cpp",
        "sdk/ps2/examples/orbits/src/main.c",
        "sdk/psp/templates/c/src/main.c",
        "sdk/rust/templates/no-std/src/main.rs",
        "sdk/clr/examples/bricks/src/Game.cs",
    ];
    assert_eq!(rebuilt_after(&files, |text| format!("More words.\n{text}")), BTreeSet::new());
}

#[test]
fn a_file_for_one_target_changes_no_key_of_another() {
    let files = [
        "cpus/allegrex.txt",
        "cpus/68000.txt",
        "sdk/clr/runtime/psp.c",
        "sdk/psp/include/psp.h",
        "sdk/rust/kiln-rt/src/psp/pad.rs",
        "sdk/rust/system/glue/psp.c",
        "tools/assets/psp/console.c",
        "tools/rust/targets/psp.json",
        "tools/simulator/psp/core.c",
    ];
    assert_eq!(targets(&rebuilt_after(&files, one_more_line)), ["psp"]);
}

#[test]
fn a_patch_to_gcc_spares_binutils_and_other_processors() {
    let steps = rebuilt_after(&["patches/gcc/m68k-pcrel-wide-operands.patch"], another_change);
    assert_eq!(targets(&steps), ["m68k-linux", "megadrive"]);
    let steps = rebuilt_after(&["patches/gcc/no-manual-check.patch"], another_change);
    assert!(steps.contains("psp/gcc") && !steps.iter().any(|step| step.ends_with("binutils")), "{steps:?}");
}

#[test]
fn nothing_is_built_again_for_a_simulator_or_a_packer() {
    let steps = rebuilt_after(&["tools/simulator/cpu.c", "tools/packing/files.h"], one_more_line);
    assert_eq!(
        Vec::from_iter(steps.iter().filter(|step| !step.ends_with("/project-tools"))),
        ["dvp-as", "irx-pack", "megadrive-pack", "omega2/ipk-pack", "ps2/simulator", "psp-pack", "psp/simulator"]
    );
}

#[test]
fn an_sdk_edit_spares_the_compiler() {
    let steps = rebuilt_after(&["sdk/megadrive/include/md/pad.h"], one_more_line);
    assert_eq!(Vec::from_iter(steps), ["megadrive/megadrive-sdk", "megadrive/rust-system"]);
    let steps = rebuilt_after(&["sdk/megadrive/include/errno.h"], one_more_line);
    let libraries = ["megadrive-libm", "megadrive-libstdcxx", "megadrive-sdk", "rust-system"];
    assert_eq!(Vec::from_iter(steps), libraries.map(|step| format!("megadrive/{step}")));
}

#[test]
fn rust_the_jit_and_the_clr_need_no_clang() {
    let steps = Lab::running("true").planned("psp --with clr,jit,rust", "key");
    assert!(steps.contains_key("llc") && !steps.contains_key("llvm"), "{steps:?}");
}

#[test]
fn ghc_is_shared_and_its_libraries_outlast_an_edit_to_the_sdk_or_the_run_time_system() {
    let steps = rebuilt_after(&["sdk/linux/sync.c", "recipes/ghc-rts/Makefile"], one_more_line);
    let of_ghc = Vec::from_iter(steps.iter().filter(|step| step.contains("ghc")));
    assert_eq!(of_ghc, ["m68k-linux/ghc-rts", "m68k-linux/ghc-target", "omega2/ghc-rts", "omega2/ghc-target"]);
    let steps = rebuilt_after(&["patches/ghc/c-values.patch"], another_change);
    assert!(steps.contains("ghc") && !steps.contains("ghc-tools"), "{steps:?}");
    // This patch is on a borrowed source.
    let steps = rebuilt_after(&["patches/ghc/bytestring-halves.patch"], another_change);
    assert!(steps.contains("omega2/ghc-libraries") && !steps.contains("omega2/ghc-base"), "{steps:?}");
}

#[test]
fn go_is_shared_needs_no_llvm_and_outlasts_an_edit_to_what_surrounds_it() {
    let steps = Lab::running("true").planned("psp --with go", "key");
    assert!(steps.contains_key("go") && !steps.contains_key("llc"), "{steps:?}");
    let steps = rebuilt_after(&["patches/go/console-code.patch"], another_change);
    assert_eq!(Vec::from_iter(steps), ["go"]);
    let files = ["sdk/go/system/calls.c", "sdk/go/packages/pad/pad.go", "tools/go/go.sh"];
    assert_eq!(
        Vec::from_iter(rebuilt_after(&files, one_more_line)),
        ["go-packages", "omega2/go-driver", "ps2/go-driver", "ps2/go-system", "psp/go-driver", "psp/go-system"]
    );
}

#[test]
fn a_folder_gives_only_what_its_recipe_takes() {
    let lab = Lab::new();
    for file in ["a.c", "b.c", "a.h", "inner/c.c", "inner/d.c", "start/main.c"] {
        lab.write(&format!("catalog/sdk/toy/{file}"), "");
    }
    lab.manifest("toy", &["one"], "templates.c = [\"sdk/toy/start\"]");
    let list = "cd ../src; find . -type f | sort | xargs >$OUT/files";
    lab.recipe("one", "sources.src = { folder = \"sdk/toy\", omit = [\"inner\", \"b.*\"] }", list);
    assert_eq!(lab.built("files"), "./a.c ./a.h\n");
    lab.recipe("one", "sources.src = { folder = \"sdk/toy\", only = [\"*.c\", \"inner\"], omit = [\"*/d.c\"] }", list);
    assert_eq!(lab.built("files"), "./a.c ./b.c ./inner/c.c\n");
}

#[test]
fn the_way_a_file_is_saved_is_not_in_the_key() {
    let lab = Lab::running("echo 1\necho 2");
    let key = lab.json("plan toy")["key"].clone();
    lab.edit(RECIPE, "version = \"1\"\nlicense = \"MIT\"", "license='MIT' # comment\n\n  version = \"1\"");
    lab.edit(RECIPE, "A test", "Other words");
    for file in [RECIPE, MANIFEST] {
        lab.edit(file, "description", "\u{feff}# comment\ndescription");
        lab.edit(file, "\n", "\r\n");
    }
    assert_eq!(lab.json("plan toy")["key"], key);
    lab.edit(RECIPE, "echo 2", "echo 3");
    assert_ne!(lab.json("plan toy")["key"], key);
}

#[test]
fn routes_are_not_in_the_key() {
    let lab = Lab::unpacking("a.tar", b"bytes", "urls = [\"http://127.0.0.1:1/a\"]");
    let key = lab.json("plan toy")["steps"][0]["key"].clone();
    lab.edit(RECIPE, ":1/a", ":1/b");
    assert_eq!(lab.json("plan toy --mirror elsewhere")["steps"][0]["key"], key);
}
