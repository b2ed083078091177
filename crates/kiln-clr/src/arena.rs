//! Storage for what lives as long as the loader, and so may be named by its address in generated code.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::any::Any;
use core::cell::RefCell;

/// Its references claim to be `'static`, so that types and methods can point at each other. That is sound only
/// because the crate's public functions drop the loader before they return, and give out nothing borrowed from it.
#[derive(Default)]
pub struct Arena(RefCell<Vec<*mut dyn Any>>);

impl Arena {
    pub fn keep<T: 'static>(&self, value: T) -> &'static mut T {
        let kept = Box::into_raw(Box::new(value));
        self.0.borrow_mut().push(kept);
        // SAFETY: only `drop` frees it.
        unsafe { &mut *kept }
    }

    /// Aligned to 8 bytes.
    pub fn zeroed(&self, size: usize) -> *mut u8 {
        self.keep(vec![0u64; size.div_ceil(8).max(1)]).as_mut_ptr().cast()
    }
}

impl Drop for Arena {
    fn drop(&mut self) {
        // SAFETY: each came from `Box::into_raw`.
        self.0.take().into_iter().for_each(|kept| drop(unsafe { Box::from_raw(kept) }));
    }
}
