//! Machines that share only a cache split one plan.

use super::caches::warm;
use super::text;
use crate::lab::{Lab, Outcome, archive_hash, outcome};

const SHARED: &str = "--with extra --cache shared --cache-key release.key";

fn on(lab: &Lab, machine: usize, words: &str) -> Outcome {
    outcome(lab.kiln(&format!("{words} {SHARED}")).env("KILN_HOME", lab.path(&format!("machine-{machine}"))))
}

/// The name and the key of each job.
fn waves(lab: &Lab) -> Vec<Vec<(String, String)>> {
    let plan = lab.json(&format!("plan toy {SHARED}"));
    let jobs = |wave: &serde_json::Value| {
        wave["include"].as_array().unwrap().iter().map(|job| (text(&job["name"]), text(&job["step"]))).collect()
    };
    plan["waves"].as_array().unwrap().iter().map(jobs).collect()
}

fn names(lab: &Lab) -> Vec<Vec<String>> {
    waves(lab).into_iter().map(|wave| wave.into_iter().map(|(name, _)| name).collect()).collect()
}

#[test]
fn two_stores_build_no_step_twice_and_give_the_bytes_of_one() {
    let lab = Lab::publisher();
    let alone = archive_hash(lab.run("build toy --with extra"));
    assert_eq!(names(&lab), [vec!["base", "two"], vec!["one"]]);
    // Each job has another machine than the step that it needs.
    for (machine, (name, key)) in [0, 1, 1].into_iter().zip(waves(&lab).concat()) {
        let job = on(&lab, machine, &format!("build toy --step {key}"));
        let built =
            Vec::from_iter(job.stderr.lines().filter_map(|line| line.strip_prefix("building ")?.split_once(": done")));
        assert!(built.len() == 1 && built[0].0 == name, "{job:?}");
        assert_eq!(job.passed(), "");
    }
    let last = on(&lab, 0, "build toy");
    assert!(!last.stderr.contains("building "), "{last:?}");
    assert_eq!(archive_hash(last), alone);
    assert!(waves(&lab).is_empty());
    lab.set_version("edited");
    assert_eq!(names(&lab), [["one"]]);
}

#[test]
fn an_entry_of_a_stranger_spares_no_job() {
    let (lab, _) = warm();
    lab.run("keygen --out other").passed();
    let count = |key| {
        lab.json(&format!("plan toy --cache cache --cache-public-key {key}.pub"))["waves"].as_array().unwrap().len()
    };
    assert_eq!([count("release"), count("other")], [0, 2]);
}

#[test]
fn a_plan_tells_what_a_shared_cache_offers() {
    let lab = Lab::publisher();
    on(&lab, 0, "build toy --step base").passed();
    let plan = on(&lab, 1, "plan toy").passed();
    let state = |name| plan.lines().find(|line| line.starts_with(name)).unwrap();
    assert!(state("base").ends_with("in a shared cache") && state("one").contains("to build"), "{plan}");
}

#[test]
fn a_step_brings_its_needs_and_no_bundle() {
    let lab = Lab::publisher();
    lab.run("build toy --with extra --step one").passed();
    assert_eq!([lab.count("artifacts"), lab.count("toolchains")], [2, 0]);
    lab.run("build toy --step ome").failed_with("did you mean `one`");
    lab.run(&format!("build toy --step {}", "0".repeat(64))).failed_with("host compiler that planned it");
}
