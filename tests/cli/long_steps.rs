//! What makes a step of hours bearable: a compiler cache, and resuming under Ninja.

use crate::lab::{Lab, archive_hash, wait_until};
use std::process::Stdio;

#[test]
#[ignore = "needs ccache and user namespaces"]
fn a_launcher_spares_compilations_and_changes_no_byte() {
    let new_lab = || {
        let lab = Lab::new();
        lab.write("catalog/sdk/toy/main.c", "const char *name = __FILE__;\n");
        lab.recipe("one", "sources.src.folder = \"sdk/toy\"", "$CC -g -c $SRC/main.c -o $OUT/main.o");
        lab
    };
    let (plain, cached) = (new_lab(), new_lab());
    for text in ["first", "second"] {
        [&plain, &cached].iter().for_each(|lab| lab.write("catalog/sdk/toy/other", text));
        assert_eq!(archive_hash(cached.run("build toy --launcher ccache")), archive_hash(plain.run("build toy")));
    }
    let counts = cached.shell("ccache --dir home/launcher-cache --print-stats").passed();
    assert!(counts.contains("\ncache_miss\t1\n") && counts.contains("_cache_hit\t1\n"), "{counts}");
    let words = "build toy --no-sandbox --launcher ccache";
    assert_eq!(archive_hash(new_lab().run(words)), archive_hash(new_lab().run("build toy")));
}

#[test]
fn a_missing_launcher_is_named() {
    Lab::running("true").run("build toy --launcher no-such-cache").failed_with("lacks the launcher no-such-cache");
}

/// With one job, the second command stalls after it has begun its file.
fn with_ninja() -> Lab {
    let lab = Lab::new();
    let project = r#"cmake_minimum_required(VERSION 3.20)
        project(toy NONE)
        add_custom_command(OUTPUT first COMMAND sh -c "echo made >>first" VERBATIM)
        add_custom_command(OUTPUT second DEPENDS first VERBATIM
            COMMAND sh -c "touch second; [ $JOBS != 1 ] || sleep 600; echo whole >second")
        add_custom_target(both ALL DEPENDS second)
        install(FILES ${CMAKE_BINARY_DIR}/first ${CMAKE_BINARY_DIR}/second DESTINATION .)"#;
    lab.write("catalog/sdk/toy/CMakeLists.txt", project);
    lab.recipe("one", "tools = { cmake = \"cmake\", ninja = \"ninja-build\" }\nsources.src.folder = \"sdk/toy\"", "");
    lab.edit("catalog/recipes/one.toml", "\"script\"\ninstall = ['''\n\n''']", "\"ninja\"");
    lab
}

fn kill_half_way(lab: &Lab) {
    let mut kiln = lab.kiln("build toy --jobs 1").stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| lab.shell("test -e home/store-v1/work/*/build/second").status == Some(0));
    kiln.kill().unwrap();
    kiln.wait().unwrap();
}

#[test]
#[ignore = "needs CMake and Ninja"]
fn a_ninja_step_resumes_unless_a_shell_was_opened_in_it() {
    let expected = archive_hash(with_ninja().run("build toy --jobs 2"));
    for opens_shell in [false, true] {
        let lab = with_ninja();
        kill_half_way(&lab);
        if opens_shell {
            lab.run("shell -- true").passed();
        }
        assert_eq!(archive_hash(lab.run("build toy --jobs 2")), expected);
        assert_eq!(lab.run("log toy one").passed().contains("Generating first"), opens_shell);
    }
}
