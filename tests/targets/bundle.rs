//! A toolchain under test, of this checkout's catalog and from the user's own store.

use crate::desk::Desk;
use crate::table::Target;
use kiln_test::outcome;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, OnceLock};

pub const KILN: &str = env!("CARGO_BIN_EXE_kiln");

/// Tests download nothing: `kiln fetch` must have run.
pub fn kiln() -> Command {
    let mut command = Command::new(KILN);
    command.env("KILN_OFFLINE", "1");
    command
}

/// How the bundles under test were built.
#[derive(Clone, Debug, clap::Args)]
pub struct Kind {
    /// Test the bundles of this host, which must run here
    #[arg(long = "on", value_name = "HOST", default_value = "native")]
    pub host: String,
    /// Test the bundles that were built with this effort
    #[arg(long, default_value = "quick", value_parser = ["quick", "release"])]
    pub effort: String,
}

pub static KIND: OnceLock<Kind> = OnceLock::new();

#[derive(Clone)]
pub struct Bundle {
    pub target: &'static Target,
    pub key: String,
    pub folder: PathBuf,
    pub archive: PathBuf,
}

impl Bundle {
    /// Bundles steps that are built already. A missing one is an error, since it may take an hour.
    pub fn assemble(target: &'static Target, components: &[&str], host: Option<&str>) -> Result<Self, String> {
        static KNOWN: Mutex<BTreeMap<String, Result<Bundle, String>>> = Mutex::new(BTreeMap::new());
        let options = components.iter().map(|name| format!(" --with {name}"));
        let Kind { host: usual, effort } = KIND.wait();
        let options: String = options.chain([format!(" --host {} --effort {effort}", host.unwrap_or(usual))]).collect();
        let mut known = KNOWN.lock().unwrap();
        known.entry(format!("{}{options}", target.name)).or_insert_with_key(|words| Self::ask(target, words)).clone()
    }

    fn ask(target: &'static Target, words: &str) -> Result<Self, String> {
        let report = |command| {
            let ended = outcome(kiln().args([command, "--json"]).args(words.split(' ')));
            serde_json::from_str::<Value>(&ended.stdout).map_err(|_| ended.stderr)
        };
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let plan = report("plan")?;
        let steps = plan["steps"].as_array().unwrap().iter();
        let missing: Vec<_> = steps.filter(|step| step["cached"] == false).map(|step| text(&step["name"])).collect();
        if plan["cached"] == false && !missing.is_empty() {
            return Err(format!("the store lacks {}\nhelp: run `cargo run -- build {words}`", missing.join(", ")));
        }
        let built = &report("build")?[0];
        let [folder, archive] = ["folder", "archive"].map(|name| text(&built[name]).into());
        Ok(Self { target, key: text(&plan["key"]), folder, archive })
    }

    /// The target's bundle for another machine.
    pub fn for_host(&self, host: &str) -> Self {
        Self::assemble(self.target, &[], Some(host)).unwrap()
    }

    pub fn desk(&self) -> Desk {
        Desk::new(self)
    }

    /// With the triple before it.
    pub fn tool(&self, name: &str) -> String {
        format!("{}-{name}", self.target.triple)
    }
}
