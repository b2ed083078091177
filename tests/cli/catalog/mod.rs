//! Mistakes in recipes and manifests.

mod effort;
mod keys;
mod layers;
mod machine;
mod parameters;
mod patching;
mod porting;
mod replacing;
mod routes;
mod schema;

use crate::lab::{Lab, outcome};
use std::collections::BTreeMap;

const RECIPE: &str = "catalog/recipes/one.toml";
const MANIFEST: &str = "catalog/manifests/toy.toml";

impl Lab {
    /// One field of each step of a plan, by the step's name.
    #[track_caller]
    fn planned(&self, words: &str, field: &str) -> BTreeMap<String, String> {
        let plan = self.json(&format!("plan {words}"));
        let text = |value: &serde_json::Value| value.as_str().map_or(value.to_string(), Into::into);
        plan["steps"].as_array().unwrap().iter().map(|step| (text(&step["name"]), text(&step[field]))).collect()
    }
}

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

#[test]
fn a_chain_of_needs_may_be_very_long() {
    let lab = Lab::new();
    lab.recipe("r0", "", "true");
    for link in 1..5000 {
        lab.recipe(&format!("r{link}"), &format!("needs = [\"r{}\"]", link - 1), "true");
    }
    lab.manifest("toy", &["r4999"], "");
    // A walk that recursed would not fit in this stack.
    let plan = lab.shell("ulimit -s 1024; $KILN plan toy --json").passed();
    let plan: serde_json::Value = serde_json::from_str(&plan).unwrap();
    assert_eq!(plan["waves"].as_array().unwrap().len(), 5000);
}

#[test]
fn a_step_sees_its_needs_needs_but_not_their_private_ones() {
    let lab = Lab::new();
    for name in ["open", "hidden"] {
        lab.recipe(name, "", &format!("touch $OUT/{name}"));
    }
    lab.recipe("two", "needs = [\"open\"]\nprivate_needs = [\"hidden\"]", "ls $DEPS >$OUT/two");
    lab.recipe("one", "needs = [\"two\"]", "{ cat $DEPS/two; echo; ls $DEPS; } >$OUT/seen");
    assert_eq!(lab.built("seen"), "hidden\nopen\n\nopen\ntwo\n");
}

#[test]
fn a_script_file_runs_in_the_step_however_it_is_saved() {
    let lab = Lab::running("echo first >$OUT/order");
    lab.edit(RECIPE, "\"script\"", "\"script\"\nscript = \"one/build.sh\"");
    lab.run("plan toy").failed_with("there is no script `one/build.sh`");
    lab.write("catalog/recipes/one/build.sh", "\u{feff}echo \"then $VERSION\" >>\"$OUT/order\"\r\n");
    assert_eq!(lab.built("order"), "first\nthen 1\n");
    lab.write("catalog/recipes/one/build.sh", "false\ntrue\n");
    lab.run("build toy").failed_with("one failed");
}

#[test]
fn manifests_of_the_first_release_give_the_same_steps() {
    let copies = [
        ("megadrive --with gdb,rust", include_str!("first-release/megadrive.toml")),
        ("omega2 --with clr,gdb,gmp,jit,libffi,llvm,rust,zlib", include_str!("first-release/omega2.toml")),
    ];
    for (words, text) in copies {
        let lab = Lab::running("true");
        let file = format!("catalog/manifests/my-{}.toml", words.split(' ').next().unwrap());
        lab.write(&file, text);
        // A copy works without the recipes that have come since, and gains them by naming them.
        lab.run(&format!("plan my-{words}")).passed();
        let text = text.replace(r#""linux-sdk","#, r#""linux-sdk", "linux-ld", "ipk-pack", "project-tools","#);
        let with_prefix = "\"megadrive-sdk\", \"megadrive-libstdcxx\", \"pkg-config\", \"prefix\", \"project-tools\"]\nrecipes.prefix.env.COMMUNITY = \"marsdev\"";
        let text = text.replace(r#""libstdcxx", "megadrive-pack""#, r#""megadrive-pack""#);
        let text = text.replace(r#""megadrive-sdk"]"#, with_prefix);
        lab.write(&file, text.replace(r#""project-tools""#, r#""embedded-files", "project-tools""#));
        assert_eq!(lab.planned(&format!("my-{words}"), "needs"), lab.planned(words, "needs"));
    }
}
