//! From `kiln new` to a running program, with each build system.

use crate::support::{BUNDLE, Desk, Outcome, outcome};
use std::fs;

/// A project and a copy of the toolchain, both under names with spaces and accents.
struct Project(Desk);

const FOLDER: &str = "My Games/José/first game";
const TOOLCHAIN: &str = "My Tools/José's kit";
const GREETING: &str = "Hello from first-game!\n";

impl Project {
    fn new(language: &str) -> Self {
        let desk = Desk::new();
        fs::create_dir(desk.path("My Tools")).unwrap();
        outcome(desk.command("cp").arg("-R").arg(BUNDLE.folder.join(".")).arg(TOOLCHAIN)).passed();
        // The store's files are read-only, and these must be removed again.
        outcome(desk.command("chmod").args(["-R", "u+w", TOOLCHAIN])).passed();
        outcome(desk.command("kiln").args(["new", FOLDER, "--target", "megadrive", "--lang", language])).passed();
        Self(desk)
    }

    fn shell(&self, script: &str) -> Outcome {
        let mut command = self.0.command("sh");
        command.current_dir(self.0.path(FOLDER)).env("KILN_TOOLCHAIN", self.0.path(TOOLCHAIN));
        outcome(command.args(["-ec", script]))
    }

    /// The build must name the copied toolchain, warn of nothing, and leave both programs in `folder`.
    fn assert_builds(&self, script: &str, folder: &str) {
        let log = self.shell(&format!("exec 2>&1; {script}")).passed();
        assert!(log.contains("My Tools") && !log.to_lowercase().contains("warning:"), "{log}");
        for extension in ["elf", "bin"] {
            assert_eq!(self.shell(&format!("kiln run {folder}/first-game.{extension}")).passed(), GREETING);
        }
    }
}

fn builds_with_each_system(language: &str) {
    let project = Project::new(language);
    project.assert_builds("make", ".");
    project.assert_builds("cmake -B cmake && cmake --build cmake --verbose", "cmake");
    project.assert_builds(
        r#"PATH="$KILN_TOOLCHAIN/bin:$PATH"
        meson setup meson --cross-file "$KILN_TOOLCHAIN/share/kiln/meson-cross.ini"
        meson compile -C meson --verbose"#,
        "meson",
    );
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn a_c_project_builds_with_make_cmake_and_meson() {
    builds_with_each_system("c");
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn a_cxx_project_builds_with_make_cmake_and_meson() {
    builds_with_each_system("c++");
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
