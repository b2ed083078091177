//! Arguments that several commands share.

use super::Context;
use crate::host::Compiler;
use crate::pipeline::Pipeline;
use crate::plan::{Effort, Host, NATIVE, Plan};
use crate::store::{Attempt, Outcome};
use anyhow::{Context as _, Result};
use std::slice;

#[derive(clap::Args, serde::Serialize, serde::Deserialize)]
pub struct Components {
    /// Include an optional component
    #[arg(long, value_name = "COMPONENT", value_delimiter = ',')]
    pub with: Vec<String>,
    /// Where the toolchain runs, as `kiln targets` lists the hosts
    #[arg(long, default_value = NATIVE)]
    host: String,
    /// How much time to spend on making the compilers fast [default: release to publish, and otherwise quick]
    #[arg(long)]
    pub effort: Option<Effort>,
}

impl Components {
    pub fn plans(&self, context: &Context, names: &[String]) -> Result<Vec<Plan>> {
        let targets = names.iter().map(|name| context.catalog.variant(name, &self.with)).collect::<Result<Vec<_>>>()?;
        let host = Host::named(&context.catalog, &self.host, &Compiler::detect(&context.settings.home)?)?;
        let effort = self.effort.unwrap_or_default();
        targets.iter().map(|(target, with)| Plan::new(&context.catalog, target, with, &host, effort)).collect()
    }

    pub fn plan(&self, context: &Context, name: &String) -> Result<Plan> {
        Ok(self.plans(context, slice::from_ref(name))?.remove(0))
    }
}

#[derive(clap::Args)]
pub struct JobCount {
    /// How many jobs to run at once [default: one a processor, as far as the memory goes]
    #[arg(short, long, value_name = "N", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..=4096))]
    pub jobs: Option<usize>,
}

impl JobCount {
    pub fn pipeline<'a>(&self, Context { store, settings, timings, .. }: &'a Context) -> Pipeline<'a> {
        Pipeline { store, settings, timings, jobs: self.jobs }
    }
}

#[derive(clap::Args)]
pub struct StepChoice {
    /// A target, a step, or a target and a step [default: the step that failed last]
    #[arg(num_args = 0..=2, value_name = "TARGET|STEP")]
    names: Vec<String>,
}

impl StepChoice {
    /// The latest attempt that fits. Unless a step is named, one that did not succeed comes first.
    pub fn attempt(&self, context: &Context) -> Result<Attempt> {
        let mut attempts = context.store.attempts();
        // A target that only a channel knows has built libraries, but has no manifest.
        let target_of = |name: &str| {
            let has_run = |target: &&String| name.split('+').next().is_some_and(|it| it.eq_ignore_ascii_case(target));
            let known = context.catalog.variant(name, &[]).map(|(target, _)| target.name);
            known.or_else(|error| attempts.iter().flat_map(|it| &it.target).find(has_run).cloned().ok_or(error))
        };
        let (target, step) = match &self.names[..] {
            [] => (None, None),
            [name] => match target_of(name) {
                Ok(target) => (Some(target), None),
                Err(_) => (None, Some(name)),
            },
            [target, step, ..] => (Some(target_of(target)?), Some(step)),
        };
        attempts.retain(|attempt| target.is_none() || attempt.target.is_none() || attempt.target == target);
        let mut seen = std::collections::HashSet::new();
        attempts.retain(|attempt| seen.insert((attempt.step.clone(), attempt.target.clone(), attempt.host.clone())));
        let names: Vec<_> = attempts.iter().map(|attempt| attempt.step.clone()).collect();
        let found = match step {
            Some(step) => attempts.into_iter().find(|attempt| attempt.step == *step),
            None => attempts.into_iter().min_by_key(|attempt| matches!(attempt.outcome, Outcome::Built(_))),
        };
        found.with_context(|| match step {
            Some(step) if !names.is_empty() => {
                format!("no step `{step}` has run\nhelp: {}", crate::base::diagnostic::suggest(step, names))
            }
            _ => "no step has run yet\nhelp: run `kiln build TARGET`".into(),
        })
    }
}
