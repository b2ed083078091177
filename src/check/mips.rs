//! MIPS code, in which every word that is not marked as data is an instruction.

use super::code::{Code, Content};
use super::{Finding, Rule, lacks};
use crate::catalog::{Cpu, Pattern, Trait};
use std::ops::Range;

const NOP: u32 = 0;
const BAL: u32 = 0x0411;
/// `lw` from `$ra`, without its destination.
const LOAD_FROM_RA: u32 = 0x8FE0_0000;
/// These start the tables that a module of the PlayStation 2's I/O processor keeps among its code.
const IMPORTS: u32 = 0x41E0_0000;
const EXPORTS: u32 = 0x41C0_0000;
const LIBRARY_HEADER_WORDS: usize = 5;
/// Clang's `-fsanitize=function` puts this and a hash of the type before each function.
const SIGNATURE: u32 = 0xC105_CAFE;

pub fn scan(code: &Code, cpu: &Cpu) -> Vec<Finding> {
    let decode = if code.is_little_endian { u32::from_le_bytes } else { u32::from_be_bytes };
    let words: Vec<_> = code.bytes.as_chunks().0.iter().copied().map(decode).collect();
    let mut findings = Vec::new();
    // The first instruction after the latest branch or jump.
    let mut straight_from = 0;
    let mut table = 0..0;
    let regions = code.regions.iter().filter(|region| region.content != Content::Data);
    for index in regions.flat_map(|region| region.span.start.div_ceil(4)..region.span.end / 4) {
        if !table.contains(&index) {
            let signature = (words[index] == SIGNATURE).then_some(index..index + 2);
            table = signature.or_else(|| library_table(code, &words, index)).unwrap_or(table);
        }
        if table.contains(&index) {
            continue;
        }
        table = table_after(&words, index).unwrap_or(table);
        let mut report = |rule, message| findings.push(code.finding(4 * index, rule, message));
        let word = words[index];
        let Some(pattern) = cpu.rules.matching(word).find(|pattern| fits(pattern, word)) else {
            report(Rule::Instruction, lacks(cpu, format_args!("the instruction {word:#010x}")));
            continue;
        };
        if pattern.is_absent {
            report(Rule::Instruction, lacks(cpu, &pattern.name));
        }
        let is_branch = pattern.traits.contains(&Trait::Branch);
        if is_branch
            && let Some(start) = target(code, index, word).filter(|start| (straight_from..=index).contains(start))
            && index + 2 - start <= cpu.rules.short_loop
            && words.get(index + 1).is_some_and(|&slot| slot != NOP)
        {
            let length = index + 2 - start;
            report(Rule::Loop, format!("the {} may leave this short loop of {length} instructions early", cpu.name));
        }
        if is_branch || pattern.traits.contains(&Trait::Jump) {
            straight_from = index + 1;
        }
    }
    findings
}

/// Code that does not know its address calls over a few words, and reads them from `$ra`.
fn table_after(words: &[u32], index: usize) -> Option<Range<usize>> {
    let (opcode, distance) = (words[index] >> 16, words[index] as usize & 0xFFFF);
    let end = index + 1 + distance;
    (opcode == BAL && distance <= 8 && words.get(end)? & !0x001F_0000 == LOAD_FROM_RA).then_some(index + 2..end)
}

/// Imports are instructions after their header. Exports are addresses up to a zero, and the first may be zero too.
fn library_table(code: &Code, words: &[u32], index: usize) -> Option<Range<usize>> {
    let body = index + LIBRARY_HEADER_WORDS;
    let is_end = |&at: &usize| words[at] == 0 && !code.relocations.contains_key(&(4 * at));
    match words.get(index..body)? {
        [IMPORTS, 0, ..] => Some(index..body),
        [EXPORTS, 0, ..] => Some(index..(body + 1..words.len()).find(is_end)?),
        _ => None,
    }
}

fn fits(pattern: &Pattern, word: u32) -> bool {
    !pattern.traits.contains(&Trait::SameRtAndRd) || word >> 16 & 31 == word >> 11 & 31
}

/// The index of the word that a branch goes to.
fn target(code: &Code, index: usize, word: u32) -> Option<usize> {
    let base =
        code.relocations.get(&(4 * index)).map_or(Some(index as i64), |offset| offset.map(|offset| offset >> 2))?;
    usize::try_from(base + 1 + i64::from(word as i16)).ok()
}
