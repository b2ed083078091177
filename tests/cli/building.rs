//! Steps: their styles, their order, what they share and how they fail.

use crate::lab::{Lab, archive_hash, outcome, wait_until};
use std::process::Stdio;

#[test]
fn a_step_sees_what_its_needs_installed_and_the_bundle_does_not() {
    let lab = Lab::new();
    lab.recipe("base", "", "mkdir $OUT/bin; printf '#!/bin/sh\\necho hello' >$OUT/bin/greet; chmod +x $OUT/bin/greet");
    lab.recipe("middle", "needs = [\"base\"]", "greet >$OUT/greeting");
    lab.recipe("one", "needs = [\"middle\"]", "(greet; cat $DEPS/greeting) >$OUT/twice; mkdir $OUT/build-only");
    assert_eq!(lab.built("twice"), "hello\nhello\n");
    assert!(["bin", "greeting", "build-only"].iter().all(|name| !lab.toolchain().join(name).exists()));
}

fn with_style(style: &str, more: &str, files: &[(&str, &str)]) -> Lab {
    let lab = Lab::new();
    files.iter().for_each(|(name, text)| lab.write(&format!("catalog/sdk/toy/{name}"), text));
    lab.recipe("one", &format!("{more}\nsources.src.folder = \"sdk/toy\""), "");
    lab.edit("catalog/recipes/one.toml", "\"script\"\ninstall = ['''\n\n''']", &format!("\"{style}\""));
    lab
}

#[test]
fn the_make_style_takes_the_manifests_arguments() {
    let lab = with_style(
        "make",
        "",
        &[("Makefile", "all:\n\techo $(WORD) >word\ninstall:\n\tcp word $(DESTDIR)$(PREFIX)\n")],
    );
    lab.edit("catalog/recipes/one.toml", "\"host\"", "\"cross\"");
    lab.manifest("toy", &["one"], "recipes.one.make_args = [\"WORD=${TRIPLE}\"]");
    assert_eq!(lab.built("word"), "toy-elf\n");
}

#[test]
#[ignore = "needs cmake"]
fn the_cmake_style_installs() {
    let lists = "cmake_minimum_required(VERSION 3.13)\nproject(toy NONE)\ninstall(FILES word DESTINATION share)\n";
    let lab = with_style("cmake", "tools.cmake = \"cmake\"", &[("CMakeLists.txt", lists), ("word", "text")]);
    assert_eq!(lab.built("share/word"), "text");
}

#[test]
fn a_bundle_carries_licences_and_its_bill_of_materials() {
    let lab = Lab::new();
    lab.write("catalog/sdk/toy/COPYING", "terms");
    lab.recipe("linked-in", "license_files = [\"src/COPYING\"]\nsources.src.folder = \"sdk/toy\"", "touch $OUT/a");
    lab.recipe("one", "needs = [\"linked-in\"]", "touch $OUT/b");
    assert_eq!(lab.built("share/licenses/linked-in/COPYING"), "terms");
    assert!(lab.built("share/kiln/bundle.json").contains("\"name\": \"linked-in\""));
}

#[test]
fn host_steps_are_built_once_for_all_targets() {
    let lab = Lab::new();
    lab.recipe("library", "", "touch $OUT/a");
    lab.recipe("one", "needs = [\"library\"]", "echo $TRIPLE >$OUT/triple");
    lab.edit("catalog/recipes/one.toml", "\"host\"", "\"cross\"");
    for name in ["second", "third"] {
        lab.manifest(name, &["one"], "");
        lab.edit(&format!("catalog/manifests/{name}.toml"), "toy-elf", name);
    }
    let (both, later) = (lab.run("build toy second"), lab.run("build third"));
    assert_eq!(both.stderr.matches("building library: done").count(), 1);
    assert!(!later.stderr.contains("library") && later.stderr.contains("building one for third: done"));
    assert_eq!(both.passed().lines().count(), 2);
}

/// Each of six jobs, in two steps, notes how many run. The first waits for company.
#[test]
fn steps_run_side_by_side_within_the_job_count() {
    let lab = Lab::new();
    let board = lab.path("board");
    lab.write(
        "catalog/sdk/toy/Makefile",
        format!(
            "all: $(STEP)-1 $(STEP)-2 $(STEP)-3\n$(STEP)-%:\n\tcd {} && touch running/$@ && \
             for try in $$(seq 600); do [ -e counts -o $$(ls running | wc -l) -ge 3 ] && break; sleep 0.1; done && \
             sleep 0.2 && ls running | wc -l >>counts && rm running/$@\n",
            board.display()
        ),
    );
    std::fs::create_dir_all(board.join("running")).unwrap();
    for name in ["one", "two"] {
        // Each step holds its own job before its make can take the others.
        let script = format!(
            "touch {0}/ready-{name}; for try in $(seq 600); do [ -e {0}/ready-one -a -e {0}/ready-two ] && break; sleep 0.1; done\n\
             make -f ../src/Makefile STEP={name}; touch $OUT/{name}",
            board.display()
        );
        lab.recipe(name, "sources.src.folder = \"sdk/toy\"", &script);
    }
    lab.manifest("toy", &["one", "two"], "");
    lab.run("build toy --jobs 3 --no-sandbox").passed();
    let counts = std::fs::read_to_string(board.join("counts")).unwrap();
    assert_eq!((counts.lines().count(), counts.lines().max()), (6, Some("3")));
}

#[test]
fn two_kilns_never_build_the_same_step() {
    let lab = Lab::new();
    let (count, gate) = (lab.path("count"), lab.path("gate"));
    lab.recipe("one", "", &format!("echo run >>{count:?}; until [ -e {gate:?} ]; do sleep 0.05; done; touch $OUT/a"));
    let start = |log: &str| {
        let log = std::fs::File::create(lab.path(log)).unwrap();
        lab.kiln("build toy --no-sandbox").stdout(Stdio::null()).stderr(log).spawn().unwrap()
    };
    let mut first = start("first");
    wait_until(|| count.exists());
    let mut second = start("second");
    wait_until(|| std::fs::read_to_string(lab.path("second")).unwrap().contains("waiting for another kiln"));
    lab.write("gate", "");
    assert!(first.wait().unwrap().success() && second.wait().unwrap().success());
    assert_eq!(std::fs::read_to_string(count).unwrap(), "run\n");
}

#[test]
fn a_failed_step_shows_its_log_and_can_be_entered() {
    let lab = Lab::new();
    lab.recipe("base", "", "touch $OUT/a");
    lab.recipe("one", "needs = [\"base\"]", "seq 1000 1100; echo half >made; false && true");
    let error = lab.run("build toy").failed_with("one failed: exit status 1");
    assert!(error.contains("| 1100\n") && !error.contains("| 1001\n") && error.contains("`kiln shell one`"), "{error}");
    let log = error.lines().find_map(|line| line.strip_prefix("log: ")).unwrap();
    assert_eq!(lab.run("log").passed(), std::fs::read_to_string(log).unwrap());
    assert_eq!(lab.run("shell one -- cat made").passed(), "half\n");

    lab.recipe("one", "needs = [\"base\"]", "touch $OUT/b");
    let again = lab.run("build toy");
    assert!(again.status == Some(0) && !again.stderr.contains("base"), "{again:?}");
}

#[test]
fn a_missing_tool_is_named_before_any_step_starts() {
    let lab = Lab::new();
    lab.recipe("base", "", "touch $OUT/a");
    lab.recipe("one", "needs = [\"base\"]\ntools.no-such-bison = \"bison\"", "true");
    lab.run("build toy")
        .failed_with("lacks no-such-bison\nhelp: on Debian or Ubuntu, run `sudo apt-get install bison`");
    assert_eq!(lab.count("logs"), 0);
    let doctor = lab.run("doctor toy");
    assert!(doctor.status == Some(1) && doctor.stdout.contains("install bison"), "{doctor:?}");
}

#[test]
fn jobs_are_limited_by_memory() {
    let lab = Lab::new();
    lab.recipe("one", "cost.megabytes_per_job = 4_000_000_000", "echo $JOBS >$OUT/jobs");
    assert_eq!(lab.built("jobs"), "1\n");
}

#[test]
fn only_a_thrown_bad_alloc_is_taken_for_a_lack_of_memory() {
    let is_blamed = |line: &str| {
        let ran = Lab::running(&format!("echo \"{line}\"; false")).run("build toy");
        ran.stderr.contains("lack of memory")
    };
    assert!(is_blamed("terminate called after throwing an instance of 'std::bad_alloc'"));
    assert!(!is_blamed("128 | void *operator new(size_t) throw (std::bad_alloc)"));
}

#[test]
fn a_kill_is_reported_as_such() {
    let lab = Lab::running("printf 'all:\\n\\t@kill -9 $$$$\\n' | make -f -");
    lab.run("build toy").failed_with("it was killed, most likely for lack of memory");
}

#[test]
fn progress_without_a_terminal_is_plain_lines() {
    let built = Lab::running("touch $OUT/a").run("build toy");
    assert!(built.stderr.contains("building one\n") && !built.stderr.contains(['\x1b', '\r']), "{built:?}");
}

#[test]
#[ignore = "needs zstd"]
fn tar_unpacks_both_kinds_of_archive() {
    let lab = Lab::running("echo 'echo ran' >$OUT/a; chmod +x $OUT/a; cp $OUT/a $OUT/b; ln -s b $OUT/c");
    for format in ["tar.zst", "tar.gz"] {
        let script = format!(
            "mkdir {format}; cd {format}; $KILN build toy --format {format} --out . >/dev/null; tar xf *.{format}; */c"
        );
        assert_eq!(lab.shell(&script).passed(), "ran\n");
    }
}

#[test]
fn an_archive_that_was_moved_away_is_written_again() {
    let lab = Lab::running("touch $OUT/a");
    let hash = archive_hash(lab.run("build toy"));
    outcome(lab.command("mv").arg(lab.run("build toy").passed().trim_end()).arg(".")).passed();
    assert_eq!(archive_hash(lab.run("build toy")), hash);
}
