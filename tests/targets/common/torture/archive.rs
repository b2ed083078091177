//! The suites' files, from the pinned GCC archive.

use crate::prelude::*;
use sha2::{Digest, Sha256};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

/// Some of the programs include files of `gcc.dg` and `c-c++-common`.
const UNPACK: &str = r#"tar -xzOf "$1" --wildcards '*/gcc-*.tar.xz' | tar -xJ --strip-components=1 --wildcards \
    '*/gcc/BASE-VER' '*/gcc/testsuite/gcc.c-torture/*' '*/gcc/testsuite/g++.dg/*' '*/libstdc++-v3/testsuite/*' \
    '*/gcc/testsuite/gcc.dg/pr*.c' '*/gcc/testsuite/gcc.dg/tree-ssa/pr*.c' '*/gcc/testsuite/gcc.dg/*.h' \
    '*/gcc/testsuite/c-c++-common/cpp/*'"#;

pub fn unpacked(target: &Target) -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| unpack_source(target.name, "gcc", UNPACK))
}

/// The first number of the version of the GCC under test.
pub fn release(target: &Target) -> String {
    fs::read_to_string(unpacked(target).join("gcc/BASE-VER")).unwrap().split('.').next().unwrap().into()
}

/// What `script` makes of the bundle's source whose file's name starts so. It is kept between runs.
pub fn unpack_source(bundle: &str, name: &str, script: &str) -> PathBuf {
    let report = outcome(kiln().args(["fetch", bundle, "--json"])).passed();
    let sources: Vec<serde_json::Value> = serde_json::from_str(&report).unwrap();
    let source =
        sources.iter().find(|source| source["file"].as_str().unwrap().starts_with(&format!("{name}-"))).unwrap();

    let kept = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let hash = Sha256::new().chain_update(source["sha256"].as_str().unwrap()).chain_update(script).finalize();
    let folder = kept.join(format!("{name}-tests-{}", hex::encode(hash)));
    if !folder.exists() {
        let aside = tempfile::tempdir_in(kept).unwrap();
        let mut unpack = Command::new("sh");
        outcome(unpack.current_dir(&aside).args(["-ec", script, "sh", source["path"].as_str().unwrap()])).passed();
        // Another run may have been quicker.
        let renamed = fs::rename(&aside, &folder);
        assert!(folder.exists(), "{renamed:?}");
    }
    folder
}
