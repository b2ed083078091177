//! `kiln run --gdb`, and the bundle's GDB.

use crate::desk::{Bundle, Desk};
use crate::support::TARGET;
use std::io::{BufRead, BufReader};
use std::process::{Output, Stdio};
use std::sync::LazyLock;

static WITH_GDB: LazyLock<Bundle> = LazyLock::new(|| Bundle::build(&["--with", "gdb"]));

/// Gives what GDB printed, and how the run ended.
fn session(commands: &str) -> (String, Output) {
    let desk = Desk::with(&WITH_GDB);
    desk.compile("debugged.c", &["-O0", "-g"]);
    desk.write("commands", commands);
    let mut kiln = desk.command("timeout");
    kiln.args(["120", "kiln", "run", "--target", TARGET, "--gdb=0", "program.elf"]);
    let mut run = kiln.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut advice = String::new();
    BufReader::new(run.stderr.as_mut().unwrap()).read_line(&mut advice).unwrap();
    let gdb = advice.strip_prefix("waiting for GDB: ").expect(&advice).trim();
    (desk.shell(&format!("{gdb} --nx --batch -x commands 2>&1")).passed(), run.wait_with_output().unwrap())
}

#[test]
#[ignore = "needs the toolchain with GDB"]
fn gdb_stops_prints_steps_and_changes_a_variable() {
    let (said, ran) = session(
        "break add if amount == 14\ncontinue\nprint total\nprint reason\nbacktrace\nnext\nprint total\n\
         set var total = 1000\nfinish\ndelete\ncontinue\n",
    );
    for words in
        ["$1 = 7\n", "\"because\"", "in main ()", "$3 = 21\n", "Value returned is $4 = 98", "exited with code 05"]
    {
        assert!(said.contains(words), "no `{words}` in {said}");
    }
    assert_eq!((ran.status.code(), &*ran.stdout), (Some(5), &b"total 1021\n"[..]));
}

#[test]
#[ignore = "needs the toolchain with GDB"]
fn gdb_leaves_a_program_running_or_ends_it() {
    let (_, ran) = session("break add\ncontinue\ndetach\n");
    assert_eq!((ran.status.code(), &*ran.stdout), (Some(5), &b"total 42\n"[..]));
    let (said, ran) = session("break add\ncontinue\nkill\n");
    assert!(said.contains("killed") && ran.stdout.is_empty() && ran.status.success(), "{said}\n{ran:?}");
}
