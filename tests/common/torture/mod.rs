//! GCC's `gcc.c-torture/execute` programs. Each checks its own results.

mod directives;
mod suite;

use crate::common::outcome;
use crate::desk::{Bundle, Desk};
use rayon::prelude::*;
use std::path::Path;

/// The whole suite takes long, and a sample is one program in this many.
pub const SAMPLE: usize = 16;
pub const WHOLE: usize = 1;

pub struct Torture<'a> {
    pub bundle: &'static Bundle,
    /// The compiler and its options.
    pub command: &'a [&'a str],
    /// Lines of `NAME: REASON`.
    pub excluded: &'a str,
    /// What the programs that scale to a small machine may put on the stack.
    pub stack_size: u32,
    pub least_programs: usize,
}

impl Torture<'_> {
    fn failure(&self, source: &Path) -> Option<String> {
        let desk = Desk::with(self.bundle);
        let options = directives::options(&String::from_utf8_lossy(&std::fs::read(source).unwrap()), self.stack_size);
        let mut compile = desk.command(self.command[0]);
        compile.args(&self.command[1..]).arg("-w").args(options).arg(source).args(["-lm", "-o", "program.elf"]);
        let mut result = outcome(&mut compile);
        if result.status == Some(0) {
            result = desk.run(&["--timeout", "120"]);
        }
        let reason = result.stderr.lines().find(|line| line.contains("error") || line.contains("undefined"));
        let name = source.file_name().unwrap().display();
        (result.status != Some(0))
            .then(|| format!("{name}: status {:?}: {}", result.status, reason.unwrap_or(&result.stderr)))
    }

    pub fn assert_passes(&self, step: usize) {
        let programs = suite::without(self.excluded);
        assert!(programs.len() >= self.least_programs, "only {} programs are left", programs.len());
        let programs: Vec<_> = programs.iter().step_by(step).collect();
        let failures: Vec<_> = programs.par_iter().filter_map(|source| self.failure(source)).collect();
        println!("{:?}: {} pass, {} fail", self.command, programs.len() - failures.len(), failures.len());
        assert!(failures.is_empty(), "{}", failures.join("\n"));
    }
}
