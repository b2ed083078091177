//! What holds for both Linux targets.

mod libraries;
mod ports;

use crate::desk::{BUNDLE, Desk};
use crate::project::assert_builds_with_each_system;
use crate::support::{EXCLUDED_TORTURE, LOADER, TRIPLE};
use crate::torture::{SAMPLE, Torture, WHOLE};

fn assert_torture_passes(step: usize) {
    let command = &[&*format!("{TRIPLE}-gcc"), "-O2"];
    Torture { bundle: &BUNDLE, command, excluded: EXCLUDED_TORTURE, stack_size: 4 << 20, least_programs: 1550 }
        .assert_passes(step);
}

#[test]
#[ignore = "needs the toolchain, and QEMU"]
fn a_fixed_sample_of_torture_passes() {
    assert_torture_passes(SAMPLE);
}

#[test]
#[ignore = "needs the toolchain, and QEMU"]
fn exhaustive_torture_passes() {
    assert_torture_passes(WHOLE);
}

#[test]
#[ignore = "needs the toolchain, and QEMU"]
fn projects_build_with_make_cmake_and_meson() {
    assert_builds_with_each_system("c", "first-game.stripped");
    assert_builds_with_each_system("c++", "first-game.stripped");
}

#[test]
#[ignore = "needs the toolchain, and QEMU"]
fn threads_and_exceptions_work_when_linked_either_way() {
    let desk = Desk::new();
    for (flags, is_dynamic) in
        [(&["-latomic"][..], true), (&["-latomic", "-fPIE", "-pie"], true), (&["-latomic", "-static"], false)]
    {
        desk.compile("threads.cpp", flags);
        assert_eq!(desk.run(&[]).passed(), "40000 171798691840000 4 caught\n", "{flags:?}");
        let headers =
            desk.tools("kiln check --target $TARGET program.elf; readelf --program-headers program.elf").passed();
        assert_eq!(headers.contains(&format!("interpreter: {LOADER}]")), is_dynamic, "{headers}");
    }
}

#[test]
#[ignore = "needs the toolchain, and QEMU"]
fn an_exception_leaves_a_library_that_was_loaded_later() {
    let desk = Desk::new();
    desk.write(
        "plug.cpp",
        "#include <stdexcept>\nextern \"C\" void plug() { throw std::runtime_error(\"from afar\"); }",
    );
    desk.write(
        "main.cpp",
        r#"#include <cstdio>
        #include <dlfcn.h>
        #include <exception>
        int main() try { ((void (*)())dlsym(dlopen("./plug.so", RTLD_NOW), "plug"))(); }
        catch (const std::exception &error) { std::puts(error.what()); }"#,
    );
    desk.tools("$T-g++ -shared -fPIC plug.cpp -o plug.so; $T-g++ main.cpp -o program.elf").passed();
    assert_eq!(desk.run(&[]).passed(), "from afar\n");
}

#[test]
#[ignore = "needs the toolchain"]
fn a_missing_emulator_is_named_with_its_package() {
    let desk = Desk::new();
    desk.compile("debugged.c", &[]);
    desk.tools("kiln=$(command -v kiln); PATH=/nowhere; \"$kiln\" run --target $TARGET program.elf")
        .failed_with("apt-get install qemu-user");
}

#[test]
#[ignore = "needs the toolchain, and QEMU"]
fn a_thread_can_be_cancelled() {
    let desk = Desk::new();
    desk.write(
        "main.c",
        "#include <pthread.h>\n#include <unistd.h>\nint main(void) { pthread_cancel(pthread_self()); pause(); return 3; }",
    );
    desk.tools("$T-gcc main.c -o dynamic; $T-run dynamic; $T-gcc -static main.c -o static; $T-run static").passed();
}

#[test]
#[ignore = "needs the toolchain, and QEMU"]
fn what_cannot_work_is_refused_with_the_remedy() {
    let desk = Desk::new();
    desk.write("main.c", "int main(void) {}");
    desk.tools("$T-gcc -fPIE -static-pie main.c").failed_with("use -static or -pie");
    desk.tools("$T-gcc main.c; chmod -x a.out; $T-run a.out").failed_with("chmod +x");
    desk.tools("mkfifo pipe; kiln pack --target $TARGET a.out -o pipe").failed_with("not a plain file");
}

#[test]
#[ignore = "needs the toolchain, and QEMU"]
fn a_test_that_times_out_leaves_no_child() {
    let desk = Desk::new();
    desk.write("main.c", "#include <unistd.h>\nint main(void) { fork(); sleep(60); }");
    // `cat` ends when the last process that holds the pipe has.
    let script = "$T-gcc main.c; kiln test --target $TARGET --timeout 2 a.out 3>&1 | timeout 40 cat";
    assert!(desk.tools(script).passed().contains("timed out"));
}
