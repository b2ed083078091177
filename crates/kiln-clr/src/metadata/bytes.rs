//! Reads little-endian data a byte at a time, so that nothing depends on alignment.

use crate::error::{Error, Result, damaged};

#[derive(Clone, Copy)]
pub struct Bytes<'a>(pub &'a [u8]);

fn cut_short() -> Error {
    damaged("a part of it is cut short")
}

impl<'a> Bytes<'a> {
    /// What follows the first `offset` bytes.
    pub fn at(self, offset: u32) -> Result<Self> {
        self.0.get(offset as usize..).map(Self).ok_or_else(cut_short)
    }

    pub fn take(&mut self, size: u32) -> Result<&'a [u8]> {
        self.0.split_off(..size as usize).ok_or_else(cut_short)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk().ok_or_else(cut_short)?;
        self.0 = rest;
        Ok(*first)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u32> {
        self.array().map(u16::from_le_bytes).map(u32::from)
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn u64(&mut self) -> Result<u64> {
        self.array().map(u64::from_le_bytes)
    }

    /// A number of one, two or four bytes, as signatures and heaps hold them (II.23.2).
    pub fn compressed(&mut self) -> Result<u32> {
        let (start, more) = match self.u8()? {
            first @ ..0x80 => (first, 0),
            first @ 0x80..0xC0 => (first & 0x3F, 1),
            first @ 0xC0..0xE0 => (first & 0x1F, 3),
            _ => return Err(damaged("a compressed number is too long")),
        };
        Ok(self.take(more)?.iter().fold(start.into(), |number, &byte| number << 8 | u32::from(byte)))
    }

    /// UTF-8 that ends with a zero.
    pub fn text(self) -> Result<&'a str> {
        let end = self.0.iter().position(|&byte| byte == 0).ok_or_else(cut_short)?;
        str::from_utf8(&self.0[..end]).map_err(|_| damaged("a name is not UTF-8"))
    }
}
