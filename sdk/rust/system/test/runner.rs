//! Nothing unwinds, so the tests after a panic run from inside its handler.

use crate::options::Options;
use crate::{ShouldPanic, StaticTestFn, StaticTestName, TestDescAndFn};
use alloc::string::ToString;
use alloc::vec::Vec;
use core::panic::PanicInfo;
use kiln_system::{ON_PANIC, Stream, exit};

const FAILED: i32 = 101;

macro_rules! say {
    ($($text:tt)*) => { Stream::Output.print(format_args!($($text)*)) };
}

#[derive(Default)]
struct Run {
    tests: Vec<&'static TestDescAndFn>,
    runs_ignored: bool,
    filtered_out: usize,
    passed: usize,
    ignored: usize,
    failed: Vec<&'static str>,
}

/// Holds the run while a test does, for the handler of its panic.
static mut SUSPENDED: Option<Run> = None;

fn swap(run: Option<Run>) -> Option<Run> {
    // SAFETY: tests run one at a time, and no reference to the static is made.
    unsafe { (&raw mut SUSPENDED).replace(run) }
}

fn name(test: &TestDescAndFn) -> &'static str {
    let StaticTestName(name) = test.desc.name;
    name
}

pub fn test_main_static(all: &'static [&'static TestDescAndFn]) {
    let options = Options::parse();
    let tests: Vec<_> = all.iter().copied().filter(|test| options.selects(name(test), test.desc.ignore)).collect();
    if options.lists {
        return tests.iter().for_each(|test| say!("{}: test\n", name(test)));
    }
    say!("\nrunning {} test{}\n", tests.len(), if tests.len() == 1 { "" } else { "s" });
    // SAFETY: no test has begun.
    unsafe { ON_PANIC = Some(on_panic) };
    Run { filtered_out: all.len() - tests.len(), tests, runs_ignored: options.runs_ignored, ..Run::default() }.finish()
}

fn on_panic(panic: &PanicInfo) -> ! {
    let Some(mut run) = swap(None) else { exit(FAILED) };
    let test = run.current().expect("a test is running");
    run.note(match test.desc.should_panic {
        ShouldPanic::No => Err("it panicked"),
        ShouldPanic::YesWithMessage(words) if !panic.message().to_string().contains(words) => {
            Err("it panicked without the expected words")
        }
        _ => Ok(()),
    });
    run.finish()
}

impl Run {
    fn current(&self) -> Option<&'static TestDescAndFn> {
        self.tests.get(self.passed + self.ignored + self.failed.len()).copied()
    }

    fn note(&mut self, outcome: Result<(), &str>) {
        match outcome {
            Ok(()) => {
                say!("ok\n");
                self.passed += 1;
            }
            Err(reason) => {
                say!("FAILED, because {reason}\n");
                self.failed.extend(self.current().map(name));
            }
        }
    }

    fn finish(mut self) -> ! {
        while let Some(test) = self.current() {
            say!("test {} ... ", name(test));
            if test.desc.ignore && !self.runs_ignored {
                match test.desc.ignore_message {
                    Some(reason) => say!("ignored, {reason}\n"),
                    None => say!("ignored\n"),
                }
                self.ignored += 1;
                continue;
            }
            let StaticTestFn(function) = test.testfn;
            swap(Some(self));
            let passed = function();
            self = swap(None).expect("only a panic takes the run");
            self.note(match test.desc.should_panic {
                ShouldPanic::No if passed => Ok(()),
                ShouldPanic::No => Err("it returned an error"),
                _ => Err("it did not panic"),
            });
        }
        let Self { passed, ignored, filtered_out, failed, .. } = self;
        if !failed.is_empty() {
            say!("\nfailures:\n");
            failed.iter().for_each(|name| say!("    {name}\n"));
        }
        let (result, status) = if failed.is_empty() { ("ok", 0) } else { ("FAILED", FAILED) };
        let failed = failed.len();
        say!("\ntest result: {result}. {passed} passed; {failed} failed; ");
        say!("{ignored} ignored; {filtered_out} filtered out\n\n");
        exit(status)
    }
}
