//! The options that say which needs a run meets.

use super::needs::Need;
use crate::bundle::Kind;
use crate::table::{TARGETS, Target};
use clap::builder::PossibleValuesParser;
use libtest_mimic::{Arguments, Trial};
use std::collections::BTreeSet;

#[derive(clap::Parser)]
pub struct Choice {
    /// Test these targets, which must be built
    #[arg(long = "target", value_name = "TARGET", value_delimiter = ',', value_parser = targets())]
    targets: Vec<String>,
    /// Also run the tests of these components
    #[arg(long = "with", value_name = "COMPONENT", value_delimiter = ',', value_parser = components())]
    components: Vec<String>,
    /// Also run the tests that take many minutes
    #[arg(long)]
    exhaustive: bool,
    /// Test the bundles for other hosts, and nothing else
    #[arg(long)]
    hosts: bool,
    #[command(flatten)]
    pub kind: Kind,
    /// Leave out what has passed with the same bundle, kiln and tests
    #[arg(long)]
    pub resume: bool,
    #[command(flatten)]
    pub usual: Arguments,
    /// Also run the tests whose names contain these
    #[arg(value_name = "FILTER")]
    more_filters: Vec<String>,
}

fn targets() -> PossibleValuesParser {
    PossibleValuesParser::new(TARGETS.iter().map(|target| target.name))
}

fn components() -> PossibleValuesParser {
    PossibleValuesParser::new(TARGETS.iter().flat_map(|target| target.components).collect::<BTreeSet<_>>())
}

impl Choice {
    /// Rust's own harness takes many filters, and libtest-mimic one.
    pub fn filter(mut self, trials: &mut Vec<Trial>) -> Arguments {
        if !self.more_filters.is_empty() {
            let filters = self.more_filters.into_iter().chain(self.usual.filter.take());
            let each = Vec::from_iter(filters.map(|text| Arguments { filter: Some(text), ..self.usual.clone() }));
            trials.retain(|trial| each.iter().any(|one| !one.is_filtered_out(trial)));
        }
        self.usual
    }

    fn has(&self, target: &Target) -> bool {
        self.targets.iter().any(|name| name == target.name)
    }

    /// Whether the report has a line for the test.
    pub fn shows(&self, target: &Target, needs: &[Need]) -> bool {
        let is_for_hosts = needs.iter().any(|need| matches!(need, Need::Host(_)));
        (self.targets.is_empty() || self.has(target)) && (is_for_hosts || !self.hosts)
    }

    /// What a run must add for the test to be in it.
    pub fn lacks(&self, target: &Target, needs: &[Need]) -> Vec<String> {
        let lacking = needs.iter().filter_map(|&need| match need {
            Need::With(name) if !self.components.iter().any(|chosen| chosen == name) => Some(format!("--with {name}")),
            Need::Host(_) if !self.hosts => Some("--hosts".into()),
            Need::Exhaustive if !self.exhaustive => Some("--exhaustive".into()),
            Need::Set(setting) if setting.get().is_none() => Some(setting.0.into()),
            Need::Machine(name) if name != std::env::consts::ARCH => Some(format!("an {name} machine")),
            _ => None,
        });
        (!self.has(target)).then(|| format!("--target {}", target.name)).into_iter().chain(lacking).collect()
    }
}
