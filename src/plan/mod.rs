//! The graph of steps and their keys, all known before anything is built.

mod effort;
mod host;
pub mod libraries;
mod order;
mod patch;
mod resolve;
mod script;
mod source;
mod step;
mod unused;
mod usage;

pub use effort::Effort;
pub use host::{Host, NATIVE, ReadyToolchain};
pub use order::{waves, with_prerequisites};
pub use patch::{FileChange, Hunk, Operation, Patch};
pub use source::{Archive, Commit, Pin, SourceTree, TreeContent};
pub use step::{Inputs, Step};

use crate::base::digest::Digest;
use crate::base::stored::V1;
use crate::catalog::{Catalog, Folder, Target};
use crate::host::Compiler;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use usage::Setting;

/// Raise this when a change to kiln changes what a bundle holds, or its archive's bytes.
const BUNDLE_RULES: u32 = 1;

/// What every recipe installs under. Programs find their files relative to themselves instead.
pub const PREFIX: &str = "/crosskiln-prefix";

/// What a bundle is made of. It ships as `share/kiln/bundle.json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Materials {
    pub format: V1,
    pub target: String,
    pub triple: String,
    pub host: String,
    pub host_compiler: String,
    pub components: Vec<String>,
    /// Those of them that replace a recipe.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replacing: Vec<String>,
    /// Quick, unless a recipe heeded another.
    #[serde(default, skip_serializing_if = "Effort::is_quick")]
    pub effort: Effort,
    pub steps: Vec<Material>,
}

impl Materials {
    /// The same for a toolchain whether it was built here or installed.
    pub fn identity(&self) -> Digest {
        Digest::of_value(&Vec::from_iter(self.steps.iter().map(|step| step.key)))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Material {
    pub name: String,
    /// None for a step that all targets share.
    pub target: Option<String>,
    pub version: String,
    pub license: String,
    pub key: Digest,
    /// False for a step that only served to build others.
    pub bundled: bool,
    /// The hash of each source archive, by file name.
    pub archives: BTreeMap<String, Digest>,
}

/// The steps of one bundle.
pub struct Plan {
    pub key: Digest,
    /// Each after its needs. Those of the host's own toolchain are not among them.
    pub steps: Vec<Arc<Step>>,
    pub host: Arc<Host>,
    pub materials: Materials,
}

impl Plan {
    pub fn new(
        catalog: &Catalog,
        target: &Target,
        components: &[String],
        host: &Arc<Host>,
        effort: Effort,
    ) -> Result<Self> {
        let components = target.select(components)?;
        let chosen = || components.iter().map(|name| &target.components[name.as_str()]);
        let others = chosen().flat_map(|component| &component.targets).map(|name| catalog.target(name.get_ref()));
        let others = others.collect::<Result<Vec<_>>>()?;
        let hosts = host.rules().into_iter().flat_map(|(_, rules)| &rules.bundle);
        let own = target.bundle.iter().chain(chosen().flat_map(|component| &component.bundle)).chain(hosts).collect();
        let parts =
            [(target, own)].into_iter().chain(others.iter().map(|other| (other, Vec::from_iter(&other.bundle))));

        let (mut steps, mut bundled) = (Vec::new(), BTreeSet::new());
        // It is for the first part alone.
        let mut changed = catalog.replaced_by(target, &components)?;
        for (target, mut recipes) in parts {
            recipes.retain(|name| host.rules().is_none_or(|(_, rules)| !rules.omits.contains(name)));
            let resolved = resolve::steps(catalog, changed.take().as_ref().unwrap_or(target), host, effort, recipes)?;
            unused::refuse_tables(
                Setting { catalog, target, host, effort },
                resolved.steps.iter().map(|step| &*step.name),
            )?;
            steps.extend(resolved.steps);
            bundled.extend(resolved.roots.iter().map(|step| step.key));
        }
        let mut seen = BTreeSet::new();
        steps.retain(|step| seen.insert(step.key));
        let material = |step: &Arc<Step>| Material {
            name: step.name.clone(),
            target: step.target.clone(),
            version: step.version.clone(),
            license: step.license.clone(),
            key: step.key,
            bundled: bundled.contains(&step.key),
            archives: pins(step.sources.values()).map(|pin| (pin.file.clone(), pin.sha256)).collect(),
        };
        let heeds_effort = |step: &Arc<Step>| {
            catalog.recipe(&step.name).is_ok_and(|recipe| recipe.parameters.contains_key(Effort::PARAMETER))
        };
        let replaces = |name: &&String| !target.components[name.as_str()].replace.is_empty();
        let materials = Materials {
            format: V1,
            target: target.name.clone(),
            triple: target.triple.to_string(),
            host: host.name.clone(),
            host_compiler: host.compiler.clone(),
            replacing: components.iter().filter(replaces).cloned().collect(),
            components,
            effort: if steps.iter().any(heeds_effort) { effort } else { Effort::Quick },
            steps: steps.iter().map(material).collect(),
        };
        // Stricter rules must bring a new audit.
        let mut cpus: Vec<_> = steps.iter().map(|step| &*step.cpu).collect();
        cpus.dedup_by_key(|cpu| std::ptr::from_ref(*cpu));
        let key = Digest::of_value(&(BUNDLE_RULES, &materials, cpus));
        Ok(Self { key, steps, host: host.clone(), materials })
    }

    /// The files of the catalog that give this plan, and no others.
    pub fn catalog_files(&self, catalog: &Catalog) -> Result<Folder> {
        let Materials { target, components, host, effort, .. } = &self.materials;
        // Which files are read does not depend on the machine's compiler.
        let compiler = Compiler { triple: self.host.machine_triple().into(), ..Compiler::default() };
        catalog.excerpt(|catalog| {
            Self::new(catalog, &catalog.target(target)?, components, &Host::named(catalog, host, &compiler)?, *effort)
                .map(drop)
        })
    }

    /// The steps whose artifacts are in the bundle.
    pub fn bundled(&self) -> impl Iterator<Item = &Step> {
        let pairs = self.steps.iter().zip(&self.materials.steps);
        pairs.filter(|(_, material)| material.bundled).map(|(step, _)| &**step)
    }

    /// With those that build the host's toolchain.
    pub fn all_steps(&self) -> Vec<Arc<Step>> {
        with_prerequisites(&self.steps, |_| false)
    }

    /// The steps that have this name, or the one with this key, which may be of the host's toolchain.
    pub fn named(&self, name: &str) -> Vec<Arc<Step>> {
        let by_key = self.all_steps().into_iter().filter(|step| step.key.to_string() == name);
        self.steps.iter().filter(|step| step.name == name).cloned().chain(by_key).collect()
    }

    /// The name of the bundle's folder, and of its archive without the extension.
    pub fn bundle_name(&self) -> String {
        let Materials { target, components, host, .. } = &self.materials;
        let components: String = components.iter().map(|name| format!("+{name}")).collect();
        let host = if host == NATIVE { String::new() } else { format!("-{host}") };
        format!("{target}{components}{host}-{}", self.key.short())
    }
}

/// The archives of some source trees, each once.
pub fn pins<'a>(trees: impl Iterator<Item = &'a Arc<SourceTree>>) -> impl Iterator<Item = &'a Pin> {
    let mut seen = BTreeSet::new();
    trees.filter_map(|tree| tree.pin()).filter(move |pin| seen.insert(pin.sha256))
}
