//! An assembled function.

use alloc::string::String;
use alloc::vec::Vec;

use crate::{Cpu, Error, ErrorKind, Function, Target};

/// A function's machine code, before it has an address. Its entry is its first word.
#[derive(Clone, Debug)]
pub struct Code {
    cpu: Cpu,
    words: Vec<u32>,
}

impl Code {
    /// The back ends are not written yet, so every function is refused.
    pub(crate) fn assemble(_: &Function, _: &Target) -> Result<Self, Error> {
        Err(ErrorKind::NoBackEnd.into())
    }

    /// The CPU that it is for.
    pub fn cpu(&self) -> Cpu {
        self.cpu
    }

    /// Its size in bytes, with its jump tables.
    pub fn size(&self) -> usize {
        self.words.len() * 4
    }

    /// Its words, for running at this address.
    pub fn words_at(&self, address: u32) -> Result<Vec<u32>, Error> {
        Err(ErrorKind::BadPlace(address).into())
    }

    /// Shows each operation of the function that it was made from, with its instructions and their bytes.
    pub fn listing(&self, _function: &Function, address: u32) -> Result<String, Error> {
        Err(ErrorKind::BadPlace(address).into())
    }
}
