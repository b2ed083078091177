//! The steps of a project's libraries, which a toolchain builds that is ready already.

use super::usage::Setting;
use super::{Effort, Host, Materials, NATIVE, ReadyToolchain, Step, resolve};
use crate::base::digest::Digest;
use crate::catalog::{Catalog, Spanned, Target};
use crate::host::{Compiler, IncludePath};
use anyhow::Result;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Those of these libraries and of their needs, each after its own.
pub fn steps(
    catalog: &Catalog,
    materials: &Materials,
    ready: ReadyToolchain,
    names: &[String],
) -> Result<Vec<Arc<Step>>> {
    let target = catalog.target_or_stand_in(&materials.target, &materials.triple)?;
    let host = Arc::new(Host {
        name: NATIVE.into(),
        identity: materials.identity(),
        triple: format!("{}-unknown-linux-gnu", std::env::consts::ARCH),
        compiler: String::new(),
        include_path: IncludePath::default(),
        toolchain: None,
        builder: None,
        ready: Some(ready),
    });
    let names = names.iter().map(|name| Ok(Spanned::new(0..0, catalog.library(name)?.name.clone())));
    Ok(resolve::steps(catalog, &target, &host, Effort::Quick, &names.collect::<Result<Vec<_>>>()?)?.steps)
}

/// The library's version on the target, and the reason if it or one of its needs cannot be built there.
pub fn describe(catalog: &Catalog, target: &Target, name: &str) -> Result<(String, Option<String>)> {
    let host = Host::native(&Compiler::default());
    let setting = Setting { catalog, target, host: &host, effort: Effort::Quick };
    let version = setting.usage(name)?.upstream()?.version.clone().unwrap_or_default();
    let (mut waiting, mut seen) = (vec![name], BTreeSet::from([name]));
    while let Some(next) = waiting.pop() {
        let usage = setting.usage(next)?;
        if let Some(reason) = usage.refusal() {
            let through = if next == name { String::new() } else { format!("it needs {next}: ") };
            return Ok((version, Some(through + reason)));
        }
        waiting.extend(usage.needs().map(|need| need.value).filter(|need| seen.insert(need)));
    }
    Ok((version, None))
}

impl Step {
    /// What its recipe says and its sources hold. Unlike the key, it is the same with every toolchain and machine.
    pub fn recipe_digest(&self) -> Digest {
        let facts = ["HOST_TRIPLE", "TRIPLE", "CPU", "ABI"].map(|name| format!("export {name}="));
        let script =
            Vec::from_iter(self.script.lines().filter(|line| !facts.iter().any(|fact| line.starts_with(fact))));
        let sources = Vec::from_iter(self.sources.iter().map(|(name, tree)| (name, tree.key)));
        let tools = Vec::from_iter(self.tools.keys());
        Digest::of_value(&(script, sources, tools, self.has_host_compiler, &self.license_files))
    }
}
