//! Code memory on Linux: pages that are writable or executable, and never both.

use core::ffi::{c_int, c_long};
use core::ptr;

use crate::{Cpu, Routine, Target};

unsafe extern "C" {
    fn mmap(address: *mut u8, size: usize, protection: c_int, flags: c_int, file: c_int, offset: i64) -> *mut u8;
    fn mprotect(address: *mut u8, size: usize, protection: c_int) -> c_int;
    fn munmap(address: *mut u8, size: usize) -> c_int;
    fn cacheflush(address: *mut u8, size: c_int, caches: c_int) -> c_int;
    safe fn sysconf(name: c_int) -> c_long;
}

const READ_AND_WRITE: c_int = 3;
const READ_AND_EXECUTE: c_int = 5;
/// MIPS has its own number for `MAP_ANONYMOUS`.
const PRIVATE_AND_ANONYMOUS: c_int = 0x802;
const BOTH_CACHES: c_int = 3;
const PAGE_SIZE: c_int = 30;

pub fn target() -> Option<Target> {
    Some(Target::new(Cpu::Mips24k, Routine::linked_address))
}

pub struct Block {
    start: *mut u8,
    size: usize,
}

// SAFETY: it owns its pages.
unsafe impl Send for Block {}

impl Block {
    pub fn new(size: usize) -> Option<Self> {
        // SAFETY: the kernel chooses pages that nothing uses.
        let start = unsafe { mmap(ptr::null_mut(), size, READ_AND_EXECUTE, PRIVATE_AND_ANONYMOUS, -1, 0) };
        (start.addr() != usize::MAX).then(|| Self { start, size })
    }

    pub fn start(&self) -> *const u8 {
        self.start
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn write(&mut self, offset: usize, words: &[u32]) -> Option<()> {
        let size = size_of_val(words);
        assert!(offset + size <= self.size);
        let before = offset % sysconf(PAGE_SIZE) as usize;
        let succeeded = |status| (status == 0).then_some(());
        // SAFETY: all of it is inside the block.
        unsafe {
            let place = self.start.add(offset);
            succeeded(mprotect(place.sub(before), before + size, READ_AND_WRITE))?;
            ptr::copy_nonoverlapping(words.as_ptr().cast(), place, size);
            succeeded(mprotect(place.sub(before), before + size, READ_AND_EXECUTE))?;
            succeeded(cacheflush(place, size as c_int, BOTH_CACHES))
        }
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        // SAFETY: `new` mapped these pages.
        unsafe { munmap(self.start, self.size) };
    }
}
