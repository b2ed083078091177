//! Ctrl-C, `kill -9` and a full disk leave the store sound and no child running.

use crate::lab::{Lab, archive_hash, wait_until};
use rustix::process::{Pid, Signal, kill_process};
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

/// With one job the step stops half way, with a cut object that make would take for finished.
/// Its sleepers, one of which leaves the step's process group, carry `mark` in their arguments.
fn stalling(mark: &str) -> Lab {
    let lab = Lab::new();
    lab.write("catalog/sdk/toy/Makefile", "code.o:\n\ttouch $@; [ $(JOBS) != 1 ] || sleep $(MARK); echo whole >$@\n");
    lab.recipe("base", "", "touch $OUT/base");
    let script =
        format!("[ $JOBS != 1 ] || (setsid sleep {mark} &)\nmake -f ../src/Makefile MARK={mark}; cp code.o $OUT");
    lab.recipe("one", "needs = [\"base\"]\ntools.setsid = \"util-linux\"\nsources.src.folder = \"sdk/toy\"", &script);
    lab
}

fn sleepers(mark: &str) -> usize {
    let commands = fs::read_dir("/proc").unwrap().flatten().flat_map(|entry| fs::read(entry.path().join("cmdline")));
    commands.filter(|command| *command == format!("sleep\0{mark}\0").as_bytes()).count()
}

fn assert_survives(signal: Signal) {
    for (index, words) in ["build toy", "build toy --no-sandbox"].into_iter().enumerate() {
        let mark = format!("600.{}0{}{index}", std::process::id(), signal.as_raw());
        let lab = stalling(&mark);
        let mut kiln = lab.kiln(words).args(["--jobs", "1"]).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| sleepers(&mark) == 2);
        kill_process(Pid::from_child(&kiln), signal).unwrap();
        assert_eq!(kiln.wait().unwrap().signal(), Some(signal.as_raw()));
        wait_until(|| sleepers(&mark) == 0);
        assert_eq!(lab.count("artifacts"), 1);

        let resumed = lab.run(&format!("{words} --jobs 2"));
        assert!(!resumed.stderr.contains("base"), "{resumed:?}");
        assert_eq!(archive_hash(resumed), archive_hash(stalling(&mark).run("build toy --jobs 2")));
        assert_eq!(lab.built("code.o"), "whole\n");
        assert_eq!(lab.count("partial") + lab.count("work") + lab.path("scratch").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_build_survives_ctrl_c() {
    assert_survives(Signal::INT);
}

#[test]
fn a_build_survives_kill_9() {
    assert_survives(Signal::KILL);
}

/// The disk grows a little at a time, so that it fills at each stage in turn.
#[test]
#[ignore = "needs user namespaces"]
fn a_build_survives_a_full_disk() {
    let numbers: String = (0..3000).map(|number: u32| crate::lab::sha256(number.to_be_bytes())).collect();
    let new_lab = || Lab::unpacking("a.tar", &crate::lab::tar(&[("top/file", &numbers)]), "");
    let lab = new_lab();
    lab.write(
        "grow",
        "mkdir home; mount -t tmpfs -o size=40k tmpfs home\n\
         for size in $(seq 80 40 2000); do\n\
             $KILN build toy >archive 2>errors && break\n\
             grep -q 'disk is full' errors || { cat errors >&2; exit 1; }\n\
             echo full >&2; mount -o remount,size=${size}k home\n\
         done\n\
         cp \"$(cat archive)\" kept; echo \"$PWD/kept\"",
    );
    let grown = lab.shell("unshare -Urm sh -e grow");
    assert!(grown.stderr.matches("full").count() > 10, "{grown:?}");
    assert_eq!(archive_hash(grown), archive_hash(new_lab().run("build toy")));
}

#[test]
fn ctrl_c_works_when_nobody_reads_the_messages() {
    let mark = format!("601.{}", std::process::id());
    let lab = stalling(&mark);
    let mut kiln = lab.kiln("build toy --jobs 1").stderr(Stdio::piped()).spawn().unwrap();
    wait_until(|| sleepers(&mark) == 2);
    drop(kiln.stderr.take());
    kill_process(Pid::from_child(&kiln), Signal::INT).unwrap();
    assert_eq!(kiln.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
}
