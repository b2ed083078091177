//! The toolchains under test, and Play! as a second judge.

pub use crate::common::outcome;
pub use crate::desk::{BUNDLE, Bundle, Desk, program};
use std::sync::LazyLock;

pub const TARGET: &str = "ps2";
pub const TRIPLE: &str = "mips64r5900el-ps2-elf";
pub const SCREEN: (u32, u32) = (640, 224);

pub static WITH_LLVM: LazyLock<Bundle> = LazyLock::new(|| Bundle::build(&["--with", "llvm"]));

impl Desk {
    /// What `program.elf` prints in Play!, whose AutoTest program has no time limit of its own.
    #[track_caller]
    pub fn in_play(&self) -> String {
        let play = std::env::var_os("KILN_TEST_PLAY").expect("KILN_TEST_PLAY must name Play!'s AutoTest program");
        self.shell("mkdir -p play; cp program.elf play; : >play/program.expected").passed();
        outcome(self.command("timeout").arg("300").arg(play).arg("play").env("HOME", self.path("play"))).passed();
        std::fs::read_to_string(self.path("play/program.result")).unwrap()
    }
}
