//! The `.x` file beside one of the older programs, which is a script.

use super::{Board, Result, Test, selector, tcl};
use std::ops::ControlFlow::{self, Break, Continue};

impl Test {
    pub fn read_script(&mut self, script: &str, board: &Board) -> Result<()> {
        self.execute(script, board).map(drop)
    }

    fn execute(&mut self, script: &str, board: &Board) -> Result<ControlFlow<()>> {
        for command in tcl::commands(script)? {
            let mut body = "";
            match Vec::from_iter(command.iter().map(String::as_str))[..] {
                ["load_lib" | "global", _] => {}
                ["if", condition, then] if selector::evaluate(condition, &|call| self.asks(call, board))? => {
                    body = then
                }
                ["if", _, _] => {}
                ["set", "torture_eval_before_compile", hook] => body = hook,
                ["set" | "lappend", "additional_flags", ref options @ ..] => {
                    self.added.extend(options.iter().flat_map(|words| words.split_whitespace()).map(String::from));
                }
                ["return", "0"] => return Ok(Break(())),
                ["return", "1"] | ["continue"] => self.is_left_out = true,
                _ => return Err(format!("unknown command `{}`", command.join(" "))),
            }
            if self.is_left_out || self.execute(body, board)?.is_break() {
                return Ok(Break(()));
            }
        }
        Ok(Continue(()))
    }

    fn asks(&self, call: &str, board: &Board) -> Result<bool> {
        let words = tcl::words(call.trim_start_matches('[').trim_end_matches(']'))?;
        match Vec::from_iter(words.iter().map(String::as_str))[..] {
            ["istarget", pattern] => Ok(tcl::matches(pattern, board.triple)),
            ["string", "match", pattern, "$option"] => Ok(self.options().any(|option| tcl::matches(pattern, option))),
            [name] if let Some(fact) = name.strip_prefix("check_effective_target_") => board.has(fact),
            _ => Err(format!("unknown question `{call}`")),
        }
    }
}

#[test]
fn a_script_adds_options_or_leaves_its_program_out() {
    let read = |script| {
        let mut test = Test::new(super::Goal::Run, &["-O2"], &[]);
        test.read_script(script, &super::BOARD).map(|()| (test.is_left_out, test.added.join(" ")))
    };
    let others = "if [istarget \"avr-*-*\"] {\n # Why.\n return 1\n}\nlappend additional_flags \"-a\" -b\nreturn 0";
    assert_eq!(read(others), Ok((false, "-a -b".into())));
    assert_eq!(read("if { [check_effective_target_fpic] } { return 0 }; return 1"), Ok((false, String::new())));
    assert_eq!(read("if { ! [check_effective_target_signal] } { return 1 }; return 0"), Ok((true, String::new())));
    let hook = "set torture_eval_before_compile { if {[string match {*-O2*} \"$option\"]} { continue } }";
    assert_eq!(read(hook), Ok((true, String::new())));
    assert_eq!(read("set additional_flags \"-a  -b\""), Ok((false, "-a -b".into())));
    assert!(read("set torture_execute_xfail *-*-*").is_err());
}
