//! A program needs nothing of the device's: it is static, or its loader is in a folder of its own.

use crate::prelude::*;

/// musl 1.1, which the Omega2's firmware has, lacks the symbols behind `time` and `stat`.
const PLAIN: &str = "#include <stdio.h>\n#include <sys/stat.h>\n#include <time.h>
    int main(void) { struct stat facts; printf(\"%d\\n\", time(0) > 0 && stat(\".\", &facts) == 0 ? 42 : 0); }";
const OPENS: &str = "#include <dlfcn.h>\n#include <stdio.h>
    int main(void) { printf(\"%d\\n\", ((int (*)(void))dlsym(dlopen(\"./libanswer.so\", RTLD_NOW), \"answer\"))()); }";
const FINDS: &str = "#include <dlfcn.h>\nint main(void) { ((int (*)(const char *))dlsym(0, \"puts\"))(\"42\"); }";
const CALLS: &str = "#include <stdio.h>\nint answer(void);\nint main(void) { printf(\"%d\\n\", answer()); }";
const WIDE: &str =
    "#include <stdio.h>\n_Atomic long long wide = 40;\nint main(void) { printf(\"%lld\\n\", wide += 2); }";
const DIVIDES: &str = "#include <stdio.h>\nvolatile double real = 63;\nvolatile long long whole = 2;
    int main(void) { printf(\"%lld\\n\", (long long)(real / 0.75) / whole); }";

/// Asserts that it is static, or else for our loader and libraries.
#[track_caller]
pub fn is_dynamic(desk: &Desk, program: &str) -> bool {
    let headers = outcome(desk.command("readelf").args(["--program-headers", "--dynamic", program])).passed();
    let is_dynamic = headers.contains("INTERP") || headers.contains("NEEDED");
    let ours = [&format!("interpreter: {}]", desk.bundle.target.loader.unwrap()), "/opt/kiln/lib]"];
    assert!(!is_dynamic || ours.iter().all(|words| headers.contains(words)), "{headers}");
    is_dynamic
}

fn assert_static_unless_it_needs_the_loader(bundle: &Bundle, compiler: &str) {
    let desk = bundle.desk();
    for (name, text) in [("plain", PLAIN), ("opens", OPENS), ("finds", FINDS), ("calls", CALLS), ("wide", WIDE)] {
        desk.write(&format!("{name}.c"), text);
    }
    desk.write("divides.c", DIVIDES);
    desk.write("answer.c", "int answer(void) { return 42; }");
    desk.write("words", "plain.c '-Wl,-Map=the \"map\"' -Wl,-Bdynamic");
    desk.tools(&format!("$T-{compiler} -shared -fPIC answer.c -o libanswer.so")).passed();
    desk.tools(&format!("$T-{compiler} -c plain.c; $T-{compiler} -r plain.o -o partial.o")).passed();
    for (arguments, needs_loader) in [
        ("plain.c", false),
        ("plain.c -flto -pthread -lm -ldl", false),
        ("plain.c -fuse-ld=bfd -Wl,-Bstatic -lm -Wl,-Bdynamic", false),
        ("partial.o", false),
        ("@words", false),
        ("wide.c", false),
        ("divides.c -O2 -flto", false),
        ("divides.c -O2 -flto -static", false),
        ("divides.c -fPIE -pie", true),
        ("plain.c -static", false),
        ("plain.c -rdynamic", true),
        ("plain.c -fuse-ld=bfd -Wl,-E", true),
        ("@words -fPIE -pie", true),
        ("wide.c -rdynamic", true),
        ("opens.c", true),
        ("opens.c -flto -s", true),
        ("finds.c", true),
        ("calls.c -L. -lanswer -Wl,-rpath,'$ORIGIN'", true),
        ("calls.c ./libanswer.so", true),
    ] {
        assert_eq!(desk.tools(&format!("$T-{compiler} {arguments} -o program.elf 2>&1")).passed(), "", "{arguments}");
        assert_eq!(is_dynamic(&desk, "program.elf"), needs_loader, "{arguments}");
        assert_eq!(desk.run(&[]).passed(), "42\n", "{arguments}");
    }
    assert!(desk.path("the \"map\"").exists());
}

#[apply(trial)]
#[needs(LINUX)]
fn gccs_program_is_static_unless_it_needs_the_loader(bundle: &Bundle) {
    assert_static_unless_it_needs_the_loader(bundle, "gcc");
}

#[apply(trial)]
#[needs(LINUX, With("llvm"))]
fn clangs_program_is_static_unless_it_needs_the_loader(bundle: &Bundle) {
    assert_static_unless_it_needs_the_loader(bundle, "clang");
}

#[apply(trial)]
#[needs(LINUX, With("llvm"))]
fn an_exception_passes_through_gccs_objects_that_lld_made_a_library_of(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write(
        "step.cpp",
        "struct guard { int &count; ~guard() { ++count; } };
        void NEXT(int &);
        void OWN(int &count) { guard counted{count}; NEXT(count); }",
    );
    desk.write(
        "main.cpp",
        "void first(int &);
        void last(int &) { throw 40; }
        int main() { int count = 0; try { first(count); } catch (int thrown) { return thrown + count; } }",
    );
    let script = "$T-g++ -fPIC -DOWN=first -DNEXT=second -c step.cpp -o first.o
        $T-g++ -fPIC -DOWN=second -DNEXT=last -c step.cpp -o second.o
        $T-clang++ -shared first.o second.o -o libsteps.so
        $T-g++ main.cpp ./libsteps.so -o program.elf
        readelf --dynamic libsteps.so";
    assert!(!desk.tools(script).passed().contains("TEXTREL"));
    assert_eq!(desk.run(&[]).status, Some(42));
}

#[apply(trial)]
#[needs(LINUX)]
fn the_linker_says_each_thing_once_and_leaves_no_file(bundle: &Bundle) {
    let desk = bundle.desk();
    for (name, text) in [("plain.c", PLAIN), ("opens.c", OPENS), ("calls.c", CALLS), ("words", "-Wl,-z,nonsense")] {
        desk.write(name, text);
    }
    for (name, words, status) in [("plain", "nonsense", 0), ("opens", "nonsense", 0), ("calls", "`answer'", 1)] {
        let linked = desk.tools(&format!("mkdir -p tmp; $T-gcc -O2 -c {name}.c; TMPDIR=tmp $T-gcc {name}.o @words"));
        assert_eq!((linked.status, linked.stderr.matches("nonsense").count()), (Some(status), 1), "{linked:?}");
        assert!(linked.stderr.contains(words) && !linked.stderr.contains("__wrap"), "{linked:?}");
        assert_eq!(desk.shell("ls tmp").passed(), "");
    }
}

#[apply(trial)]
#[needs(LINUX)]
fn a_loader_that_the_user_names_is_left_alone(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write("plain.c", PLAIN);
    let headers = desk.tools("$T-gcc plain.c -Wl,--dynamic-linker=/lib/mine; readelf -ld a.out").passed();
    assert!(headers.contains("interpreter: /lib/mine]") && !headers.contains("/opt"), "{headers}");
}
