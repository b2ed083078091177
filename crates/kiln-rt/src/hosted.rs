//! The same names, from `std`.

use core::ffi::{c_char, c_int};
use std::io::Write;
pub use std::process::{ExitCode, Termination, exit};
use std::string::String;

/// The program's name and its arguments.
pub fn args() -> impl Iterator<Item = String> {
    std::env::args_os().map(|word| word.to_string_lossy().into_owned())
}

/// # Safety
/// It asks nothing here, and is unsafe where there is no `std`.
pub unsafe fn run<T: Termination>(main: fn() -> T, _: c_int, _: *const *const c_char) -> c_int {
    let code = std::panic::catch_unwind(|| main().report()).unwrap_or(101.into());
    // Nothing is left to report a failure to.
    let _ = std::io::stdout().flush();
    // An `ExitCode` does not tell its number.
    (0..=u8::MAX).find(|&status| code == status.into()).map_or(1, c_int::from)
}
