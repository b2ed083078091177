//! GCC's own tests of C, C++ and libstdc++. `docs/conformance.md` describes the method.

pub mod archive;
pub mod exclusions;
mod facts;
mod judge;
mod suite;

use crate::harness::needs::Setting;
use crate::prelude::*;
use judge::{Judge, Verdict};
use kiln_test::dejagnu::matches;
use std::collections::BTreeSet;
pub use suite::EXECUTE;
use suite::{BUILTINS, COMPILE, IEEE, LANGUAGE, LIBRARY, Suite};

/// Patterns for the only programs to run, whether or not they are in a sample or excluded.
pub const PROGRAMS: Setting = Setting("KILN_TEST_PROGRAMS");

pub struct Run<'a> {
    pub suite: &'a Suite,
    pub compiler: &'a str,
    pub flags: &'a [&'a str],
    pub also_excluded: &'a str,
    /// Of the programs of a whole run.
    pub one_in: usize,
}

impl<'a> Run<'a> {
    pub fn whole(suite: &'a Suite) -> Self {
        let compiler = if suite.standards.is_empty() { "gcc" } else { "g++" };
        Self { suite, compiler, flags: &["-O2"], also_excluded: "", one_in: 1 }
    }

    fn quick(suite: &'a Suite) -> Self {
        Self { one_in: suite.quick, ..Self::whole(suite) }
    }

    pub fn assert_passes(&self, bundle: &Bundle) {
        let Self { suite, compiler, flags, .. } = *self;
        let (names, excluded) = self.choose(bundle.target);
        let verdicts = Judge::new(bundle, suite, compiler, flags).verdicts(&names);
        let count = |is_counted: fn(&Verdict) -> bool| verdicts.iter().filter(|verdict| is_counted(verdict)).count();
        let passed = count(|verdict| matches!(verdict, Verdict::Passed));
        let mut failures = Vec::new();
        for (name, verdict) in names.iter().zip(&verdicts) {
            match verdict {
                Verdict::Failed(reason) => failures.push(format!("{name}: {reason}")),
                Verdict::Passed if PROGRAMS.get().is_some() => println!("{name} passes"),
                _ => {}
            }
        }
        println!(
            "{}, {} {}: {passed} passed, {} failed, {} left out by their directives, {} need a hosted library, {excluded} excluded",
            suite.name,
            bundle.tool(compiler),
            flags.join(" "),
            failures.len(),
            count(|verdict| matches!(verdict, Verdict::LeftOut)),
            count(|verdict| matches!(verdict, Verdict::NeedsHostedLibrary)),
        );
        assert!(
            failures.is_empty(),
            "{}\nhelp: to run only some, set {} to their names",
            failures.join("\n"),
            PROGRAMS.0
        );
        // A sample's share varies.
        let least = suite.least[usize::from(bundle.target.is_hosted)] / (2 * self.one_in - 1);
        assert!(passed >= least || PROGRAMS.get().is_some(), "too many programs were left out");
    }

    /// The programs to run, and how many more are excluded.
    fn choose(&self, target: &Target) -> (Vec<String>, usize) {
        let mut programs = self.suite.programs(target);
        let lists = [target.torture.excluded, &[include_str!("excluded.txt"), self.also_excluded]].concat();
        let of_this_release = format!("{} of {}", self.suite.name, archive::release(target));
        let sections = [self.suite.name, &of_this_release].into_iter();
        let excluded = BTreeSet::from_iter(sections.flat_map(|name| exclusions::names(&lists, name, &programs)));
        if let Some(patterns) = PROGRAMS.get() {
            let patterns = patterns.into_string().unwrap();
            programs.retain(|name| patterns.split_whitespace().any(|pattern| matches(pattern, name)));
            return (programs, 0);
        }
        let sample = self.suite.whole_run(target, &programs).into_iter().step_by(self.one_in);
        let (left, taken): (Vec<_>, _) = sample.partition(|name| excluded.contains(name.as_str()));
        (taken, left.len())
    }
}

#[apply(trial)]
#[needs()]
fn execute_passes_a_quick_run(bundle: &Bundle) {
    Run::quick(&EXECUTE).assert_passes(bundle);
}

#[apply(trial)]
#[needs(Exhaustive)]
fn execute_passes_a_whole_run(bundle: &Bundle) {
    Run::whole(&EXECUTE).assert_passes(bundle);
}

#[apply(trial)]
#[needs()]
fn ieee_passes_a_quick_run(bundle: &Bundle) {
    Run::quick(&IEEE).assert_passes(bundle);
}

#[apply(trial)]
#[needs(Exhaustive)]
fn ieee_passes_a_whole_run(bundle: &Bundle) {
    Run::whole(&IEEE).assert_passes(bundle);
}

#[apply(trial)]
#[needs()]
fn builtins_passes_a_quick_run(bundle: &Bundle) {
    Run::quick(&BUILTINS).assert_passes(bundle);
}

#[apply(trial)]
#[needs(Exhaustive)]
fn builtins_passes_a_whole_run(bundle: &Bundle) {
    Run::whole(&BUILTINS).assert_passes(bundle);
}

#[apply(trial)]
#[needs()]
fn compile_passes_a_quick_run(bundle: &Bundle) {
    Run::quick(&COMPILE).assert_passes(bundle);
}

#[apply(trial)]
#[needs(Exhaustive)]
fn compile_passes_a_whole_run(bundle: &Bundle) {
    Run::whole(&COMPILE).assert_passes(bundle);
}

#[apply(trial)]
#[needs()]
fn gxx_dg_passes_a_quick_run(bundle: &Bundle) {
    Run::quick(&LANGUAGE).assert_passes(bundle);
}

#[apply(trial)]
#[needs(Exhaustive)]
fn gxx_dg_passes_a_whole_run(bundle: &Bundle) {
    Run::whole(&LANGUAGE).assert_passes(bundle);
}

#[apply(trial)]
#[needs()]
fn libstdcxx_passes_a_quick_run(bundle: &Bundle) {
    Run::quick(&LIBRARY).assert_passes(bundle);
}

#[apply(trial)]
#[needs(Exhaustive)]
fn libstdcxx_passes_a_whole_run(bundle: &Bundle) {
    Run::whole(&LIBRARY).assert_passes(bundle);
}

#[apply(trial)]
#[needs(PSP, Exhaustive)]
fn a_quarter_of_execute_passes_with_the_eabi(bundle: &Bundle) {
    Run { flags: &["-O2", "-mabi=eabi"], one_in: 4, ..Run::whole(&EXECUTE) }.assert_passes(bundle);
}
