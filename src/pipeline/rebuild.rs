//! Builds a release from only what its channel holds.

use super::{Comparison, Pipeline, verify};
use crate::base::digest::Digest;
use crate::base::tree;
use crate::catalog::Catalog;
use crate::host::Compiler;
use crate::plan::{self, Effort, Host, NATIVE, Plan};
use crate::share::channel::{Channel, Release, file_path, source_path};
use crate::store::{self, Shelf, Store};
use anyhow::{Context as _, Result, bail};
use serde_json::Value;
use std::path::Path;

const GIVEN: &str = "channel";

impl Pipeline<'_> {
    /// The second store outlives a kill, so the same call goes on.
    pub fn rebuild(&self, channel: &Channel, release: &Release) -> Result<Comparison> {
        let sha256 = release.archive.blob.sha256;
        self.with_received(channel, release, "rebuild", |home, plan| {
            let given = home.join(GIVEN);
            let (files, rebuilt_sha256) = self.build_apart(home, &given.join("sources"), plan)?;
            let folders = [given.join("bundle"), Store::at(home).path(Shelf::Toolchains, plan.key)];
            let mut differences = Vec::new();
            if rebuilt_sha256 == sha256 {
                Store::discard_home(home)?;
            } else {
                channel.unpack(&release.archive, &folders[0])?;
                differences = verify::differences(&tree::list(&folders[0])?, &files);
            }
            Ok(Comparison { sha256, rebuilt_sha256, differences, folders })
        })
    }

    /// Shows that the channel has every source, and gives the key that they make here.
    pub fn rehearse(&self, channel: &Channel, release: &Release) -> Result<Digest> {
        self.with_received(channel, release, "rehearse", |home, plan| Store::discard_home(home).map(|()| plan.key))
    }

    /// Gives `work` a home that has only what came from the channel.
    fn with_received<T>(
        &self,
        channel: &Channel,
        release: &Release,
        purpose: &str,
        work: impl FnOnce(&Path, &Plan) -> Result<T>,
    ) -> Result<T> {
        let key = Digest::of_value(&(purpose, release.archive.blob.sha256));
        let _alone = self.store.lock(key, "rebuilding this release")?;
        let home = self.store.path(Shelf::Partial, key);
        tree::remove(&home.join(GIVEN))?;
        work(&home, &receive(channel, release, &Compiler::detect(&self.settings.home)?, &home.join(GIVEN))?)
    }
}

/// Fills `folder` with the release's catalog and sources, and plans from those.
fn receive(channel: &Channel, release: &Release, compiler: &Compiler, folder: &Path) -> Result<Plan> {
    channel.unpack(&release.catalog, &folder.join("catalog"))?;
    let file = folder.join("provenance.json");
    channel.download(&release.provenance, &file_path(&release.provenance), &file)?;
    let provenance: Value = store::read_json(&file)?;
    let catalog = Catalog::only(&folder.join("catalog"))?;
    let host = Host::named(&catalog, provenance["bundle"]["host"].as_str().unwrap_or(NATIVE), compiler)?;
    let effort: Option<Effort> = serde_json::from_value(provenance["bundle"]["effort"].clone())?;
    let target = catalog.target(&release.target)?;
    let plan = Plan::new(&catalog, &target, &release.components, &host, effort.unwrap_or_default())?;
    if plan.bundle_name() != *release.bundle {
        bail!(
            "{} has another key here, so it cannot give the same bytes\n  \
             published by kiln {} with {}\n  this is kiln \"{}\" with {:?}\n\
             help: use that kiln, and the same packages of the host's compiler, Binutils and C library",
            release.label(),
            provenance["kiln"],
            provenance["bundle"]["host_compiler"],
            env!("CARGO_PKG_VERSION"),
            host.compiler
        );
    }
    for pin in plan::pins(plan.all_steps().iter().flat_map(|step| step.sources.values())) {
        let source = release.sources.iter().find(|source| source.sha256 == pin.sha256);
        let source =
            source.with_context(|| format!("the release lacks {}\nhelp: tell whoever published it", pin.file))?;
        channel.download(source, &source_path(pin.sha256), &folder.join(source_path(pin.sha256)))?;
    }
    Ok(plan)
}
