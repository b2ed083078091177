//! The commands around GHC: projects, cabal, ghc-pkg and hsc2hs.

use super::desk_with_programs;
use crate::common::movable::BareRoot;
use crate::prelude::*;

/// With no settings of its own, cabal would ask a public server for its index.
const NO_REPOSITORY: &str = "export CABAL_DIR=$PWD/cabal-home CABAL_CONFIG=$PWD/cabal-settings; : >cabal-settings";

#[apply(trial)]
#[needs(With("ghc"))]
fn a_new_project_runs_by_make_and_by_cabal(bundle: &Bundle) {
    let desk = bundle.desk();
    let made = desk.tools("kiln new 'my_game 2' --target $TARGET --lang haskell; cd my*; make -s run").passed();
    assert!(made.ends_with("Hello from my_game-2!\n"), "{made}");
    let script = "cd my*; kiln exec -- cabal build --offline >&2
        kiln run \"$(find dist-newstyle -type f -name program)\"";
    assert_eq!(desk.tools(&format!("{NO_REPOSITORY}; {script}")).passed(), "Hello from my_game-2!\n");
}

#[apply(trial)]
#[needs(With("ghc"))]
fn cabal_builds_a_library_with_c_and_hsc(bundle: &Bundle) {
    let script = "cd package; cabal build --offline --with-compiler=$T-ghc >&2
        $T-run \"$(find dist-newstyle -type f -name layout)\"";
    let printed = desk_with_programs(bundle).tools(&format!("{NO_REPOSITORY}; {script}")).passed();
    assert_eq!(printed, "(True,True,0,-5,81985529216486895,-77,\"\\233\")\n");
}

#[apply(trial)]
#[needs(With("ghc"))]
fn hsc2hs_needs_no_option(bundle: &Bundle) {
    let script = "cd package; $T-hsc2hs -I. Layout.hsc; $T-ghc -v0 -i. app/Main.hs layout.c -o main; $T-run main";
    let printed = desk_with_programs(bundle).tools(script).passed();
    assert_eq!(printed, "(True,True,0,-5,81985529216486895,-77,\"\\233\")\n");
}

#[apply(trial)]
#[needs(With("ghc"))]
fn ghc_pkg_lists_sound_packages_and_no_warning(bundle: &Bundle) {
    let desk = bundle.desk();
    let listed = desk.tools("$T-ghc-pkg list --simple-output --names-only 2>&1; $T-ghc-pkg check 2>&1").passed();
    assert_eq!(listed.lines().count(), 1, "{listed}");
    for name in "base containers bytestring text mtl stm time directory process".split(' ') {
        assert!(listed.split_whitespace().any(|listed| listed == name), "{name}");
    }
}

#[apply(trial)]
#[needs(With("ghc"))]
fn alone_in_a_root_it_compiles_literate_haskell_with_cpp(bundle: &Bundle) {
    let root = BareRoot::new(bundle);
    root.0.write("root/work/Main.lhs", "> main = putStrLn (show (TWICE * 123456) ++ \" x\")\n");
    // GHC finds its folder through /proc, which the root lacks.
    root.0.shell("mkdir -p root/proc/self; ln -s '/My Games/lib/ghc/bin/ghc' root/proc/self/exe").passed();
    root.run("ghc -XCPP -DTWICE=2 Main.lhs -o program.elf");
    root.assert_program_works();
    assert_eq!(root.run("ghc-pkg field mtl name --simple-output"), "mtl\n");
    root.0.write("root/work/Size.hsc", "size = #{size int}\n");
    root.run("hsc2hs Size.hsc");
    root.0.shell("grep 'size = (4)' root/work/Size.hs").passed();
}

#[apply(trial)]
#[needs(With("ghc"))]
fn what_needs_an_interpreter_is_refused_plainly(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write("Splice.hs", "{-# LANGUAGE TemplateHaskell #-}\nmain = print $([| 1 |])\n");
    let said = desk.tools("$T-ghc Splice.hs").failed_with("cannot run Template Haskell");
    assert!(said.contains("Splice.hs:2:"), "{said}");
    desk.tools("$T-ghc -fexternal-interpreter Splice.hs").failed_with("has no interpreter");
    desk.tools("$T-ghc --interactive").failed_with("has no GHCi");
    desk.tools("$T-ghc -e 1").failed_with("has no GHCi");
}
