//! No library holds an instruction that the 68000 lacks. Objdump judges, and `kiln check` must agree.

use crate::prelude::*;
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSection, SectionKind};
use std::collections::BTreeSet;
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

/// Objdump shows an opcode that the processor lacks as data, but decodes the FPU's, and any addressing mode.
fn is_foreign(instruction: &str) -> bool {
    let later_modes = [":2)", ":4)", ":8)", ")@(", "%za", "%zpc"];
    // A long branch reads as a short one to an odd address.
    let mut words = instruction.split(' ');
    let is_odd_branch = words.next().is_some_and(|name| name.starts_with('b') && name.ends_with('s'))
        && words.next().is_some_and(|target| {
            u32::from_str_radix(target.trim_start_matches("0x"), 16).is_ok_and(|target| target % 2 == 1)
        });
    let is_floating = instruction.starts_with('f');
    instruction.starts_with(".short")
        || instruction.starts_with("tas ")
        || is_floating
        || is_odd_branch
        || later_modes.iter().any(|mode| instruction.contains(mode))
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

#[apply(trial)]
#[needs(MEGADRIVE)]
fn no_library_has_an_instruction_that_the_68000_lacks(bundle: &Bundle) {
    let desk = bundle.desk();
    let files = walkdir::WalkDir::new(&bundle.folder).into_iter().map(|entry| entry.unwrap().into_path());
    let libraries: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|kind| kind == "a" || kind == "o")).collect();
    assert_eq!(libraries.iter().filter(|path| path.ends_with("libgcc.a")).count(), 4);
    let mut total = 0;
    for library in &libraries {
        let (count, foreign) = judge(&desk, library);
        assert!(foreign.is_empty(), "{}:\n{}", library.display(), foreign.join("\n"));
        total += count;
    }
    outcome(desk.command("kiln").args(["check", "--target", "megadrive"]).args(&libraries)).passed();
    println!("{total} instructions in {} files", libraries.len());
    assert!(total > 50_000);
}

#[apply(trial)]
#[needs(MEGADRIVE)]
fn both_judges_find_later_instructions(bundle: &Bundle) {
    let desk = bundle.desk();
    for (instruction, name) in [
        ("muls.l %d0,%d1", "muls.l or mulu.l"),
        ("extb.l %d0", "extb.l"),
        ("tas (%a0)", "tas"),
        ("bsr.l 1f", "bsr.l"),
        ("tst.l %a0", "tst-of-address"),
        ("lea (%a0,%d0*4),%a0", "scaled indexes"),
        ("jsr ([4,%a0])", "this addressing mode"),
        ("fadd.x %fp0,%fp1", "floating-point"),
    ] {
        desk.write("later.s", &format!("switch: jmp %pc@(2,%d0:w); .word 4, 4; {instruction}; nop; 1: rts\n"));
        desk.shell("m68k-elf-as -mcpu=68040 later.s -o later.o").passed();
        assert!(!judge(&desk, &desk.path("later.o")).1.is_empty(), "{instruction}");
        let checked = desk.shell("kiln check --target megadrive later.o");
        let expected = format!(
            "later.o: its ELF flags are for another processor: 0x0, not 0x1000000\n\
             later.o: switch+0x8 at 0x00000008: the 68000 lacks {name}\n"
        );
        assert_eq!((checked.status, checked.stdout), (Some(1), expected));
    }
}

/// Each opcode is followed by words that are both a plain extension and a whole instruction.
#[apply(trial)]
#[needs(MEGADRIVE)]
fn check_and_objdump_agree_on_each_opcode(bundle: &Bundle) {
    let desk = bundle.desk();
    // Objdump decodes the FPU's and the MMU's instructions, from 0xF000 on, for any processor.
    let opcodes = 0..0xF000_u32;
    let source: String = opcodes
        .clone()
        .map(|opcode| format!("o{opcode:x}: .word {opcode}, 0x7000, 0x7000, 0x7000, 0x7000\n"))
        .collect();
    desk.write("all.s", &source);
    desk.shell("m68k-elf-as -mcpu=68000 all.s -o all.o").passed();
    let opcode = |label: &str| u32::from_str_radix(label.split(['>', '+']).next().unwrap(), 16).unwrap();
    let theirs = judge(&desk, &desk.path("all.o")).1;
    let theirs: BTreeSet<_> = theirs.iter().map(|line| opcode(line.split_once("<o").unwrap().1)).collect();
    let ours = desk.shell("kiln check --target megadrive all.o").stdout;
    let ours: BTreeSet<_> = ours.lines().filter_map(|line| line.strip_prefix("all.o: o")).map(opcode).collect();
    assert!(ours.len() > 10_000);
    let differences: Vec<_> = ours.symmetric_difference(&theirs).filter(|&&opcode| !is_disputed(opcode)).collect();
    assert!(differences.is_empty(), "{differences:04x?}");
}

/// Where objdump, or the test's reading of it, departs from Motorola's manual.
fn is_disputed(opcode: u32) -> bool {
    let is_odd_branch = opcode & 0xF001 == 0x6001 && opcode & 0xFF != 0xFF;
    let is_byte_subq_from_address_register = opcode & 0xF1F8 == 0x5108;
    let is_assemblers_switch_mark = opcode == 0x4AFD;
    is_odd_branch || is_byte_subq_from_address_register || is_assemblers_switch_mark
}

#[apply(trial)]
#[needs(MEGADRIVE)]
fn check_reads_programs_and_archives(bundle: &Bundle) {
    let desk = bundle.desk();
    desk.write("product.c", "long product(long a, long b) { return a * b; }");
    desk.shell("m68k-elf-gcc -O2 -mcpu=68020 -c product.c; m68k-elf-ar rc libx.a product.o").passed();
    assert!(desk.shell("kiln check --target md libx.a").stdout.contains("libx.a(product.o): product+0x4 at"));

    desk.compile("runtime/exceptions.cpp", &["-u", "_printf_float"]);
    assert_eq!(desk.shell("kiln check --target md program.elf").passed(), "");
    desk.compile("runtime/hello.c", &["-u", "product", "libx.a"]);
    let report = desk.shell("kiln check --target md --json program.elf").stdout;
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    let address = report[0]["place"]["address"].as_u64().unwrap();
    assert!(desk.shell("m68k-elf-nm program.elf").passed().contains(&format!("{:08x} T product", address - 4)));
    desk.shell("m68k-elf-strip program.elf; kiln check --target md program.elf").failed_with("is stripped");
}

/// The first word of the loop could pass for an entry, and the second is no instruction.
#[apply(trial)]
#[needs(MEGADRIVE)]
fn a_table_may_end_at_a_loop_that_is_entered_from_below(bundle: &Bundle) {
    let desk = bundle.desk();
    let source = "
        .type pick, @function
        pick: jmp (2,%pc,%d0.w)
        table: .word last - table
        loop: move.l 8(%a2),%a0
        .fill 0x1100, 2, 0x4E71
        last: bne loop
        rts
        .size pick, . - pick\n";
    desk.write("pick.s", source);
    desk.tools("$T-gcc -c pick.s; kiln check --target $TARGET pick.o").passed();
}
