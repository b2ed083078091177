//! Code for the 68000 family, whose instructions differ in length and lie among tables.

use super::code::{Code, Content, Region};
use super::{Finding, Rule, lacks};
use crate::catalog::{Cpu, Pattern, Trait};
use std::collections::BTreeSet;

/// `jmp (2,pc,dN)`, which GCC follows with a switch's table of offsets.
const JUMP_THROUGH_TABLE: u16 = 0x4EFB;
const LONG_INDEX: u16 = 0x0800;
const SCALE: u16 = 0x0600;
const FULL_EXTENSION: u16 = 0x0100;
const ADDRESS_REGISTER: u16 = 1;

struct Scanner<'a> {
    code: &'a Code<'a>,
    cpu: &'a Cpu,
    /// Offsets that some branch or table leads to.
    targets: BTreeSet<usize>,
    findings: Vec<Finding>,
}

pub fn scan(code: &Code, cpu: &Cpu, is_linked: bool) -> Vec<Finding> {
    let mut scanner = Scanner { code, cpu, targets: BTreeSet::new(), findings: Vec::new() };
    for region in &code.regions {
        match region.content {
            Content::Data => {}
            // An object's code may begin without a label; a program's begins with its vectors.
            Content::Unknown if is_linked || region.span.start > 0 => {}
            _ => scanner.scan(region),
        }
    }
    scanner.findings
}

/// The number of an effective address's mode, as `Trait::Source` counts them.
fn mode(operand: Trait, opcode: u16) -> Option<(u16, u16)> {
    let (allowed, mode, register) = match operand {
        Trait::Source(allowed) => (allowed, opcode >> 3 & 7, opcode & 7),
        Trait::Destination(allowed) => (allowed, opcode >> 6 & 7, opcode >> 9 & 7),
        _ => return None,
    };
    Some((if mode == 7 { 7 + register } else { mode }, allowed))
}

fn fits(pattern: &Pattern, opcode: u16) -> bool {
    let mut modes = pattern.traits.iter().filter_map(|&operand| mode(operand, opcode));
    modes.all(|(mode, allowed)| allowed >> mode & 1 == 1 && (mode != ADDRESS_REGISTER || pattern.size > 1))
}

impl Scanner<'_> {
    fn word(&self, at: usize) -> u16 {
        self.code.bytes.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |&word| u16::from_be_bytes(word))
    }

    fn report(&mut self, at: usize, what: &str) {
        self.findings.push(self.code.finding(at, Rule::Instruction, lacks(self.cpu, what)));
    }

    fn scan(&mut self, region: &Region) {
        let (mut at, end) = (region.span.start.next_multiple_of(2), region.span.end);
        while at + 2 <= end {
            let opcode = self.word(at);
            let words = u32::from(opcode) << 16 | u32::from(self.word(at + 2));
            let Some(pattern) = self.cpu.rules.matching(words).find(|pattern| fits(pattern, opcode)) else {
                self.report(at, &format!("the instruction {opcode:#06x}"));
                at += 2;
                continue;
            };
            let mut next = self.instruction(at, pattern);
            if opcode == JUMP_THROUGH_TABLE && self.word(at + 2) & 0x07FF == 2 {
                next = self.skip_table(next, region, self.word(at + 2) & LONG_INDEX != 0);
            }
            // Hand-written code keeps data behind its jumps.
            if pattern.traits.contains(&Trait::Jump) && region.content != Content::Function {
                next = self.targets.range(next..).next().copied().unwrap_or(end);
            }
            at = next;
        }
    }

    /// Gives the offset of the next instruction.
    fn instruction(&mut self, at: usize, pattern: &Pattern) -> usize {
        if pattern.is_absent {
            self.report(at, &pattern.name);
        }
        let opcode = self.word(at);
        let mut next = at + 2;
        for &operand in &pattern.traits {
            next += match (operand, mode(operand, opcode)) {
                (Trait::Branch, _) if opcode & 0xFF != 0 => {
                    self.note_target(at + 2, (opcode as i8).into());
                    0
                }
                (Trait::Branch | Trait::Displacement, _) => {
                    if !self.code.relocations.contains_key(&next) {
                        self.note_target(next, (self.word(next) as i16).into());
                    }
                    2
                }
                (Trait::Bytes(count), _) => count,
                (Trait::Immediate, _) | (_, Some((11, _))) => pattern.size.max(2),
                (_, Some((5 | 7 | 9, _))) => 2,
                (_, Some((8, _))) => 4,
                (_, Some((6 | 10, _))) => self.index(at, self.word(next)),
                _ => 0,
            };
        }
        next
    }

    fn note_target(&mut self, base: usize, distance: isize) {
        self.targets.extend(base.checked_add_signed(distance).filter(|target| target % 2 == 0));
    }

    /// The length of an indexed address that begins with `extension`.
    fn index(&mut self, at: usize, extension: u16) -> usize {
        let is_full = extension & FULL_EXTENSION != 0;
        if !self.cpu.rules.has_full_indexes && (is_full || extension & SCALE != 0) {
            self.report(at, if is_full { "this addressing mode" } else { "scaled indexes" });
        }
        let displacement = |size: u16| 2 * usize::from(size & 3).saturating_sub(1);
        if is_full { 2 + displacement(extension >> 4) + displacement(extension) } else { 2 }
    }

    /// The table ends where a case or a branch leads, or at an entry that leads out of its function.
    fn skip_table(&mut self, table: usize, region: &Region, is_long: bool) -> usize {
        let reach = if region.content == Content::Function { region.span.clone() } else { 0..self.code.bytes.len() };
        let branched_to = self.targets.range(table + 1..).next().copied().unwrap_or(usize::MAX);
        let (mut at, mut first_case) = (table, region.span.end.min(branched_to));
        while at < first_case {
            let (high, low) = (self.word(at) as i16 as isize, self.word(at + 2) as isize);
            let (distance, width) = if is_long { (high << 16 | low, 4) } else { (high, 2) };
            match table.checked_add_signed(distance).filter(|case| case % 2 == 0 && reach.contains(case)) {
                Some(case) if case > at => first_case = first_case.min(case),
                Some(case) if case < table => {}
                _ => break,
            }
            self.note_target(table, distance);
            at += width;
        }
        at
    }
}
