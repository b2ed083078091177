//! The targets under test. A new row gets every test in `common` that it can run.

use crate::harness::needs::Need::{self, Row};

pub struct Target {
    pub name: &'static str,
    pub triple: &'static str,
    /// The macro that names it.
    pub predefined: &'static str,
    pub components: &'static [&'static str],
    /// Whether its C and C++ libraries are whole.
    pub is_hosted: bool,
    /// Linux's dynamic loader.
    pub loader: Option<&'static str>,
    /// The width and height that Rust draws on.
    pub screen: Option<(u32, u32)>,
    /// What the device loads, of a project `first-game`.
    pub packed: &'static str,
    pub torture: Torture,
}

/// What GCC's tests need to know. `common/torture/facts.rs` has the rest.
pub struct Torture {
    pub canonical_triple: &'static str,
    /// What a program may put on the stack.
    pub stack_size: u32,
    pub has_files: bool,
    pub excluded: &'static [&'static str],
}

const EXCLUDED_WITH_NEWLIB: &str = include_str!("common/console/excluded-torture.txt");
const EXCLUDED_ON_LINUX: &str = include_str!("common/linux/excluded-torture.txt");

pub const MEGADRIVE: Need = Row(|target| target.name == "megadrive");
pub const PS2: Need = Row(|target| target.name == "ps2");
pub const PSP: Need = Row(|target| target.name == "psp");
pub const OMEGA2: Need = Row(|target| target.name == "omega2");
pub const M68K_LINUX: Need = Row(|target| target.name == "m68k-linux");

pub const HOSTED: Need = Row(|target| target.is_hosted);
pub const LINUX: Need = Row(|target| target.loader.is_some());
pub const MIPS: Need = Row(|target| target.triple.starts_with("mips"));
pub const SCREEN: Need = Row(|target| target.screen.is_some());

pub static TARGETS: [Target; 5] = [
    Target {
        name: "megadrive",
        triple: "m68k-elf",
        predefined: "__MEGADRIVE__",
        components: &["gcc-16", "gdb", "rust"],
        is_hosted: false,
        loader: None,
        screen: Some((320, 224)),
        packed: "first-game.bin",
        torture: Torture {
            canonical_triple: "m68k-unknown-elf",
            stack_size: 56 << 10,
            has_files: false,
            excluded: &[include_str!("megadrive/excluded-torture.txt")],
        },
    },
    Target {
        name: "ps2",
        triple: "mips64r5900el-ps2-elf",
        predefined: "__ps2__",
        components: &["clr", "gcc-16", "gdb", "go", "iop", "jit", "llvm", "rust"],
        is_hosted: true,
        loader: None,
        screen: Some((640, 224)),
        packed: "first-game.packed.elf",
        torture: Torture {
            canonical_triple: "mips64r5900el-ps2-elf",
            stack_size: 900 << 10,
            has_files: false,
            excluded: &[EXCLUDED_WITH_NEWLIB, include_str!("ps2/excluded-torture.txt")],
        },
    },
    Target {
        name: "psp",
        triple: "mipsel-psp-elf",
        predefined: "__psp__",
        components: &["clr", "gcc-16", "gdb", "go", "jit", "llvm", "rust"],
        is_hosted: true,
        loader: None,
        screen: Some((480, 272)),
        packed: "EBOOT.PBP",
        torture: Torture {
            canonical_triple: "mipsel-psp-elf",
            stack_size: 240 << 10,
            has_files: true,
            excluded: &[EXCLUDED_WITH_NEWLIB, include_str!("psp/excluded-torture.txt")],
        },
    },
    Target {
        name: "omega2",
        triple: "mipsel-linux-musl",
        predefined: "__OMEGA2__",
        components: &["clr", "gcc-16", "gdb", "ghc", "gmp", "go", "jit", "libffi", "llvm", "rust", "zlib"],
        is_hosted: true,
        loader: Some("/opt/kiln/lib/ld-musl-mipsel-sf.so.1"),
        screen: None,
        packed: "first-game.stripped",
        torture: Torture {
            canonical_triple: "mipsel-unknown-linux-musl",
            stack_size: 4 << 20,
            has_files: true,
            excluded: &[EXCLUDED_ON_LINUX, include_str!("omega2/excluded-torture.txt")],
        },
    },
    Target {
        name: "m68k-linux",
        triple: "m68k-linux-musl",
        predefined: "__M68K_LINUX__",
        components: &["gcc-16", "gdb", "ghc", "gmp", "libffi", "rust", "zlib"],
        is_hosted: true,
        loader: Some("/opt/kiln/lib/ld-musl-m68k.so.1"),
        screen: None,
        packed: "first-game.stripped",
        torture: Torture {
            canonical_triple: "m68k-unknown-linux-musl",
            stack_size: 4 << 20,
            has_files: true,
            excluded: &[EXCLUDED_ON_LINUX, include_str!("m68k_linux/excluded-torture.txt")],
        },
    },
];
