//! A version is written once, and one recipe can take another's place.

use crate::lab::{Lab, sha256, tar};

#[test]
fn gccs_libraries_follow_the_recipe_in_its_place() {
    let lab = Lab::running("true");
    let before = lab.planned("omega2", "key");
    let next = format!("extends = \"gcc\"\nversion = \"99.1.0\"\nsources.src.sha256 = \"{}\"", sha256("next"));
    lab.write("catalog/recipes/gcc-next.toml", next);
    lab.write("catalog/manifests/omega2.d/next.toml", "replace.gcc = \"gcc-next\"");
    let versions = lab.planned("omega2", "version");
    assert!(!versions.contains_key("gcc"));
    assert_eq!(["gcc-next", "libatomic", "libgcc", "libstdcxx"].map(|step| &versions[step]), ["99.1.0"; 4]);
    assert_ne!(lab.planned("omega2", "key")["linux-sdk"], before["linux-sdk"]);
    assert_eq!(lab.planned("psp", "version")["libgcc"], lab.planned("psp", "version")["gcc"]);
}

#[test]
fn needs_sources_tables_and_the_bill_of_materials_follow_a_replacement() {
    let lab = Lab::new();
    let (old, new) = (tar(&[("top/file", "old\n")]), tar(&[("top/file", "new\n")]));
    lab.write("mirror/one-2.tar", &new);
    let source = format!("sources.src = {{ file = \"one-${{VERSION}}.tar\", sha256 = \"{}\" }}", sha256(old));
    lab.recipe("one", &source, "echo $WORD $VERSION >$OUT/compiler");
    lab.write(
        "catalog/recipes/next.toml",
        format!("extends = \"one\"\nversion = \"2\"\nsources.src.sha256 = \"{}\"", sha256(&new)),
    );
    lab.recipe(
        "two",
        "needs = [\"one\"]\nsources.src.recipe = \"one\"",
        "cat $DEPS/compiler ../src/file >$OUT/library",
    );
    lab.edit("catalog/recipes/two.toml", "version = \"1\"\n", "");
    lab.manifest("toy", &["one", "two"], "replace.one = \"next\"\nrecipes.one.env.WORD = \"hello\"");
    assert_eq!(lab.built("library"), "hello 2\nnew\n");
    let materials: serde_json::Value = serde_json::from_str(&lab.built("share/kiln/bundle.json")).unwrap();
    let steps = materials["steps"].as_array().unwrap().iter();
    let steps = steps.map(|step| format!("{} {} {}", step["name"], step["version"], step["archives"]["one-2.tar"]));
    assert_eq!(Vec::from_iter(steps), ["next", "two"].map(|name| format!("\"{name}\" \"2\" \"{}\"", sha256(&new))));
}

#[test]
fn a_recipe_that_borrows_nothing_needs_a_version() {
    let lab = Lab::running("true");
    lab.edit(super::RECIPE, "version = \"1\"\n", "");
    lab.run("plan toy").failed_with("missing field `version`");
}

/// A target whose component `next` puts a compiler that says "new" in the place of one that says "old".
fn with_a_choice_of_compilers() -> Lab {
    let lab = Lab::new();
    lab.recipe("one", "", "echo old >$OUT/compiler");
    lab.recipe("later", "", "echo new >$OUT/compiler");
    lab.recipe("two", "needs = [\"one\"]", "cat $DEPS/compiler >$OUT/library");
    lab.recipe("extra", "", "echo extra >$OUT/extra");
    let components = "components.next = { description = \"Newer\", replace.one = \"later\" }
        components.more = { description = \"More\", bundle = [\"extra\"] }";
    lab.manifest("toy", &["one", "two"], components);
    lab
}

#[test]
fn a_component_that_replaces_is_taken_only_when_it_is_asked_for() {
    let lab = with_a_choice_of_compilers();
    let library = |words: &str| lab.shell(&format!("cat \"$($KILN path {words})/library\"")).passed();
    lab.run("build toy --with next,more").passed();
    lab.run("path toy").failed_with("give `--with next`");
    lab.run("build toy --with more").passed();
    lab.run("build toy --with next").passed();
    assert_eq!(
        ["toy", "toy --with more", "toy --with next", "toy+next+more"].map(library),
        ["old\n", "old\n", "new\n", "new\n"]
    );
    assert_eq!(lab.json("list toy").as_array().unwrap().len(), 3);

    lab.write("game/kiln.toml", "target = \"toy\"\ncomponents = [\"next\"]");
    assert_eq!(lab.shell("cd game; cat \"$($KILN path)/library\"").passed(), "new\n");
}

#[test]
fn a_channels_newest_release_does_not_bring_a_replacement_unasked() {
    let lab = with_a_choice_of_compilers();
    let publish = |words: &str| lab.run(&format!("publish {words} --to channel --key release.key")).passed();
    let install = |words: &str| {
        let install = format!("$KILN install {words} --channel channel --public-key release.pub >&2");
        lab.shell(&format!("export KILN_HOME=$PWD/user; {install}; cat \"$($KILN path {words})/library\""))
    };
    lab.run("keygen --out release").passed();
    publish("toy+next --version 2");
    install("toy").failed_with("ask for it with `--with next`");
    publish("toy --version 1");
    assert_eq!(["toy+next", "toy"].map(|words| install(words).passed()), ["new\n", "old\n"]);
}

#[test]
fn two_components_cannot_replace_one_recipe() {
    let lab = with_a_choice_of_compilers();
    lab.write(
        "catalog/manifests/toy.d/rival.toml",
        "components.rival = { description = \"R\", replace.one = \"extra\" }",
    );
    lab.run("plan toy --with next,rival").failed_with("next and rival both replace `one`");
}

#[test]
fn gcc_16_brings_its_libraries_to_each_target() {
    let lab = Lab::new();
    for target in ["megadrive", "ps2", "psp", "omega2", "m68k-linux"] {
        let [usual, chosen] = ["", "+gcc-16"].map(|more| lab.planned(&format!("{target}{more}"), "version"));
        assert_eq!(["gcc", "libgcc", "libstdcxx"].map(|step| &usual[step]), ["14.2.0"; 3]);
        assert_eq!(["gcc-16", "libgcc", "libstdcxx"].map(|step| &chosen[step]), ["16.2.0"; 3]);
        assert!(!chosen.contains_key("gcc"));
    }
}
