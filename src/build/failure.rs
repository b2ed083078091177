//! What to tell the user about a step that failed.

use super::supervisor;
use crate::plan::Step;
use anyhow::{Error, anyhow};
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::process::ExitStatus;

const SHOWN_LINES: usize = 25;
const SHOWN_COLUMNS: usize = 240;
const SEARCHED_BYTES: u64 = 64 << 10;
const KILLED: u8 = 128 + 9;

/// How GCC, make, ld and the C++ runtime each report it.
const OUT_OF_MEMORY: [&str; 6] =
    ["Killed signal", "] Killed", "[Killed]", "Error 137", "memory exhausted", "instance of 'std::bad_alloc'"];

pub enum Cause {
    Space,
    Status(ExitStatus),
}

pub fn explain(step: &Step, cause: Cause, log: &Path) -> Error {
    let end = read_end(log).unwrap_or_default();
    let lines: Vec<_> = end.lines().collect();
    let shown = lines[lines.len().saturating_sub(SHOWN_LINES)..].iter();
    let shown: String = shown.map(|line| format!("  | {line:.SHOWN_COLUMNS$}\n")).collect();

    let is_out_of_memory = OUT_OF_MEMORY.iter().any(|sign| end.contains(sign));
    let (cause, remedy) = match cause {
        Cause::Space => (
            "the disk is full or nearly so, or a quota is used up".into(),
            "free some space or inodes, as with `kiln cache clean`",
        ),
        Cause::Status(status) if is_out_of_memory || supervisor::exit_code(status) == KILLED => {
            ("it was killed, most likely for lack of memory".into(), "use fewer --jobs")
        }
        Cause::Status(status) => (format!("exit status {}", supervisor::exit_code(status)), "fix the cause"),
    };
    let words = step.target.iter().chain([&step.name]).cloned().collect::<Vec<_>>().join(" ");
    anyhow!(
        "{} failed: {cause}\n{shown}log: {}\n\
         help: {remedy}, and run the same command again; finished steps are kept\n\
         help: `kiln log {words}` shows the whole log, and `kiln shell {words}` opens a shell in the step",
        step.label(),
        log.display()
    )
}

fn read_end(log: &Path) -> std::io::Result<String> {
    let mut file = std::fs::File::open(log)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(SEARCHED_BYTES)))?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
