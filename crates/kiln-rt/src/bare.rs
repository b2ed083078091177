//! Output, arguments and panics where there is no `std`.

extern crate kiln_system;

use alloc::string::String;
pub use kiln_system::*;

/// The program's name and its arguments. A cartridge has none.
pub fn args() -> impl Iterator<Item = String> {
    kiln_system::args().map(|word| word.to_string_lossy().into_owned())
}

/// Prints to standard output, which emulators show.
#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::__Stream::Output.print(::core::format_args!($($text)*)) };
}

/// Prints a line to standard output.
#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($text:tt)*) => { $crate::print!("{}\n", ::core::format_args!($($text)*)) };
}

/// Prints to standard error.
#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => { $crate::__Stream::Error.print(::core::format_args!($($text)*)) };
}

/// Prints a line to standard error.
#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($text:tt)*) => { $crate::eprint!("{}\n", ::core::format_args!($($text)*)) };
}

#[cfg(feature = "panic-handler")]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    report_panic(info)
}
