//! Where a bundle runs, and the compilers that make its programs.

use super::{Effort, Step, resolve};
use crate::base::digest::Digest;
use crate::catalog::{Catalog, HostRules, Target, Windows};
use crate::host::{Compiler, IncludePath};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use std::sync::Arc;

/// The host whose compiler is the machine's.
pub const NATIVE: &str = "native";

#[derive(Debug)]
pub struct Host {
    pub name: String,
    /// Stands for the compilers in keys.
    pub identity: Digest,
    pub triple: String,
    pub compiler: String,
    /// Where the machine's own compiler looks. A toolchain's looks nowhere on the machine.
    pub include_path: IncludePath,
    /// None for the machine's own compiler.
    pub toolchain: Option<HostToolchain>,
    /// The host that steps run on, if they cannot run this one's programs.
    pub builder: Option<Arc<Host>>,
    /// For a project's libraries: the toolchain that builds them, in place of a manifest's steps.
    pub ready: Option<ReadyToolchain>,
}

#[derive(Debug)]
pub struct ReadyToolchain {
    /// In the store.
    pub entry: PathBuf,
    /// Where the machine's compiler is remembered, for a library that runs it.
    pub home: PathBuf,
}

#[derive(Debug)]
pub struct HostToolchain {
    pub manifest: Arc<Target>,
    /// Those of the manifest's bundle.
    pub steps: Vec<Arc<Step>>,
}

impl Host {
    pub fn native(compiler: &Compiler) -> Arc<Self> {
        Arc::new(Self {
            name: NATIVE.into(),
            identity: compiler.identity,
            triple: compiler.triple.clone(),
            compiler: compiler.description.clone(),
            include_path: compiler.include_path.clone(),
            toolchain: None,
            builder: None,
            ready: None,
        })
    }

    pub fn named(catalog: &Catalog, name: &str, compiler: &Compiler) -> Result<Arc<Self>> {
        if name == NATIVE {
            return Ok(Self::native(compiler));
        }
        let manifest = Arc::new(catalog.host(name)?);
        let Some(builder) = manifest.host.as_ref().and_then(|rules| rules.builder.as_ref()) else {
            return Self::bootstrapped(catalog, &manifest, compiler);
        };
        let is_foreign = |name| catalog.host(name).is_ok_and(|host| host.host.iter().any(|it| it.builder.is_some()));
        if is_foreign(builder.get_ref()) {
            let help = format!("name `{NATIVE}`, or a host that has no builder of its own");
            return Err(manifest.document.error(builder.span(), "steps cannot run on this host", Some(help)));
        }
        let builder = Self::named(catalog, builder.get_ref(), compiler)?;
        Ok(Arc::new(Self { builder: Some(builder.clone()), ..Self::built_on(catalog, &manifest, &builder)? }))
    }

    /// The machine's compiler builds a toolchain, which builds itself again. What that second one
    /// emits owes nothing to the machine, so the machine's compiler is left out of its identity.
    fn bootstrapped(catalog: &Catalog, manifest: &Arc<Target>, compiler: &Compiler) -> Result<Arc<Self>> {
        let processor = |triple: &str| triple.split('-').next().unwrap_or_default().to_owned();
        let (needed, found) = (processor(&manifest.triple), processor(&compiler.triple));
        ensure!(
            needed == found,
            "the compilers of {} run on {needed}, and this machine is {found}\nhelp: build there, or give --host {NATIVE}",
            manifest.name
        );
        let from = |machine: Arc<Self>| {
            let first = Self { name: "stage 2".into(), ..Self::built_on(catalog, manifest, &machine)? };
            Self::built_on(catalog, manifest, &Arc::new(first))
        };
        let identity = from(Self::native(&Compiler::default()))?.identity;
        Ok(Arc::new(Self { identity, ..from(Self::native(compiler))? }))
    }

    fn built_on(catalog: &Catalog, manifest: &Arc<Target>, builder: &Arc<Self>) -> Result<Self> {
        let steps = resolve::steps(catalog, manifest, builder, Effort::Quick, &manifest.bundle)?.roots;
        let triple = manifest.host.as_ref().and_then(|rules| rules.triple.as_ref()).unwrap_or(&manifest.triple);
        Ok(Self {
            name: manifest.name.clone(),
            identity: Digest::of_value(&(&manifest.triple, Vec::from_iter(steps.iter().map(|step| step.key)))),
            triple: triple.to_string(),
            compiler: format!("the toolchain of the host {}", manifest.name),
            include_path: IncludePath::default(),
            toolchain: Some(HostToolchain { manifest: manifest.clone(), steps }),
            builder: None,
            ready: None,
        })
    }

    /// A triple with the processor of the machine that builds for it.
    pub(super) fn machine_triple(&self) -> &str {
        &self.builder.as_deref().unwrap_or(self).triple
    }

    /// The manifest that describes it, and that manifest's `[host]`.
    pub fn rules(&self) -> Option<(&Target, &HostRules)> {
        let manifest = &self.toolchain.as_ref()?.manifest;
        Some((manifest, manifest.host.as_ref()?))
    }

    pub fn windows(&self) -> Option<&Windows> {
        self.rules()?.1.windows.as_ref()
    }

    /// Its name, for whatever is not built with the machine's own compiler.
    pub fn label(&self) -> Option<&str> {
        self.toolchain.as_ref().map(|_| self.name.as_str())
    }

    /// The artifacts that hold its compilers, and those of its builder.
    pub fn compilers(&self) -> impl Iterator<Item = &Arc<Step>> {
        let hosts = self.builder.as_deref().into_iter().chain([self]);
        hosts.flat_map(|host| &host.toolchain).flat_map(|toolchain| &toolchain.steps)
    }
}
