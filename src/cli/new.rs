use super::channel_choice::{ChannelChoice, NO_CHANNEL};
use super::{Context, pin};
use crate::base::diagnostic::suggest;
use crate::base::progress;
use crate::catalog::{Folder, Target};
use crate::plan::NATIVE;
use crate::project::choice::{names_a_version, newest, read_wish};
use crate::project::guard::Bundle;
use crate::project::{Project, clangd, environment, scaffold};
use crate::run::emulator;
use crate::share::channel::{Channel, Locking, Wish, this_host};
use anyhow::{Context as _, Result, ensure};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The target, as `kiln targets` lists it
    #[arg(long, value_name = "TARGET[@VERSION]")]
    target: String,
    /// Ask for a toolchain with this component
    #[arg(long, value_name = "COMPONENT", value_delimiter = ',')]
    with: Vec<String>,
    /// The language: c, c++, go, haskell or rust
    #[arg(long, default_value = "c")]
    lang: String,
    /// Start from one of the target's examples
    #[arg(long, value_name = "NAME", conflicts_with = "lang")]
    example: Option<String>,
    #[command(flatten)]
    channel: ChannelChoice,
    /// Pin nothing, even where a channel is known
    #[arg(long, conflicts_with_all = ["channel", "public_key"])]
    no_pin: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let mut wish = read_wish(&context.catalog, &args.target, &args.with)?;
    let target = context.catalog.target(&wish.target)?;
    ensure!(!args.no_pin || wish.version.is_none(), "only a pin can hold a version\nhelp: leave out --no-pin");
    wish.components = target.select(&wish.components)?;
    let template = template(context, &args, &target)?;
    wish.components.extend(scaffold::components(&template));
    wish.components.sort();
    wish.components.dedup();
    scaffold::check_room(&args.folder)?;
    let channel = channel_for(context, &args, &wish)?;

    scaffold::create(&args.folder, &target, &template, &wish.components)?;
    let folder = std::path::absolute(&args.folder)?;
    let toolchain = match channel {
        Some(channel) => Some(pin_to(context, &args, &channel, &folder, &wish).with_context(|| {
            format!("{} was made, but needs `kiln pin {wish}` to be run there", args.folder.display())
        })?),
        None => unpinned(context, &wish),
    };

    let verb = if cfg!(windows) || context.settings.channel.is_some() { "install" } else { "build" };
    let first = if toolchain.is_some() { String::new() } else { format!("`kiln {verb} {wish}`, and then ") };
    if let Some(bundle) = toolchain.filter(|_| scaffold::ignores(&template, clangd::FILE))
        && let Err(error) = clangd::configure(&context.catalog, &bundle, &folder, None)
    {
        progress::say(format!("warning: clangd is not set up: {error:#}"));
    }
    let make = if emulator::check_it_runs_here(&target).is_ok() { "make run" } else { "make" };
    let own_tools = [("Cargo.toml", "kiln exec -- cargo run"), ("go.mod", "kiln exec -- go run .")];
    let run = own_tools.iter().find(|(file, _)| folder.join(file).exists()).map_or(make, |(_, command)| command);
    progress::say(format!("made {}; next, run {first}`{run}` there", args.folder.display()));
    Ok(())
}

fn template(context: &Context, args: &Args, target: &Target) -> Result<Folder> {
    let (what, name, known) = match &args.example {
        Some(name) => ("example", name.to_lowercase(), &target.examples),
        None => ("template for", args.lang.to_lowercase().replace("cpp", "c++"), &target.templates),
    };
    let layers = known
        .get(&name)
        .with_context(|| format!("{} has no {what} `{name}`\nhelp: {}", target.name, suggest(&name, known.keys())))?;
    let layers = layers.iter().map(|folder| context.catalog.folder(folder.get_ref())).collect::<Result<Vec<_>>>()?;
    Ok(layers.into_iter().flatten().collect())
}

/// One that has the toolchain. Unless the command names a version or a channel, a project can do without.
fn channel_for(context: &Context, args: &Args, wish: &Wish) -> Result<Option<Channel>> {
    if args.no_pin {
        return Ok(None);
    }
    let find = || -> Result<Option<Channel>> {
        let Some(channel) = args.channel.find(context, None, Some(&wish.target))? else { return Ok(None) };
        channel.index(&context.store)?.resolve(wish, &this_host())?;
        Ok(Some(channel))
    };
    if names_a_version(&args.target) || args.channel.is_given() {
        return find()?.context(NO_CHANNEL).map(Some);
    }
    Ok(find().unwrap_or_else(|error| {
        progress::say(format!("warning: the project pins no toolchain: {error:#}"));
        None
    }))
}

/// What make would take: the shell's toolchain, or else the newest.
fn unpinned(context: &Context, wish: &Wish) -> Option<Bundle> {
    let fits = |Bundle { materials, .. }: &Bundle| {
        materials.target == wish.target
            && wish.components.iter().all(|name| materials.components.contains(name))
            && wish.allows(&materials.replacing)
    };
    let of_the_shell = std::env::var_os(environment::TOOLCHAIN).and_then(|folder| Bundle::holding(folder.as_ref()));
    of_the_shell.filter(fits).or_else(|| Some(newest(&context.catalog, &context.store, wish, NATIVE).ok()?.into()))
}

fn pin_to(context: &Context, args: &Args, channel: &Channel, folder: &Path, wish: &Wish) -> Result<Bundle> {
    let project = Project::open(&folder.join(Project::FILE), &context.catalog)?;
    let change = pin::Change { channel, place: None, has_a_new_key: false, locking: Locking::Keep };
    let toolchain = pin::write(&context.store, folder, Some(&project), wish, change)?;
    args.channel.remember(context, channel, &wish.target, None);
    Ok(toolchain.into())
}
