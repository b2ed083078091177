//! The arguments that follow `cargo test --`.

use alloc::vec::Vec;
use kiln_system::{Stream, args, exit};

const USAGE: &str = "[FILTER...] [--exact] [--skip FILTER] [--ignored | --include-ignored] [--list]";

#[derive(Default)]
pub struct Options {
    filters: Vec<&'static str>,
    skipped: Vec<&'static str>,
    is_exact: bool,
    only_ignored: bool,
    pub runs_ignored: bool,
    pub lists: bool,
}

impl Options {
    pub fn parse() -> Self {
        let mut options = Self::default();
        let mut words = args().skip(1).map(|word| word.to_str().unwrap_or("-"));
        while let Some(word) = words.next() {
            match word {
                "--exact" => options.is_exact = true,
                "--skip" => options.skipped.extend(words.next()),
                "--ignored" => (options.only_ignored, options.runs_ignored) = (true, true),
                "--include-ignored" => options.runs_ignored = true,
                "--list" => options.lists = true,
                // Tests run one at a time, and their output is always shown.
                "--nocapture" | "--no-capture" | "--show-output" | "--quiet" | "-q" | "--test-threads=1" => {}
                "--test-threads" | "--color" => _ = words.next(),
                // Benchmarks are unstable, so there are none.
                "--bench" => options.skipped.push(""),
                _ if word.starts_with('-') => {
                    Stream::Error.print(format_args!("error: unknown option `{word}`\nhelp: tests take {USAGE}\n"));
                    exit(2)
                }
                _ => options.filters.push(word),
            }
        }
        options
    }

    pub fn selects(&self, name: &str, is_ignored: bool) -> bool {
        let fits = |filter: &&str| if self.is_exact { name == *filter } else { name.contains(filter) };
        (self.filters.is_empty() || self.filters.iter().any(fits))
            && !self.skipped.iter().any(fits)
            && (is_ignored || !self.only_ignored)
    }
}
