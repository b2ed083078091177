//! The few facts about an ELF file that the audit and the runner judge by.

use anyhow::{Result, ensure};
use object::elf::{DT_NEEDED, ELFMAG, ET_DYN, ET_EXEC, FileHeader32, FileHeader64, PT_INTERP, SHF_EXECINSTR};
use object::read::elf::{Dyn, FileHeader, ProgramHeader, SectionHeader};
use object::{Endianness, FileKind};

pub struct Elf {
    pub machine: u16,
    pub flags: u32,
    pub is_linked: bool,
    pub has_code: bool,
    /// It has an interpreter or needs a library.
    pub is_dynamic: bool,
}

pub fn is_elf(bytes: &[u8]) -> bool {
    bytes.starts_with(&ELFMAG)
}

impl Elf {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        match FileKind::parse(bytes)? {
            FileKind::Elf64 => Self::parse_as::<FileHeader64<Endianness>>(bytes),
            _ => Self::parse_as::<FileHeader32<Endianness>>(bytes),
        }
    }

    fn parse_as<H: FileHeader<Endian = Endianness>>(bytes: &[u8]) -> Result<Self> {
        let header = H::parse(bytes)?;
        let endian = header.endian()?;
        let is_code = |section: &H::SectionHeader| {
            section.sh_flags(endian).contains(SHF_EXECINSTR) && section.sh_size(endian).into() > 0
        };
        let has_code = header.section_headers(endian, bytes)?.iter().any(is_code);
        let mut is_dynamic = false;
        for segment in header.program_headers(endian, bytes)? {
            ensure!(segment.data(endian, bytes).is_ok(), "a segment lies past the end");
            let entries = segment.dynamic(endian, bytes)?.unwrap_or_default();
            is_dynamic |=
                segment.p_type(endian) == PT_INTERP || entries.iter().any(|entry| entry.tag(endian) == DT_NEEDED);
        }
        Ok(Self {
            machine: header.e_machine(endian).0,
            flags: header.e_flags(endian).0,
            is_linked: [ET_EXEC, ET_DYN].contains(&header.e_type(endian)),
            has_code,
            is_dynamic,
        })
    }
}
