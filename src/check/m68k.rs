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
/// `jsr` or `jmp`, without its effective address.
const CALL_OR_JUMP: u16 = 0x4E80;
const JUMP: u16 = 0x0040;
const BRA_WORD: u16 = 0x6000;
const BSR_WORD: u16 = 0x6100;
const VECTORS_END: usize = 0x100;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Object,
    Program,
    /// A program whose linker script put the constants into the section of its code.
    DataAmongCode,
}

struct Scanner<'a> {
    code: &'a Code<'a>,
    cpu: &'a Cpu,
    layout: Layout,
    /// Offsets that some branch or table leads to.
    targets: BTreeSet<usize>,
    findings: Vec<Finding>,
}

pub fn scan(code: &Code, cpu: &Cpu, layout: Layout) -> Vec<Finding> {
    let (mut scanner, mut doubtful) = (Scanner::new(code, cpu, layout), Vec::new());
    for region in &code.regions {
        match region.content {
            Content::Data => {}
            // An object's code may begin without a label; a program's begins with its vectors.
            Content::Unknown if layout != Layout::Object || region.span.start > 0 => {}
            Content::Labelled if layout == Layout::DataAmongCode => doubtful.push(region),
            Content::Function => scanner.scan_function(region),
            _ => drop(scanner.scan(region)),
        }
    }
    scanner.scan_code_among(doubtful);
    scanner.findings.sort_by_key(|finding| finding.place.as_ref().map(|place| place.address));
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

impl<'a> Scanner<'a> {
    fn new(code: &'a Code, cpu: &'a Cpu, layout: Layout) -> Self {
        Self { code, cpu, layout, targets: BTreeSet::new(), findings: Vec::new() }
    }

    /// A plain label starts code if a vector or other code leads to it, or if what follows it reads as a routine.
    fn scan_code_among(&mut self, mut doubtful: Vec<&Region>) {
        if self.code.address == 0 {
            let vectors = Vec::from_iter((4..VECTORS_END).step_by(4).map(|at| self.long(at) as usize));
            self.targets.extend(vectors.into_iter().filter(|&vector| vector >= VECTORS_END));
        }
        let mut left = usize::MAX;
        while doubtful.len() < std::mem::replace(&mut left, doubtful.len()) {
            doubtful.retain(|region| {
                let is_reached = self.targets.contains(&region.span.start);
                if is_reached {
                    self.scan(region);
                }
                !is_reached
            });
        }
        for region in doubtful {
            let mut trial = Self::new(self.code, self.cpu, self.layout);
            if trial.scan(region) {
                self.findings.append(&mut trial.findings);
            }
        }
    }

    /// Only a later branch may show where a table ends, so a finding holds if a second reading makes it too.
    fn scan_function(&mut self, region: &Region) {
        let before = self.findings.len();
        self.scan(region);
        if self.findings.len() > before {
            self.findings.truncate(before);
            self.scan(region);
        }
    }

    fn long(&self, at: usize) -> u32 {
        u32::from(self.word(at)) << 16 | u32::from(self.word(at + 2))
    }

    fn word(&self, at: usize) -> u16 {
        self.code.bytes.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |&word| u16::from_be_bytes(word))
    }

    fn report(&mut self, at: usize, what: &str) {
        self.findings.push(self.code.finding(at, Rule::Instruction, lacks(self.cpu, what)));
    }

    /// Gives whether the region reads as a routine: known instructions, up to a jump at its very end.
    fn scan(&mut self, region: &Region) -> bool {
        let (mut at, end) = (region.span.start.next_multiple_of(2), region.span.end);
        let (mut all_are_known, mut goes_on, mut reached) = (true, false, at);
        // How many findings there were at the latest call that data may follow.
        let mut at_call = None;
        while at + 2 <= end {
            let opcode = self.word(at);
            let Some(pattern) = self.cpu.rules.matching(self.long(at)).find(|pattern| fits(pattern, opcode)) else {
                all_are_known = false;
                if let Some(count) = at_call.take() {
                    self.findings.truncate(count);
                    (at, goes_on) = (self.targets.range(at + 2..).next().copied().unwrap_or(end), false);
                } else {
                    self.report(at, &format!("the instruction {opcode:#06x}"));
                    at += 2;
                }
                continue;
            };
            let mut next = self.instruction(at, pattern);
            if opcode == JUMP_THROUGH_TABLE && self.word(at + 2) & 0x07FF == 2 {
                next = self.skip_table(next, region, self.word(at + 2) & LONG_INDEX != 0);
            }
            if self.layout == Layout::DataAmongCode {
                self.note_call(at);
                // Hand-written routines may read a message from behind the call.
                if (opcode & (0xFF80 | JUMP) == CALL_OR_JUMP || opcode == BSR_WORD)
                    && region.content != Content::Function
                {
                    at_call = Some(self.findings.len());
                }
            }
            (goes_on, reached) = (!pattern.traits.contains(&Trait::Jump), next);
            // Hand-written code keeps data behind its jumps.
            if !goes_on && region.content != Content::Function {
                next = self.targets.range(next..).next().copied().unwrap_or(end);
            }
            at = next;
        }
        if goes_on && region.content != Content::Function {
            self.targets.insert(end);
        }
        all_are_known && !goes_on && reached == end
    }

    fn note_call(&mut self, at: usize) {
        let (base, short) = (self.code.address as isize, self.word(at + 2) as i16 as isize);
        match (self.word(at) & 0xFF80, self.word(at) & 0x3F) {
            (CALL_OR_JUMP, 0x38) => self.note_target(0, short - base),
            (CALL_OR_JUMP, 0x39) => self.note_target(self.long(at + 2) as usize, -base),
            (CALL_OR_JUMP, 0x3A) => self.note_target(at + 2, short),
            _ => {}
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
        // The assembler reaches far cases through jumps that it puts behind the table, after a branch over them.
        while at < first_case && !(at + 4 == first_case && self.word(at) == BRA_WORD) {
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
