//! Measuring and cleaning the store.

use super::{Outcome, Shelf, Store, remove_work, wait};
use crate::tree;
use anyhow::Result;
use serde::Serialize;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use walkdir::os::unix::MetadataExt;

#[derive(Serialize)]
pub struct Usage {
    pub shelf: Shelf,
    pub entries: usize,
    pub bytes: u64,
}

impl Store {
    pub fn usage(&self) -> Vec<Usage> {
        // Toolchains are hard links to artifacts.
        let mut counted = HashSet::new();
        let mut size = |entry: &PathBuf| -> u64 {
            let files = WalkDir::new(entry).into_iter().flatten().filter_map(|file| file.metadata().ok());
            files.filter(|file| file.is_file() && counted.insert((file.dev(), file.ino()))).map(|file| file.len()).sum()
        };
        let measure = |shelf| {
            let entries = self.entries(shelf);
            Usage { shelf, entries: entries.len(), bytes: entries.iter().map(&mut size).sum() }
        };
        Shelf::ALL.map(measure).into()
    }

    /// Removes all but the downloads, each step's latest artifact, and the newest toolchain of each kind.
    /// With `everything`, those go too. Waits for running builds.
    pub fn clean(&self, everything: bool) -> Result<()> {
        let lock = self.lock_file("store")?;
        wait(lock.try_lock(), "using the store", || lock.lock())?;
        let kept = if everything { HashSet::new() } else { self.in_use() };
        self.entries(Shelf::Work).iter().try_for_each(|link| remove_work(link))?;
        // `kiln verify` keeps its second store here.
        self.entries(Shelf::Partial).iter().try_for_each(|entry| Self::discard_home(entry))?;
        for entry in Shelf::ALL.into_iter().flat_map(|shelf| self.entries(shelf)) {
            if !kept.contains(&entry) {
                self.evict(&entry)?;
            }
        }
        Ok(())
    }

    fn in_use(&self) -> HashSet<PathBuf> {
        let mut kept = HashSet::from_iter(self.entries(Shelf::Downloads));
        // These may belong to a build that has not finished.
        let mut steps = HashSet::new();
        for attempt in self.attempts().into_iter().filter(|attempt| matches!(attempt.outcome, Outcome::Built(_))) {
            if steps.insert((attempt.step, attempt.target)) {
                kept.extend([Shelf::Artifacts, Shelf::Logs].map(|shelf| self.path(shelf, attempt.key)));
            }
        }
        let mut kinds = HashSet::new();
        let archives = self.entries(Shelf::Archives);
        for toolchain in self.toolchains() {
            let materials = &toolchain.materials;
            if !kinds.insert((materials.target.clone(), materials.host.clone(), materials.components.clone())) {
                continue;
            }
            kept.insert(toolchain.entry().into());
            for step in &materials.steps {
                kept.extend([Shelf::Artifacts, Shelf::Logs].map(|shelf| self.path(shelf, step.key)));
            }
            let name = toolchain.folder.file_name().unwrap_or_default().as_encoded_bytes();
            let holds_it = |entry: &&PathBuf| {
                let mut files = WalkDir::new(entry).into_iter().flatten();
                files.any(|file| file.file_name().as_encoded_bytes().starts_with(name))
            };
            kept.extend(archives.iter().filter(holds_it).cloned());
        }
        kept
    }

    /// Takes the entry off its shelf first, so that a kill cannot leave half of it there.
    pub fn evict(&self, entry: &Path) -> Result<()> {
        let aside = self.shelf(Shelf::Partial).join(entry.file_name().unwrap_or_default());
        tree::remove(&aside)?;
        fs_err::rename(entry, &aside)?;
        tree::remove(&aside)
    }
}
