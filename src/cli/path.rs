use super::options::ProjectTarget;
use super::{Context, print_json, print_path};
use anyhow::Result;
use serde_json::json;

#[derive(clap::Args)]
pub struct Args {
    /// [default: the one in kiln.toml]
    target: Option<String>,
    /// Ask for a toolchain with this component
    #[arg(long, value_name = "COMPONENT", value_delimiter = ',')]
    with: Vec<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let toolchain = ProjectTarget::new(args.target, args.with).toolchain(context)?;
    match args.json {
        true => print_json(&json!({ "folder": toolchain.folder.to_string_lossy(), "bundle": toolchain.materials })),
        false => print_path(&toolchain.folder),
    }
}
