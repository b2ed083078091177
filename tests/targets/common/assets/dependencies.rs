//! Every way to compile tells make of the files that `.incbin` and `.include` read.

use crate::harness::needs::Need::{self, Row};
use crate::prelude::*;

const HAS_A_PREFIX: Need = Row(|target| target.loader.is_none());
const ENTER: &str = r#"eval "$(kiln prefix $TARGET "my dev" --toolchain "$KILN_TOOLCHAIN" 2>/dev/null)""#;

/// No search of the text finds the file's name, nor the directive.
const BY_A_MACRO: &str = r#"__asm__(".macro embed stem\n.inc" "bin \"\\stem\\().bin\"\n.endm\n"
    ".pushsection .rodata\n.globl data\ndata: embed data\n.byte 0\n.balign 4\n.popsection");
"#;
const IN_A_FUNCTION: &str =
    r#"void embeds(void) { __asm__(".pushsection .rodata\n.include \"data.inc\"\n.popsection"); }"#;
const ASSEMBLY: &str = ".data\n.include \"data.inc\"\n";
const SOURCES: [&str; 5] = ["macro.c", "function.c", "function.cpp", "plain.s", "processed.S"];

fn desk_with_sources(bundle: &Bundle) -> Desk {
    let desk = bundle.desk();
    for (name, text) in SOURCES.into_iter().zip([BY_A_MACRO, IN_A_FUNCTION, IN_A_FUNCTION, ASSEMBLY, ASSEMBLY]) {
        desk.write(name, text);
    }
    desk.write("data.inc", ".incbin \"data.bin\"\n");
    desk.write("data.bin", "old");
    desk.write("Makefile", "out.o: ; false\ninclude out.d\n");
    desk
}

/// The command writes `out.o` and `out.d`. Gives whether make would build again as things are, and once the file is new.
fn is_stale(desk: &Desk, command: &str, file: &str) -> [bool; 2] {
    desk.tools(&format!("rm -f out.o out.d; {command}")).passed();
    [vec![], vec!["-W", file]].map(|words| {
        let status = desk.command("make").arg("--question").args(words).status().unwrap().code();
        assert!(matches!(status, Some(0 | 1)), "{command}");
        status == Some(1)
    })
}

fn assert_follows(desk: &Desk, compiler: &str, sources: &[&str]) {
    for source in sources {
        let command = format!("{compiler} -O2 -g -MMD -MP -c {source} -o out.o");
        assert_eq!(is_stale(desk, &command, "data.bin"), [false, true], "{command}");
    }
}

#[apply(trial)]
#[needs()]
fn gcc_names_embedded_files_with_and_without_lto(bundle: &Bundle) {
    let desk = desk_with_sources(bundle);
    assert_follows(&desk, "$T-gcc -flto", &SOURCES);
    for flags in ["", "-flto=auto -ffat-lto-objects", "-flto -pipe", "-flto -save-temps", "-flto=auto -fno-lto"] {
        assert_follows(&desk, &format!("$T-gcc {flags}"), &["macro.c"]);
    }
}

#[apply(trial)]
#[needs(With("llvm"))]
fn clang_names_embedded_files_with_either_assembler_and_lto(bundle: &Bundle) {
    let desk = desk_with_sources(bundle);
    for flags in ["", "-fno-integrated-as", "-flto", "-save-temps"] {
        assert_follows(&desk, &format!("$T-clang {flags}"), &SOURCES);
    }
    assert_follows(&desk, "$T-clang++", &["function.cpp"]);
    assert_follows(&desk, "$T-clang -Werror", &["plain.s"]);
    desk.write("words", "-Wp,-MMD,out.d -c macro.c -o out.o");
    assert_eq!(is_stale(&desk, "$T-clang @words", "data.bin"), [false, true]);

    desk.shell("mkdir 'a folder'; mv data.bin 'a folder'").passed();
    for source in ["macro.c", "plain.s", "processed.S"] {
        let command = format!("$T-clang -I 'a folder' -MD -c {source} -o out.o");
        assert_eq!(is_stale(&desk, &command, "a folder/data.bin"), [false, true], "{command}");
    }
}

fn assert_follows_in_other_commands(bundle: &Bundle, compiler: &str) {
    let desk = desk_with_sources(bundle);
    desk.write("out.c", &format!("{BY_A_MACRO}int main(void) {{ return 0; }}\n"));
    for words in ["-MD -c out.c", "-MD -flto -c out.c", "-MD out.c -o out.o"] {
        assert_eq!(is_stale(&desk, &format!("$T-{compiler} {words}"), "data.bin"), [false, true], "{words}");
    }
}

#[apply(trial)]
#[needs()]
fn gcc_names_embedded_files_when_it_links_or_names_the_object(bundle: &Bundle) {
    assert_follows_in_other_commands(bundle, "gcc");
}

#[apply(trial)]
#[needs(With("llvm"))]
fn clang_names_embedded_files_when_it_links_or_names_the_object(bundle: &Bundle) {
    assert_follows_in_other_commands(bundle, "clang");
}

#[apply(trial)]
#[needs(PS2, With("llvm"))]
fn thin_ltos_cache_keeps_no_embedded_file(bundle: &Bundle) {
    let desk = desk_with_sources(bundle);
    desk.write("main.c", "#include <stdio.h>\nextern const char data[];\nint main(void) { puts(data); }\n");
    for text in ["old", "new"] {
        desk.write("data.bin", text);
        let script = "$T-clang -O2 -flto=thin -MD -c macro.c main.c
            $T-clang -flto=thin -Wl,--thinlto-cache-dir=cache macro.o main.o -o program.elf; $T-run program.elf";
        assert_eq!(desk.tools(script).passed().trim(), text);
    }
}

#[apply(trial)]
#[needs(HAS_A_PREFIX)]
fn a_prefix_names_embedded_files(bundle: &Bundle) {
    let desk = desk_with_sources(bundle);
    let compiler = if bundle.target.name == "psp" { "psp-gcc" } else { "$T-gcc" };
    let found = desk.tools(&format!("{ENTER}; command -v {compiler}")).passed();
    assert!(found.contains("/my dev/"), "{found}");
    assert_follows(&desk, &format!("{:?}", found.trim()), &SOURCES);
    assert_follows(&desk, &format!("{:?} -flto", found.trim()), &["macro.c"]);
}

#[apply(trial)]
#[needs(PS2, With("iop"))]
fn the_iops_compiler_names_embedded_files(bundle: &Bundle) {
    let desk = desk_with_sources(bundle);
    desk.tools(ENTER).passed();
    for compiler in ["mipsel-none-elf-gcc", "'my dev/iop/bin/mipsel-none-elf-gcc'"] {
        assert_follows(&desk, compiler, &["macro.c", "plain.s"]);
        assert_follows(&desk, &format!("{compiler} -flto"), &["macro.c"]);
    }
}

#[apply(trial)]
#[needs(PSP)]
fn psp_cmake_follows_the_embedded_files_of_assembly(bundle: &Bundle) {
    let desk = desk_with_sources(bundle);
    desk.write("pspdev.cmake", "set(CMAKE_SYSTEM_NAME Generic)\nset(CMAKE_ASM_COMPILER psp-gcc)\n");
    desk.write(
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.21)\nproject(data ASM)\n\
         add_library(data plain.s)\ntarget_include_directories(data PRIVATE .)\n",
    );
    let script = format!(
        r#"{ENTER}; install -D -t "$PSPDEV/psp/share" pspdev.cmake; psp-cmake -B build; cmake --build build
        printf changed > data.bin; cmake --build build; grep -q changed build/libdata.a"#
    );
    desk.tools(&script).passed();
}

/// The program still builds, and make and Ninja compile the source every time.
fn assert_always_stale(desk: &Desk, command: &str, warning: &str) {
    let command = format!("{command} -MD -c -o out.o");
    let said = desk.tools(&format!("{command} 2>&1")).passed();
    assert!(said.contains(warning) && said.contains("every build compiles"), "{said}");
    assert_eq!(is_stale(desk, &command, "data.bin"), [true, true], "{command}");
    let command = command.replace("$T", "$$T");
    desk.write(
        "build.ninja",
        &format!("rule cc\n command = {command}\n deps = gcc\n depfile = out.d\nbuild out.o: cc\n"),
    );
    let log = desk.tools("export T; ninja > first.log; ninja").passed();
    assert!(log.contains("[1/1]"), "{log}");
}

#[apply(trial)]
#[needs()]
fn a_source_whose_embedded_files_gcc_cannot_name_is_always_compiled(bundle: &Bundle) {
    let desk = desk_with_sources(bundle);
    desk.write("a=b", "text");
    desk.write("odd.s", ".incbin \"a=b\"\n");
    assert_always_stale(&desk, "$T-gcc odd.s", "make cannot depend on a=b");
    // The link is the first to need the file.
    desk.shell("rm data.bin").passed();
    assert_always_stale(&desk, "$T-gcc -flto macro.c", "cannot tell which files out.o embeds");
}

#[apply(trial)]
#[needs(With("llvm"))]
fn a_source_whose_embedded_files_clang_cannot_name_is_always_compiled(bundle: &Bundle) {
    let desk = desk_with_sources(bundle);
    desk.write("llvms.s", &format!(".addrsig\n{ASSEMBLY}"));
    for command in ["$T-clang llvms.s", "cat macro.c | $T-clang -xc -"] {
        assert_always_stale(&desk, command, "cannot tell which files out.o embeds");
    }
}
