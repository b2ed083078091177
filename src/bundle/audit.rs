//! Refuses a bundle that is not static, not movable or not right for its CPU.

use crate::build::PREFIX;
use crate::catalog::ElfRules;
use crate::elf::{Elf, is_elf};
use crate::tree::{self, Entry, Listing};
use anyhow::{Result, ensure};
use object::read::archive::ArchiveFile;
use std::collections::HashMap;
use std::path::Path;

pub fn audit(folder: &Path, listing: &Listing, rules: ElfRules) -> Result<()> {
    let mut findings = String::new();
    let mut by_lower_case = HashMap::new();
    for (path, entry) in listing {
        let clash = by_lower_case.insert(path.to_string_lossy().to_lowercase(), path);
        let clash = clash.map(|other| format!("differs from {} only by letter case", other.display()));
        let fault = match entry {
            Entry::Link { target } if !tree::link_is_contained(path, target) => {
                Some(format!("is a link out of the bundle, to {}", target.display()))
            }
            Entry::File { .. } => file_fault(&fs_err::read(folder.join(path))?, rules),
            _ => None,
        };
        findings.extend(clash.iter().chain(&fault).map(|finding| format!("\n  {} {finding}", path.display())));
    }
    ensure!(
        findings.is_empty(),
        "the bundle fails its audit:{findings}\nhelp: fix or remove these files in their recipes"
    );
    Ok(())
}

fn file_fault(bytes: &[u8], rules: ElfRules) -> Option<String> {
    if is_elf(bytes) {
        return match Elf::parse(bytes) {
            Ok(elf) if elf.machine == rules.machine => flags_fault(&elf, rules),
            Ok(elf) => elf.is_dynamic.then(|| "is not static: it has an interpreter or needs a library".into()),
            Err(error) => Some(format!("is a damaged ELF file ({error})")),
        };
    }
    if let Ok(library) = ArchiveFile::parse(bytes) {
        return library.members().flatten().find_map(|member| {
            let fault = match member.data(bytes) {
                Ok([]) | Err(_) => "is empty or cut short".into(),
                Ok(object) => file_fault(object, rules)?,
            };
            Some(format!("has a member, {}, that {fault}", member.name().escape_ascii()))
        });
    }
    // Programs hold the prefix only to work out where they are. Text files would use it as it stands.
    let is_text = memchr::memchr(0, bytes).is_none();
    let holds_prefix = is_text && memchr::memmem::find(bytes, PREFIX.as_bytes()).is_some();
    holds_prefix.then(|| format!("holds the build's prefix, {PREFIX}, so the bundle could not be moved"))
}

fn flags_fault(elf: &Elf, rules: ElfRules) -> Option<String> {
    let found = elf.flags & rules.flags_mask;
    // An assembler notes the CPU only when it meets an instruction.
    (found != rules.flags && (elf.has_code || elf.is_linked))
        .then(|| format!("is for another CPU or ABI: its ELF flags are {found:#x}, not {:#x}", rules.flags))
}
