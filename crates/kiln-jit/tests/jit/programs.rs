//! Random programs give the reference evaluator's results.

use std::panic::catch_unwind;

use kiln_jit::{Code, Cpu, Target};

use crate::machine::{CODE, LINKS, Machine, target};
use crate::random::{Floats, MEMORY_SIZE, Outcome, Program, SIGNATURES, generate};

fn run(program: &Program, code: &Code) -> Outcome {
    let mut machine = Machine::new(code);
    machine.processor.bytes(LINKS.memory, MEMORY_SIZE).copy_from_slice(&program.memory);
    let result = machine.call(SIGNATURES[program.signature], &program.arguments);
    Outcome { result, memory: machine.processor.bytes(LINKS.memory, MEMORY_SIZE).try_into().unwrap() }
}

/// `KILN_JIT_SEEDS` asks for more.
fn assert_programs_agree(target: Target, floats: Floats) {
    let count = std::env::var("KILN_JIT_SEEDS").map_or(100, |count| count.parse().expect("KILN_JIT_SEEDS is a number"));
    let mut largest = 0;
    for seed in 0..count {
        let program = generate(seed);
        let function = program.function(&LINKS);
        let code = function.assemble(&target).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let agrees = catch_unwind(|| run(&program, &code)).is_ok_and(|outcome| outcome == program.evaluate(floats));
        assert!(agrees, "{}\nseed {seed} gives the wrong results", code.listing(&function, CODE).unwrap());
        largest = code.size().max(largest);
    }
    assert!(largest > 140 << 10, "no program needs far branches");
}

#[test]
fn on_the_omega2() {
    assert_programs_agree(target(Cpu::Mips24k), Floats::Ieee);
}

#[test]
fn on_the_psp() {
    assert_programs_agree(target(Cpu::Allegrex), Floats::Ieee);
}

#[test]
fn on_the_ps2() {
    assert_programs_agree(target(Cpu::R5900), Floats::R5900);
}

#[test]
fn on_the_ps2_with_ieee_floats() {
    assert_programs_agree(target(Cpu::R5900).with_ieee_floats(), Floats::Ieee);
}
