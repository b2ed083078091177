//! The bundle as a whole: movable, static, and untouched by the machine that built it.

use crate::movable;
use crate::support::{BUNDLE, Desk, kiln, outcome};
use std::path::PathBuf;

const HOST_STEPS: [&str; 5] = ["gmp", "mpfr", "mpc", "binutils", "gcc"];

#[test]
#[ignore = "needs the Mega Drive toolchain and user namespaces"]
fn alone_in_a_root_it_links_cxx23_with_lto_across_an_archive() {
    movable::assert_links_cxx23_with_lto_across_an_archive(&BUNDLE);
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn readelf_finds_no_program_that_is_not_static() {
    movable::assert_readelf_finds_only_static_programs(&BUNDLE);
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn the_archive_is_at_most_25_megabytes() {
    assert!(BUNDLE.archive.metadata().unwrap().len() <= 25_000_000);
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn the_machines_optional_libraries_are_not_used() {
    let desk = Desk::new();
    desk.write("loop.c", "int values[9]; void fill(void) { for (int i = 0; i < 9; i++) values[i] = i; }");
    desk.shell("printf '#include <zstd.h>\\n#include <isl/ctx.h>' | cc -E - >/dev/null").passed();
    assert!(desk.shell("m68k-elf-gcc -v").stderr.contains("compression algorithms: zlib\n"));
    desk.shell("m68k-elf-gcc -O2 -fgraphite-identity -c loop.c").failed_with("isl is not available");
    desk.shell("m68k-elf-ld --compress-debug-sections=zstd").failed_with("not built with zstd");
}

/// A newer compiler's default standard breaks GMP's `configure` and GCC's libcody.
#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn host_code_is_compiled_to_a_named_standard() {
    let _built = &BUNDLE.folder;
    for step in HOST_STEPS {
        let log = outcome(kiln().args(["log", "megadrive", step])).passed();
        let is_compilation = |line: &&str| {
            line.contains(" -c ") && line.split(' ').any(|word| ["cc", "gcc", "c++", "g++"].contains(&word))
        };
        let compilations: Vec<_> =
            log.lines().filter(is_compilation).filter(|line| !line.starts_with("checking")).collect();
        assert!(compilations.len() > 50, "{step}");
        assert_eq!(compilations.iter().find(|line| !line.contains("-std=")), None);
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "needs the Mega Drive toolchain"]
fn gmp_is_not_tuned_to_the_machines_processor() {
    let desk = Desk::new();
    let json = |words: &str| serde_json::from_str::<serde_json::Value>(&desk.shell(words).passed()).unwrap();
    let plan = json("kiln plan megadrive --json");
    let gmp = plan["steps"].as_array().unwrap().iter().find(|step| step["name"] == "gmp").unwrap();
    let store = PathBuf::from(json("kiln cache --json")["path"].as_str().unwrap());
    let library = store.join("artifacts").join(gmp["key"].as_str().unwrap()).join("tree/lib/libgmp.a");
    let code = outcome(desk.command("objdump").arg("-d").arg(library)).passed();
    assert!(code.contains("<__gmpn_mul_1>:"));
    for later in ["\tmulx", "\tadcx", "\tpopcnt", "\tlzcnt", "%ymm"] {
        assert!(!code.contains(later), "{later}");
    }
}
