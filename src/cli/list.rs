use super::channel_choice::ChannelChoice;
use super::choice::ProjectTarget;
use super::{Context, print, print_json};
use crate::base::progress;
use crate::plan::NATIVE;
use crate::project::choice::read_wish;
use crate::share::channel::{Release, Wish, variant};
use crate::store::Toolchain;
use anyhow::Result;
use bytesize::ByteSize;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Show only this
    #[arg(value_name = "TARGET[@VERSION]")]
    target: Option<String>,
    /// Show a channel's releases, as --channel does
    #[arg(long)]
    available: bool,
    #[command(flatten)]
    channel: ChannelChoice,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let wish = args.target.as_ref().map(|name| read_wish(&context.catalog, name, &[])).transpose()?;
    if args.available || args.channel.is_given() {
        return releases(context, &args, wish);
    }
    let mut toolchains = context.store.toolchains();
    let wish = wish.map(|wish| wish.settled_among(&toolchains));
    toolchains.retain(|toolchain| wish.as_ref().is_none_or(|wish| wish.covers(toolchain)));
    let active = active_entries(context, &toolchains);
    let is_active = |toolchain: &Toolchain| active.iter().any(|entry| entry == toolchain.entry());
    if args.json {
        return print_json(&Vec::from_iter(toolchains.iter().map(|toolchain| {
            let mut row = describe(toolchain);
            row["active"] = is_active(toolchain).into();
            row
        })));
    }
    if toolchains.is_empty() {
        let which = wish.map(|wish| format!(" for {wish}")).unwrap_or_default();
        progress::say(format!("no toolchain{which} is ready; run `kiln install` or `kiln build`"));
    }
    let rows = toolchains.iter().map(|toolchain| {
        let Toolchain { materials, receipt, .. } = toolchain;
        let host = if materials.host == NATIVE { String::new() } else { format!(" for {}", materials.host) };
        let origin = receipt.as_ref().map_or(format!("built here{host}"), |it| format!("from {}", it.channel));
        let mark = if is_active(toolchain) { "(active)" } else { "" };
        [variant(&materials.target, &materials.components), toolchain.version(), origin, mark.into()]
    });
    print_table(rows.collect())
}

/// What commands in this folder take for each target. Where they would fail, nothing is active.
fn active_entries(context: &Context, toolchains: &[Toolchain]) -> Vec<PathBuf> {
    let targets = BTreeSet::from_iter(toolchains.iter().map(|toolchain| &toolchain.materials.target));
    let named = targets.into_iter().map(|name| ProjectTarget { target: Some(name.clone()), with: Vec::new() });
    named.filter_map(|target| target.request(context).active().ok()?).collect()
}

fn releases(context: &Context, args: &Args, wish: Option<Wish>) -> Result<()> {
    let channel = args.channel.open(context, wish.as_ref().map(|wish| &*wish.target))?;
    let index = channel.index(&context.store)?;
    index.warn_if_expired();
    let wish = wish.map(|wish| index.settle(&wish));
    let mut releases = index.releases;
    releases.retain(|release| wish.as_ref().is_none_or(|wish| wish.covers_release(release)));
    releases.sort_by_cached_key(Release::rank);
    releases.reverse();
    if args.json {
        return print_json(&releases);
    }
    if let Some(wish) = wish.filter(|_| releases.is_empty()) {
        progress::say(format!("the channel has no {wish}"));
    }
    let rows = releases.into_iter().map(|release| {
        let (size, date) = (ByteSize(release.archive.blob.size).to_string(), format!("{:.10}", release.published));
        let withdrawal = release.withdrawal().unwrap_or_default();
        [variant(&release.target, &release.components), release.version, release.host, date, size, withdrawal]
    });
    print_table(rows.collect())
}

pub fn describe(toolchain: &Toolchain) -> Value {
    let Toolchain { materials, receipt, folder } = toolchain;
    json!({
        "target": materials.target,
        "components": materials.components,
        "host": materials.host,
        "version": toolchain.version(),
        "origin": if receipt.is_some() { "installed" } else { "built" },
        "channel": receipt.as_ref().map(|receipt| &receipt.channel),
        "sha256": receipt.as_ref().map(|receipt| receipt.sha256),
        "folder": folder.to_string_lossy(),
    })
}

pub fn print_table<const N: usize>(rows: Vec<[String; N]>) -> Result<()> {
    let widths: [_; N] = std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    rows.iter().try_for_each(|row| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:<width$}  "));
        print(String::from_iter(cells).replace(char::is_control, " ").trim_end())
    })
}
