//! Bundles that a manifest's toolchain builds, in place of the machine's compiler.

use super::{FROM, text};
use crate::lab::{Lab, Outcome, archive_hash, outcome};
use std::env::consts::ARCH;
use std::fs;

/// Each compiler says what it is for, and holds the name of the one that built it.
const COMPILER: &str = r#"mkdir $OUT/bin
printf '#!/bin/sh\necho %s\n# by %s\n' $TRIPLE "$(cc --version | head -n 1)" >$OUT/bin/$TRIPLE-gcc
chmod +x $OUT/bin/*"#;

impl Lab {
    /// `pinned` is bootstrapped, and builds `foreign`. The toy's compiler `one` builds its library `two`.
    fn with_hosts() -> Self {
        let lab = Self::new();
        lab.recipe_of_kind("cross", "compiler", "", COMPILER);
        lab.host("pinned", &format!("{ARCH}-pinned"), "");
        lab.host("foreign", "vax-foreign", "builder = \"pinned\"");
        lab.recipe_of_kind("cross", "one", "", &COMPILER.replace("$TRIPLE-gcc", "toy-cc"));
        lab.recipe_of_kind("target", "two", "needs = [\"one\"]", "tail -n 1 $(command -v toy-cc) >$OUT/library");
        lab.recipe("three", "", "echo $HOST_TRIPLE $(cc) ${MOOD:-} >$OUT/three; tail -n 1 ../tools/.helpers/bin/*-pinned-gcc >>$OUT/three || :");
        lab.manifest("toy", &["one", "two", "three"], "");
        fs::create_dir(lab.path("project")).unwrap();
        lab.run("keygen --out release").passed();
        lab
    }

    pub(super) fn recipe_of_kind(&self, kind: &str, name: &str, more: &str, script: &str) {
        self.recipe(name, more, script);
        self.edit(&format!("catalog/recipes/{name}.toml"), "\"host\"", &format!("\"{kind}\""));
    }

    pub(super) fn host(&self, name: &str, triple: &str, rules: &str) {
        self.manifest(name, &["compiler"], &format!("[host]\n{rules}"));
        self.edit(&format!("catalog/manifests/{name}.toml"), "toy-elf", triple);
    }

    #[track_caller]
    fn built_for(&self, host: &str, file: &str) -> String {
        self.run(&format!("build toy --host {host}")).passed();
        let folder = self.run(&format!("path toy --host {host}")).passed();
        fs::read_to_string(format!("{}/{file}", folder.trim_end())).unwrap()
    }

    /// With an empty store, and a compiler of another name.
    fn on_another_machine(&self, words: &str) -> Outcome {
        let compiler = self.shell("command -v cc").passed();
        self.write(
            "other/cc",
            format!("#!/bin/sh\n[ $1 != --version ] || echo Another\nexec {} \"$@\"\n", compiler.trim()),
        );
        self.shell(&format!(
            "chmod +x other/cc; rm -rf elsewhere; PATH=$PWD/other:$PATH KILN_HOME=$PWD/elsewhere $KILN {words}"
        ))
    }
}

fn built_steps(built: &Outcome) -> Vec<&str> {
    let done = built.stderr.lines().filter_map(|line| line.strip_prefix("building ")?.split_once(": done"));
    let mut names = Vec::from_iter(done.map(|(name, _)| name));
    names.sort_unstable();
    names
}

#[test]
fn a_pinned_host_builds_with_a_compiler_that_its_own_built() {
    let lab = Lab::with_hosts();
    assert_eq!(lab.built_for("pinned", "three"), format!("{ARCH}-pinned {ARCH}-pinned\n# by {ARCH}-pinned\n"));
    assert_eq!(lab.json("path toy --host pinned")["bundle"]["host"], "pinned");
}

#[test]
fn the_machines_compiler_changes_no_pinned_bundle() {
    let lab = Lab::with_hosts();
    let hashes = |words| [lab.run(words), lab.on_another_machine(words)].map(archive_hash);
    let ([here, there], [native_here, native_there]) = (hashes("build toy --host pinned"), hashes("build toy"));
    assert_eq!(here, there);
    assert_ne!(native_here, native_there);
}

#[test]
fn a_change_to_the_hosts_toolchain_changes_every_key() {
    let lab = Lab::with_hosts();
    lab.run("build toy --host pinned").passed();
    lab.edit("catalog/recipes/compiler.toml", "# by", "# made by");
    assert!(lab.json("plan toy --host pinned")["steps"].as_array().unwrap().iter().all(|step| step["cached"] == false));
    assert!(lab.built_for("pinned", "three").contains("# made by"));
}

#[test]
fn another_machine_takes_the_cache_and_bootstraps_nothing() {
    let lab = Lab::with_hosts();
    let words = "build toy --host pinned --cache cache --cache-key release.key";
    let (first, second) = (lab.run(words), lab.on_another_machine(words));
    assert_eq!([built_steps(&first).len(), built_steps(&second).len()], [5, 0]);
    assert_eq!(archive_hash(first), archive_hash(second));
}

#[test]
fn the_waves_begin_with_the_bootstrap() {
    let lab = Lab::with_hosts();
    let plan = lab.json("plan toy --host pinned");
    let jobs = plan["waves"].as_array().unwrap().iter().flat_map(|wave| wave["include"].as_array().unwrap());
    for job in jobs {
        let built = lab.run(&format!("build toy --host pinned --step {}", text(&job["step"])));
        assert_eq!(built_steps(&built), [text(&job["name"])]);
    }
    assert!(built_steps(&lab.run("build toy --host pinned")).is_empty());
}

#[test]
fn a_foreign_bundle_shares_the_target_code_of_its_builder() {
    let lab = Lab::with_hosts();
    lab.run("build toy --host pinned").passed();
    let built = lab.run("build toy --host foreign");
    assert_eq!(built_steps(&built), ["compiler for foreign (pinned)", "one for toy (foreign)", "three (foreign)"]);
    assert!(lab.built_for("foreign", "bin/toy-cc").ends_with("# by vax-foreign\n"));
    assert_eq!(lab.built_for("foreign", "library"), format!("# by {ARCH}-pinned\n"));
}

#[test]
fn a_foreign_step_runs_the_builders_programs_and_links_its_own() {
    let lab = Lab::with_hosts();
    let script = "(echo ${BUILD_TRIPLE:-} $(${CC_FOR_BUILD:-true}); tail -qn 1 $(command -v toy-cc) $DEPS/bin/toy-cc) >$OUT/three";
    lab.recipe_of_kind("cross", "three", "needs = [\"one\"]", script);
    assert_eq!(
        lab.built_for("foreign", "three"),
        format!("{ARCH}-pinned {ARCH}-pinned\n# by {ARCH}-pinned\n# by vax-foreign\n")
    );
}

#[test]
fn a_foreign_toolchain_is_never_taken_for_this_machines() {
    let lab = Lab::with_hosts();
    lab.run("path toy --host foreign").failed_with("kiln build toy --host foreign");
    lab.run("build toy --host foreign").passed();
    lab.run("path toy").failed_with("kiln build toy");
    assert!(lab.run("list").passed().contains("built here for foreign"));
    assert!(!lab.run("targets").passed().contains("(ready)"));
}

#[test]
fn a_host_adds_to_recipes_and_to_bundles() {
    let lab = Lab::with_hosts();
    lab.recipe("notice", "", "echo thanks >$OUT/notice");
    let rules = "triple = \"odd-name\"\nbundle = [\"notice\"]\nrecipes.three.env.MOOD = \"glad\"";
    lab.host("pinned", &format!("{ARCH}-pinned"), rules);
    assert!(lab.built_for("pinned", "three").starts_with(&format!("odd-name {ARCH}-pinned glad\n")));
    assert_eq!(lab.built_for("pinned", "notice"), "thanks\n");
}

#[test]
fn a_channel_serves_each_machine_its_own_bundle() {
    let lab = Lab::with_hosts();
    let own = format!("{ARCH}-linux");
    lab.host(&own, &format!("{ARCH}-own"), "");
    let publish = |host| outcome(lab.publishing("channel", "1").args(["--host", host])).passed();
    publish("foreign");
    lab.install("toy").failed_with(&own);
    publish(&own);
    lab.install("toy").passed();
    assert_eq!(lab.user_json("path toy")["bundle"]["host"], own);

    lab.remove("catalog");
    let from = FROM.replace("../", "");
    for host in ["native", "foreign"] {
        let words = format!("rebuild toy --host {host} {from} --json");
        let rebuilt = outcome(lab.kiln(&words).env_remove("KILN_CATALOG")).passed();
        assert!(rebuilt.contains(&text(&lab.index()["releases"][usize::from(host == "native")]["archive"]["sha256"])));
    }
}

#[test]
fn a_host_that_cannot_work_is_refused_before_any_step() {
    let lab = Lab::with_hosts();
    lab.run("build toy --host pined").failed_with("foreign, pinned");
    lab.run("build toy --host toy").failed_with("there is no host `toy`");
    for (triple, rules, words) in [
        ("vax-odd", "", "run on vax"),
        ("vax-odd", "builder = \"odd\"", "steps cannot run on this host"),
        ("vax-odd", "builder = \"pined\"", "did you mean `pinned`"),
        (
            "vax-odd",
            "builder = \"native\"\nlacks.one = \"it is too small\"",
            "`one` cannot be built for odd: it is too small",
        ),
    ] {
        lab.host("odd", triple, rules);
        lab.run("build toy --host odd").failed_with(words);
    }
    assert_eq!(lab.count("artifacts"), 0);
}

#[test]
fn a_foreign_bundle_may_not_hold_a_program_of_the_builders() {
    let lab = Lab::with_hosts();
    lab.host("foreign", "vax-foreign", "builder = \"native\"");
    lab.recipe("three", "", "echo 'int main() {}' | ${CC_FOR_BUILD:-cc} -static -x c - -o $OUT/three");
    lab.run("build toy --host foreign").failed_with("three does not run on foreign");
    lab.host("foreign", "vax-foreign", "builder = \"native\"\nomits = [\"three\"]");
    lab.run("build toy --host foreign").passed();
}
