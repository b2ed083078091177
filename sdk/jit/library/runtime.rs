//! What Rust code needs inside a C program.

use core::alloc::{GlobalAlloc, Layout};
use core::ffi::c_int;
use core::fmt::{self, Write};
use core::panic::PanicInfo;
use core::ptr;

unsafe extern "C" {
    safe fn malloc(size: usize) -> *mut u8;
    safe fn abort() -> !;
    fn realloc(memory: *mut u8, size: usize) -> *mut u8;
    fn free(memory: *mut u8);
    fn write(file: c_int, bytes: *const u8, size: usize) -> isize;
}

struct Malloc;

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

// SAFETY: `malloc` aligns to 8 bytes on each target, and more is refused.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() <= 8 { malloc(layout.size()) } else { ptr::null_mut() }
    }

    unsafe fn realloc(&self, memory: *mut u8, _: Layout, size: usize) -> *mut u8 {
        unsafe { realloc(memory, size) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, _: Layout) {
        unsafe { free(memory) }
    }
}

struct StandardError;

impl Write for StandardError {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: it reads only these bytes.
        if unsafe { write(2, text.as_ptr(), text.len()) } < 0 { Err(fmt::Error) } else { Ok(()) }
    }
}

#[panic_handler]
fn panic(panic: &PanicInfo) -> ! {
    // The program ends whether or not this is seen.
    let _ = writeln!(StandardError, "kiln-jit: {panic}");
    abort()
}
