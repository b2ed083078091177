//! Bundles for Windows, and `kiln.exe` under Wine. Debian's mingw-w64 stands in for the host's toolchain.

use super::checkout;
use crate::lab::{Lab, Outcome, archive_hash, outcome, sha256};
use std::fs;
use std::process::Command;

const HOST: &str = "x86_64-windows";
const TRIPLE: &str = "x86_64-w64-mingw32";

impl Lab {
    fn for_windows(script: &str) -> Self {
        let lab = Self::new();
        lab.recipe("one", "sources.src.folder = \"sdk/toy\"", script);
        let start = format!("printf '#!/bin/sh\\nexec /usr/bin/{TRIPLE}-gcc-win32 \"$@\"' >$OUT/bin/$TRIPLE-gcc");
        lab.recipe_of_kind("cross", "compiler", "", &format!("mkdir $OUT/bin; {start}; chmod +x $OUT/bin/*"));
        lab.host(HOST, TRIPLE, "builder = \"native\"\nwindows.dlls = [\"kernel32.dll\", \"msvcrt.dll\"]");
        lab.write(
            "catalog/sdk/toy/main.c",
            "#include <stdio.h>\nint main(int n, char **words) { puts(words[n - 1]); return n; }",
        );
        lab
    }

    /// In `project`, with a home of its own.
    fn wine(&self, words: &str) -> Outcome {
        let mut command = Command::new(checkout("ci/trixie"));
        command.current_dir(self.path("project")).arg(format!("KILN_HOME=Z:{}", self.path("My Games/José").display()));
        outcome(command.args(["wine", "../kiln.exe"]).args(words.split(' ')))
    }
}

#[test]
#[ignore = "needs unzip"]
fn a_bundle_for_windows_is_a_zip_without_links() {
    let lab = Lab::for_windows("mkdir $OUT/empty; echo text >$OUT/file; ln -s file $OUT/link");
    let words = format!("build toy --host {HOST}");
    let archive = lab.run(&words).passed();
    assert!(archive.ends_with(".zip\n"), "{archive}");
    let script = format!("unzip -q {}; cd toy-{HOST}-*; [ ! -L link ] && [ -d empty ] && cat link", archive.trim());
    assert_eq!(lab.shell(&script).passed(), "text\n");

    let first = archive_hash(lab.run(&words));
    lab.remove("home");
    assert_eq!(archive_hash(lab.run(&words)), first);

    lab.recipe("one", "", "mkdir $OUT/folder; ln -s folder $OUT/link");
    lab.run(&words).failed_with("link is a link to no file of the bundle");
}

#[test]
#[ignore = "needs mingw-w64"]
fn with_mingw_a_program_may_need_only_the_systems_dlls() {
    let lab = Lab::for_windows("touch $OUT/one; [ -z \"${BUILD_TRIPLE:-}\" ] || cc ../src/*.c -o $OUT/main -lws2_32");
    lab.write("catalog/sdk/toy/own.c", "int WSACleanup(void); int end(void) { return WSACleanup(); }");
    lab.run(&format!("build toy --host {HOST}")).failed_with("main.exe needs WS2_32.dll, which Windows does not ship");
}

#[test]
#[ignore = "needs mingw-w64, Rust's library source and root for Wine"]
fn with_mingw_kiln_exe_installs_pins_and_starts_programs() {
    let lab = Lab::for_windows("mkdir $OUT/bin; cc -static ../src/main.c -o $OUT/bin/toy-cc");
    let mut compile = Command::new(checkout("dist/compile"));
    outcome(compile.env("PROFILE", "dev").arg(HOST).arg(lab.path("kiln.exe"))).passed();
    lab.run("keygen --out release").passed();
    outcome(lab.publishing("channel", "1").args(["--host", HOST])).passed();
    fs::create_dir(lab.path("project")).unwrap();
    let server = lab.serve("channel");
    let from = format!("--channel {} --public-key ../release.pub", server.url);

    lab.wine(&format!("pin toy {from}")).passed();
    let ran = lab.wine("exec toy-cc first last");
    assert_eq!((ran.status, ran.stdout.trim_end()), (Some(3), "last"), "{}", ran.stderr);
    let settings = lab.wine("env").passed();
    assert!(settings.lines().any(|line| line.starts_with("$env:KILN_TOOLCHAIN = 'Z:")), "{settings}");

    lab.wine("cache clean --all").passed();
    lab.wine("cache verify").passed();
    lab.shell("echo damage >>\"$(find My* -name toy-cc.exe)\"").passed();
    assert!(lab.wine("install").stderr.contains("toy-cc.exe was changed"));
    lab.wine("uninstall toy@1 --yes").passed();
    assert_eq!(lab.wine("list").passed(), "");

    lab.wine("new game --target megadrive").passed();
    assert!(lab.read("project/game/Makefile").contains("NAME = game"));
    lab.wine("build megadrive --with gdb").failed_with("building toolchains needs Linux or WSL");
    lab.wine("test --target megadrive game.elf").failed_with("running programs for megadrive needs Linux or WSL");
}

/// What Git's shell has on a runner: its own name for the system, its own paths, and programs without `.exe`.
const GITS_SHELL: &str = r#"
    mkdir -p git runner/kiln/bin
    printf '#!/bin/sh\n[ "$1" = -m ] && echo x86_64 || echo MINGW64_NT-10.0-20348\n' >git/uname
    cat >git/cygpath <<'END'
#!/bin/sh
for path; do :; done
case $1 in
--windows) printf 'Z:%s\n' "$path" | tr / '\\' ;;
*) printf '%s\n' "$path" | tr '\\' / | sed "s|Z:||g; s|C:|$WINEPREFIX/drive_c|g; s|;|:|g" ;;
esac
END
    cat >runner/kiln/bin/kiln <<END
#!/bin/sh
PATH='$PATH' exec "\$TRIXIE" WINEPREFIX="\$WINEPREFIX" wine "\$0.exe" "\$@"
END
    chmod +x git/* runner/kiln/bin/kiln"#;

#[test]
#[ignore = "needs mingw-w64, Rust's library source, curl, zip and root for Wine"]
fn with_mingw_the_github_action_serves_a_windows_runner() {
    let lab = Lab::for_windows("mkdir $OUT/bin; cc -static ../src/main.c -o $OUT/bin/toy-cc");
    lab.run("keygen --out release").passed();
    outcome(lab.publishing("channel", "1").args(["--host", HOST])).passed();
    let server = lab.serve("");
    let (url, here) = (&server.url, lab.path("").display().to_string());
    let mut release = Command::new(checkout("dist/release"));
    release.current_dir(&here).envs([("PROFILE", "dev"), ("KILN_FOR", HOST)]);
    outcome(release.args(["dist", &format!("{url}/dist"), &format!("{url}/channel"), "release.pub"])).passed();
    lab.shell(GITS_SHELL).passed();

    let (trixie, action) = (checkout("ci/trixie"), checkout("dist/github-action"));
    let step = |script: &str| {
        let mut shell = Command::new("bash");
        shell.env("TRIXIE", &trixie).env("ACTION", &action).env("WINEPREFIX", lab.path("wine")).env_remove("KILN_HOME");
        shell.env("RUNNER_OS", "Windows").env("RUNNER_TEMP", format!("Z:{here}runner").replace('/', r"\"));
        shell.envs(["OUTPUT", "PATH", "ENV"].map(|name| (format!("GITHUB_{name}"), lab.path(name))));
        shell.env("KILN_INSTALLER", format!("{url}/dist/install.sh"));
        shell.env("KILN_INSTALLER_SHA256", sha256(lab.read("dist/install.sh")));
        let start = r#"wine() { "$TRIXIE" WINEPREFIX="$WINEPREFIX" "$@" | tr -d '\r'; }
            export {,LOCAL}APPDATA; mkdir -p project; PATH=$PWD/git:$PATH; cd project
            APPDATA=$(wine wine cmd /c echo %APPDATA%) LOCALAPPDATA=$(wine wine cmd /c echo %LOCALAPPDATA%)"#;
        outcome(shell.current_dir(&here).args(["-ec", &format!("{start}\n{script}")])).passed()
    };

    // The installer's channel is where kiln looks for its settings.
    step(r#"sh ../dist/install.sh --prefix "$RUNNER_TEMP/kiln"; ../runner/kiln/bin/kiln pin toy"#);
    step(r#"bash "$ACTION/locate"; rm -r ../runner/kiln/bin/kiln.exe "$(cygpath -u "$LOCALAPPDATA")/crosskiln""#);
    step(r#"bash "$ACTION/restore""#);
    let outputs = lab.read("OUTPUT");
    let store = outputs.lines().find_map(|line| line.strip_prefix("store=")).unwrap().replace('/', r"\");
    assert!(lab.read("ENV").contains(&format!("KILN_TOOLCHAIN={store}\\")), "{store} {}", lab.read("ENV"));

    let later = step(r#"wine "WINEPATH=$(tac ../PATH | paste -sd ';')" wine cmd /c 'toy-cc word & kiln --version'"#);
    assert!(later.starts_with("word\nkiln "), "{later}");
}
