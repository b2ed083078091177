use super::channel::Destination;
use super::options::{Components, JobCount};
use super::{Context, print, print_json};
use crate::catalog::Name;
use crate::plan::Effort;
use crate::share::channel::{self, Heading, LATEST, Lifetime, Publisher};
use anyhow::{Error, Result, ensure};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "TARGET")]
    targets: Vec<String>,
    #[command(flatten)]
    destination: Destination,
    /// The release's version, such as 1.2.0
    #[arg(long, value_parser = version)]
    version: String,
    /// The heading of the channel's download page
    #[arg(long)]
    name: Option<String>,
    /// How long the index holds after each change, such as 30d, or `never` [default: as before, at first never]
    #[arg(long, value_name = "TIME")]
    expires: Option<Lifetime>,
    #[command(flatten)]
    components: Components,
    #[command(flatten)]
    jobs: JobCount,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn version(text: &str) -> Result<String> {
    ensure!(text != LATEST, "that word stands for the newest version");
    ensure!(text.len() <= 64, "it is over the limit of 64 characters");
    Ok(Name::try_from(text.to_owned()).map_err(Error::msg)?.to_string())
}

pub fn run(context: &Context, mut args: Args) -> Result<()> {
    args.components.effort.get_or_insert(Effort::Release);
    let plans = args.components.plans(context, &args.targets)?;
    let (channel, signer) = args.destination.open(context)?;
    let publisher = Publisher::open_or_start(&channel, signer, &context.store)?;
    let _entered = context.store.enter()?;
    let heading = Heading { name: args.name.as_deref(), lifetime: args.expires };
    let releases = args.jobs.pipeline(context).publish(&context.catalog, &plans, &args.version, &publisher, heading)?;
    if args.json {
        return print_json(&releases);
    }
    releases
        .iter()
        .try_for_each(|release| print(format!("{}/{}", channel.remote, channel::file_path(&release.archive.blob))))
}
