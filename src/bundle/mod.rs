//! From a plan's artifacts to a ready toolchain and its archive.

mod archive;
mod audit;
mod equip;
mod layout;
mod merge;
mod packed;
mod zip;

pub use archive::{Format, pack};
pub use equip::{Equipment, Library, equip, equipped_key};
pub use layout::Layout;
pub use packed::Packed;

use crate::base::digest::Digest;
use crate::base::progress::Task;
use crate::base::tree;
use crate::plan::Plan;
use crate::store::{Shelf, Store, Toolchain};
use anyhow::Result;
use std::path::PathBuf;

/// Every step of the plan must be in the store.
pub fn assemble(store: &Store, plan: &Plan) -> Result<Toolchain> {
    let name = plan.bundle_name();
    store.ensure(Shelf::Toolchains, plan.key, &format!("assembling {name}"), |entry| {
        let folder = entry.join(&name);
        merge::merge(store, plan, &folder, |contents| audit::audit(&folder, contents))
    })?;
    let toolchain = Toolchain::open(&store.path(Shelf::Toolchains, plan.key))?;
    store.mark_newest(&toolchain)?;
    Ok(toolchain)
}

pub fn archive_key(plan: &Plan, format: Format) -> Digest {
    Digest::of_value(&(plan.key, format.extension()))
}

/// The path of the bundle's archive in the store.
pub fn archive(store: &Store, plan: &Plan, format: Format) -> Result<PathBuf> {
    let name = plan.bundle_name();
    let file = format!("{name}.{}", format.extension());
    let key = archive_key(plan, format);
    let doing = format!("writing {file}");
    store.ensure(Shelf::Archives, key, &doing, |entry| {
        let task = Task::start(doing.clone());
        // Made from the artifacts, because the user may have added to the ready toolchain.
        let folder = entry.join(&name);
        merge::merge(store, plan, &folder, |_| {
            archive::write(&folder, &tree::list(&folder)?, format, plan.materials.effort, &entry.join(&file), &task)?;
            tree::remove(&folder)
        })?;
        tree::seal_path(&entry.join(&file))?;
        task.finish();
        Ok(())
    })?;
    Ok(store.path(Shelf::Archives, key).join(&file))
}
