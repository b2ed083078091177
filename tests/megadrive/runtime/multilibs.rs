//! Each multilib links with no other flag, and does what its flags say.

use crate::support::{Desk, INT_SIZES, MULTILIBS, program};

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn hello_needs_no_other_flag() {
    let desk = Desk::new();
    std::fs::copy(program("runtime/hello.c"), desk.path("hello.c")).unwrap();
    for compiler in ["m68k-elf-gcc", "m68k-elf-g++"] {
        for flags in MULTILIBS {
            let linked = desk.shell(&format!("{compiler} {} hello.c -o program.elf 2>&1", flags.join(" ")));
            assert_eq!(linked.passed(), "", "{compiler} {flags:?}");
            assert_eq!(desk.run(&[]).passed(), "hello\n", "{compiler} {flags:?}");
        }
    }
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn variables_are_in_reach() {
    let desk = Desk::new();
    for flags in MULTILIBS {
        desk.compile("runtime/globals.c", flags);
        assert_eq!(desk.run(&[]).passed(), "1000001 142857\n", "{flags:?}");
    }
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn mshort_passes_16_bits_to_printf_and_libgcc() {
    let desk = Desk::new();
    for flags in MULTILIBS {
        desk.compile("runtime/int-size.c", flags);
        let expected = match flags.contains(&"-mshort") {
            true => "2 bytes: ffff 0 -5, 16 ones, 15 zeros, 1024\n",
            false => "4 bytes: ffffffff 65536 -5, 32 ones, 31 zeros, 1024\n",
        };
        assert_eq!(desk.run(&[]).passed(), expected, "{flags:?}");
    }
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn libgcc_calculates_as_the_host_does() {
    let desk = Desk::new();
    let expected = desk.on_host("runtime/arithmetic.c");
    for flags in MULTILIBS {
        desk.compile("runtime/arithmetic.c", flags);
        println!("{flags:?}");
        desk.assert_prints(&expected);
    }
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn mpcrel_code_runs_wherever_it_is_copied() {
    let desk = Desk::new();
    let script = program("runtime/movable.ld");
    let run_copies = |int_size: &[&str], flags: &[&str]| {
        let alone = ["-nostartfiles", "-T", script.to_str().unwrap()];
        desk.compile("runtime/movable.c", &[int_size, flags, &alone].concat());
        desk.shell("m68k-elf-objcopy -O binary program.elf movable.bin").passed();
        desk.compile("runtime/moves-code.c", int_size);
        desk.run(&["--frames", "60"])
    };
    for int_size in INT_SIZES {
        assert_eq!(run_copies(int_size, &["-mpcrel"]).passed(), "ROM agrees\nRAM agrees\nother RAM agrees\n");
    }
    assert!(!run_copies(&[], &[]).stdout.contains("agrees"), "the program proves nothing about -mpcrel");
}
