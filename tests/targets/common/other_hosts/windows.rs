//! The bundle for Windows and `kiln.exe`, under Wine and with no Unix shell.

use super::wine::{TRIXIE, provide_kiln, windows_path, wine};
use super::{desk_for, image};
use crate::bundle::KIND;
use crate::prelude::*;

/// A user's name is in the paths of the toolchain and of temporary files.
const USER: &str = "José 鈴木";

#[apply(trial)]
#[needs(SCREEN, Host("x86_64-windows"))]
fn it_makes_the_same_program(bundle: &Bundle) {
    let desk = desk_for(bundle, "x86_64-windows", "unzip -q");
    desk.shell(&format!("mkdir '{USER}'; mv bundle '{USER}'")).passed();
    // Wine takes no TMP from its caller.
    desk.write("as-user.bat", "@set TMP=%FOLDER%\r\n@set PATH=%FOLDER%\\bundle\\bin\r\n@%*\r\n");
    let folder = windows_path(&desk, USER);
    let tools = format!("'{TRIXIE}' FOLDER='{folder}' wine cmd /c as-user.bat ");
    assert!(image(&desk, &tools, ".exe") == image(&desk, "", ""));
}

/// A project `first-game` that pins a release for Windows, with make, CMake and Ninja at hand.
struct Project(Desk);

impl Project {
    const GREETING: &str = "Hello from first-game!\n";

    fn new(bundle: &Bundle) -> Self {
        let project = Self(bundle.desk());
        outcome(project.0.command("cp").arg("-R").arg(WINDOWS_TOOLS.value()).arg("tools")).passed();
        provide_kiln(&project.0);
        let release = format!("--host x86_64-windows --effort {} --version 1", KIND.wait().effort);
        project.0.shell("kiln keygen --no-password --out release; mkdir first-game").passed();
        project.0.tools(&format!("kiln publish $TARGET {release} --to channel --key release.key")).passed();
        project.wine(&format!("kiln new . --target {} --lang c++", bundle.target.name)).passed();
        project.wine(r"kiln pin --channel ..\channel --public-key ..\release.pub").passed();
        project
    }

    fn wine(&self, words: &str) -> Outcome {
        outcome(wine(&self.0).current_dir(self.0.path("first-game")).args(words.split(' ')))
    }

    fn assert_greets(&self, folder: &str) {
        let packed = self.0.bundle.target.packed;
        let printed = self.0.tools(&format!("kiln run --target $TARGET first-game/{folder}/{packed}")).passed();
        assert_eq!(printed, Self::GREETING);
    }
}

#[apply(trial)]
#[needs(SCREEN, Host("x86_64-windows"), Set(WINDOWS_TOOLS))]
fn a_project_builds_with_make_and_cmake_and_kiln_packs_checks_and_runs_it(bundle: &Bundle) {
    let project = Project::new(bundle);
    project.0.shell("grep -F '\"../channel\"' first-game/kiln.toml").passed();
    let sources = project.0.shell("ls first-game").passed();

    project.wine("make").passed();
    project.assert_greets(".");
    project.wine("make --question").passed();
    assert_eq!(project.wine("make --question TARGET_ARCH=-fwrapv").status, Some(1));

    project.wine("kiln check first-game.elf").passed();
    let packed = bundle.target.packed;
    project.0.shell(&format!("cd first-game; mv {packed} ../by-make; echo older >{packed}")).passed();
    project.wine("kiln pack first-game.elf").passed();
    project.0.shell(&format!("cmp by-make first-game/{packed}")).passed();

    if bundle.target.is_hosted {
        assert_eq!(project.wine("make -s run").passed(), Project::GREETING);
    } else {
        project.wine("kiln run first-game.elf").failed_with("running programs for megadrive needs Linux or WSL");
    }

    project.wine("make clean").passed();
    assert_eq!(project.0.shell("ls first-game").passed(), sources);

    project.wine("cmake -B build -G Ninja").passed();
    project.wine("cmake --build build").passed();
    project.assert_greets("build");
    if bundle.target.is_hosted {
        let report = project.wine("ctest --test-dir build --verbose").passed();
        assert!(report.contains(Project::GREETING.trim_end()), "{report}");
    }
}
