//! Each build system follows the files that a program embeds.

use crate::prelude::*;

const MAIN: &str = r#"#include <stdio.h>
#include "assets.h"
extern const char processed[] __asm__("processed"), plain[] __asm__("plain"), inlined[] __asm__("inlined");
__asm__(".pushsection .rodata\ninlined: .incbin \"inlined.txt\"\n.byte 0\n.balign 4\n.popsection");
int main(void)
{
    printf("%s %s %s %s %u", processed, plain, inlined, (const char *)_1_it_s___x____5_C3A9_txt, (unsigned)empty_file_size);
    return WITH_PICTURE;
}
"#;
const ODD_NAME: &str = "assets/1/it's $(x); #5 é.TXT";

/// How each is set up and built, and where the program then is.
const SYSTEMS: [(&str, &str, &str); 4] = [
    ("", "make -j2", "."),
    ("cmake -B cmake", "cmake --build cmake", "cmake"),
    ("cmake -B ninja -G Ninja", "cmake --build ninja", "ninja"),
    ("meson setup meson --cross-file $KILN_TOOLCHAIN/share/kiln/meson-cross.ini", "meson compile -C meson", "meson"),
];

fn new_game(bundle: &Bundle, language: &str, extension: &str) -> Desk {
    let desk = bundle.desk();
    desk.tools(&format!(
        r#"kiln new game --target $TARGET --lang {language}; cd game; mkdir -p assets/1; : > assets/empty
        convert -size 8x8 xc:red assets/red.png
        sed -i 's|LANGUAGES|& ASM|; s|src/main.[cp]*|& src/processed.S src/plain.s|; s|-Wextra|& -I${{PROJECT_SOURCE_DIR}}|' CMakeLists.txt
        sed -i "s|'src/main.[cp]*'|&, 'src/processed.S', 'src/plain.s'|" meson.build"#
    ))
    .passed();
    let result = if bundle.target.screen.is_some() { "sizeof red_png == 0" } else { "red_png[1] != 'P'" };
    desk.write(&format!("game/src/main.{extension}"), &MAIN.replace("WITH_PICTURE", result));
    let stack = if bundle.target.loader.is_some() { ".section .note.GNU-stack, \"\"\n" } else { "" };
    let data = |name, directive| format!("{stack}.section .rodata\n.globl {name}\n{name}: {directive}\n.byte 0\n");
    desk.write("game/src/processed.S", &data("processed", ".incbin \"a $ #.txt\""));
    desk.write("game/src/plain.s", &data("plain", ".include \"plain.inc\""));
    desk
}

/// Gives what the build printed.
fn assert_built(desk: &Desk, (_, build, folder): (&str, &str, &str), expected: &str) -> String {
    let log = desk.shell(&format!("cd game; {build} 2>&1")).passed();
    assert!(!log.contains("warning"), "{log}");
    assert_eq!(desk.shell(&format!("cd game; kiln run {folder}/game.elf")).passed(), expected, "{build}");
    log
}

fn set(desk: &Desk, words: [&str; 4]) {
    let texts = [words[0].into(), format!(".ascii \"{}\"\n", words[1]), words[2].into(), words[3].into()];
    for (name, text) in ["a $ #.txt", "plain.inc", "inlined.txt", ODD_NAME].into_iter().zip(texts) {
        let name = format!("game/{name}");
        if std::fs::read_to_string(desk.path(&name)).ok().as_ref() != Some(&text) {
            desk.write(&name, &text);
        }
    }
}

fn assert_follows_files(bundle: &Bundle, language: &str, extension: &str) {
    let desk = new_game(bundle, language, extension);
    set(&desk, ["a", "b", "c", "d"]);
    for system in SYSTEMS {
        desk.shell(&format!("cd game; {}", system.0)).passed();
        assert!(assert_built(&desk, system, "a b c d 0").contains("bytes"));
        assert!(!assert_built(&desk, system, "a b c d 0").contains("before the stack"), "{system:?} builds again");
    }
    desk.shell("cd game; make --question").passed();

    // The source that uses the assets is left alone here, so its own file changes later.
    set(&desk, ["A", "B", "c", "D"]);
    desk.shell("printf 123 > game/assets/empty; touch -d 2001-01-01 game/assets/empty").passed();
    for system in SYSTEMS {
        assert_built(&desk, system, "A B c D 3");
    }
    set(&desk, ["A", "B", "C", "D"]);
    for system in SYSTEMS {
        assert_built(&desk, system, "A B C D 3");
    }

    desk.shell("rm game/assets/red.png").passed();
    for (_, build, _) in SYSTEMS {
        let log = desk.shell(&format!("cd game; ! {build} 2>&1")).passed();
        assert!(log.contains("red_png") && log.contains("declared"), "{log}");
    }
    assert_eq!(desk.shell("cd game; make -s clean; ls -d obj || true").passed(), "");
}

#[apply(trial)]
#[needs()]
fn a_c_program_follows_its_embedded_files(bundle: &Bundle) {
    assert_follows_files(bundle, "c", "c");
}

#[apply(trial)]
#[needs()]
fn a_cxx_program_follows_its_embedded_files(bundle: &Bundle) {
    assert_follows_files(bundle, "c++", "cpp");
}

/// Each build system takes this compiler and these flags, and must see each of the assembler's files change.
fn assert_follows_files_with(bundle: &Bundle, compiler: &str, flags: &str) {
    let desk = new_game(bundle, "c", "c");
    // With LTO, only the link's folder is searched.
    desk.tools(&format!(
        r#"cd game; sed -i "s|inlined.txt|$PWD/&|" src/main.c
        sed -i "s|^CFLAGS.*|& {flags}\noverride CC = $T-{compiler}|" Makefile
        sed -i 's|^kiln_pack|target_compile_options(game PRIVATE $<$<COMPILE_LANGUAGE:C>:{flags}>)\n&|' CMakeLists.txt
        sed -i 's|^kiln_pack|target_link_options(game PRIVATE {flags})\n&|' CMakeLists.txt
        sed -i "s|assets, pin|&, c_args: '{flags}', link_args: '{flags}'|" meson.build
        echo "include($KILN_TOOLCHAIN/share/kiln/toolchain.cmake)" > own.cmake
        for language in C ASM; do echo "set(CMAKE_${{language}}_COMPILER $T-{compiler})"; done >> own.cmake
        sed "s|^c = .*|c = '$T-{compiler}'|" "$KILN_TOOLCHAIN/share/kiln/meson-cross.ini" > own.ini"#
    ))
    .passed();
    set(&desk, ["a", "b", "c", "d"]);
    for system in SYSTEMS {
        let set_up = system.0.replace("$KILN_TOOLCHAIN/share/kiln/meson-cross.ini", "own.ini");
        desk.shell(&format!("cd game; export CMAKE_TOOLCHAIN_FILE=$PWD/own.cmake; {set_up}")).passed();
        assert_built(&desk, system, "a b c d 0");
        let notes = desk.tools(&format!("$T-readelf -p .comment game/{}/game.elf", system.2)).passed();
        assert_eq!(notes.contains("clang version"), compiler == "clang", "{system:?} {notes}");
    }
    // No source of these embeds two files, so none hides another's change.
    set(&desk, ["A", "B", "C", "d"]);
    for system in SYSTEMS {
        assert_built(&desk, system, "A B C d 0");
        assert!(!assert_built(&desk, system, "A B C d 0").contains("bytes"), "{system:?} builds again");
    }
}

#[apply(trial)]
#[needs()]
fn a_program_with_lto_follows_its_embedded_files(bundle: &Bundle) {
    assert_follows_files_with(bundle, "gcc", "-flto");
}

#[apply(trial)]
#[needs(With("llvm"))]
fn clangs_program_follows_its_embedded_files(bundle: &Bundle) {
    for option in ["-fno-lto", "-flto"] {
        assert_follows_files_with(bundle, "clang", option);
    }
}

#[apply(trial)]
#[needs()]
fn the_memory_in_use_is_what_binutils_count(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.tools("kiln new . --target $TARGET").passed();
    for variables in ["char big[12345];", "char big[12345] = {1}, more[100];"] {
        desk.write("src/main.c", &format!("{variables}\nint main(void) {{ return *(volatile char *)big; }}\n"));
        let line = desk.shell("make -s NAME=game 2>&1").passed().replace(',', "");
        let sizes = desk.tools("$T-size *.elf | sed -n 2p").passed();
        let sizes: Vec<u32> = sizes.split_whitespace().take(3).map(|word| word.parse().unwrap()).collect();
        let in_ram: u32 = sizes[usize::from(!bundle.target.is_hosted)..].iter().sum();
        assert!(line.contains(&format!(" RAM {in_ram} bytes")), "{line} {sizes:?}");
        if !bundle.target.is_hosted {
            let in_rom = desk.tools("$T-objcopy -Obinary *.elf raw; wc -c < raw").passed();
            assert!(line.contains(&format!(": ROM {} bytes (0% of 4 MiB)", in_rom.trim())), "{line} {in_rom}");
            assert!(line.contains("(19% of 64 KiB)"), "{line}");
        }
    }
}

#[apply(trial)]
#[needs(SCREEN)]
fn an_unused_asset_takes_no_memory(bundle: &Bundle) {
    let desk = bundle.desk();
    let size = |script| desk.tools(&format!("{script}; make -s; $T-size *.elf | cut -f1-3")).passed();
    let without = size("kiln new . --target $TARGET");
    assert_eq!(size("mkdir assets; convert -size 8x8 xc:red assets/red.png; echo text > assets/a.txt"), without);
}
