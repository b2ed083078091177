//! The `critical-section` crate's implementation.

use crate::system::{kiln_hold, kiln_release};

struct Section;

critical_section::set_impl!(Section);

// SAFETY: a console has one core, and holds interrupts off. Linux takes a lock.
unsafe impl critical_section::Impl for Section {
    unsafe fn acquire() -> u32 {
        unsafe { kiln_hold() }
    }

    unsafe fn release(state: u32) {
        unsafe { kiln_release(state) }
    }
}
