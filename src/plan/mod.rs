//! The graph of steps and their keys, all known before anything is built.

mod resolve;
mod script;
mod source;
mod waves;

pub use source::{Archive, Pin, SourceTree, TreeContent};
pub use waves::waves;

use crate::catalog::{Catalog, Cost, Cpu, Kind, Target};
use crate::digest::Digest;
use crate::host::Compiler;
use crate::stored::V1;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Raise this when a change to kiln changes what a step makes from the same inputs.
const STEP_RULES: u32 = 1;
/// Raise this when a change to kiln changes what a bundle holds, or its archive's bytes.
const BUNDLE_RULES: u32 = 1;

/// All that can change a step's output, by a name that explains a rebuild.
pub type Inputs = BTreeMap<String, Digest>;

/// One recipe, resolved for one target and host.
#[derive(Debug)]
pub struct Step {
    pub key: Digest,
    pub inputs: Inputs,
    pub name: String,
    /// None for a step that all targets share.
    pub target: Option<String>,
    pub kind: Kind,
    /// Judges the target code that the step installs.
    pub cpu: Arc<Cpu>,
    pub description: String,
    pub version: String,
    pub license: String,
    pub license_files: Vec<String>,
    pub tools: BTreeMap<String, String>,
    pub rustc: Option<String>,
    pub cost: Cost,
    /// Ninja joins no job server, so its step runs alone. It knows a cut file, so its step can resume.
    pub uses_ninja: bool,
    pub sources: BTreeMap<String, Arc<SourceTree>>,
    /// Direct and indirect dependencies, each after its own.
    pub needs: Vec<Arc<Step>>,
    pub script: String,
}

impl Step {
    pub fn label(&self) -> String {
        match &self.target {
            Some(target) => format!("{} for {target}", self.name),
            None => self.name.clone(),
        }
    }
}

/// What a bundle is made of. It ships as `share/kiln/bundle.json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Materials {
    pub format: V1,
    pub target: String,
    pub triple: String,
    pub host: String,
    pub host_compiler: String,
    pub components: Vec<String>,
    pub steps: Vec<Material>,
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
    /// Each after its dependencies.
    pub steps: Vec<Arc<Step>>,
    pub materials: Materials,
}

impl Plan {
    pub fn new(catalog: &Catalog, target: &Target, components: &[String], compiler: &Compiler) -> Result<Self> {
        let components = target.select(components)?;
        let chosen = || components.iter().map(|name| &target.components[name.as_str()]);
        let others = chosen().flat_map(|component| &component.targets).map(|name| catalog.target(name.get_ref()));
        let others = others.collect::<Result<Vec<_>>>()?;
        let own = target.bundle.iter().chain(chosen().flat_map(|component| &component.bundle)).collect();
        let parts =
            [(target, own)].into_iter().chain(others.iter().map(|other| (other, Vec::from_iter(&other.bundle))));

        let (mut steps, mut bundled) = (Vec::new(), BTreeSet::new());
        for (target, recipes) in parts {
            let roots = recipes.into_iter().map(|name| name.get_ref().as_str()).collect();
            steps.extend(resolve::steps(catalog, target, compiler, &roots)?.into_iter().inspect(|step| {
                bundled.extend(roots.contains(step.name.as_str()).then_some(step.key));
            }));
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
        let materials = Materials {
            format: V1,
            target: target.name.clone(),
            triple: target.triple.to_string(),
            host: "native".into(),
            host_compiler: compiler.description.clone(),
            components,
            steps: steps.iter().map(material).collect(),
        };
        // Stricter rules must bring a new audit.
        let mut cpus: Vec<_> = steps.iter().map(|step| &*step.cpu).collect();
        cpus.dedup_by_key(|cpu| std::ptr::from_ref(*cpu));
        let key = Digest::of_value(&(BUNDLE_RULES, &materials, cpus));
        Ok(Self { key, steps, materials })
    }

    /// The steps whose artifacts are in the bundle.
    pub fn bundled(&self) -> impl Iterator<Item = &Step> {
        let pairs = self.steps.iter().zip(&self.materials.steps);
        pairs.filter(|(_, material)| material.bundled).map(|(step, _)| &**step)
    }

    /// The steps that have this name or key.
    pub fn named(&self, name: &str) -> Vec<&Arc<Step>> {
        self.steps.iter().filter(|step| step.name == name || step.key.to_string() == name).collect()
    }

    /// The name of the bundle's folder, and of its archive without the extension.
    pub fn bundle_name(&self) -> String {
        let Materials { target, components, .. } = &self.materials;
        let components: String = components.iter().map(|name| format!("+{name}")).collect();
        format!("{target}{components}-{}", self.key.short())
    }
}

/// The archives of some source trees, each once.
pub fn pins<'a>(trees: impl Iterator<Item = &'a Arc<SourceTree>>) -> impl Iterator<Item = &'a Pin> {
    let mut seen = BTreeSet::new();
    trees.filter_map(|tree| tree.pin()).filter(move |pin| seen.insert(pin.sha256))
}
