//! The PE file around the metadata (II.25).

use super::Bytes;
use crate::error::{Result, damaged, require, unsupported};
use alloc::vec::Vec;

const CLI_DIRECTORY: u32 = 14;
const NATIVE_ENTRY_POINT: u32 = 0x10;

pub struct Image<'a> {
    /// Each with the address at which it would be loaded.
    sections: Vec<(u32, &'a [u8])>,
    pub metadata: Bytes<'a>,
    pub entry_point: u32,
}

impl<'a> Image<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self> {
        require(file.starts_with(b"MZ"), "it is not a PE file")?;
        let file = Bytes(file);
        let mut header = file.at(file.at(0x3C)?.u32()?)?;
        require(header.take(4)? == b"PE\0\0", "it is not a PE file")?;
        let (section_count, optional_size) = (header.at(2)?.u16()?, header.at(16)?.u16()?);
        let mut table = header.at(20)?;
        let optional = Bytes(table.take(optional_size)?);
        let directories = match optional.at(0)?.u16()? {
            0x10B => 96,
            0x20B => 112,
            _ => return Err(damaged("its PE header is of an unknown kind")),
        };

        let mut image = Self { sections: Vec::new(), metadata: Bytes(&[]), entry_point: 0 };
        for _ in 0..section_count {
            let mut section = Bytes(table.take(40)?).at(12)?;
            let (address, size, offset) = (section.u32()?, section.u32()?, section.u32()?);
            image.sections.push((address, file.at(offset)?.take(size)?));
        }

        let address = optional.at(directories + 8 * CLI_DIRECTORY)?.u32()?;
        if address == 0 {
            return Err(unsupported("native Windows programs, such as the launcher beside a .NET program's .dll"));
        }
        let mut cli = image.at(address)?.at(8)?;
        let (address, size, flags) = (cli.u32()?, cli.u32()?, cli.u32()?);
        if flags & NATIVE_ENTRY_POINT != 0 {
            return Err(unsupported("assemblies that start in native code"));
        }
        image.entry_point = cli.u32()?;
        image.metadata = Bytes(image.at(address)?.take(size)?);
        Ok(image)
    }

    /// From that address to the end of its section.
    pub fn at(&self, address: u32) -> Result<Bytes<'a>> {
        let within = |&(start, bytes): &(u32, &'a [u8])| bytes.get(address.checked_sub(start)? as usize..);
        let rest = self.sections.iter().filter_map(within).find(|rest| !rest.is_empty());
        rest.map(Bytes).ok_or_else(|| damaged("an address is in no section"))
    }
}
