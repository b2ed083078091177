//! The projects that `kiln new` makes.

use crate::project::assert_builds_with_each_system;
use crate::support::{Desk, outcome};
use std::fs;

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn a_c_project_builds_with_make_cmake_and_meson() {
    assert_builds_with_each_system("c", "first-game.bin");
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn a_cxx_project_builds_with_make_cmake_and_meson() {
    assert_builds_with_each_system("c++", "first-game.bin");
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn a_new_project_finds_the_toolchain_through_kiln() {
    let desk = Desk::new();
    desk.shell("kiln new game --target genesis").passed();
    let in_project = |script| desk.shell(&format!("unset KILN_TOOLCHAIN; cd game; {script}")).passed();
    assert_eq!(in_project("make -s run"), "Hello from game!\n");
    assert_eq!(
        in_project("(cmake -B build && cmake --build build) >&2; kiln run build/game.bin"),
        "Hello from game!\n"
    );
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn make_rebuilds_what_a_header_or_a_flag_changes() {
    let desk = Desk::new();
    desk.shell("kiln new . --target megadrive").passed();
    desk.write("src/main.c", "#include \"value.h\"\nint main(void) { return VALUE + sizeof(int); }\n");
    let status = |flags| desk.shell(&format!("make {flags}; kiln run ./*.bin")).status;

    desk.write("src/value.h", "#define VALUE 10\n");
    assert_eq!(status(""), Some(14));
    desk.shell("make --question").passed();

    desk.shell("find . -type f -exec touch -d '1 minute ago' {} +").passed();
    desk.write("src/value.h", "#define VALUE 20\n");
    assert_eq!(status(""), Some(24));
    assert_eq!(status("TARGET_ARCH=-mshort"), Some(22));

    let left = desk.shell("make -s clean; LC_ALL=C ls").passed();
    assert_eq!(left, "CMakeLists.txt\nMakefile\nkiln.toml\nmeson.build\nsrc\n");
}

#[test]
fn new_leaves_a_folder_with_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let makefile = folder.path().join("Makefile");
    fs::write(&makefile, "mine").unwrap();
    let mut command = crate::support::kiln();
    command.env("KILN_HOME", folder.path().join("home")).args(["new", "--target", "megadrive"]).arg(folder.path());
    outcome(&mut command).failed_with("already holds files");
    assert_eq!(fs::read_to_string(makefile).unwrap(), "mine");
}
