use super::Context;
use super::choice::ProjectTarget;
use crate::program::Program;
use anyhow::{Context as _, Result};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: ProjectTarget,
    /// A linked ELF program
    program: PathBuf,
    /// The file to write [default: the program's name with the target's extension]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let target = args.target.resolve(context)?;
    let pack = target.pack.as_ref().with_context(|| format!("{} loads ELF programs as they are", target.name))?;
    let program = Program::open_elf(&args.program, &target)?;
    let output = args.output.unwrap_or_else(|| args.program.with_extension(&*pack.extension));
    program.pack(pack, &args.target.toolchain(context)?, &output)
}
