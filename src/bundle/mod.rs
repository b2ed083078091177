//! From a plan's artifacts to a ready toolchain and its archive.

mod archive;
mod audit;
mod merge;

pub use archive::Format;

use crate::digest::Digest;
use crate::plan::Plan;
use crate::progress::Task;
use crate::store::{Shelf, Store, Toolchain};
use anyhow::Result;
use std::path::PathBuf;

/// Every step of the plan must be in the store.
pub fn assemble(store: &Store, plan: &Plan) -> Result<Toolchain> {
    let name = plan.bundle_name();
    store.ensure(Shelf::Toolchains, plan.key, &format!("assembling {name}"), |entry| {
        let folder = entry.join(&name);
        let listing = merge::merge(store, plan, &folder)?;
        audit::audit(&folder, &listing, plan.elf)
    })?;
    let toolchain = Toolchain::open(&store.path(Shelf::Toolchains, plan.key))?;
    toolchain.mark_newest()?;
    Ok(toolchain)
}

/// The path of the bundle's archive in the store.
pub fn archive(store: &Store, plan: &Plan, format: Format) -> Result<PathBuf> {
    let name = plan.bundle_name();
    let file = format!("{name}.{}", format.extension());
    let key = Digest::of_value(&(plan.key, format.extension()));
    let path = store.path(Shelf::Archives, key).join(&file);
    if store.has(Shelf::Archives, key) && !path.exists() {
        // The user moved the file away, as its printed path invites.
        store.evict(&store.path(Shelf::Archives, key))?;
    }
    let doing = format!("writing {file}");
    store.ensure(Shelf::Archives, key, &doing, |entry| {
        let task = Task::start(doing.clone());
        // Made from the artifacts, because the user may have changed the ready toolchain.
        let folder = entry.join(&name);
        let listing = merge::merge(store, plan, &folder)?;
        archive::write(&folder, &listing, format, &entry.join(&file), &task)?;
        crate::tree::remove(&folder)?;
        task.finish();
        Ok(())
    })?;
    Ok(path)
}
