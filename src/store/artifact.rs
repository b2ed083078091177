//! Artifacts are checked before use, as a ready toolchain shares its files with them.

use super::{Shelf, Store, read_json};
use crate::plan::Step;
use crate::tree::{self, Listing};
use anyhow::{Result, bail};
use std::path::PathBuf;

impl Store {
    /// What the step installed, as recorded when it was built.
    pub fn listing(&self, step: &Step) -> Result<Listing> {
        read_json(&self.path(Shelf::Artifacts, step.key).join("listing.json"))
    }

    /// The folder of what the step installed. An artifact that has changed since is removed.
    pub fn intact_tree(&self, step: &Step) -> Result<PathBuf> {
        let artifact = self.path(Shelf::Artifacts, step.key);
        let folder = artifact.join("tree");
        let (recorded, found) = (self.listing(step)?, tree::list(&folder)?);
        let Some(changed) = tree::differences(&recorded, &found).pop_first() else {
            return Ok(folder);
        };
        for toolchain in self.toolchains() {
            if toolchain.materials.steps.iter().any(|material| material.bundled && material.key == step.key) {
                self.evict(toolchain.entry())?;
            }
        }
        self.evict(&artifact)?;
        bail!(
            "{} of {} was changed in the store, so that artifact is now removed\n\
             help: run the same command again to rebuild it",
            changed.display(),
            step.label()
        )
    }
}
