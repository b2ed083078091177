//! How a program starts: its heap, and its constructors with our start files and with other people's.

use super::CONSOLE;
use crate::prelude::*;

const PROGRAM: &str = r#"#include <cstdio>
    struct Says { const char *last; Says(const char *first, const char *last) : last(last) { std::printf("%s", first); }
                  ~Says() { std::printf("%s", last); } };
    Says second("2", "5");
    Says first [[gnu::init_priority(200)]] ("1", "6");
    int main() { try { throw 4; } catch (int thrown) { std::printf("%d", thrown); } }"#;

#[apply(trial)]
#[needs(CONSOLE)]
fn ours_run_constructors_and_the_arrays_in_order(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write("main.cpp", PROGRAM);
    desk.write(
        "arrays.c",
        r#"#include <stdio.h>
        #define ENTRY(name, text) static void name(void) { printf(text); } \
            __attribute__((used, section("." #name))) static void (*name##_entry)(void) = name;
        ENTRY(preinit_array, "0") ENTRY(init_array, "3") ENTRY(fini_array, "7")"#,
    );
    let printed =
        desk.tools("$T-gcc -c arrays.c; $T-g++ main.cpp arrays.o -o program.elf; $T-run program.elf").passed();
    assert_eq!(printed, "01234567");
}

/// Our start file only sets the machine up here, and the script has no arrays.
#[apply(trial)]
#[needs(CONSOLE)]
fn constructors_run_from_init_or_from_the_list_alone(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write("main.cpp", PROGRAM);
    desk.write(
        "start.c",
        "#include <stdlib.h>
        extern void _init(void), __register_frame(void *), (*list_end[])(void);
        extern char frames[];
        int main(void);
        void __call_main(void) {
        #ifdef BY_INIT
            _init();
        #else
            __register_frame(frames);
            for (void (**entry)(void) = list_end - 2; (long)*entry != -1; entry--) (*entry)();
        #endif
            exit(main());
        }",
    );
    desk.tools(
        r"sed '/^    \.\(init\|fini\)_array/,/}/d; s/KEEP(\*crtend\*\.o(\.ctors))/& list_end = .;/; s/KEEP(\*(\.eh_frame))/frames = .; &/' \
            $($T-gcc -print-file-name=$TARGET.ld) >own.ld
        $T-objcopy --weaken-symbol=__call_main $($T-gcc -print-file-name=crt0.o) crt0.o",
    )
    .passed();
    for flags in ["-DBY_INIT", ""] {
        let script = format!(
            "$T-gcc -c {flags} start.c; $T-g++ -B. -T own.ld main.cpp start.o -o program.elf; $T-run program.elf"
        );
        assert_eq!(desk.tools(&script).passed(), "12456", "{flags}");
    }
}

#[apply(trial)]
#[needs(CONSOLE)]
fn malloc_succeeds_wherever_new_memory_ends(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write(
        "main.c",
        r#"#include <stdint.h>
        #include <stdlib.h>
        #include <unistd.h>
        int main(int count, char **words) {
            sbrk(-((uintptr_t)sbrk(0) + atoi(words[count - 1])) & 4095);
            void *volatile block = malloc(40);
            return block == NULL || (uintptr_t)block % 16 != 0;
        }"#,
    );
    desk.tools("$T-gcc main.c -o program.elf; for gap in 48 56 60 64 68 72 80; do $T-run program.elf $gap; done")
        .passed();
}
