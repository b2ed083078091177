//! The bundle as a whole: small, and untouched by the machine that built it.

use crate::prelude::*;
use std::path::PathBuf;

#[apply(trial)]
#[needs(MEGADRIVE)]
fn the_archive_is_at_most_25_megabytes(bundle: &Bundle) {
    assert!(bundle.archive.metadata().unwrap().len() <= 25_000_000);
}

#[apply(trial)]
#[needs(MEGADRIVE)]
fn the_machines_optional_libraries_are_not_used(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write("loop.c", "int values[9]; void fill(void) { for (int i = 0; i < 9; i++) values[i] = i; }");
    desk.shell("printf '#include <zstd.h>\\n#include <isl/ctx.h>' | cc -E - >/dev/null").passed();
    assert!(desk.shell("m68k-elf-gcc -v").stderr.contains("compression algorithms: zlib\n"));
    desk.shell("m68k-elf-gcc -O2 -fgraphite-identity -c loop.c").failed_with("isl is not available");
    desk.shell("m68k-elf-ld --compress-debug-sections=zstd").failed_with("not built with zstd");
}

/// A newer compiler's default standard breaks GMP's `configure` and GCC's libcody.
#[apply(trial)]
#[needs(MEGADRIVE)]
fn host_code_is_compiled_to_a_named_standard(bundle: &Bundle) {
    let gcc = if bundle.folder.join("share/licenses/gcc-16").exists() { "gcc-16" } else { "gcc" };
    for step in ["gmp", "mpfr", "mpc", "binutils", gcc] {
        let log = outcome(kiln().args(["log", bundle.target.name, step])).passed();
        let is_compilation = |line: &&str| {
            line.contains(" -c ") && line.split(' ').any(|word| ["cc", "gcc", "c++", "g++"].contains(&word))
        };
        let compilations: Vec<_> =
            log.lines().filter(is_compilation).filter(|line| !line.starts_with("checking")).collect();
        assert!(compilations.len() > 50, "{step}");
        assert_eq!(compilations.iter().find(|line| !line.contains("-std=")), None);
    }
}

#[apply(trial)]
#[needs(MEGADRIVE, Machine("x86_64"))]
fn gmp_is_not_tuned_to_the_machines_processor(bundle: &Bundle) {
    let desk = bundle.desk();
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

#[apply(trial)]
#[needs(MEGADRIVE)]
fn each_language_takes_its_own_precompiled_header(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write("main.c", "#include \"level.h\"\nint main(void) { return width(); }\n");
    for (own, other) in [("c", "c++"), ("c++", "c")] {
        desk.write("level.h", "static inline int width(void) { return 40; }\n");
        desk.tools(&format!("$T-gcc -x {own}-header level.h; rm level.h; $T-gcc -x {own} -c main.c")).passed();
        desk.tools(&format!("$T-gcc -Winvalid-pch -x {other} -c main.c")).failed_with("level.h.gch: not for");
    }
}
