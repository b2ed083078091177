use super::choice::ProgramTarget;
use super::run::seconds;
use super::{Context, print, print_json};
use crate::base::progress;
use crate::run::emulator::Emulator;
use crate::run::suite::{self, Verdict};
use anyhow::{Result, ensure};
use rayon::prelude::*;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: ProgramTarget,
    /// Linked ELF programs, or packed ones. One passes by exiting with status 0
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// Fail a program after this long; 0 means never
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "30")]
    timeout: Duration,
    /// How many to run at once [default: one a processor]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, mut args: Args) -> Result<()> {
    let target = args.target.resolve_for(context, &args.programs)?;
    let emulator = Emulator::new(&target, args.target.folder(context))?;
    // `--junit *.elf` would take the first program for the report.
    if let Some(path) = args.junit.as_ref().filter(|path| emulator.open(path).is_ok()) {
        anyhow::bail!("{} is a program\nhelp: name the report after --junit, as in report.xml", path.display());
    }
    let report = args.junit.as_ref().map(fs_err::File::create).transpose()?;

    let timeout = Some(args.timeout).filter(|time| !time.is_zero());
    let judge = |path: &PathBuf| {
        let verdict = suite::judge(&emulator, path, timeout)?;
        crate::base::interrupt::check()?;
        if !args.json {
            show(&verdict)?;
        }
        Ok(verdict)
    };
    let threads = args.jobs.map_or(0, |jobs| jobs.get().min(args.programs.len()));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let verdicts: Vec<_> =
        pool.install(|| args.programs.par_iter().with_max_len(1).map(judge).collect::<Result<_>>())?;

    if let Some(mut file) = report {
        file.write_all(suite::junit(&target.name, &verdicts)?.as_bytes())?;
    }
    if args.json {
        print_json(&verdicts)?;
    }
    let failed = verdicts.iter().filter(|verdict| verdict.failure.is_some()).count();
    ensure!(failed == 0, "{failed} of {} programs failed\nhelp: try one alone with `kiln run`", verdicts.len());
    progress::say(format!("{0} of {0} programs passed", verdicts.len()));
    Ok(())
}

fn show(Verdict { program, seconds, failure, output }: &Verdict) -> Result<()> {
    let Some(failure) = failure else {
        return print(format_args!("pass {program} ({seconds:.2} s)"));
    };
    let output: String = output.lines().map(|line| format!("\n    {line}")).collect();
    print(format_args!("FAIL {program} ({seconds:.2} s): {failure}{output}"))
}
