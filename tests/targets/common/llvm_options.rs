//! Clang with the options that projects give GCC.

use crate::prelude::*;

const COUNTS: &str = r#"#include <stdio.h>
    char word[] = "sum";
    volatile long long wide = 0x500000028;
    __attribute__((noinline)) int low(long long whole, int unused) { puts(word); return whole; }
    int main(void) { return low(wide, 0) + 2; }"#;

#[track_caller]
fn assert_counts(desk: &Desk, script: &str) {
    desk.write("counts.c", COUNTS);
    desk.tools(script).passed();
    desk.tools("kiln check --target $TARGET program.elf").passed();
    let run = desk.run(&[]);
    assert_eq!((run.status, run.stdout.as_str()), (Some(42), "sum\n"), "{script}");
}

#[track_caller]
fn assert_counts_with(bundle: &Bundle, each: &[&str]) {
    let desk = bundle.desk();
    for options in each {
        assert_counts(&desk, &format!("$T-clang {options} counts.c -o program.elf"));
    }
}

#[apply(trial)]
#[needs(With("llvm"))]
fn llvm_takes_the_usual_options(bundle: &Bundle) {
    let sanitised = "-O2 -fsanitize=undefined -fsanitize-trap=undefined";
    assert_counts_with(bundle, &["-Og -g", "-Og -flto", "-O2 -mno-abicalls", "-O2 -mfp32", sanitised]);
}

#[apply(trial)]
#[needs(PS2, With("llvm"))]
fn llvm_takes_small_data(bundle: &Bundle) {
    assert_counts_with(bundle, &["-O2 -march=r5900 -mno-abicalls -G8"]);
}

#[apply(trial)]
#[needs(PSP, With("llvm"))]
fn llvm_takes_the_allegrexs_name(bundle: &Bundle) {
    assert_counts_with(bundle, &["-O2 -march=allegrex"]);
}

#[apply(trial)]
#[needs(OMEGA2, With("llvm"))]
fn llvm_does_without_mips16_and_says_so(bundle: &Bundle) {
    assert_counts_with(bundle, &["-Os -march=24kc -mips16", "-Os -march=24kec -mips16 -fno-integrated-as"]);
    let desk = bundle.desk();
    assert_counts(&desk, "$T-gcc -mips16 -c counts.c; $T-clang -fuse-ld=bfd counts.o -o program.elf");
    desk.tools("$T-clang counts.o").failed_with("MIPS16 is not supported; link with -fuse-ld=bfd");
    desk.tools("$T-clang -Werror -mips16 -c counts.c").failed_with("ignoring '-mips16'");
}

#[apply(trial)]
#[needs(With("llvm"))]
fn llvm_links_in_parts(bundle: &Bundle) {
    let desk = bundle.desk();
    for partial in ["clang", "clang -nostdlib", "clang -flto", "clang++ -xc"] {
        assert_counts(&desk, &format!("$T-{partial} -r counts.c -o part.o; $T-clang part.o -o program.elf"));
    }
}

#[apply(trial)]
#[needs(With("llvm"))]
fn llvms_coroutines_resume_each_other_without_growing_the_stack(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write(
        "main.cpp",
        "#include <coroutine>
        struct task {
            struct promise_type {
                task get_return_object() { return {}; }
                std::suspend_never initial_suspend() { return {}; }
                std::suspend_never final_suspend() noexcept { return {}; }
                void return_void() {}
                void unhandled_exception() {}
            };
        };
        struct again : std::suspend_always {
            std::coroutine_handle<> await_suspend(std::coroutine_handle<> self) { return self; }
        };
        int odd(int left);
        __attribute__((noinline)) int even(int left) { if (!left) return 2; [[clang::musttail]] return odd(left - 1); }
        __attribute__((noinline)) int odd(int left) { [[clang::musttail]] return even(left - 1); }
        volatile int turns;
        task count() { while (turns < 1000000) { co_await again{}; turns = turns + 1; } }
        int main() { count(); return turns / 25000 + even(turns); }",
    );
    let shared = ["-O0 -fPIE -pie", "-O2 -fPIE -pie"].into_iter().filter(|_| bundle.target.loader.is_some());
    for options in ["-O0", "-O2", "-O2 -flto"].into_iter().chain(shared) {
        desk.tools(&format!("$T-clang++ -std=c++20 {options} main.cpp -o program.elf")).passed();
        assert_eq!(desk.run(&[]).status, Some(42), "{options}");
    }
}
