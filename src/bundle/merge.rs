//! Lays a plan's artifacts, licences and bill of materials out as one tree.

use crate::plan::{Plan, Step};
use crate::store::{self, Shelf, Store, Toolchain};
use crate::tree::{self, Entry, Listing};
use anyhow::{Result, bail};
use fs_err as fs;
use std::collections::HashMap;
use std::path::Path;

/// What a recipe installs here serves later steps, and is left out of bundles.
const BUILD_ONLY: &str = "build-only";

pub fn merge(store: &Store, plan: &Plan, folder: &Path) -> Result<Listing> {
    fs::create_dir(folder)?;
    let mut owners: HashMap<_, (&Step, Entry)> = HashMap::new();
    for (step, material) in plan.steps.iter().zip(&plan.materials.steps) {
        let artifact = store.path(Shelf::Artifacts, step.key);
        // A library that is not bundled is still linked into programs that are.
        if !step.license_files.is_empty() {
            tree::copy(&artifact.join("licenses"), &folder.join("share/licenses").join(&step.name))?;
        }
        if !material.bundled {
            continue;
        }
        let listing: Listing = store::read_json(&artifact.join("listing.json"))?;
        for (path, entry) in listing.into_iter().filter(|(path, _)| !path.starts_with(BUILD_ONLY)) {
            match owners.get(&path) {
                Some((_, earlier)) if *earlier == entry => continue,
                Some((other, _)) => bail!(
                    "{} and {} both install {}\nhelp: remove it in one of the two recipes",
                    other.name,
                    step.name,
                    path.display()
                ),
                None => place(&artifact.join("tree").join(&path), &entry, &folder.join(&path))?,
            }
            owners.insert(path, (step, entry));
        }
    }
    store::write_json(&folder.join(Toolchain::MATERIALS), &plan.materials)?;

    let listing = tree::list(folder)?;
    if let Some((path, (step, _))) = owners.iter().find(|(path, (_, entry))| listing.get(*path) != Some(entry)) {
        store.evict(&store.path(Shelf::Artifacts, step.key))?;
        // The ready toolchain shares its files with the artifact.
        if store.has(Shelf::Toolchains, plan.key) {
            store.evict(&store.path(Shelf::Toolchains, plan.key))?;
        }
        bail!(
            "{} of {} was changed in the store, so that artifact is now removed\nhelp: run the same command again to rebuild it",
            path.display(),
            step.label()
        );
    }
    Ok(listing)
}

fn place(from: &Path, entry: &Entry, to: &Path) -> Result<()> {
    match entry {
        Entry::Folder => fs::create_dir_all(to)?,
        Entry::Link { target } => fs::os::unix::fs::symlink(target, to)?,
        // A missing file shows up as a difference from the listing.
        Entry::File { .. } if !from.exists() => {}
        Entry::File { .. } => fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop))?,
    }
    Ok(())
}
