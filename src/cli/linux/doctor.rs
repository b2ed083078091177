use super::{Context, print, print_json};
use crate::build::sandbox_refusal;
use crate::host::{Compiler, memory, rust, tools};
use crate::plan::{self, Effort, Host, Plan};
use crate::run::emulator;
use crate::source;
use crate::store::Shelf;
use anyhow::{Context as _, Result, anyhow, ensure};
use bytesize::ByteSize;
use serde::Serialize;
use std::collections::BTreeSet;

/// What GCC's source, build folder and artifacts take together.
const WANTED_DISK: ByteSize = ByteSize::gib(3);

#[derive(clap::Args)]
pub struct Args {
    /// Check for this target only
    target: Option<String>,
    /// Check for this component of the target too
    #[arg(long, value_name = "COMPONENT", value_delimiter = ',', requires = "target")]
    with: Vec<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Check {
    name: String,
    status: &'static str,
    detail: String,
}

/// `failed` is "missing" where a build cannot do without, and "warning" elsewhere.
fn check(name: impl Into<String>, failed: &'static str, result: Result<String>) -> Check {
    let (status, detail) = result.map_or_else(|error| (failed, format!("{error:#}")), |detail| ("ok", detail));
    Check { name: name.into(), status, detail }
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let (targets, with) = match &args.target {
        Some(name) => context.catalog.variant(name, &args.with).map(|(target, with)| (vec![target], with))?,
        None => (context.catalog.targets()?.into_iter().filter(|target| target.host.is_none()).collect(), Vec::new()),
    };
    let memory = memory::available_megabytes().context("/proc/meminfo cannot be read");
    let mut checks = vec![
        check("tools", "missing", tools::require([]).map(|found| format!("{} found", found.len()))),
        check(
            "compiler",
            "missing",
            Compiler::check_static_link().and_then(|()| Ok(Compiler::detect(&context.settings.home)?.description)),
        ),
        check("store", "missing", context.store.ensure_writable().map(|()| context.store.root().display().to_string())),
        check("disk", "warning", free_disk(context)),
        check("memory", "warning", memory.map(|megabytes| format!("{} free", ByteSize::mib(megabytes)))),
        check(
            "isolation",
            "warning",
            sandbox_refusal().map_or(Ok("user namespaces work".into()), |why| Err(anyhow!(why))),
        ),
    ];
    for target in &targets {
        if let Ok(compiler) = Compiler::detect(&context.settings.home) {
            let name = format!("{} build", target.name);
            match Plan::new(&context.catalog, target, &with, &Host::native(&compiler), Effort::Quick) {
                Ok(plan) => {
                    checks.push(check(name, "missing", recipe_tools(&plan)));
                    // A machine that is meant for another target can do without.
                    let failed = if args.target.is_some() { "missing" } else { "warning" };
                    checks.extend(scarce_sources(context, &plan, failed));
                }
                Err(error) => checks.push(check(name, "missing", Err(error))),
            }
        }
        if let Some(run) = target.run.as_ref().filter(|run| run.package.is_some()) {
            let found = emulator::find(run, None).map(|path| path.display().to_string());
            checks.push(check(format!("{} run", target.name), "warning", found));
        }
    }

    if args.json {
        print_json(&checks)?;
    } else {
        for Check { name, status, detail } in &checks {
            print(format!("{status:<8}{name}: {}", detail.replace('\n', "\n        ")))?;
        }
    }
    ensure!(checks.iter().all(|check| check.status != "missing"), "this machine cannot build yet");
    Ok(())
}

fn free_disk(context: &Context) -> Result<String> {
    let disk = rustix::fs::statvfs(context.store.root())?;
    let free = ByteSize(disk.f_bavail * disk.f_frsize);
    ensure!(
        free >= WANTED_DISK,
        "{free} free, and GCC needs about {WANTED_DISK}\nhelp: set KILN_HOME to a larger disk"
    );
    Ok(format!("{free} free"))
}

fn scarce_sources(context: &Context, plan: &Plan, failed: &'static str) -> Vec<Check> {
    let pins = plan::pins(plan.steps.iter().flat_map(|step| step.sources.values()));
    let scarce = pins.filter(|pin| !pin.has_enough_urls() && !context.store.has(Shelf::Downloads, pin.sha256));
    let checked = scarce.map(|pin| {
        let route = source::other_route(pin, &context.settings).map(|route| format!("from {route}"));
        // Its one URL may well work.
        let failed = if pin.urls.is_empty() { failed } else { "warning" };
        check(format!("{} source {}", plan.materials.target, pin.file), failed, route)
    });
    checked.collect()
}

fn recipe_tools(plan: &Plan) -> Result<String> {
    let named = plan.steps.iter().flat_map(|step| &step.tools);
    tools::require(named.map(|(tool, package)| (tool.as_str(), package.as_str())))?;
    let versions = BTreeSet::from_iter(plan.steps.iter().flat_map(|step| &step.rustc));
    versions.into_iter().try_for_each(|version| rust::require(version).map(drop))?;
    Ok(format!("{} steps have their tools", plan.steps.len()))
}
