//! Runs each declared test once for each target that suits it.

mod checks;
mod choice;
pub mod needs;
mod progress;

use crate::bundle::{Bundle, KIND};
use crate::table::{TARGETS, Target};
use choice::Choice;
use clap::Parser;
use libtest_mimic::{Completion, Failed, Trial};
use needs::Need;
use progress::Mark;
use std::process::ExitCode;

pub struct Test {
    pub module: &'static str,
    pub function: &'static str,
    pub needs: &'static [Need],
    pub body: fn(&Bundle),
}

inventory::collect!(Test);

/// Declares a test. Its bundle has just the components that it names.
///
///     #[apply(trial)]
///     #[needs(SCREEN, With("rust"))]
///     fn it_draws(bundle: &Bundle) {}
macro_rules! trial {
    ($(#[doc = $doc:literal])* #[needs($($need:expr),*)] fn $name:ident $parameters:tt $body:block) => {
        $(#[doc = $doc])*
        fn $name $parameters $body

        inventory::submit!(crate::harness::Test {
            module: module_path!(),
            function: stringify!($name),
            needs: &[$($need),*],
            body: $name,
        });
    };
}
pub(crate) use trial;

impl Test {
    fn targets(&self) -> impl Iterator<Item = &'static Target> {
        TARGETS.iter().filter(|target| self.needs.iter().all(|need| need.suits(target)))
    }

    /// The target stands in place of the crate and the top folder.
    fn name(&self, target: &Target) -> String {
        let path = [target.name].into_iter().chain(self.module.split("::").skip(2)).chain([self.function]);
        Vec::from_iter(path).join("::")
    }

    fn run(&self, target: &'static Target, resume: bool) -> Result<Completion, Failed> {
        let (mut components, mut facts) = (Vec::new(), Vec::new());
        for &need in self.needs {
            match need {
                Need::With(component) => components.push(component),
                Need::Host(host) => facts.push(Bundle::assemble(target, &[], Some(host))?.key.into()),
                Need::Set(setting) => facts.push(setting.value()),
                Need::Row(_) | Need::Machine(_) | Need::Exhaustive => {}
            }
        }
        let bundle = Bundle::assemble(target, &components, None)?;
        facts.push(bundle.key.clone().into());
        // A run of a few programs must not count as one of all.
        facts.extend(crate::common::torture::PROGRAMS.get());
        let has_run = Mark::new(&self.name(target), &facts).run(resume, || (self.body)(&bundle));
        Ok(if has_run { Completion::Completed } else { Completion::ignored_with("passed in an earlier run") })
    }

    fn trial(&'static self, target: &'static Target, choice: &Choice) -> Trial {
        let (name, lacking, resume) = (self.name(target), choice.lacks(target, self.needs), choice.resume);
        if lacking.is_empty() {
            return Trial::ignorable_test(name, move || self.run(target, resume));
        }
        // The flag tells other runners not to start the test. In a run of our own, it would hide the reason.
        let reason = format!("needs {}", lacking.join(", "));
        Trial::ignorable_test(name, || Ok(Completion::ignored_with(reason))).with_ignored_flag(choice.usual.list)
    }
}

fn trials(choice: &Choice) -> Vec<Trial> {
    let mut cases = Vec::new();
    for test in inventory::iter::<Test> {
        cases.extend(test.targets().filter(|target| choice.shows(target, test.needs)).map(|target| (test, target)));
    }
    // A target's quick tests come first, so that a fault shows early.
    let is_long = |test: &Test| test.needs.iter().any(|need| matches!(need, Need::Exhaustive));
    cases.sort_by_cached_key(|(test, target)| (target.name, is_long(test), test.name(target)));
    cases.into_iter().map(|(test, target)| test.trial(target, choice)).collect()
}

pub fn run() -> ExitCode {
    let choice = Choice::parse();
    KIND.set(choice.kind.clone()).unwrap();
    let mut trials = checks::trials().chain(trials(&choice)).collect();
    libtest_mimic::run(&choice.filter(&mut trials), trials).exit_code()
}
