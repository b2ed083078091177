//! The toolchain under test, and a scratch folder to use it in.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

pub const KILN: &str = env!("CARGO_BIN_EXE_kiln");

pub struct Bundle {
    pub folder: PathBuf,
    pub archive: PathBuf,
}

/// The bundle of this checkout's catalog, from the user's own store.
pub static BUNDLE: LazyLock<Bundle> = LazyLock::new(|| {
    let built = outcome(kiln().args(["build", "megadrive", "--json"])).passed();
    let report: serde_json::Value = serde_json::from_str(&built).unwrap();
    let path = |name: &str| report[0][name].as_str().unwrap().into();
    Bundle { folder: path("folder"), archive: path("archive") }
});

/// Tests download nothing: `kiln fetch megadrive` must have run.
pub fn kiln() -> Command {
    let mut command = Command::new(KILN);
    command.env("KILN_OFFLINE", "1");
    command
}

/// A file under `tests/megadrive/programs`.
pub fn program(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/megadrive/programs").join(name)
}

#[derive(Debug)]
#[must_use]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn outcome(command: &mut Command) -> Outcome {
    let output = command.stdin(Stdio::null()).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Outcome { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

impl Outcome {
    /// Asserts success, and gives stdout.
    #[track_caller]
    pub fn passed(self) -> String {
        assert_eq!(self.status, Some(0), "\n{}\n{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Asserts a failure that says `words`, and gives stderr.
    #[track_caller]
    pub fn failed_with(self, words: &str) -> String {
        assert!(self.status != Some(0) && self.stderr.contains(words), "expected `{words}` from {self:#?}");
        self.stderr
    }
}

/// A scratch folder, whose commands find kiln and the toolchain on their PATH.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self, name: impl AsRef<OsStr>) -> Command {
        let ours = [BUNDLE.folder.join("bin"), Path::new(KILN).with_file_name("")];
        let path = std::env::var_os("PATH").unwrap();
        let path = std::env::join_paths(ours.into_iter().chain(std::env::split_paths(&path))).unwrap();
        let mut command = Command::new(name);
        command.current_dir(&self.0).env("PATH", path).env("KILN_TOOLCHAIN", &BUNDLE.folder).env("KILN_OFFLINE", "1");
        command
    }

    pub fn shell(&self, script: &str) -> Outcome {
        outcome(self.command("sh").args(["-ec", script]))
    }

    /// Compiles and links one of the test programs into `program.elf`, with warnings as errors.
    #[track_caller]
    pub fn compile(&self, name: &str, flags: &[&str]) {
        let compiler = if name.ends_with(".cpp") { "m68k-elf-g++" } else { "m68k-elf-gcc" };
        let mut command = self.command(compiler);
        command.args(["-O2", "-Wall", "-Wextra", "-Werror", "-o", "program.elf"]).arg(program(name)).args(flags);
        outcome(&mut command).passed();
    }

    /// Runs `program.elf`.
    pub fn run(&self, options: &[&str]) -> Outcome {
        outcome(self.command("kiln").args(["run", "--target", "megadrive", "program.elf"]).args(options))
    }
}
