//! The part of the runtime that needs unstable features, and so comes prebuilt. Programs use it through `kiln-rt`.

#![no_std]
#![feature(lang_items, never_type)]
#![allow(internal_features)]

use core::convert::Infallible;
use core::ffi::{CStr, c_char, c_int, c_uint};
use core::fmt::{self, Debug, Write};
use core::panic::PanicInfo;
use core::slice;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

unsafe extern "C" {
    fn kiln_write(is_error: c_int, bytes: *const u8, size: usize);
    /// Keeps interrupts and other threads out, and gives the state for [`kiln_release`].
    pub fn kiln_hold() -> c_uint;
    pub fn kiln_release(state: c_uint);
    #[link_name = "exit"]
    safe fn c_exit(status: c_int) -> !;
}

static mut ARGUMENTS: &[*const c_char] = &[];
/// The runner of tests sets this, to go on after a panic.
pub static mut ON_PANIC: Option<fn(&PanicInfo) -> !> = None;

#[derive(Clone, Copy)]
pub enum Stream {
    Output,
    Error,
}

impl Stream {
    pub fn print(mut self, text: fmt::Arguments) {
        // Only a `Display` that lies can fail here.
        let _ = self.write_fmt(text);
    }
}

impl Write for Stream {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: the function reads only these bytes.
        unsafe { kiln_write(*self as c_int, text.as_ptr(), text.len()) };
        Ok(())
    }
}

/// A program's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExitCode(u8);

impl ExitCode {
    pub const SUCCESS: Self = Self(0);
    pub const FAILURE: Self = Self(1);
}

impl From<u8> for ExitCode {
    fn from(status: u8) -> Self {
        Self(status)
    }
}

/// What `main` and tests may return.
#[lang = "termination"]
pub trait Termination {
    fn report(self) -> ExitCode;
}

impl Termination for ExitCode {
    fn report(self) -> ExitCode {
        self
    }
}

impl Termination for () {
    fn report(self) -> ExitCode {
        ExitCode::SUCCESS
    }
}

impl Termination for ! {
    fn report(self) -> ExitCode {
        self
    }
}

impl Termination for Infallible {
    fn report(self) -> ExitCode {
        match self {}
    }
}

impl<T: Termination, E: Debug> Termination for Result<T, E> {
    fn report(self) -> ExitCode {
        self.map_or_else(
            |error| {
                Stream::Error.print(format_args!("Error: {error:?}\n"));
                ExitCode::FAILURE
            },
            T::report,
        )
    }
}

/// Ends the program, after C's `atexit` handlers.
pub fn exit(status: i32) -> ! {
    c_exit(status)
}

/// Prints where and why, and fails.
pub fn report_panic(panic: &PanicInfo) -> ! {
    static IS_REPORTING: AtomicBool = AtomicBool::new(false);
    // A message's `Display` can panic too.
    if !IS_REPORTING.swap(true, Relaxed) {
        Stream::Error.print(format_args!("{panic}\n"));
    }
    IS_REPORTING.store(false, Relaxed);
    // SAFETY: it is set before any test begins.
    unsafe { ON_PANIC }.inspect(|go_on| go_on(panic));
    exit(101)
}

/// The program's name and its arguments, where the system passes any.
pub fn args() -> impl Iterator<Item = &'static CStr> {
    // SAFETY: `run` set them before `main`, and C keeps them to the end.
    unsafe { ARGUMENTS.iter().map(|&text| CStr::from_ptr(text)) }
}

/// # Safety
/// `count` and `arguments` are those of C's `main`, which has just begun.
pub unsafe fn run<T: Termination>(main: fn() -> T, count: c_int, arguments: *const *const c_char) -> c_int {
    if count > 0 {
        // SAFETY: nothing else runs yet.
        unsafe { ARGUMENTS = slice::from_raw_parts(arguments, count as usize) };
    }
    main().report().0.into()
}

#[lang = "start"]
fn start<T: Termination + 'static>(main: fn() -> T, count: isize, arguments: *const *const u8, _: u8) -> isize {
    // SAFETY: rustc calls this from the C `main` that it writes.
    unsafe { run(main, count as c_int, arguments.cast()) as isize }
}
