use super::choice::ProjectTarget;
use super::{Context, print, print_json};
use crate::catalog::quote;
use crate::project::environment::{self, Variables};
use anyhow::Result;
use std::collections::BTreeMap;
use std::ffi::OsStr;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: ProjectTarget,
    #[command(flatten)]
    form: Form,
}

/// How variables are printed.
#[derive(clap::Args)]
pub struct Form {
    /// The shell that will read the commands
    #[arg(long, default_value = if cfg!(windows) { "powershell" } else { "sh" })]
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
    #[value(alias = "pwsh")]
    Powershell,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    print_variables(&environment::variables(&args.target.request(context))?, &args.form)
}

pub fn print_variables(variables: &Variables, form: &Form) -> Result<()> {
    let texts = variables.iter().map(|(name, value)| (name, value.as_deref().map(OsStr::to_string_lossy)));
    let variables = BTreeMap::from_iter(texts);
    if form.json {
        return print_json(&variables);
    }
    variables.iter().try_for_each(|(name, value)| match (&form.shell, value) {
        // A shell there is Git's or MSYS2's, and has paths of its own.
        (Shell::Sh, Some(value)) if cfg!(windows) && *name == "PATH" => {
            print(format!("export PATH=\"$(cygpath --unix --path {})\"", quote(value)))
        }
        (Shell::Sh, Some(value)) => print(format!("export {name}={}", quote(value))),
        (Shell::Sh, None) => print(format!("unset {name}")),
        (Shell::Fish, Some(value)) => print(format!("set -gx {name} {}", quote(&value.replace('\\', r"\\")))),
        (Shell::Fish, None) => print(format!("set -e {name}")),
        (Shell::Powershell, Some(value)) => print(format!("$env:{name} = {}", quote_for_powershell(value))),
        (Shell::Powershell, None) => print(format!("$env:{name} = $null")),
    })
}

/// Curly quotes end a string there too.
fn quote_for_powershell(text: &str) -> String {
    let double = |text: String, mark: char| text.replace(mark, &format!("{mark}{mark}"));
    format!("'{}'", "'\u{2018}\u{2019}\u{201a}\u{201b}".chars().fold(text.into(), double))
}
