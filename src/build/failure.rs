//! What to tell the user about a step that failed.

use super::{Workspace, supervisor};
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
    ["Killed signal", "] Killed", "[Killed]", "Error 137", "memory exhausted", "std::bad_alloc"];

pub fn explain(step: &Step, status: ExitStatus, log: &Path, workspace: &Workspace) -> Error {
    let end = read_end(log).unwrap_or_default();
    let lines: Vec<_> = end.lines().collect();
    let shown = lines[lines.len().saturating_sub(SHOWN_LINES)..].iter();
    let shown: String = shown.map(|line| format!("  | {line:.SHOWN_COLUMNS$}\n")).collect();

    let code = supervisor::exit_code(status);
    // On a full disk the message may not have fitted into the log.
    let is_full = |path: &Path| rustix::fs::statvfs(path).is_ok_and(|disk| disk.f_bavail * disk.f_frsize < 1 << 20);
    let (cause, remedy) = if end.contains("No space left on device") || is_full(&workspace.folder) {
        ("the disk is full".into(), "free some space, as with `kiln cache clean`")
    } else if code == KILLED || OUT_OF_MEMORY.iter().any(|sign| end.contains(sign)) {
        ("it was killed, most likely for lack of memory".into(), "use fewer --jobs")
    } else {
        (format!("exit status {code}"), "fix the cause")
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
