//! An assembly's tables and heaps (II.24), read in place.

mod bytes;
mod pe;
pub mod schema;

use crate::error::{Error, Result, damaged, require, unsupported};
use alloc::format;
use alloc::vec::Vec;
pub use bytes::Bytes;
use core::ops::Range;
pub use pe::Image;
pub use schema::Table;

const MOST_COLUMNS: usize = 9;
/// The columns of `TypeDef` at which a type's members start.
pub const FIELD_LIST: usize = 4;
pub const METHOD_LIST: usize = 5;

#[derive(Default)]
struct Rows<'a> {
    count: u32,
    /// Where each column starts in a row, and then where the last one ends.
    edges: [u8; MOST_COLUMNS + 1],
    size: usize,
    bytes: &'a [u8],
}

pub struct Metadata<'a> {
    pub image: Image<'a>,
    tables: Vec<Rows<'a>>,
    names: Bytes<'a>,
    blobs: Bytes<'a>,
    literals: Bytes<'a>,
}

impl<'a> Metadata<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self> {
        let image = Image::parse(file)?;
        let root = image.metadata;
        require(root.0.starts_with(b"BSJB"), "its metadata has no signature")?;
        let mut headers = root.at(16)?.at(root.at(12)?.u32()?)?.at(2)?;
        let [mut tables, mut names, mut blobs, mut literals] = [Bytes(&[]); 4];
        for _ in 0..headers.u16()? {
            let (offset, size, name) = (headers.u32()?, headers.u32()?, headers.text()?);
            headers.take((name.len() as u32 + 1).next_multiple_of(4))?;
            let stream = Bytes(root.at(offset)?.take(size)?);
            match name {
                "#~" => tables = stream,
                "#Strings" => names = stream,
                "#Blob" => blobs = stream,
                "#US" => literals = stream,
                "#-" => return Err(unsupported("metadata that was written for edit and continue")),
                _ => {}
            }
        }
        let metadata = Self { image, tables: split_tables(tables)?, names, blobs, literals };
        metadata.check_members(FIELD_LIST, Table::Field)?;
        metadata.check_members(METHOD_LIST, Table::MethodDef)?;
        Ok(metadata)
    }

    /// Makes sure that `members` and `owner` agree.
    fn check_members(&self, list: usize, table: Table) -> Result<()> {
        let starts = || self.rows(Table::TypeDef).map(|row| self.stored(Table::TypeDef, row, list));
        let is_in_order = starts().next() == Some(1) && starts().chain([self.rows(table).end]).is_sorted();
        require(is_in_order, "the members of its types are out of order")
    }

    /// Rows count from 1.
    pub fn rows(&self, table: Table) -> Range<u32> {
        1..self.tables[table as usize].count + 1
    }

    fn stored(&self, table: Table, row: u32, column: usize) -> u32 {
        let Rows { edges, size, bytes, .. } = &self.tables[table as usize];
        let cell = &bytes[(row - 1) as usize * size..][edges[column].into()..edges[column + 1].into()];
        cell.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte))
    }

    /// The first columns of a row, with each coded index as a token.
    pub fn row<const N: usize>(&self, table: Table, row: u32) -> Result<[u32; N]> {
        if !self.rows(table).contains(&row) {
            return Err(Error::Damaged(format!("the table {table:?} has no row {row}")));
        }
        Ok(core::array::from_fn(|column| table.columns()[column].decode(self.stored(table, row, column))))
    }

    /// The first row whose sorted column holds more than `stored`.
    fn first_above(&self, table: Table, column: usize, stored: u32) -> u32 {
        let Range { mut start, mut end } = self.rows(table);
        while start < end {
            let middle = start.midpoint(end);
            if self.stored(table, middle, column) <= stored { start = middle + 1 } else { end = middle }
        }
        start
    }

    /// The rows that have this key, in a table that is sorted by that column.
    pub fn rows_with(&self, table: Table, column: usize, key: u32) -> Range<u32> {
        let stored = table.columns()[column].encode(key);
        self.first_above(table, column, stored.saturating_sub(1))..self.first_above(table, column, stored)
    }

    pub fn row_with<const N: usize>(&self, table: Table, column: usize, key: u32) -> Option<[u32; N]> {
        self.row(table, self.rows_with(table, column, key).next()?).ok()
    }

    /// The fields or methods of a type whose row exists.
    pub fn members(&self, list: usize, type_row: u32) -> Range<u32> {
        let table = if list == FIELD_LIST { Table::Field } else { Table::MethodDef };
        let start = |row| self.stored(Table::TypeDef, row, list);
        let is_last = type_row + 1 == self.rows(Table::TypeDef).end;
        start(type_row)..if is_last { self.rows(table).end } else { start(type_row + 1) }
    }

    /// The type that has a field or method.
    pub fn owner(&self, list: usize, member_row: u32) -> u32 {
        self.first_above(Table::TypeDef, list, member_row) - 1
    }

    pub fn name(&self, offset: u32) -> Result<&'a str> {
        self.names.at(offset)?.text()
    }

    /// Faster than comparing with `name`.
    pub fn has_name(&self, offset: u32, name: &str) -> bool {
        let rest = self.names.0.get(offset as usize..).unwrap_or_default();
        rest.get(name.len()) == Some(&0) && rest.starts_with(name.as_bytes())
    }

    pub fn blob(&self, offset: u32) -> Result<Bytes<'a>> {
        counted(self.blobs, offset)
    }

    /// The UTF-16 of a string in the program's text.
    pub fn literal(&self, offset: u32) -> Result<Vec<u16>> {
        Ok(counted(self.literals, offset)?.0.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect())
    }

    pub fn assembly_name(&self) -> Result<&'a str> {
        let [.., name] = self.row::<8>(Table::Assembly, 1)?;
        self.name(name)
    }

    pub fn referenced_assembly(&self, row: u32) -> Result<&'a str> {
        let [.., name] = self.row::<7>(Table::AssemblyRef, row)?;
        self.name(name)
    }
}

fn counted(heap: Bytes, offset: u32) -> Result<Bytes> {
    let mut rest = heap.at(offset)?;
    let size = rest.compressed()?;
    rest.take(size).map(Bytes)
}

fn split_tables(stream: Bytes) -> Result<Vec<Rows>> {
    let (heap_flags, present) = (stream.at(6)?.u8()?, stream.at(8)?.u64()?);
    require(present >> Table::ALL.len() == 0, "it has a table of an unknown kind")?;
    let mut rest = stream.at(24)?;
    let count = |&table: &Table| if present >> table as u8 & 1 == 0 { Ok(0) } else { rest.u32() };
    let counts = Table::ALL.iter().map(count).collect::<Result<Vec<_>>>()?;

    let split = |(table, &count): (&Table, &u32)| {
        if count >= 1 << 24 {
            return Err(damaged("a table has more rows than tokens can name"));
        }
        let mut rows = Rows { count, ..Rows::default() };
        for (index, column) in table.columns().iter().enumerate() {
            rows.edges[index + 1] = rows.edges[index] + column.width(|table| counts[table as usize], heap_flags);
        }
        rows.size = rows.edges[table.columns().len()].into();
        rows.bytes = rest.take(count * rows.size as u32)?;
        Ok(rows)
    };
    Table::ALL.iter().zip(&counts).map(split).collect()
}
