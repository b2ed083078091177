//! The bundle for Windows and `kiln.exe`, under Wine and with no Unix shell.

use super::{desk_for, rom};
use crate::prelude::*;

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
/// A user's name is in the paths of the toolchain and of temporary files.
const USER: &str = "José 鈴木";

fn windows_path(desk: &Desk, name: &str) -> String {
    format!("Z:{}", desk.path(name).display()).replace('/', r"\")
}

#[apply(trial)]
#[needs(MEGADRIVE, Host("x86_64-windows"))]
fn it_makes_the_same_rom(bundle: &Bundle) {
    let desk = desk_for(bundle, "x86_64-windows", "unzip -q");
    desk.shell(&format!("mkdir '{USER}'; mv bundle '{USER}'")).passed();
    // Wine takes no TMP from its caller.
    desk.write("as-user.bat", "@set TMP=%FOLDER%\r\n@set PATH=%FOLDER%\\bundle\\bin\r\n@%*\r\n");
    let folder = windows_path(&desk, USER);
    let tools = format!("'{CHECKOUT}/ci/trixie' FOLDER='{folder}' wine cmd /c as-user.bat ");
    assert!(rom(&desk, &tools, ".exe") == rom(&desk, "", ""));
}

/// A project `game` that pins a release for Windows, with make, CMake and Ninja at hand.
struct Project(Desk);

impl Project {
    fn new(bundle: &Bundle) -> Self {
        let tools = WINDOWS_TOOLS.value();
        let project = Self(bundle.desk());
        outcome(project.0.command("cp").arg("-R").arg(tools).arg("tools")).passed();
        project
            .0
            .shell(&format!(
                "PROFILE=dev '{CHECKOUT}/dist/compile' x86_64-windows tools/bin/kiln.exe
                kiln keygen --no-password --out release
                kiln publish megadrive --host x86_64-windows --effort quick --to channel --key release.key --version 1
                mkdir game"
            ))
            .passed();
        project.wine("kiln new . --target megadrive --lang c++").passed();
        project.wine(r"kiln pin --channel ..\channel --public-key ..\release.pub").passed();
        project
    }

    fn wine(&self, words: &str) -> Outcome {
        let path = |name| windows_path(&self.0, name);
        let mut command = self.0.command(format!("{CHECKOUT}/ci/trixie"));
        command.current_dir(self.0.path("game"));
        command.args([format!("KILN_HOME={}", path("My Tools")), format!("WINEPATH={}", path("tools/bin"))]);
        outcome(command.arg("wine").args(words.split(' ')))
    }

    fn assert_greets(&self, file: &str) {
        assert_eq!(self.0.shell(&format!("kiln run --target megadrive game/{file}")).passed(), "Hello from game!\n");
    }
}

#[apply(trial)]
#[needs(MEGADRIVE, Host("x86_64-windows"), Set(WINDOWS_TOOLS))]
fn a_project_builds_with_make_and_cmake_and_kiln_packs_and_checks_it(bundle: &Bundle) {
    let project = Project::new(bundle);
    project.0.shell("grep -F '\"../channel\"' game/kiln.toml").passed();

    project.wine("make").passed();
    project.assert_greets("game.bin");
    project.wine("make --question").passed();
    assert_eq!(project.wine("make --question TARGET_ARCH=-mshort").status, Some(1));

    project.wine("kiln check game.elf").passed();
    project.0.write("game/again.bin", "older");
    project.wine("kiln pack game.elf -o again.bin").passed();
    project.0.shell("cmp game/game.bin game/again.bin; rm game/again.bin").passed();

    project.wine("make clean").passed();
    let left = project.0.shell("LC_ALL=C ls game").passed();
    assert_eq!(left, "CMakeLists.txt\nMakefile\nkiln.lock\nkiln.toml\nmeson.build\nsrc\n");

    project.wine("cmake -B build -G Ninja").passed();
    project.wine("cmake --build build").passed();
    project.assert_greets("build/game.bin");
}
