//! Applies patches with no fuzz: every line of context must be there.

use crate::base::tree;
use crate::plan::{FileChange, Hunk, Operation, Patch};
use anyhow::{Result, bail, ensure};
use fs_err as fs;
use std::path::Path;

/// Each hunk goes at the line that it names.
pub fn apply(patch: &Patch, folder: &Path) -> Result<()> {
    patch.files.iter().try_for_each(|file| apply_hunks(file, &file.hunks, folder))
}

/// Each hunk moves as far as the one before it did, or else to the only place that has its text.
pub fn apply_moved(patch: &Patch, folder: &Path) -> Result<()> {
    let help = "help: name a patch to take in its place under the source's `ports`; `kiln patch edit` makes one";
    for file in &patch.files {
        let path = folder.join(&file.path);
        if !path.is_file() {
            apply_hunks(file, &file.hunks, folder)?;
            continue;
        }
        let old = fs::read(path)?;
        let (old, mut hunks, mut shift) = (lines(&old), file.hunks.clone(), 0);
        for (number, hunk) in (1..).zip(&mut hunks) {
            let (found, likely) = (Vec::from_iter(places(&old, hunk)), hunk.start.wrapping_add(shift));
            let start = match found[..] {
                [only] => only,
                _ if found.contains(&likely) && !hunk.before.is_empty() => likely,
                _ => bail!("hunk {number} matches {} in {} places\n{help}", file.path.display(), found.len()),
            };
            shift = start.wrapping_sub(hunk.start);
            hunk.start = start;
        }
        apply_hunks(file, &hunks, folder)?;
    }
    Ok(())
}

/// Changes one file by some of its hunks.
pub fn apply_hunks(FileChange { path: name, operation, .. }: &FileChange, hunks: &[Hunk], folder: &Path) -> Result<()> {
    // Unpacking leaves only links that stay inside the tree, so the name alone decides that.
    let path = folder.join(name);
    ensure!(!path.is_symlink(), "{} is a link\nhelp: patch the file that it leads to", name.display());
    // `diff -N` without its dates marks a new file only by its empty range.
    let is_new = *operation == Operation::Create
        || matches!(hunks, [only] if only.start == 0 && only.before.is_empty() && !path.exists());
    ensure!(
        path.exists() != is_new,
        "{} {}\nhelp: a patch's paths start with one extra folder, as in a/ and b/",
        name.display(),
        if is_new { "exists already" } else { "does not exist" }
    );
    let old = if is_new { Vec::new() } else { fs::read(&path)? };
    let new = changed(&old, hunks, name)?;
    ensure!(
        *operation != Operation::Delete || new.is_empty(),
        "{} has more lines than the patch deletes",
        name.display()
    );
    if new.is_empty() {
        return Ok(fs::remove_file(&path)?);
    }
    tree::write_sealed(&path, &new, !is_new && tree::has_execute_bit(&path)?)
}

pub fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

/// How many lines come before each place that has the hunk's old text.
pub fn places(file: &[&[u8]], hunk: &Hunk) -> impl Iterator<Item = usize> {
    let before = lines(&hunk.before);
    (0..file.len()).filter(move |&start| file[start..].starts_with(&before))
}

fn changed(old: &[u8], hunks: &[Hunk], name: &Path) -> Result<Vec<u8>> {
    let help = "help: `kiln patch edit` fits a patch to this version of the source";
    let (file, mut pieces, mut next) = (lines(old), Vec::new(), 0);
    for (number, hunk) in (1..).zip(hunks) {
        let (start, before) = (hunk.start, lines(&hunk.before));
        if start < next || !file.get(start..).is_some_and(|rest| rest.starts_with(&before)) {
            let elsewhere = places(&file, hunk).next().map(|start| format!("; its text is at line {}", start + 1));
            let (name, elsewhere) = (name.display(), elsewhere.unwrap_or_default());
            bail!("hunk {number} does not match {name} at line {}{elsewhere}\n{help}", start.saturating_add(1));
        }
        pieces.extend_from_slice(&file[next..start]);
        pieces.extend(lines(&hunk.after));
        next = start + before.len();
    }
    pieces.extend_from_slice(&file[next..]);
    let joins_lines = pieces.iter().rev().skip(1).any(|line| !line.ends_with(b"\n"));
    ensure!(!joins_lines, "it would join two lines of {}, as one has no newline at its end\n{help}", name.display());
    Ok(pieces.concat())
}
