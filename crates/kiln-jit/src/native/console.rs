//! Code memory on the PSP and the PlayStation 2, where all RAM can run.

use alloc::vec::Vec;
use core::ffi::c_int;

use crate::{Cpu, Routine, Target};

unsafe extern "C" {
    /// Each SDK has it. It writes the data cache back, and then empties the instruction cache.
    fn _flush_cache(start: *const u32, size: c_int, caches: c_int) -> c_int;
}

const BOTH_CACHES: c_int = 3;

pub fn target() -> Option<Target> {
    Some(Target::new(if cfg!(kiln_target = "psp") { Cpu::Allegrex } else { Cpu::R5900 }, Routine::linked_address))
}

/// It never grows past its capacity, and so never moves.
pub struct Block(Vec<u32>);

impl Block {
    pub fn new(size: usize) -> Option<Self> {
        let mut words = Vec::new();
        words.try_reserve_exact(size / 4).ok()?;
        Some(Self(words))
    }

    pub fn start(&self) -> *const u8 {
        self.0.as_ptr().cast()
    }

    pub fn size(&self) -> usize {
        self.0.capacity() * 4
    }

    pub fn write(&mut self, offset: usize, words: &[u32]) -> Option<()> {
        assert!(offset == self.0.len() * 4 && offset + size_of_val(words) <= self.size());
        self.0.extend_from_slice(words);
        // SAFETY: it changes no memory.
        let status = unsafe { _flush_cache(self.0[offset / 4..].as_ptr(), size_of_val(words) as c_int, BOTH_CACHES) };
        (status == 0).then_some(())
    }
}
