//! A Ninja step goes on where it was killed.

use crate::lab::{Lab, archive_hash, wait_until};
use std::process::Stdio;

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
