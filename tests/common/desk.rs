//! The toolchain under test, and a scratch folder to use it in.

use crate::common::{KILN, Outcome, outcome};
use crate::support::{TARGET, TRIPLE};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub struct Bundle {
    pub folder: PathBuf,
    pub archive: PathBuf,
}

pub static BUNDLE: LazyLock<Bundle> = LazyLock::new(|| Bundle::build(&[]));

impl Bundle {
    /// The bundle of this checkout's catalog, from the user's own store.
    pub fn build(options: &[&str]) -> Self {
        let built = outcome(kiln().args(["build", TARGET, "--json"]).args(options)).passed();
        let report: serde_json::Value = serde_json::from_str(&built).unwrap();
        let path = |name: &str| report[0][name].as_str().unwrap().into();
        Self { folder: path("folder"), archive: path("archive") }
    }
}

/// Tests download nothing: `kiln fetch` must have run.
pub fn kiln() -> Command {
    let mut command = Command::new(KILN);
    command.env("KILN_OFFLINE", "1");
    command
}

/// A file in the target's `programs` folder, or in a shared one.
pub fn program(name: &str) -> PathBuf {
    let within = |folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/{folder}/programs/{name}"));
    [TARGET, "common", "common/linux"].map(within).into_iter().find(|path| path.exists()).expect(name)
}

/// A scratch folder, whose commands find kiln and the toolchain on their PATH.
pub struct Desk(tempfile::TempDir, &'static Bundle);

impl Desk {
    pub fn new() -> Self {
        Self::with(&BUNDLE)
    }

    pub fn with(bundle: &'static Bundle) -> Self {
        Self(tempfile::tempdir().unwrap(), bundle)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self, name: impl AsRef<OsStr>) -> Command {
        let ours = [self.1.folder.join("bin"), Path::new(KILN).with_file_name("")];
        let path = std::env::var_os("PATH").unwrap();
        let path = std::env::join_paths(ours.into_iter().chain(std::env::split_paths(&path))).unwrap();
        let mut command = Command::new(name);
        command.current_dir(&self.0).env("PATH", path).env("KILN_TOOLCHAIN", &self.1.folder).env("KILN_OFFLINE", "1");
        command
    }

    pub fn shell(&self, script: &str) -> Outcome {
        outcome(self.command("sh").args(["-ec", script]))
    }

    /// Runs a script in which `$T` is the triple, and `$TARGET` the target.
    pub fn tools(&self, script: &str) -> Outcome {
        self.shell(&format!("T={TRIPLE} TARGET={TARGET}\n{script}"))
    }

    /// Compiles and links one of the test programs into `program.elf`, with warnings as errors.
    #[track_caller]
    pub fn compile(&self, name: &str, flags: &[&str]) {
        self.compile_with(if name.ends_with(".cpp") { "g++" } else { "gcc" }, name, flags);
    }

    #[track_caller]
    pub fn compile_with(&self, compiler: &str, name: &str, flags: &[&str]) {
        let mut command = self.command(format!("{TRIPLE}-{compiler}"));
        command.args(["-O2", "-Wall", "-Wextra", "-Werror", "-o", "program.elf"]).arg(program(name)).args(flags);
        outcome(&mut command).passed();
    }

    /// Builds one of the test programs for this machine, whose tools we did not write, and gives what it prints.
    #[track_caller]
    pub fn on_host(&self, name: &str) -> Vec<u8> {
        outcome(self.command("cc").args(["-std=gnu17", "-fno-builtin", "-w", "-o", "native"]).arg(program(name)))
            .passed();
        let output = self.command(self.path("native")).output().unwrap();
        assert!(output.status.success() && !output.stdout.is_empty(), "{name} fails on the host");
        output.stdout
    }

    /// Asserts that `program.elf` succeeds, and prints these very bytes.
    #[track_caller]
    pub fn assert_prints(&self, expected: &[u8]) {
        let output = self.command("kiln").args(["run", "--target", TARGET, "program.elf"]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let lines = |bytes: &[u8]| -> Vec<_> {
            bytes.split_inclusive(|&byte| byte == b'\n').map(|line| line.escape_ascii().to_string()).collect()
        };
        for (printed, expected) in lines(&output.stdout).into_iter().zip(lines(expected)) {
            assert_eq!(printed, expected);
        }
        assert_eq!(output.stdout.len(), expected.len());
    }

    /// Runs `program.elf`.
    pub fn run(&self, options: &[&str]) -> Outcome {
        outcome(self.command("kiln").args(["run", "--target", TARGET, "program.elf"]).args(options))
    }
}
