//! The C library, judged by the host's wherever the two must agree.

use crate::support::{Desk, INT_SIZES};

fn agrees_with_the_host(name: &str, flags: &[&str]) {
    let desk = Desk::new();
    let expected = desk.on_host(name);
    for int_size in INT_SIZES {
        // Or the compiler would work out many of the results itself.
        desk.compile(name, &[int_size, flags, &["-fno-builtin"]].concat());
        println!("{int_size:?}");
        desk.assert_prints(&expected);
    }
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn printf_of_integers_and_text_agrees_with_the_host() {
    agrees_with_the_host("libc/printf-integers.c", &[]);
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn printf_of_floats_agrees_with_the_host() {
    agrees_with_the_host("libc/printf-floats.c", &["-u", "_printf_float"]);
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn memory_string_and_character_functions_agree_with_the_host() {
    agrees_with_the_host("libc/strings.c", &[]);
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn parsing_sorting_and_jumping_agree_with_the_host() {
    agrees_with_the_host("libc/stdlib.c", &[]);
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn the_heap_keeps_its_blocks_and_gets_them_all_back() {
    let desk = Desk::new();
    for int_size in INT_SIZES {
        desk.compile("libc/heap.c", &[int_size, &["-fno-builtin"]].concat());
        assert_eq!(desk.run(&[]).passed(), "sound\n");
    }
}
