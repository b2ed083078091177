use super::options::{Components, JobCount};
use super::{Context, print, print_json};
use crate::bundle::{self, Format};
use crate::digest::Digest;
use crate::plan::Plan;
use crate::settings::Settings;
use crate::source::Fetcher;
use crate::store::{Shelf, Store};
use crate::tree::{self, Listing};
use anyhow::{Result, anyhow, ensure};
use serde_json::json;
use std::slice;

#[derive(clap::Args)]
pub struct Args {
    target: String,
    #[command(flatten)]
    components: Components,
    #[command(flatten)]
    jobs: JobCount,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let Context { store, settings, .. } = context;
    let plan = args.components.plan(context, &args.target)?;
    let _entered = store.enter()?;
    let (files, archive) = build(store, settings, &plan, &args)?;

    let mut fetcher = Fetcher::new(store, settings);
    for pin in crate::plan::pins(plan.steps.iter().flat_map(|step| step.sources.values())) {
        fetcher.fetch(pin)?;
    }
    // The second store starts empty, and has the first one's downloads as its only mirror.
    let key = Digest::of_value(&("verify", plan.key));
    let _alone = store.lock(key, "verifying this bundle")?;
    let home = store.path(Shelf::Partial, key);
    Store::discard_home(&home)?;
    let mirrors = vec![store.shelf(Shelf::Downloads).to_string_lossy().into()];
    let settings =
        Settings { mirrors, offline: true, no_sandbox: settings.no_sandbox, launcher: None, home: home.clone() };
    let second = Store::at(&home);
    let _entered_second = second.enter()?;
    let (rebuilt_files, rebuilt_archive) = build(&second, &settings, &plan, &args).map_err(|error| {
        anyhow!("{error:#}\nhelp: this was the second build, so give those commands KILN_HOME={}", home.display())
    })?;

    let differences = tree::differences(&files, &rebuilt_files);
    let is_same = differences.is_empty() && archive == rebuilt_archive;
    if args.json {
        print_json(
            &json!({ "same": is_same, "sha256": archive, "rebuilt_sha256": rebuilt_archive, "differences": differences }),
        )?;
    } else if is_same {
        print(format!("{} rebuilds to the same bytes: sha256 {archive}", plan.bundle_name()))?;
    } else {
        differences.iter().try_for_each(|path| print(path.display()))?;
    }
    ensure!(
        is_same,
        "the rebuilt bundle differs in {} of its files: its archive's sha256 is {rebuilt_archive}, not {archive}\n\
         help: compare {} with {}",
        differences.len(),
        store.path(Shelf::Toolchains, plan.key).display(),
        second.path(Shelf::Toolchains, plan.key).display()
    );
    Store::discard_home(&home)
}

fn build(store: &Store, settings: &Settings, plan: &Plan, args: &Args) -> Result<(Listing, Digest)> {
    crate::build::build(store, settings, slice::from_ref(plan), args.jobs.jobs)?;
    let files = tree::list(&bundle::assemble(store, plan)?.folder)?;
    Ok((files, Digest::of_file(&bundle::archive(store, plan, Format::Zstd)?)?))
}
