//! An executable section, divided by its symbols.

use super::{Finding, Place, Rule};
use object::elf::SHF_EXECINSTR;
use object::{Object, ObjectSection, ObjectSymbol, RelocationTarget, SectionFlags, SymbolFlags, SymbolKind};
use std::collections::HashMap;
use std::ops::Range;

const STO_MIPS16: u8 = 0xF0;

pub struct Code<'a> {
    pub bytes: &'a [u8],
    pub is_little_endian: bool,
    pub address: u64,
    /// In order, and without gaps.
    pub regions: Vec<Region<'a>>,
    /// For each relocated offset, the offset that it refers to, if that is in this section.
    pub relocations: HashMap<usize, Option<i64>>,
}

#[derive(Clone)]
pub struct Region<'a> {
    pub span: Range<usize>,
    pub content: Content,
    name: &'a str,
    named_at: usize,
}

/// What is known best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    /// A function of known size.
    Function,
    /// Or MIPS16 code, which has no rules.
    Data,
    /// A function of unknown size.
    Unsized,
    /// Whatever follows a label.
    Labelled,
    /// What no symbol covers.
    Unknown,
}

impl<'a> Code<'a> {
    pub fn of(file: &object::File<'a>) -> object::Result<Vec<Self>> {
        let mut symbols: HashMap<_, Vec<_>> = HashMap::new();
        for symbol in file.symbols().filter(|symbol| symbol.kind() != SymbolKind::Section) {
            symbols.entry(symbol.section_index()).or_default().push(symbol);
        }
        let is_code = |section: &object::Section| matches!(section.flags(), SectionFlags::Elf { sh_flags, .. } if sh_flags.contains(SHF_EXECINSTR));
        let read = |section: object::Section<'a, '_>| {
            let (bytes, address) = (section.data()?, section.address());
            let symbols = symbols.get(&Some(section.index())).into_iter().flatten();
            let marks = symbols.filter_map(|symbol| mark(symbol, address, bytes.len())).collect();
            Ok(Self {
                bytes,
                is_little_endian: file.is_little_endian(),
                address,
                regions: divide(marks, section.name()?, bytes.len()),
                relocations: relocations(file, &section),
            })
        };
        // The linker mixes MIPS16 entries into this table, and does not mark them.
        let has_mips16 = symbols.values().flatten().any(is_mips16);
        let is_readable = |section: &object::Section| !(has_mips16 && section.name() == Ok(".plt"));
        file.sections().filter(is_code).filter(is_readable).map(read).collect()
    }

    pub fn finding(&self, at: usize, rule: Rule, message: String) -> Finding {
        let region = &self.regions[self.regions.partition_point(|region| region.span.end <= at)];
        let (offset, address) = ((at - region.named_at) as u64, self.address.wrapping_add(at as u64));
        Finding { member: None, place: Some(Place { symbol: region.name.into(), offset, address }), rule, message }
    }
}

fn is_mips16(symbol: &object::Symbol) -> bool {
    matches!(symbol.flags(), SymbolFlags::Elf { st_other, .. } if st_other.0 & STO_MIPS16 == STO_MIPS16)
}

/// A symbol's region, which is empty if the symbol has no size.
fn mark<'a>(symbol: &object::Symbol<'a, '_>, base: u64, length: usize) -> Option<Region<'a>> {
    let start = usize::try_from(symbol.address().checked_sub(base)?).ok().filter(|&start| start < length)?;
    let content = match symbol.kind() {
        _ if is_mips16(symbol) => Content::Data,
        SymbolKind::Text if symbol.size() > 0 => Content::Function,
        SymbolKind::Text => Content::Unsized,
        SymbolKind::Data => Content::Data,
        _ => Content::Labelled,
    };
    // GNU as may count the mode's bit, which would reach into the next function.
    let size = if is_mips16(symbol) { symbol.size() & !1 } else { symbol.size() };
    let span = start..start.saturating_add(size as usize).min(length);
    Some(Region { span, content, name: symbol.name().ok()?, named_at: start })
}

fn divide<'a>(mut marks: Vec<Region<'a>>, section: &'a str, length: usize) -> Vec<Region<'a>> {
    marks.sort_by_key(|mark| (mark.span.start, mark.content, mark.name));
    marks.dedup_by_key(|mark| mark.span.start);
    let mut regions = Vec::new();
    let mut last = Region { span: 0..0, content: Content::Unknown, name: section, named_at: 0 };
    let end = Region { span: length..length, ..last.clone() };
    for mark in marks.into_iter().chain([end]) {
        if mark.span.start < last.span.end {
            continue;
        }
        let rest = last.span.end..mark.span.start;
        let content = if last.span.is_empty() { last.content } else { Content::Unknown };
        regions.extend([last.clone(), Region { span: rest, content, ..last }]);
        last = mark;
    }
    regions.retain(|region| !region.span.is_empty());
    regions
}

fn relocations(file: &object::File, section: &object::Section) -> HashMap<usize, Option<i64>> {
    let target = |relocation: object::Relocation| {
        let RelocationTarget::Symbol(index) = relocation.target() else { return None };
        let symbol =
            file.symbol_by_index(index).ok().filter(|symbol| symbol.section_index() == Some(section.index()))?;
        Some((symbol.address() as i64).wrapping_add(relocation.addend()))
    };
    // A linked program may keep relocations that it has applied.
    let pending = section.relocations().filter(|_| file.kind() == object::ObjectKind::Relocatable);
    pending.map(|(offset, relocation)| (offset as usize, target(relocation))).collect()
}
