//! The `{ dg-... }` comments in a program.

use super::{Board, Goal, Result, Test, tcl};

/// These are about diagnostics, the optimiser's dumps or DejaGnu's own housekeeping, none of which is judged.
const DISREGARDED: &str = "warning message bogus missed prune-output final timeout timeout-factor additional-files";

impl Test {
    /// Stops at a directive that leaves the program out.
    pub fn read_directives(&mut self, source: &str, board: &Board) -> Result<()> {
        let mut first_error = Ok(());
        for (index, line) in source.lines().enumerate() {
            let start = line.match_indices("dg-").find(|&(at, _)| line[..at].trim_end().ends_with('{'));
            let Some((directive, _)) = start.and_then(|(at, _)| line[at + "dg-".len()..].rsplit_once('}')) else {
                continue;
            };
            let (name, arguments) = directive.split_once([' ', '\t']).unwrap_or((directive, ""));
            // With a colon, it is a remark.
            if name.ends_with(':') || DISREGARDED.split(' ').any(|known| known == name) {
                continue;
            }
            let result = tcl::words(arguments).and_then(|words| self.obey(name, &words, index + 1, board));
            if self.is_left_out {
                return Ok(());
            }
            first_error = first_error.and(result.map_err(|error| format!("line {}: {error}", index + 1)));
        }
        first_error
    }

    fn obey(&mut self, name: &str, words: &[String], line: usize, board: &Board) -> Result<()> {
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let applies = |index: usize| words.get(index).map_or(Ok(true), |selector| self.applies(selector, board));
        match (name, &words[..]) {
            ("do", [goal, ..]) if applies(1)? => self.goal = parse_goal(goal)?,
            ("do", [_, _]) => self.is_left_out = true,
            ("options", [options, ..]) if applies(1)? => self.chosen = split(options)?,
            ("additional-options", [options, ..]) if applies(1)? => self.added.extend(split(options)?),
            ("additional-sources", [names, ..]) if applies(1)? => self.more_sources.extend(split(names)?),
            ("output", [pattern, ..]) if applies(1)? => self.output += pattern,
            ("error", [_, ..]) if applies(2)? => self.errors.push(parse_line(words.get(3).copied(), line)?),
            ("options" | "additional-options" | "additional-sources" | "output" | "error", [_, _, ..]) => {}
            ("excess-errors", [_, ..]) => self.is_left_out = applies(1)?,
            ("add-options", [feature]) => self.added.extend(options_for(feature, board)?),
            ("shouldfail", [_, condition @ ..]) => self.should_fail = self.meets(condition, board)?,
            ("skip-if" | "xfail-if" | "xfail-run-if", [_, condition @ ..]) => {
                self.is_left_out = self.meets(condition, board)?;
            }
            ("require-effective-target", [fact, ..]) => self.is_left_out = applies(1)? && !self.selects(fact, board)?,
            ("require-stack-size", [size]) => self.is_left_out = calculate(size, board)? > board.stack_size,
            _ => {
                let fact = name.strip_prefix("require-").ok_or_else(|| format!("unknown directive `dg-{name}`"))?;
                // An argument says which one is needed, of locales for example.
                let which = words.first().map(|word| word.trim()).filter(|word| !word.is_empty());
                self.is_left_out = !board.has(&which.map_or(fact.into(), |which| format!("{fact}={which}")))?;
            }
        }
        Ok(())
    }

    /// Reads `target SELECTOR`, `xfail SELECTOR` or both. What is expected to fail does not apply.
    fn applies(&self, condition: &str, board: &Board) -> Result<bool> {
        let words = tcl::words(condition)?;
        let (target, failing) = words.split_at(words.iter().position(|word| word == "xfail").unwrap_or(words.len()));
        let holds = |words: &[String]| self.selects(&format!("{{{}}}", words.join("} {")), board);
        let is_target = match target {
            [] => true,
            [keyword, selector @ ..] if keyword == "target" => holds(selector)?,
            _ => return Err(format!("unknown condition `{condition}`")),
        };
        Ok(is_target && (failing.is_empty() || !holds(&failing[1..])?))
    }

    /// Reads a selector, the sets of options of which one must be in use, and those of which none may be.
    fn meets(&self, condition: &[&str], board: &Board) -> Result<bool> {
        let is_used = |pattern: &str| self.options().any(|option| tcl::matches(pattern, option));
        let has_any = |sets| {
            let has = |set: &String| !set.is_empty() && set.split_whitespace().all(is_used);
            tcl::words(sets).map(|sets| sets.iter().any(has))
        };
        let argument = |index: usize, default| condition.get(index).copied().unwrap_or(default);
        Ok(self.selects(argument(0, "*-*-*"), board)? && has_any(argument(1, "*"))? && !has_any(argument(2, ""))?)
    }
}

fn parse_goal(word: &str) -> Result<Goal> {
    match word {
        "compile" => Ok(Goal::Compile),
        "assemble" => Ok(Goal::Assemble),
        "link" => Ok(Goal::Link),
        "run" => Ok(Goal::Run),
        _ => Err(format!("unknown goal `{word}`")),
    }
}

/// A number, or a distance from this line such as `.-1`.
fn parse_line(word: Option<&str>, this: usize) -> Result<usize> {
    let Some(word) = word.filter(|&word| word != ".") else { return Ok(this) };
    let line = match word.strip_prefix('.') {
        Some(distance) => distance.parse().ok().and_then(|distance| this.checked_add_signed(distance)),
        None => word.parse().ok(),
    };
    line.ok_or_else(|| format!("unknown line `{word}`"))
}

fn split(list: &str) -> Result<Vec<String>> {
    Ok(tcl::words(list)?.iter().flat_map(|word| word.split_whitespace()).map(String::from).collect())
}

fn options_for(feature: &str, board: &Board) -> Result<Vec<String>> {
    split(&match feature {
        "stack_size" => format!("-DSTACK_SIZE={}", board.stack_size),
        "using-deprecated" => "-U_GLIBCXX_USE_DEPRECATED -D_GLIBCXX_USE_DEPRECATED=1".into(),
        // These add options only for other processors, other systems, a precompiled header or other standards.
        "ieee" | "tls" | "libatomic" | "net_ts" | "no_pch" | "bind_pic_locally" | "float32" | "float64"
        | "strict_std" => String::new(),
        _ => return Err(format!("unknown options for `{feature}`")),
    })
}

/// A sum of products.
fn calculate(sum: &str, board: &Board) -> Result<u32> {
    let number = |text: &str| match text.trim() {
        "[dg-effective-target-value stack_size]" => Ok(board.stack_size),
        text => text.strip_prefix("0x").map_or(text.parse(), |digits| u32::from_str_radix(digits, 16)),
    };
    let products =
        sum.split('+').map(|product| product.split('*').map(number).product::<std::result::Result<u32, _>>());
    products.sum::<std::result::Result<_, _>>().map_err(|_| format!("unknown size `{sum}`"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(source: &str) -> Result<Test> {
        let mut test = Test::new(Goal::Assemble, &["-O2"], &["-pedantic"]);
        test.read_directives(source, &crate::dejagnu::BOARD).map(|()| test)
    }

    #[test]
    fn options_follow_their_selectors() {
        let source = r#"/* { dg-options { "-fwrapv -O" } } */
            /* { dg-options "-mtune=i686" { target { { i?86-*-* x86_64-*-* } && ia32 } } } */
            // { dg-additional-options "-DSIGNAL_SUPPRESS" { target { ! signal } } }
            // { dg-add-options stack_size }"#;
        let expected = ["-O2", "-fwrapv", "-O", "-DSIGNAL_SUPPRESS", "-DSTACK_SIZE=4096"];
        assert_eq!(Vec::from_iter(read(source).unwrap().options()), expected);
    }

    #[test]
    fn a_program_says_what_must_happen() {
        let source = r#"// { dg-do run { target fpic } }
            // { dg-output "a\[0-9\]" }
            // { dg-output "\n" }
            // { dg-error "wrong" "" { target *-*-* } .-1 }
            // { dg-shouldfail "it aborts" }"#;
        let Test { goal, output, errors, should_fail, .. } = read(source).unwrap();
        assert_eq!((goal, &*output, errors, should_fail), (Goal::Run, "a[0-9]\n", vec![3], true));
    }

    #[test]
    fn a_program_is_left_out_only_where_it_says() {
        for (directive, expected) in [
            ("do run { target signal }", true),
            ("do run { xfail m68k-*-* }", true),
            ("do run { target fpic xfail signal }", false),
            ("require-effective-target signal", true),
            ("require-effective-target signal { target avr-*-* }", false),
            ("require-signal \"\"", true),
            ("require-stack-size \"0x400*4 + 1\"", true),
            ("require-stack-size \"0x400*4\"", false),
            ("skip-if \"\" { m68k-*-* }", true),
            ("skip-if \"\" { *-*-* } { \"-O0\" \"-O2 -g\" }", false),
            ("skip-if \"\" { *-*-* } { \"*\" } { \"-O2\" }", false),
            ("xfail-run-if \"\" { fpic } { \"-O?\" } { \"\" }", true),
        ] {
            assert_eq!(read(&format!("// {{ dg-{directive} }}")).unwrap().is_left_out, expected, "{directive}");
        }
    }

    #[test]
    fn what_is_unknown_is_an_error() {
        for directive in ["new", "do dance", "require-wings \"\"", "require-fpic \"large\"", "add-options vsx", "do"] {
            assert!(read(&format!("// {{ dg-{directive} }}")).is_err(), "{directive}");
        }
    }
}
