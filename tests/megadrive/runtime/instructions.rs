//! No library holds an instruction that the 68000 lacks. Objdump is the judge.

use crate::support::{BUNDLE, Desk, outcome};
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSection, SectionKind};
use std::path::Path;

const NOP: [u8; 2] = [0x4E, 0x71];

/// GCC puts a switch's table of offsets right behind `jmp %pc@(2,%dN:w)`, and objdump would read it as code.
/// The table ends where its first case begins, or at a word that is no offset into the section.
fn blank_jump_tables(code: &mut [u8]) {
    let word = |code: &[u8], at: usize| i16::from_be_bytes([code[at], code[at + 1]]);
    for table in (4..code.len()).step_by(2) {
        if word(code, table - 4) != 0x4EFB || word(code, table - 2) & 0x0FFF != 2 {
            continue;
        }
        let (mut at, mut end) = (table, code.len());
        while at < end {
            match table.checked_add_signed(word(code, at).into()) {
                Some(case) if case % 2 != 0 || case >= code.len() => break,
                Some(case) if case > at => end = end.min(case),
                Some(case) if case < table => {}
                _ => break,
            }
            code[at..at + 2].copy_from_slice(&NOP);
            at += 2;
        }
    }
}

fn without_jump_tables(file: &[u8]) -> Vec<u8> {
    let objects: Vec<_> = match ArchiveFile::parse(file) {
        Ok(archive) => archive.members().map(|member| member.unwrap().file_range()).collect(),
        Err(_) => vec![(0, file.len() as u64)],
    };
    let mut copy = file.to_vec();
    for (start, size) in objects {
        let object = object::File::parse(&file[start as usize..][..size as usize]).unwrap();
        for section in object.sections().filter(|section| section.kind() == SectionKind::Text) {
            let (offset, size) = section.file_range().unwrap();
            blank_jump_tables(&mut copy[(start + offset) as usize..][..size as usize]);
        }
    }
    copy
}

/// Objdump shows an opcode that the processor lacks as data, but decodes any addressing mode.
fn is_foreign(instruction: &str) -> bool {
    let later_modes = [":2)", ":4)", ":8)", ")@(", "%za", "%zpc"];
    // A long branch reads as a short one to an odd address.
    let mut words = instruction.split(' ');
    let is_odd_branch = words.next().is_some_and(|name| name.starts_with('b') && name.ends_with('s'))
        && words.next().is_some_and(|target| {
            u32::from_str_radix(target.trim_start_matches("0x"), 16).is_ok_and(|target| target % 2 == 1)
        });
    instruction.starts_with(".short") || is_odd_branch || later_modes.iter().any(|mode| instruction.contains(mode))
}

/// How many instructions a file has, and those of them that the 68000 lacks.
fn judge(desk: &Desk, file: &Path) -> (usize, Vec<String>) {
    std::fs::write(desk.path("code"), without_jump_tables(&std::fs::read(file).unwrap())).unwrap();
    let mut objdump = desk.command("m68k-elf-objdump");
    let listing = outcome(objdump.args(["-d", "-m", "m68k:68000", "--no-show-raw-insn", "code"])).passed();
    let (mut count, mut foreign, mut function) = (0, Vec::new(), "");
    for line in listing.lines() {
        if let Some((_, instruction)) = line.split_once(":\t") {
            count += 1;
            foreign.extend(is_foreign(instruction).then(|| format!("{function} {line}")));
        } else if line.ends_with(">:") {
            function = line;
        }
    }
    (count, foreign)
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn no_library_has_an_instruction_that_the_68000_lacks() {
    let desk = Desk::new();
    let files = walkdir::WalkDir::new(&BUNDLE.folder).into_iter().map(|entry| entry.unwrap().into_path());
    let libraries: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|kind| kind == "a" || kind == "o")).collect();
    assert_eq!(libraries.iter().filter(|path| path.ends_with("libgcc.a")).count(), 4);
    let mut total = 0;
    for library in &libraries {
        let (count, foreign) = judge(&desk, library);
        assert!(foreign.is_empty(), "{}:\n{}", library.display(), foreign.join("\n"));
        total += count;
    }
    println!("{total} instructions in {} files", libraries.len());
    assert!(total > 50_000);
}

#[test]
#[ignore = "needs the Mega Drive toolchain"]
fn the_judge_finds_later_instructions() {
    let desk = Desk::new();
    let later =
        ["muls.l %d0,%d1", "extb.l %d0", "bsr.l 1f", "lea (%a0,%d0*4),%a0", "jmp ([4,%a0])", "fadd.x %fp0,%fp1"];
    for instruction in later {
        desk.write("later.s", &format!("jmp %pc@(2,%d0:w); .word 4, 4; {instruction}; nop; 1: rts\n"));
        desk.shell("m68k-elf-as -mcpu=68040 later.s -o later.o").passed();
        assert!(!judge(&desk, &desk.path("later.o")).1.is_empty(), "{instruction}");
    }
}
