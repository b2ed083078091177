use super::Context;
use crate::base::progress;
use crate::project::choice::read_wish;
use crate::share::channel::{LockFile, variant};
use crate::store::{Store, Toolchain};
use anyhow::{Result, ensure};
use std::io::{self, IsTerminal};

#[derive(clap::Args)]
pub struct Args {
    /// As `kiln list` shows it
    #[arg(value_name = "TARGET[@VERSION]")]
    target: String,
    /// Only a toolchain with this component
    #[arg(long, value_name = "COMPONENT", value_delimiter = ',')]
    with: Vec<String>,
    /// Remove every toolchain that fits
    #[arg(long)]
    all: bool,
    /// Do not ask about one that a project pins
    #[arg(short, long)]
    yes: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let (store, wish) = (&context.store, read_wish(&context.catalog, &args.target, &args.with)?);
    let _entered = store.enter()?;
    let mut toolchains = store.toolchains();
    toolchains.retain(|toolchain| wish.covers(toolchain));
    let is_exact = |toolchain: &Toolchain| toolchain.materials.components.len() == wish.components.len();
    if !args.all && wish.version.is_some() && toolchains.iter().any(is_exact) {
        toolchains.retain(is_exact);
    }
    ensure!(!toolchains.is_empty(), "{wish} is not installed\nhelp: `kiln list` shows what is");
    ensure!(
        args.all || toolchains.len() == 1,
        "more than one toolchain fits: {}\nhelp: name one as TARGET@VERSION, or give --all",
        Vec::from_iter(toolchains.iter().map(label)).join(", ")
    );
    if !args.yes {
        ask_about_pins(store, &toolchains)?;
    }
    for toolchain in &toolchains {
        let label = label(toolchain);
        ensure!(
            !store.is_held(toolchain.entry()),
            "{label} is in use\nhelp: wait for the command that kiln runs with it"
        );
        store.remove_toolchain(toolchain)?;
        progress::say(format!("removed {label}"));
    }
    Ok(())
}

fn label(toolchain: &Toolchain) -> String {
    format!("{}@{}", variant(&toolchain.materials.target, &toolchain.materials.components), toolchain.version())
}

fn ask_about_pins(store: &Store, toolchains: &[Toolchain]) -> Result<()> {
    let mut pins = Vec::from_iter(store.pinned(LockFile::entry_in).into_iter().filter_map(|(entry, lock_file)| {
        let toolchain = toolchains.iter().find(|toolchain| toolchain.entry() == entry)?;
        Some(format!("{} is pinned by {}", label(toolchain), lock_file.display()))
    }));
    if pins.is_empty() {
        return Ok(());
    }
    pins.sort();
    let pins = pins.join("\n");
    ensure!(io::stdin().is_terminal() && io::stderr().is_terminal(), "{pins}\nhelp: give --yes to remove it even so");
    progress::say(format!("{pins}\nRemove it even so? [y/N]"));
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    ensure!(matches!(&*answer.trim().to_lowercase(), "y" | "yes"), "nothing was removed");
    Ok(())
}
