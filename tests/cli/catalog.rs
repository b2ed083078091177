//! Mistakes in recipes and manifests, and what is and is not in a key.

use crate::lab::{Lab, outcome};

const RECIPE: &str = "catalog/recipes/one.toml";
const MANIFEST: &str = "catalog/manifests/toy.toml";

#[test]
fn a_mistake_is_shown_at_its_line_with_the_nearest_name() {
    for (file, from, to, place, nearest) in [
        (RECIPE, "version", "verison", "one.toml:2:1", "version"),
        (RECIPE, "\"host\"", "\"hots\"", "one.toml:4:8", "host"),
        (RECIPE, "\n\n", "\nneeds = [\"binutil\"]\n", "one.toml:5:10", "binutils"),
        (RECIPE, "\"script\"", "\"script\"\nmake_args = [\"${DSETDIR}\"]", "one.toml:8:14", "DESTDIR"),
        (RECIPE, "\n\n", "\nsources.src.folder = \"sdk/comon\"\n", "one.toml:5:22", "sdk/common"),
        (MANIFEST, "triple", "tripple", "toy.toml:2:1", "triple"),
        (MANIFEST, "\"one\"", "\"onne\"", "toy.toml:5:11", "one"),
        (MANIFEST, "]\n", "]\nrecipes.one.patches = [\"gmp/no-manaul.patch\"]", "toy.toml:6:24", "gmp/no-manual.patch"),
    ] {
        let lab = Lab::running("true");
        lab.edit(file, from, to);
        let error = lab.run("plan toy").failed_with(place);
        assert!(error.contains(&format!("did you mean `{nearest}`?")), "{error}");
    }
}

#[test]
fn a_source_must_be_pinned() {
    let lab = Lab::new();
    lab.recipe("one", "[sources.src]\nfile = \"a.tar\"", "true");
    lab.run("plan toy").failed_with("pin this file with `sha256`");
    lab.recipe("one", "[sources.src]\nfile = \"a.tar\"\nsha256 = \"abc\"", "true");
    lab.run("plan toy").failed_with("64 hexadecimal digits");
}

#[test]
fn a_cycle_is_spelled_out() {
    let lab = Lab::new();
    for (name, need) in [("one", "two"), ("two", "three"), ("three", "two")] {
        lab.recipe(name, &format!("needs = [\"{need}\"]"), "true");
    }
    lab.run("build toy").failed_with("two -> three -> two");
}

#[test]
fn a_huge_recipe_is_refused() {
    Lab::running(&"# padding\n".repeat(200_000)).run("plan toy").failed_with("over the limit of 1 MiB");
}

#[test]
fn a_targets_name_ignores_case_and_has_aliases() {
    let lab = Lab::running("true");
    assert_eq!(lab.json("plan GENESIS")["target"], "megadrive");
    assert_eq!(lab.json("plan MegaDrive")["target"], "megadrive");
    lab.run("plan megadrve").failed_with("did you mean `megadrive`?");
}

#[test]
fn the_way_a_file_is_saved_is_not_in_the_key() {
    let lab = Lab::running("echo 1\necho 2");
    let key = lab.json("plan toy")["key"].clone();
    lab.edit(RECIPE, "version = \"1\"\nlicense = \"MIT\"", "license='MIT' # comment\n\n  version = \"1\"");
    lab.edit(RECIPE, "A test", "Other words");
    for file in [RECIPE, MANIFEST] {
        lab.edit(file, "description", "\u{feff}# comment\ndescription");
        lab.edit(file, "\n", "\r\n");
    }
    assert_eq!(lab.json("plan toy")["key"], key);
    lab.edit(RECIPE, "echo 2", "echo 3");
    assert_ne!(lab.json("plan toy")["key"], key);
}

#[test]
fn routes_are_not_in_the_key() {
    let lab = Lab::unpacking("a.tar", b"bytes", "urls = [\"http://127.0.0.1:1/a\"]");
    let key = lab.json("plan toy")["steps"][0]["key"].clone();
    lab.edit(RECIPE, ":1/a", ":1/b");
    assert_eq!(lab.json("plan toy --mirror elsewhere")["steps"][0]["key"], key);
}

#[test]
fn the_host_compiler_is_in_the_key() {
    let lab = Lab::running("true");
    let real = which::which("cc").unwrap();
    lab.write(
        "bin/cc",
        format!("#!/bin/sh\n[ \"$1\" != --version ] || echo another\nexec {} \"$@\"\n", real.display()),
    );
    let other = lab.shell("chmod +x bin/cc; PATH=$PWD/bin:$PATH $KILN plan toy").passed();
    assert_ne!(other, lab.run("plan toy").passed());
}

#[test]
fn a_compiler_that_hands_a_language_to_gcc_does_not_get_itself() {
    let lab = Lab::running("cc -c ada.adb 2>&1 | grep -o 'lacks this language' >$OUT/error");
    let real = which::which("cc").unwrap();
    // It stops by itself after one round, unlike Clang.
    let hand_on = r#"case "$*" in *again*) exit 1 ;; *.adb) exec gcc "$@" again ;; esac"#;
    lab.write("bin/cc", format!("#!/bin/sh\n{hand_on}\nexec {} \"$@\"\n", real.display()));
    lab.shell("chmod +x bin/cc; PATH=$PWD/bin:$PATH $KILN build toy --no-sandbox").passed();
}

#[test]
fn an_sdk_edit_changes_the_sdks_key_alone() {
    let lab = Lab::running("true");
    let before = lab.json("plan megadrive");
    lab.write("catalog/sdk/megadrive/include/errno.h", "/* edited */");
    let after = lab.json("plan megadrive");
    let pairs = before["steps"].as_array().unwrap().iter().zip(after["steps"].as_array().unwrap());
    let changed: Vec<_> = pairs.filter(|(old, new)| old["key"] != new["key"]).map(|(old, _)| &old["name"]).collect();
    assert_eq!(changed, ["megadrive-sdk"]);
}

#[test]
fn a_recipes_arguments_stay_text() {
    let lab = Lab::running("printf %s \"$WORDS\" >$OUT/words");
    lab.edit(RECIPE, "\"script\"", "\"script\"\nenv.WORDS = \"it's $(false) `false` $HOME * ${VERSION} $${VERSION}\"");
    assert_eq!(lab.built("words"), "it's $(false) `false` $HOME * 1 ${VERSION}");
}

#[test]
fn wrong_usage_has_its_own_status() {
    assert_eq!(outcome(&mut Lab::new().kiln("build")).status, Some(2));
    assert_eq!(Lab::new().run("build nothing").status, Some(1));
}

#[test]
fn a_mistake_that_would_show_late_is_shown_at_its_line() {
    let lab = Lab::unpacking("a.zip", b"bytes", "");
    assert!(lab.run("plan toy").failed_with("one.toml:6:8").contains("kiln reads .tar,"));
    let lab = Lab::running("true");
    lab.manifest("toy", &["one"], "recipes.one.make_args = [\"${TRIPLE}\"]");
    assert!(lab.run("plan toy").failed_with("toy.toml:6:26").contains("shared by all targets"));
}

#[test]
fn links_in_a_catalog_are_followed() {
    let lab = Lab::new();
    lab.write("real/file", "text");
    lab.shell("mkdir -p catalog/sdk/toy; cd catalog/sdk/toy; ln -s ../../../real linked; ln -s nothing .#lock")
        .passed();
    lab.recipe("one", "sources.src.folder = \"sdk/toy\"", "cp ../src/linked/file $OUT");
    assert_eq!(lab.built("file"), "text");
}
