//! Runs `#[test]` functions where there is no `std`. `rustc --test` writes code that uses these names.

#![no_std]

extern crate alloc;

mod options;
mod runner;

use kiln_system::{ExitCode, Termination};
pub use runner::test_main_static;
pub use {TestFn::*, TestName::*};

pub struct TestDescAndFn {
    pub desc: TestDesc,
    pub testfn: TestFn,
}

pub struct TestDesc {
    pub name: TestName,
    pub ignore: bool,
    pub ignore_message: Option<&'static str>,
    pub source_file: &'static str,
    pub start_line: usize,
    pub start_col: usize,
    pub end_line: usize,
    pub end_col: usize,
    pub should_panic: ShouldPanic,
    pub compile_fail: bool,
    pub no_run: bool,
    pub test_type: TestType,
}

pub enum TestName {
    StaticTestName(&'static str),
}

pub enum TestFn {
    /// It returns whether it passed.
    StaticTestFn(fn() -> bool),
}

pub enum ShouldPanic {
    No,
    Yes,
    YesWithMessage(&'static str),
}

pub enum TestType {
    UnitTest,
    IntegrationTest,
    Unknown,
}

pub fn assert_test_result(result: impl Termination) -> bool {
    result.report() == ExitCode::SUCCESS
}
