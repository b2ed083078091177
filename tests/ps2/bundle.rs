//! The bundles as a whole.

use crate::movable::{self, BareRoot};
use crate::support::{BUNDLE, Desk, WITH_LLVM};

#[test]
#[ignore = "needs the PlayStation 2 toolchain and user namespaces"]
fn it_is_static_and_works_alone_in_a_root() {
    movable::assert_readelf_finds_only_static_programs(&BUNDLE);
    movable::assert_links_cxx23_with_lto_across_an_archive(&BUNDLE);
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain with LLVM, and user namespaces"]
fn llvm_is_static_and_works_alone_in_a_root() {
    movable::assert_readelf_finds_only_static_programs(&WITH_LLVM);
    let root = BareRoot::new(&WITH_LLVM);
    root.run("clang++ -std=c++23 -O2 -flto digits.cpp main.cpp -o program.elf");
    root.assert_program_works();
}

#[test]
#[ignore = "needs the PlayStation 2 toolchain with LLVM"]
fn llvm_needs_no_other_flag_and_agrees_with_gcc_on_types() {
    let desk = Desk::with(&WITH_LLVM);
    std::fs::copy(crate::support::program("types.c"), desk.path("types.c")).unwrap();
    let printed = |compiler| {
        assert_eq!(desk.tools(&format!("$T-{compiler} types.c -o program.elf 2>&1")).passed(), "");
        desk.run(&[]).passed()
    };
    let gcc = printed("gcc");
    assert!(gcc.contains("long double: 8 8 long double\n"), "{gcc}");
    assert_eq!(printed("clang"), gcc);
}
