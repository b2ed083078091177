//! A runtime for the assemblies that C# compilers make (ECMA-335), small enough for a game console.
//!
//! A program is a list of files: the core library, the assembly that has `Main`, and the libraries that it uses.
//! [`check`] names what it lacks, and [`run`] runs it.
//!
//! | Module | Job |
//! |---|---|
//! | `metadata` | Reads the PE file, and its tables and heaps |
//! | `types` | Resolves types and members, specialises generics, and lays objects out |
//! | `cil`, `lower`, `ir` | Decode a method, check it, and turn it into typed operations on slots |
//! | `machine` | Interprets those, and has the collector, exceptions and the core library's `extern` methods |
//! | `jit` | Compiles them with `kiln-jit` |
//! | `reach` | Follows all that a program can call |

#![no_std]
#![deny(missing_docs)]

extern crate alloc;

#[cfg(target_endian = "big")]
compile_error!("the runtime reads a narrow integer from the start of its slot");

mod arena;
mod cil;
mod error;
mod ir;
mod jit;
mod lower;
mod machine;
mod metadata;
mod platform;
mod reach;
mod types;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
pub use error::Error;
pub use metadata::schema;
use metadata::{Metadata, Table};
pub use platform::Platform;
use types::Loader;

/// The core library's class whose methods the runtime calls.
const HELPERS: &str = "System.Runtime.Helpers";

/// How a program is run.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Bytes for objects.
    pub heap_size: usize,
    /// Bytes that are left of the calling thread's stack. Frames take a third as much again, from the allocator.
    pub stack_size: usize,
    /// Whether methods are compiled at their first call. That needs one of `kiln-jit`'s targets.
    pub compiles: bool,
}

/// Why the runtime ended a program.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The cause.
    pub error: Error,
    /// The methods that were running, from the innermost.
    pub trace: Vec<String>,
}

/// What would go wrong if the program came to a place that it can reach.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The cause.
    pub error: Error,
    /// One method or type where it shows.
    pub place: String,
}

/// Runs a program with these arguments, and gives its exit status. That of an unhandled exception is 1.
pub fn run(
    files: &[&[u8]],
    arguments: &[String],
    settings: &Settings,
    platform: &mut dyn Platform,
) -> Result<i32, Failure> {
    // SAFETY: the loader is dropped here.
    machine::run(&unsafe { Loader::new(files) }?, arguments, settings, platform)
}

/// Names all that the program can reach and that is missing, unsupported or damaged.
pub fn check(files: &[&[u8]]) -> Result<Vec<Problem>, Error> {
    // SAFETY: the loader is dropped here.
    Ok(reach::problems(&unsafe { Loader::new(files) }?))
}

/// The names of the assemblies that this one uses, except those for which the core library stands in.
pub fn libraries_of(file: &[u8]) -> Result<Vec<&str>, Error> {
    let metadata = Metadata::parse(file)?;
    let names = metadata.rows(Table::AssemblyRef).map(|row| metadata.referenced_assembly(row));
    names.filter(|name| !name.as_ref().is_ok_and(|name| types::is_in_core_library(name))).collect()
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { error, trace: Vec::new() }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}", self.error)?;
        self.trace.iter().try_for_each(|method| writeln!(formatter, "   at {method}"))?;
        write!(formatter, "help: {}", self.error.help())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} (in {})", self.error, self.place)
    }
}
