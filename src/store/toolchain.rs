//! Ready toolchains. An entry holds one bundle's folder, and its time says when it was last built.

use super::{Shelf, Store, read_json};
use crate::plan::Materials;
use anyhow::{Context, Result};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub struct Toolchain {
    pub folder: PathBuf,
    pub materials: Materials,
}

impl Toolchain {
    pub const MATERIALS: &str = "share/kiln/bundle.json";

    pub fn open(entry: &Path) -> Result<Self> {
        let folder = fs_err::read_dir(entry)?.next().context("a toolchain's entry is empty")??.path();
        let materials = read_json(&folder.join(Self::MATERIALS))?;
        Ok(Self { folder, materials })
    }

    pub fn entry(&self) -> &Path {
        self.folder.parent().expect("the folder is inside its entry")
    }

    /// Makes this the one that commands take, as after going back to an earlier recipe.
    pub fn mark_newest(&self) -> Result<()> {
        Ok(fs_err::File::open(self.entry())?.set_modified(SystemTime::now())?)
    }
}

impl Store {
    /// Newest first.
    pub fn toolchains(&self) -> Vec<Toolchain> {
        let mut entries = self.entries(Shelf::Toolchains);
        entries.sort_by_cached_key(|entry| Reverse(entry.metadata().and_then(|found| found.modified()).ok()));
        entries.iter().filter_map(|entry| Toolchain::open(entry).ok()).collect()
    }

    /// The newest toolchain that has the components.
    pub fn toolchain(&self, target: &str, components: &[String]) -> Result<Toolchain> {
        let fits = |Toolchain { materials, .. }: &Toolchain| {
            materials.target == target && components.iter().all(|name| materials.components.contains(name))
        };
        self.toolchains().into_iter().find(fits).with_context(|| {
            let with: String = components.iter().map(|name| format!(" --with {name}")).collect();
            format!("no toolchain for {target} is ready\nhelp: run `kiln build {target}{with}`")
        })
    }
}
