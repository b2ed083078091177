//! From a pin to a source tree: download, verify, unpack, patch.

mod apt;
mod cargo;
mod command;
mod conda;
mod download;
pub mod draft;
mod fetch;
mod git;
mod patch;
mod routes;
mod rust;
mod unpack;

pub use fetch::Fetcher;
pub use routes::other_route;

use crate::base::progress::Task;
use crate::base::settings::Settings;
use crate::base::tree;
use crate::plan::{Archive, SourceTree, TreeContent};
use crate::store::{Shelf, Store};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// The tree's folder in the store, intact. What is missing or damaged is fetched, unpacked and patched first.
/// Its files are shared with other trees, so whoever would edit them takes a copy.
pub fn ensure(store: &Store, settings: &Settings, source: &SourceTree) -> Result<PathBuf> {
    let make = |folder: &Path| match (&source.content, &source.unpatched) {
        (TreeContent::Folder(files), _) => {
            files.iter().try_for_each(|(path, bytes)| tree::write_sealed(&folder.join(path), bytes, false))
        }
        (TreeContent::Archive(archive), None) => {
            let file = Fetcher::new(store, settings).fetch(&archive.pin)?;
            let name = &archive.pin.file;
            let task = Task::start(format!("unpacking {name}"));
            let is_meant = archive.pin.commit.iter().try_for_each(|commit| git::check(commit, &file));
            let unpacked = is_meant.and_then(|()| unpack::unpack(&file, archive, folder, &task));
            unpacked.with_context(|| format!("cannot unpack {name}"))?;
            task.finish();
            Ok(())
        }
        (TreeContent::Archive(archive), Some(unpatched)) => {
            let original = ensure(store, settings, unpatched)?;
            let before = store.intact(Shelf::Sources, unpatched.key)?;
            patch(&original, archive, folder)?;
            store.ensure_unchanged(Shelf::Sources, unpatched.key, before)
        }
    };
    store.ensure(Shelf::Sources, source.key, "unpacking a source", make)?;
    Ok(store.path(Shelf::Sources, source.key))
}

fn patch(unpatched: &Path, archive: &Archive, folder: &Path) -> Result<()> {
    let name = &archive.pin.file;
    let _task = Task::start(format!("patching {name}"));
    tree::link(unpatched, folder)?;
    for patch in &archive.patches {
        let apply = if archive.is_ported { patch::apply_moved } else { patch::apply };
        apply(patch, folder).with_context(|| format!("patches/{} does not apply to {name}", patch.name))?;
    }
    Ok(())
}
