//! Clang beside GCC.

use crate::common::hosted::assert_cxx_agrees_with_the_host;
use crate::common::movable::{self, BareRoot};
use crate::prelude::*;

#[apply(trial)]
#[needs(With("llvm"))]
fn llvm_is_static_and_works_alone_in_a_root(bundle: &Bundle) {
    movable::assert_readelf_finds_only_static_programs(bundle);
    let root = BareRoot::new(bundle);
    root.run("clang++ -std=c++23 -O2 -flto digits.cpp main.cpp -o program.elf");
    root.assert_program_works();
}

#[apply(trial)]
#[needs(With("llvm"))]
fn llvm_needs_no_other_flag_and_agrees_with_gcc_on_types(bundle: &Bundle) {
    let desk = bundle.desk();
    std::fs::copy(desk.program("types.c"), desk.path("types.c")).unwrap();
    let printed = |compiler| {
        assert_eq!(desk.tools(&format!("$T-{compiler} types.c -o program.elf 2>&1")).passed(), "");
        desk.run(&[]).passed()
    };
    let gcc = printed("gcc");
    assert!(gcc.contains("long double: 8 8 long double\n"), "{gcc}");
    assert_eq!(printed("clang"), gcc);
}

#[apply(trial)]
#[needs(With("llvm"))]
fn llvms_cxx_agrees_with_the_host(bundle: &Bundle) {
    assert_cxx_agrees_with_the_host(&bundle.desk(), "clang++");
}

#[apply(trial)]
#[needs(With("llvm"))]
fn llvms_atomics_need_no_other_header(bundle: &Bundle) {
    let desk = bundle.desk();
    let source = "#include <stdatomic.h>
        atomic_flag flag = ATOMIC_FLAG_INIT;
        atomic_int_least8_t narrow = 1;
        atomic_llong wide = 2;
        int main(void) {
            atomic_flag_test_and_set(&flag);
            atomic_fetch_add(&narrow, 4);
            atomic_fetch_or(&wide, 8);
            return atomic_flag_test_and_set(&flag) + atomic_load(&narrow) + atomic_exchange(&wide, 0);
        }";
    desk.write("main.c", source);
    let ran = desk.tools("$T-clang main.c -o program.elf; $T-run program.elf");
    assert_eq!(ran.status, Some(16), "{}", ran.stderr);
}

#[apply(trial)]
#[needs(With("llvm"))]
fn llvm_and_gcc_agree_on_float_h(bundle: &Bundle) {
    let desk = bundle.desk();
    for standard in ["-std=c17", "-std=c23"] {
        let printed = |compiler| {
            desk.compile_with(compiler, "float-limits.c", &[standard]);
            desk.run(&[]).passed()
        };
        let gcc = printed("gcc");
        assert!(gcc.contains("FLT_MAX 4 3.4028234663852886e+38\n") && gcc.contains("LDBL_MANT_DIG 53\n"), "{gcc}");
        assert_eq!(printed("clang"), gcc, "{standard}");
    }
}

#[apply(trial)]
#[needs(With("llvm"))]
fn llvm_and_gcc_name_the_machine_alike(bundle: &Bundle) {
    let desk = bundle.desk();
    let names = "__(ps2|psp|PSP|linux)__|_REENTRANT|__mips(_(hard|soft|single)_float)?|_MIPS_(SIM|ARCH_R5900)\
        |__BIGGEST_ALIGNMENT__";
    let macros = |compiler| {
        desk.tools(&format!("$T-{compiler} -pthread -dM -E -xc /dev/null | grep -E '^#define ({names}) ' | sort"))
            .passed()
    };
    let gcc = macros("gcc");
    assert!(gcc.contains("_REENTRANT 1") && gcc.contains("__ 1\n"), "{gcc}");
    assert_eq!(macros("clang"), gcc);
}

const THREADED: &str = "#include <cstdio>
    #include <mutex>
    #include <thread>
    struct Voice {
        const char *name;
        Voice(const char *name) : name(name) { std::printf(\"+%s \", name); }
        ~Voice() { std::printf(\"-%s \", name); }
    };
    Voice second(\"b\"), third(\"c\");
    [[gnu::init_priority(200)]] Voice first(\"a\");
    thread_local int own = 1;
    int main() {
        std::once_flag once;
        std::thread([&] { std::call_once(once, [] { std::printf(\"%d \", ++own); }); }).join();
        std::printf(\"%d \", own);
    }";

#[apply(trial)]
#[needs(With("llvm"))]
fn llvms_programs_have_constructors_and_threads(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write("main.cpp", THREADED);
    for options in ["", "-flto", "-fuse-ld=bfd"] {
        let script = format!(
            "$T-clang++ -O1 -pthread {options} -w -c main.cpp
            $T-clang++ -Werror -pthread {options} main.o -o program.elf"
        );
        desk.tools(&script).passed();
        assert_eq!(desk.run(&[]).passed(), "+a +b +c 2 1 -c -b -a ", "{options}");
    }
    let sections = desk.tools("$T-readelf -SW main.o").passed();
    assert_eq!(sections.contains(".ctors"), bundle.target.loader.is_none(), "{sections}");
}

#[apply(trial)]
#[needs(With("llvm"))]
fn llvm_makes_the_same_kind_of_object_with_either_assembler(bundle: &Bundle) {
    let desk = bundle.desk();
    std::fs::copy(desk.program("types.c"), desk.path("types.c")).unwrap();
    let printed = |option| {
        let script = format!("$T-clang -O2 {option} -c types.c; $T-clang types.o -o program.elf 2>&1");
        assert_eq!(desk.tools(&script).passed(), "");
        desk.tools("kiln check --target $TARGET program.elf").passed();
        desk.tools("$T-readelf -hA types.o | grep -oE 'FP ABI.*|abi2|o32|c?pic'").passed() + &desk.run(&[]).passed()
    };
    assert_eq!(printed("-fno-integrated-as"), printed(""));
}

#[apply(trial)]
#[needs(With("llvm"))]
fn llvms_lto_makes_code_for_the_target_however_it_is_linked(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write("data.c", r#"__asm__(".data; .globl seven; .balign 4; seven: .word 7; .text");"#);
    desk.write(
        "main.c",
        "extern int seven;
        volatile _Thread_local int own = 91;
        volatile float half = 0.5f;
        int main(void) { return own / seven + (int)(half * 4); }",
    );
    let built = |compiling: &str, linking: &str| {
        let script = format!(
            "$T-clang -O2 {compiling} -c data.c main.c; $T-clang -Werror {linking} data.o main.o -o program.elf 2>&1"
        );
        assert_eq!(desk.tools(&script).passed(), "", "{script}");
        desk.tools("kiln check --target $TARGET program.elf").passed();
        assert_eq!(desk.run(&[]).status, Some(15), "{script}");
        desk.tools("$T-readelf -hA program.elf | grep -E 'Flags:|ISA:|FP ABI'").passed()
    };
    let plain = built("", "");
    for (compiling, linking) in [("-flto", "-flto"), ("-flto=thin", "-flto=thin"), ("-flto", "")] {
        assert_eq!(built(compiling, linking), plain, "{compiling}, then {linking}");
    }
}

#[apply(trial)]
#[needs(With("llvm"))]
fn llvm_precompiles_a_header_without_linking(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write("answer.h", "#define ANSWER 42\n");
    desk.write("main.c", "int main(void) { return ANSWER; }");
    let script = "$T-clang -Werror -x c-header answer.h -o answer.pch
        $T-clang -include-pch answer.pch main.c -o program.elf";
    desk.tools(script).passed();
    assert_eq!(desk.run(&[]).status, Some(42));
}

#[apply(trial)]
#[needs(With("llvm"))]
fn llvm_passes_a_large_structure_without_a_frame_pointer(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write(
        "large.c",
        "struct large { int words[8200]; } large = {{[8199] = 7}};
        __attribute__((noinline)) int last(struct large it, int more) { return it.words[8199] + more; }
        int main(void) { volatile int local = 3; return last(large, local) + local != 13; }",
    );
    desk.tools("$T-clang -O0 -fomit-frame-pointer large.c -o program.elf").passed();
    desk.run(&[]).passed();
}

#[apply(trial)]
#[needs(PSP, With("llvm"))]
fn llvms_linker_refuses_to_mix_o32_and_eabi(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write("main.c", "int answer(void); int main(void) { return answer(); }");
    desk.write("answer.c", "int answer(void) { return 0; }");
    desk.tools("$T-gcc -mabi=eabi -c answer.c").passed();
    for option in ["", "-flto"] {
        desk.tools(&format!("$T-clang {option} main.c answer.o")).failed_with("ABI 'eabi32' is incompatible");
    }
}
