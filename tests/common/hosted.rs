//! What holds for each toolchain with whole C and C++ libraries.

use crate::desk::{BUNDLE, Desk, program};
use crate::movable;

pub fn assert_cxx_agrees_with_the_host(desk: &Desk, compiler: &str) {
    let native = format!("c++ -std=c++20 {:?} -o native; ./native", program("runtime.cpp"));
    let expected = desk.shell(&native).passed();
    for level in ["-O0", "-O2"] {
        desk.compile_with(compiler, "runtime.cpp", &["-std=c++23", level]);
        assert_eq!(desk.run(&[]).passed(), expected, "{level}");
        desk.tools("kiln check --target $TARGET program.elf").passed();
    }
}

#[test]
#[ignore = "needs the toolchain"]
fn gccs_cxx_agrees_with_the_host() {
    assert_cxx_agrees_with_the_host(&Desk::new(), "g++");
}

#[test]
#[ignore = "needs the toolchain, and user namespaces"]
fn it_is_static_and_works_alone_in_a_root() {
    movable::assert_readelf_finds_only_static_programs(&BUNDLE);
    movable::assert_links_cxx23_with_lto_across_an_archive(&BUNDLE);
}

#[test]
#[ignore = "needs the toolchain"]
fn a_random_device_gives_numbers() {
    let desk = Desk::new();
    desk.write("main.cpp", "#include <random>\nint main() { std::random_device device; return device() == device(); }");
    desk.tools("$T-g++ main.cpp -o program.elf; $T-run program.elf").passed();
}

#[test]
#[ignore = "needs the toolchain"]
fn a_program_gets_its_arguments() {
    let desk = Desk::new();
    desk.write(
        "main.c",
        "#include <stdio.h>\nint main(int n, char **words) { while (*++words) puts(*words); return n; }",
    );
    let ran = desk.tools("$T-gcc main.c -o program.elf; $T-run program.elf 'a b' '' --timeout");
    assert_eq!((ran.status, &*ran.stdout), (Some(4), "a b\n\n--timeout\n"), "{}", ran.stderr);
}
