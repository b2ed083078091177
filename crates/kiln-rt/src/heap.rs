//! The global allocator, which shares C's heap.

use core::alloc::{GlobalAlloc, Layout};
use core::ptr;

unsafe extern "C" {
    safe fn malloc(size: usize) -> *mut u8;
    safe fn aligned_alloc(alignment: usize, size: usize) -> *mut u8;
    fn realloc(memory: *mut u8, size: usize) -> *mut u8;
    fn free(memory: *mut u8);
}

const MALLOCS_ALIGNMENT: usize = if cfg!(kiln_target = "megadrive") { 4 } else { 8 };

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

// SAFETY: C's functions keep these promises, for the alignments that each is given.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match layout.align() {
            ..=MALLOCS_ALIGNMENT => malloc(layout.size()),
            alignment => aligned_alloc(alignment, layout.pad_to_align().size()),
        }
    }

    unsafe fn dealloc(&self, memory: *mut u8, _: Layout) {
        unsafe { free(memory) }
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller owns `memory`, and promises that the new size makes a layout.
        unsafe {
            if layout.align() <= MALLOCS_ALIGNMENT {
                return realloc(memory, size);
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                ptr::copy_nonoverlapping(memory, moved, size.min(layout.size()));
                free(memory);
            }
            moved
        }
    }
}
