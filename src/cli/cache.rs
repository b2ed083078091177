use super::{Context, print, print_json};
use crate::store::clean::Usage;
use anyhow::Result;
use bytesize::ByteSize;
use serde_json::json;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Show what the store holds (the default)
    Show,
    /// Remove all but the downloads and the newest toolchains
    Clean {
        /// Remove those too
        #[arg(long)]
        all: bool,
    },
}

pub fn run(Context { store, .. }: &Context, args: Args) -> Result<()> {
    let total = |shelves: &[Usage]| shelves.iter().map(|usage| usage.bytes).sum::<u64>();
    let shelves = store.usage();
    if let Some(Action::Clean { all }) = args.action {
        store.clean(all)?;
        let left = total(&store.usage());
        let freed = total(&shelves).saturating_sub(left);
        return match args.json {
            true => print_json(&json!({ "freed_bytes": freed, "bytes": left })),
            false => print(format!("freed {}; {} left", ByteSize(freed), ByteSize(left))),
        };
    }
    if args.json {
        return print_json(
            &json!({ "path": store.root().to_string_lossy(), "bytes": total(&shelves), "shelves": shelves }),
        );
    }
    print(store.root().display())?;
    for Usage { shelf, entries, bytes } in &shelves {
        print(format!("  {:<11}{entries:>5} {:>11}", shelf.name(), ByteSize(*bytes).to_string()))?;
    }
    print(format!("  {:<16} {:>11}", "total", ByteSize(total(&shelves)).to_string()))
}
