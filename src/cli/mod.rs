//! The command line: one file a command, with arguments in and text out.

mod cache;
mod channel_choice;
mod check;
mod check_pin;
mod choice;
mod clangd;
mod commented_list;
mod env;
mod exec;
mod install;
mod keygen;
mod libraries;
#[cfg_attr(windows, path = "not_linux.rs")]
mod linux;
mod list;
mod manual;
mod new;
mod outdated;
mod pack;
mod path;
mod pin;
mod prefix;
mod run;
mod schema;
mod search;
mod settings;
mod targets;
mod test;
mod uninstall;

use crate::base::settings::Settings;
use crate::base::timings::Timings;
use crate::base::{interrupt, progress, redact};
use crate::catalog::Catalog;
use crate::store::Store;
use anyhow::Result;
use clap::{Parser, Subcommand, builder::FalseyValueParser};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Builds static, reproducible cross toolchains, and runs the programs that they make.
#[derive(Parser)]
#[command(name = "kiln", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Global options")]
struct Global {
    /// Lay this folder's recipes, patches, manifests and SDK files over the built-in ones
    #[arg(long, global = true, value_name = "DIR", env = "KILN_CATALOG")]
    catalog: Vec<PathBuf>,
    /// Look for source archives in this folder or at this URL first
    #[arg(long, global = true, value_name = "DIR|URL", env = "KILN_MIRROR", hide_env_values = true)]
    mirror: Vec<String>,
    /// Take Rust's library source from this folder, and not from rustc's sysroot
    #[arg(long, global = true, value_name = "DIR", env = "KILN_RUST_SRC")]
    rust_src: Option<String>,
    /// Download nothing
    #[arg(long, global = true, env = "KILN_OFFLINE", value_parser = FalseyValueParser::new())]
    offline: bool,
    /// Run steps without namespaces
    #[arg(long, global = true, env = "KILN_NO_SANDBOX", value_parser = FalseyValueParser::new())]
    no_sandbox: bool,
    /// Run the host's compilers through this program, such as ccache
    #[arg(long, global = true, value_name = "PROGRAM", env = "KILN_LAUNCHER")]
    launcher: Option<String>,
    /// Take finished steps from this shared cache
    #[arg(long, global = true, value_name = "DIR|URL", env = "KILN_CACHE", hide_env_values = true)]
    cache: Vec<String>,
    /// Trust the cache's entries that this key signed
    #[arg(long, global = true, value_name = "FILE", env = "KILN_CACHE_PUBLIC_KEY", hide_env_values = true)]
    cache_public_key: Vec<String>,
    /// Also write to the cache, signing with this secret key
    #[arg(long, global = true, value_name = "FILE", env = "KILN_CACHE_KEY", hide_env_values = true)]
    cache_key: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// List the targets and their components
    Targets(targets::Args),
    #[command(flatten)]
    Linux(linux::Command),
    /// Run a program in an emulator
    Run(run::Args),
    /// Run many programs in an emulator, and report which pass
    Test(test::Args),
    /// Print the folder of a ready toolchain
    Path(path::Args),
    /// Print shell commands that put the project's toolchain on the path
    Env(env::Args),
    /// Run a command with the project's toolchain on the path
    Exec(exec::Args),
    /// Make a writable toolchain for a community's SDK, and print shell commands that set its variables
    Prefix(prefix::Args),
    /// Make a project that builds and runs
    New(new::Args),
    /// Add libraries to the project: build them, and pin them in kiln.lock
    Add(libraries::Add),
    /// Take libraries out of the project
    Remove(libraries::Remove),
    /// List the libraries, and the targets that each is for
    Search(search::Args),
    /// Turn an ELF program into what the device loads
    Pack(pack::Args),
    /// Find instructions and ABI flags that are wrong for a target's CPU
    Check(check::Args),
    /// Download a toolchain from a channel, or restore the one that the project pins
    Install(install::Args),
    /// Record a channel's toolchain in kiln.toml and kiln.lock, and install it
    Pin(pin::Args),
    /// Fail if a build would use another toolchain than the project pins
    CheckPin(check_pin::Args),
    /// List the ready toolchains, or a channel's releases
    List(list::Args),
    /// Say which toolchains have a newer version in their channel
    Outdated(outdated::Args),
    /// Write the project's .clangd, for an editor
    Clangd(clangd::Args),
    /// Remove a toolchain
    Uninstall(uninstall::Args),
    /// Make a pair of keys to sign with
    Keygen(keygen::Args),
    /// Show, verify or clean the store
    Cache(cache::Args),
    /// Print the JSON schema of recipes or manifests, for an editor
    Schema { kind: schema::Kind },
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into a folder
    #[command(hide = true)]
    ManPages { folder: PathBuf },
}

/// What every command works with.
struct Context {
    catalog: Catalog,
    settings: Settings,
    store: Store,
    timings: Timings,
}

impl Context {
    fn open(global: Global) -> Result<Self> {
        let mut settings = settings::load()?;
        settings.mirrors.splice(..0, global.mirror);
        settings.rust_src = global.rust_src.or(settings.rust_src).filter(|folder| !folder.is_empty());
        settings.offline |= global.offline;
        settings.no_sandbox |= global.no_sandbox;
        settings.launcher = global.launcher.or(settings.launcher).filter(|name| !name.is_empty());
        // A CI job that is denied its secrets gets them as empty variables.
        settings.caches.splice(..0, global.cache.into_iter().filter(|text| !text.is_empty()));
        settings.cache_public_keys.extend(global.cache_public_key.into_iter().filter(|text| !text.is_empty()));
        settings.cache_key = global.cache_key.filter(|path| !path.is_empty()).or(settings.cache_key);
        Ok(Self {
            catalog: Catalog::open(&global.catalog)?,
            store: Store::at(&settings.home),
            settings,
            timings: Timings::begin(),
        })
    }
}

pub fn main() -> ExitCode {
    let variables = std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"KILN_"));
    let given = std::env::args_os().chain(variables.map(|(_, value)| value));
    given.for_each(|value| redact::remember(&value.to_string_lossy()));
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(usage) => {
            progress::say(usage.to_string().trim_end());
            return ExitCode::from(2);
        }
    };
    let error = match dispatch(cli) {
        Ok(status) => return status.into(),
        Err(error) => error,
    };
    while interrupt::requested() {
        // The signal's own thread reports it and ends the process.
        std::thread::park();
    }
    let kind = error.chain().find_map(|cause| cause.downcast_ref()).map(io::Error::kind);
    match kind {
        Some(ErrorKind::BrokenPipe) => {}
        Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => progress::say(format!(
            "error: {error:#}\nhelp: the disk is full; free some space, as with `kiln cache clean`, and run the same command again"
        )),
        _ => progress::say(format!("error: {error:#}")),
    }
    ExitCode::FAILURE
}

fn dispatch(Cli { command, global }: Cli) -> Result<u8> {
    if let Command::Linux(command) = command {
        return linux::run(command, global);
    }
    interrupt::install()?;
    let context = &Context::open(global)?;
    match command {
        Command::Targets(args) => targets::run(context, args),
        Command::Run(args) => return run::run(context, args),
        Command::Test(args) => test::run(context, args),
        Command::Path(args) => path::run(context, args),
        Command::Env(args) => env::run(context, args),
        Command::Exec(args) => exec::run(context, args),
        Command::Prefix(args) => prefix::run(context, args),
        Command::New(args) => new::run(context, args),
        Command::Add(args) => libraries::add(context, args),
        Command::Remove(args) => libraries::remove(context, args),
        Command::Search(args) => search::run(context, args),
        Command::Pack(args) => pack::run(context, args),
        Command::Check(args) => check::run(context, args),
        Command::Install(args) => install::run(context, args),
        Command::Pin(args) => pin::run(context, args),
        Command::CheckPin(args) => check_pin::run(context, args),
        Command::List(args) => list::run(context, args),
        Command::Outdated(args) => outdated::run(context, args),
        Command::Clangd(args) => clangd::run(context, args),
        Command::Uninstall(args) => uninstall::run(context, args),
        Command::Keygen(args) => keygen::run(args),
        Command::Schema { kind } => schema::run(kind),
        Command::Completions { shell } => manual::completions(shell),
        Command::ManPages { folder } => manual::man_pages(&folder),
        Command::Cache(args) => cache::run(context, args),
        Command::Linux(_) => unreachable!("handled above"),
    }?;
    Ok(0)
}

/// Unlike `println!`, this does not panic when the reader has gone.
fn print(line: impl std::fmt::Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Prints a path's own bytes, for `$(kiln ...)`.
fn print_path(path: &std::path::Path) -> Result<()> {
    Ok(io::stdout().write_all(&[path.as_os_str().as_encoded_bytes(), b"\n"].concat())?)
}

fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(serde_json::to_string_pretty(value)?)
}
