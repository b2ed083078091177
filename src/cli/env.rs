use super::choice::ProjectTarget;
use super::{Context, print, print_json};
use crate::catalog::quote;
use crate::program::environment;
use anyhow::Result;
use std::collections::BTreeMap;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: ProjectTarget,
    /// The shell that will read the commands
    #[arg(long, default_value = "sh")]
    shell: Shell,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, clap::ValueEnum)]
enum Shell {
    #[value(alias = "bash", alias = "zsh")]
    Sh,
    Fish,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let variables = environment(&args.target.toolchain(context)?)?;
    let variables: BTreeMap<_, _> = variables.iter().map(|(name, value)| (name, value.to_string_lossy())).collect();
    if args.json {
        return print_json(&variables);
    }
    variables.iter().try_for_each(|(name, value)| match args.shell {
        Shell::Sh => print(format!("export {name}={}", quote(value))),
        Shell::Fish => print(format!("set -gx {name} {}", quote(&value.replace('\\', r"\\")))),
    })
}
