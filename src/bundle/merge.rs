//! Lays a plan's artifacts, licences and bill of materials out as one tree.

use crate::plan::{Plan, Step};
use crate::store::{self, Shelf, Store, Toolchain};
use crate::tree::{self, Entry};
use anyhow::{Result, bail};
use fs_err as fs;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// What the artifacts put into a bundle, each with the step that installed it.
pub type Contents<'a> = BTreeMap<PathBuf, (&'a Step, Entry)>;

pub fn contents<'a>(store: &Store, plan: &'a Plan) -> Result<Contents<'a>> {
    let mut contents = Contents::new();
    for step in plan.bundled() {
        for (path, entry) in store.bundled_listing(step.key)? {
            match contents.get(&path) {
                Some((_, earlier)) if *earlier == entry => {}
                Some((other, _)) => bail!(
                    "{} and {} both install {}\nhelp: remove it in one of the two recipes",
                    other.name,
                    step.name,
                    path.display()
                ),
                None => drop(contents.insert(path, (step, entry))),
            }
        }
    }
    Ok(contents)
}

/// Leaves alone what `folder` already has.
pub fn merge(store: &Store, plan: &Plan, contents: &Contents, folder: &Path) -> Result<()> {
    plan.bundled().try_for_each(|step| store.intact_tree(step).map(drop))?;
    fs::create_dir_all(folder)?;
    for (path, (step, entry)) in contents.iter().filter(|(path, _)| is_missing(folder, path)) {
        let (from, to) = (store.path(Shelf::Artifacts, step.key).join("tree").join(path), folder.join(path));
        match entry {
            Entry::Folder => fs::create_dir(to)?,
            Entry::Link { target } => fs::os::unix::fs::symlink(target, to)?,
            Entry::File { .. } => fs::hard_link(&from, &to).or_else(|_| fs::copy(from, to).map(drop))?,
        }
    }
    // A library that is not bundled is still linked into programs that are.
    for step in plan.steps.iter().filter(|step| !step.license_files.is_empty()) {
        let licenses = store.path(Shelf::Artifacts, step.key).join("licenses");
        tree::copy(&licenses, &folder.join("share/licenses").join(&step.name))?;
    }
    store::write_json(&folder.join(Toolchain::MATERIALS), &plan.materials)
}

pub fn is_missing(folder: &Path, path: &Path) -> bool {
    folder.join(path).symlink_metadata().is_err()
}
