use super::choice::{ChannelChoice, NamedTarget, ProjectTarget};
use super::options::JobCount;
use super::{Context, print, print_json};
use crate::catalog::Catalog;
use crate::channel::{Channel, LockFile, Release, file_path, runs_on, source_path};
use crate::digest::Digest;
use crate::host::Compiler;
use crate::plan::{self, Host, NATIVE, Plan};
use crate::program::Project;
use crate::store::{self, Shelf, Store};
use crate::tree;
use anyhow::{Context as _, Result, bail, ensure};
use serde_json::{Value, json};
use std::path::Path;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: NamedTarget,
    #[command(flatten)]
    channel: ChannelChoice,
    /// Take the release for this host, and not this machine's
    #[arg(long, default_value = NATIVE, hide_default_value = true)]
    host: String,
    /// Build nothing; show that the channel has every source, and that they give the release's key here
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    jobs: JobCount,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let Context { store, settings, .. } = context;
    let target = ProjectTarget::from(args.target);
    let (mut wish, project) = target.wish(context)?;
    if let Some(project) = project.filter(|project| project.pin.is_some() && !target.names_a_version()) {
        wish.version = LockFile::open(&project.folder.join(LockFile::FILE))?.map(|lock| lock.version);
    }
    let channel = args.channel.open(context, Project::find(&context.catalog)?.as_ref())?;
    let _entered = store.enter()?;
    let index = channel.index(store)?;
    let release = index.resolve(&wish, &runs_on(&args.host))?;
    let (label, published) = (release.label(), release.archive.blob.sha256);

    // The second store has only what came from the channel. It outlives a kill, so the same command goes on.
    let key = Digest::of_value(&("rebuild", published, args.dry_run));
    let _alone = store.lock(key, "rebuilding this release")?;
    let home = store.path(Shelf::Partial, key);
    let given = home.join("channel");
    tree::remove(&given)?;
    let plan = receive(&channel, release, &given)?;
    if args.dry_run {
        Store::discard_home(&home)?;
        return match args.json {
            true => print_json(&json!({ "key": plan.key, "sha256": published })),
            false => print(format!("{label} has all its sources, and its key here: {}", plan.key)),
        };
    }
    let (files, rebuilt) =
        super::verify::build_again(&settings.apart(&home, &given.join("sources")), &plan, &args.jobs)?;
    let mut differences = Vec::new();
    if rebuilt != published {
        channel.unpack(&release.archive, &given.join("bundle"))?;
        differences
            .extend(tree::differences(&tree::list(&given.join("bundle"))?, &files).into_iter().map(Path::to_owned));
    }
    super::verify::report(&label, [published, rebuilt], &differences, args.json)?;
    ensure!(
        rebuilt == published,
        "{label} differs in {} of its files: the rebuilt archive's sha256 is {rebuilt}, not {published}\n\
         help: compare {} with {}",
        differences.len(),
        given.join("bundle").display(),
        Store::at(&home).path(Shelf::Toolchains, plan.key).display()
    );
    Store::discard_home(&home)
}

/// Fills `folder` with the release's catalog and sources, and plans from those.
fn receive(channel: &Channel, release: &Release, folder: &Path) -> Result<Plan> {
    channel.unpack(&release.catalog, &folder.join("catalog"))?;
    let file = folder.join("provenance.json");
    channel.download(&release.provenance, &file_path(&release.provenance), &file)?;
    let provenance: Value = store::read_json(&file)?;
    let catalog = Catalog::only(&folder.join("catalog"))?;
    let host = Host::named(&catalog, provenance["bundle"]["host"].as_str().unwrap_or(NATIVE), &Compiler::detect()?)?;
    let plan = Plan::new(&catalog, &catalog.target(&release.target)?, &release.components, &host)?;
    if plan.bundle_name() != *release.bundle {
        bail!(
            "{} has another key here, so it cannot give the same bytes\n  \
             published by kiln {} with {}\n  this is kiln \"{}\" with {:?}\n\
             help: use that kiln, and the same packages of the host's compiler, Binutils and C library",
            release.label(),
            provenance["kiln"],
            provenance["bundle"]["host_compiler"],
            env!("CARGO_PKG_VERSION"),
            host.compiler
        );
    }
    for pin in plan::pins(plan.all_steps().iter().flat_map(|step| step.sources.values())) {
        let source = release.sources.iter().find(|source| source.sha256 == pin.sha256);
        let source =
            source.with_context(|| format!("the release lacks {}\nhelp: tell whoever published it", pin.file))?;
        channel.download(source, &source_path(pin.sha256), &folder.join(source_path(pin.sha256)))?;
    }
    Ok(plan)
}
