use super::options::{Components, JobCount};
use super::{Context, print_json, print_path};
use crate::bundle::{self, Format};
use crate::cache::{Caches, Item};
use crate::plan::{Plan, Step};
use crate::store::{Shelf, Toolchain};
use anyhow::{Context as _, Result};
use serde_json::json;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "TARGET")]
    targets: Vec<String>,
    #[command(flatten)]
    components: Components,
    /// Copy each archive into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The kind of archive
    #[arg(long, default_value = "tar.zst")]
    format: Format,
    #[command(flatten)]
    jobs: JobCount,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let plans = args.components.plans(context, &args.targets)?;
    args.out.iter().try_for_each(fs_err::create_dir_all)?;
    let _entered = context.store.enter()?;

    let mut report = Vec::new();
    for (plan, (toolchain, mut archive)) in plans.iter().zip(bundles(context, &plans, args.format, &args.jobs)?) {
        if let Some(folder) = &args.out {
            archive = copy_into(&archive, folder)?;
        }
        if !args.json {
            print_path(&archive)?;
        }
        let (archive, folder) = (archive.to_string_lossy(), toolchain.folder.to_string_lossy());
        report.push(json!({ "target": plan.materials.target, "key": plan.key, "archive": archive, "folder": folder }));
    }
    if args.json { print_json(&report) } else { Ok(()) }
}

/// Each plan's toolchain and archive, from the store, the shared caches or a build.
pub fn bundles(
    context: &Context,
    plans: &[Plan],
    format: Format,
    jobs: &JobCount,
) -> Result<Vec<(Toolchain, PathBuf)>> {
    let Context { store, settings, .. } = context;
    let mut caches = Caches::open(store, settings)?;
    let steps = || plans.iter().flat_map(|plan| &plan.steps);
    let artifact = |step: &Step| Item { shelf: Shelf::Artifacts, key: step.key, label: step.label() };
    steps().for_each(|step| caches.pull(&artifact(step)));
    let built = crate::build::build(store, settings, plans, jobs.jobs);
    // The steps before a failure are worth sharing too.
    steps().for_each(|step| caches.push(&artifact(step), || store.intact_tree(step).map(drop)));
    built?;

    let finish = |plan: &Plan| {
        let toolchain = bundle::assemble(store, plan)?;
        let label = format!("{}.{}", plan.bundle_name(), format.extension());
        let item = Item { shelf: Shelf::Archives, key: bundle::archive_key(plan, format), label };
        caches.pull(&item);
        let archive = bundle::archive(store, plan, format)?;
        caches.push(&item, || Ok(()));
        Ok((toolchain, archive))
    };
    plans.iter().map(finish).collect()
}

fn copy_into(archive: &Path, folder: &Path) -> Result<PathBuf> {
    let destination = std::path::absolute(folder.join(archive.file_name().context("an archive has a name")?))?;
    let mut partial = tempfile::Builder::new().permissions(PermissionsExt::from_mode(0o666)).tempfile_in(folder)?;
    std::io::copy(&mut fs_err::File::open(archive)?.into_file(), partial.as_file_mut())?;
    partial.persist(&destination)?;
    Ok(destination)
}
