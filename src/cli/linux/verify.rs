use super::options::{Components, JobCount};
use super::{Context, print, print_json};
use crate::bundle::{self, Format};
use crate::digest::Digest;
use crate::plan::{Plan, Step};
use crate::settings::Settings;
use crate::source::Fetcher;
use crate::store::{Shelf, Store};
use crate::timings::Timings;
use crate::tree::{self, Listing};
use anyhow::{Result, anyhow, ensure};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::slice;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Args {
    target: String,
    #[command(flatten)]
    components: Components,
    /// Build only these steps again, on copies of the others' artifacts
    #[arg(long, value_name = "STEP", value_delimiter = ',')]
    only: Vec<String>,
    #[command(flatten)]
    jobs: JobCount,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let Context { store, settings, .. } = context;
    let plan = args.components.plan(context, &args.target)?;
    for name in &args.only {
        let is_known = plan.steps.iter().any(|step| step.name == *name);
        ensure!(is_known, "{} has no step `{name}`; `kiln plan` lists its steps", plan.bundle_name());
    }
    let named = Vec::from_iter(args.only.iter().flat_map(|name| plan.named(name)).map(|step| step.key));
    let is_rebuilt = |step: &Arc<Step>| named.is_empty() || named.contains(&step.key);
    let (again, kept): (Vec<_>, Vec<_>) = plan.all_steps().into_iter().partition(is_rebuilt);
    let _entered = store.enter()?;
    let (toolchain, archive) =
        super::build::bundles(context, slice::from_ref(&plan), Format::Zstd, &args.jobs)?.remove(0);
    let (files, archive) = (tree::list(&toolchain.folder)?, Digest::of_file(&archive)?);

    let mut fetcher = Fetcher::new(store, settings);
    for pin in crate::plan::pins(again.iter().flat_map(|step| step.sources.values())) {
        fetcher.fetch(pin)?;
    }
    // The second store starts empty, and has the first one's downloads as its only mirror.
    let key = Digest::of_value(&("verify", plan.key));
    let _alone = store.lock(key, "verifying this bundle")?;
    let home = store.path(Shelf::Partial, key);
    Store::discard_home(&home)?;
    for step in kept.iter().filter(|step| store.has(Shelf::Artifacts, step.key)) {
        tree::copy(&store.path(Shelf::Artifacts, step.key), &Store::at(&home).path(Shelf::Artifacts, step.key))?;
    }
    let (rebuilt_files, rebuilt) =
        build_again(&settings.apart(&home, &store.shelf(Shelf::Downloads)), &plan, &args.jobs)?;

    let differences = Vec::from_iter(tree::differences(&files, &rebuilt_files).into_iter().map(Path::to_owned));
    report(&plan.bundle_name(), [archive, rebuilt], &differences, args.json)?;
    ensure!(
        differences.is_empty() && archive == rebuilt,
        "the rebuilt bundle differs in {} of its files: its archive's sha256 is {rebuilt}, not {archive}\n\
         help: compare {} with {}",
        differences.len(),
        store.path(Shelf::Toolchains, plan.key).display(),
        Store::at(&home).path(Shelf::Toolchains, plan.key).display()
    );
    Store::discard_home(&home)
}

/// Builds in the home of `settings`, and gives the bundle's files and its archive's hash.
pub fn build_again(settings: &Settings, plan: &Plan, jobs: &JobCount) -> Result<(Listing, Digest)> {
    let store = &Store::at(&settings.home);
    let build = || -> Result<_> {
        let _entered = store.enter()?;
        crate::build::build(store, settings, &plan.steps, jobs.jobs, &Timings::begin())?;
        let files = tree::list(&bundle::assemble(store, plan)?.folder)?;
        Ok((files, Digest::of_file(&bundle::archive(store, plan, Format::Zstd)?)?))
    };
    let home = settings.home.display();
    build()
        .map_err(|error| anyhow!("{error:#}\nhelp: this was the second build, so give those commands KILN_HOME={home}"))
}

pub fn report(name: &str, [first, rebuilt]: [Digest; 2], differences: &[PathBuf], json: bool) -> Result<()> {
    let is_same = differences.is_empty() && first == rebuilt;
    if json {
        print_json(&json!({ "same": is_same, "sha256": first, "rebuilt_sha256": rebuilt, "differences": differences }))
    } else if is_same {
        print(format!("{name} rebuilds to the same bytes: sha256 {first}"))
    } else {
        differences.iter().try_for_each(|path| print(path.display()))
    }
}
