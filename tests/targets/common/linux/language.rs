//! What the languages promise, with no option.

use crate::prelude::*;

/// A program is static unless something asks for the loader.
const LINKINGS: [&[&str]; 2] = [&[], &["-rdynamic"]];

fn assert_prints_either_way(desk: &Desk, name: &str, expected: &[u8]) {
    for flags in LINKINGS {
        desk.compile(name, flags);
        desk.assert_prints(expected, flags);
    }
}

fn assert_floats_agree(bundle: &Bundle, hosts_flags: &str) {
    let (desk, name) = (bundle.desk(), "language/floats.c");
    // MIPS has the other meaning for a NaN's first bit, and the 68881 sets it in every one that it loads.
    let cases = ["-DANY_NAN", "-DCASES=20000"];
    let native = format!("cc {} {hosts_flags} {:?} -o native; ./native", cases.join(" "), desk.program(name));
    let expected = desk.shell(&native).passed();
    for level in ["-O0", "-O2"] {
        desk.compile(name, &[&cases[..], &[level]].concat());
        desk.assert_prints(expected.as_bytes(), &[level]);
    }
}

#[apply(trial)]
#[needs(OMEGA2)]
fn software_floats_have_the_bits_of_the_hosts_fpu(bundle: &Bundle) {
    assert_floats_agree(bundle, "");
}

/// Both calculate with 64 bits, and so round a double twice.
#[apply(trial)]
#[needs(M68K_LINUX, Machine("x86_64"))]
fn the_fpus_floats_have_the_bits_of_the_hosts_x87(bundle: &Bundle) {
    assert_floats_agree(bundle, "-mfpmath=387 -fexcess-precision=standard");
}

#[apply(trial)]
#[needs(LINUX)]
fn float_h_describes_the_arithmetic(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.compile("language/float-limits.c", &[]);
    desk.assert_prints(b"checked\n", &[]);
}

#[apply(trial)]
#[needs(LINUX)]
fn casts_and_assignments_round_the_results_of_arithmetic(bundle: &Bundle) {
    let desk = bundle.desk();
    let expected = desk.on_host("rounding.c");
    for compiler in ["gcc", "g++"] {
        desk.compile_with(compiler, "rounding.c", &[]);
        desk.assert_prints(&expected, &[compiler]);
    }
}

#[apply(trial)]
#[needs(LINUX)]
fn conversions_and_square_roots_are_rounded(bundle: &Bundle) {
    let desk = bundle.desk();
    let expected = desk.on_host("rounding-results.c");
    for (compiler, flag) in [("gcc", "-O0"), ("gcc", "-O2"), ("gcc", "-flto"), ("g++", "-O2")] {
        desk.compile_with(compiler, "rounding-results.c", &[flag]);
        desk.assert_prints(&expected, &[compiler, flag]);
    }
}

#[apply(trial)]
#[needs(LINUX)]
fn wide_shifts_bit_numbers_and_indexed_stores_agree_with_the_host(bundle: &Bundle) {
    let desk = bundle.desk();
    let expected = desk.on_host("language/code-generation.c");
    for flags in [["-O2"], ["-Os"], ["-fPIC"]] {
        desk.compile("language/code-generation.c", &flags);
        desk.assert_prints(&expected, &flags);
    }
}

#[apply(trial)]
#[needs(LINUX)]
fn atomics_of_each_width_agree_with_the_host(bundle: &Bundle) {
    let desk = bundle.desk();
    assert_prints_either_way(&desk, "language/atomics.c", &desk.on_host("language/atomics.c"));
}

#[apply(trial)]
#[needs(LINUX)]
fn cxx_has_exit_handlers_exceptions_through_c_and_aligned_memory(bundle: &Bundle) {
    let expected =
        b"50 objects\nqsort passed on 7\nbsearch passed on 7\n11111111\n1 0 0 1\n1000 handlers\nall destroyed\n";
    assert_prints_either_way(&bundle.desk(), "language/support.cpp", expected);
}

#[apply(trial)]
#[needs(LINUX)]
fn what_is_done_once_is_tried_again_after_an_exception(bundle: &Bundle) {
    let desk = bundle.desk();
    assert_prints_either_way(&desk, "once.cpp", b"caught 1\ncaught 2\n3 tries\n");
    desk.compile("once.cpp", &["-DTHREADS"]);
    desk.assert_prints(b"caught 1\ncaught 2\n3 tries\n2 tries by threads\n", &[]);
}

#[apply(trial)]
#[needs(LINUX)]
fn the_stack_protector_stops_only_an_overrun(bundle: &Bundle) {
    let desk = bundle.desk();
    for linking in LINKINGS {
        let run = |size| {
            desk.compile("language/overrun.c", &[linking, &["-fstack-protector-strong", size]].concat());
            desk.run(&[])
        };
        assert_eq!(run("-DSIZE=16").passed(), "returned\n");
        // The guard's first byte is random, and its second is zero.
        run("-DSIZE=18").failed_with("crashed");
    }
}

#[apply(trial)]
#[needs(LINUX)]
fn linux_accepts_every_word_that_a_thread_waits_on(bundle: &Bundle) {
    let desk = bundle.desk();
    for linking in LINKINGS {
        desk.compile("waiting.cpp", &[linking, &["-std=c++20"]].concat());
        let ran = desk.tools("QEMU_STRACE=1 kiln run --target $TARGET --timeout 60 program.elf");
        assert!(ran.stderr.contains("FUTEX_WAIT") && !ran.stderr.contains("Invalid argument"), "{:.5000}", ran.stderr);
        // After a deadline that Linux misread, the last wait would go on by polling.
        let (_, last_wait) = ran.stderr.rsplit_once("futex(").unwrap();
        assert!(!last_wait.contains("nanosleep"), "{last_wait}");
        assert_eq!(ran.passed(), "waited long enough: 1\n");
    }
}

#[apply(trial)]
#[needs(LINUX)]
fn a_macro_names_the_target(bundle: &Bundle) {
    let script = "for language in c c++ assembler-with-cpp; do $T-gcc -dM -E -x $language /dev/null; done";
    let macros = bundle.desk().tools(script).passed();
    let name = bundle.target.name.to_uppercase().replace('-', "_");
    assert_eq!(macros.matches(&format!("#define __{name}__ 1\n")).count(), 3);
}

/// musl's headers hide the compiler's.
#[apply(trial)]
#[needs(LINUX)]
fn stdarg_h_and_stddef_h_have_c23(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write(
        "main.c",
        "#include <stdarg.h>
        #include <stddef.h>
        static int first(...) { va_list rest; va_start(rest); int found = va_arg(rest, int); va_end(rest); return found; }
        int main(int count, char **) { nullptr_t none = nullptr; if (count == 0) unreachable(); return none ? 0 : first(7); }",
    );
    desk.tools("$T-gcc -std=c23 -O2 -Wall -Werror main.c -o program.elf").passed();
    assert_eq!(desk.run(&[]).status, Some(7));
}
