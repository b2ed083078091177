//! A release is built for speed, and a build for oneself in the least time.

use crate::lab::Lab;

const PARAMETER: &str = "parameters.EFFORT = { description = \"Effort\", default = \"quick\" }";
const PUBLISH: &str = "publish toy --to channel --key release.key";
const CHANNEL: &str = "--channel channel --public-key release.pub";

fn heeding_effort() -> Lab {
    let lab = Lab::new();
    lab.recipe("one", PARAMETER, "echo $EFFORT >$OUT/effort");
    lab.manifest("toy", &["one"], "");
    lab.run("keygen --out release").passed();
    lab
}

#[test]
fn only_publishing_takes_the_effort_of_a_release_unasked() {
    let lab = heeding_effort();
    let effort_after = |words: &str| {
        lab.run(words).passed();
        lab.shell("cat \"$($KILN path toy)/effort\"").passed()
    };
    assert_eq!(effort_after("build toy"), "quick\n");
    assert_eq!(effort_after(&format!("{PUBLISH} --version 1")), "release\n");
    assert_eq!(effort_after(&format!("{PUBLISH} --version 2 --effort quick")), "quick\n");
    assert_eq!(effort_after("build toy --effort release"), "release\n");
    for version in [1, 2] {
        assert!(lab.run(&format!("rebuild toy@{version} {CHANNEL}")).passed().contains("the same bytes"));
    }
}

#[test]
fn a_release_has_the_smaller_archive() {
    let lab = heeding_effort();
    lab.recipe("one", &format!("{PARAMETER}\nsources.src.folder = \"sdk/common\""), "cp -r $SRC $OUT/text");
    let size =
        |effort| std::fs::metadata(lab.run(&format!("build toy --effort {effort}")).passed().trim()).unwrap().len();
    assert!(size("release") < size("quick") * 97 / 100);
}

#[test]
fn a_bundle_whose_recipes_ignore_the_effort_has_one_key() {
    let lab = Lab::running("true");
    assert_eq!(lab.json("plan toy")["key"], lab.json("plan toy --effort release")["key"]);
}

#[test]
fn the_files_of_one_effort_are_in_no_key_of_the_other() {
    let lab = Lab::new();
    let keys =
        || ["quick", "release"].map(|effort| lab.json(&format!("plan megadrive --effort {effort}"))["key"].clone());
    let before = keys();
    lab.write("catalog/recipes/gcc/release/effort.sh", "true");
    let after = keys();
    assert!(before[0] == after[0] && before[1] != after[1]);
}

#[test]
fn a_release_gets_its_memory_whatever_the_target_adds() {
    let lab = Lab::new();
    let megabytes_for_gcc = |effort| {
        let plan = lab.json(&format!("plan megadrive --effort {effort}"));
        let gcc = plan["steps"].as_array().unwrap().iter().find(|step| step["name"] == "gcc").unwrap();
        gcc["megabytes_per_job"].as_u64().unwrap()
    };
    assert!(megabytes_for_gcc("release") > megabytes_for_gcc("quick"));
}
