//! Clang beside GCC.

use crate::hosted::assert_cxx_agrees_with_the_host;
use crate::movable::{self, BareRoot};
use crate::support::{Desk, WITH_LLVM};

#[test]
#[ignore = "needs the toolchain with LLVM, and user namespaces"]
fn llvm_is_static_and_works_alone_in_a_root() {
    movable::assert_readelf_finds_only_static_programs(&WITH_LLVM);
    let root = BareRoot::new(&WITH_LLVM);
    root.run("clang++ -std=c++23 -O2 -flto digits.cpp main.cpp -o program.elf");
    root.assert_program_works();
}

#[test]
#[ignore = "needs the toolchain with LLVM"]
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

#[test]
#[ignore = "needs the toolchain with LLVM"]
fn llvms_cxx_agrees_with_the_host() {
    assert_cxx_agrees_with_the_host(&Desk::with(&WITH_LLVM), "clang++");
}
