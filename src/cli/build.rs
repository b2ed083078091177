use super::options::{Components, JobCount};
use super::{Context, print_json, print_path};
use crate::bundle::{self, Format};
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
    let Context { store, settings, .. } = context;
    let plans = args.components.plans(context, &args.targets)?;
    args.out.iter().try_for_each(fs_err::create_dir_all)?;
    let _entered = store.enter()?;
    crate::build::build(store, settings, &plans, args.jobs.jobs)?;

    let mut report = Vec::new();
    for plan in &plans {
        let toolchain = bundle::assemble(store, plan)?;
        let mut archive = bundle::archive(store, plan, args.format)?;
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

fn copy_into(archive: &Path, folder: &Path) -> Result<PathBuf> {
    let destination = std::path::absolute(folder.join(archive.file_name().context("an archive has a name")?))?;
    let mut partial = tempfile::Builder::new().permissions(PermissionsExt::from_mode(0o666)).tempfile_in(folder)?;
    std::io::copy(&mut fs_err::File::open(archive)?.into_file(), partial.as_file_mut())?;
    partial.persist(&destination)?;
    Ok(destination)
}
