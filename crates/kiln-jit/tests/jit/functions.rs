//! Particular functions: how good their code is, and what random programs do not do.

use kiln_jit::Type::{F64, I32};
use kiln_jit::{Binary, Callee, Cond, Cpu, Function, Reg, Width};

use crate::machine::{CODE, LINKS, Machine, target};

fn machine(f: &Function, cpu: Cpu) -> Machine {
    Machine::new(&f.assemble(&target(cpu)).unwrap())
}

/// The name of each instruction.
fn instructions(f: &Function, cpu: Cpu) -> String {
    let listing = f.assemble(&target(cpu)).unwrap().listing(f, CODE).unwrap();
    let lines = listing.lines().filter(|line| line.starts_with("        "));
    lines.map(|line| line.split_whitespace().nth(5).unwrap()).collect::<Vec<_>>().join(" ")
}

/// `padding` instructions that never run come between its entry and its calls.
fn fibonacci(padding: usize) -> Function {
    let mut f = Function::new(&[I32], Some(I32));
    let (n, first, second, recurse) = (f.parameter(0), f.register(I32), f.scratch(I32), f.label());
    f.branch(Cond::Gt, n, 1, recurse);
    f.ret(Some(n.into()));
    let skip = f.label();
    f.bind(recurse);
    f.branch(Cond::Gt, n, 0, skip);
    (0..padding).for_each(|_| f.binary(Binary::Add, n, n, 1));
    f.bind(skip);
    for result in [first, second] {
        f.binary(Binary::Sub, n, n, 1);
        f.call(Callee::Itself, &[n.into()], Some(result));
    }
    f.binary(Binary::Add, first, first, second);
    f.ret(Some(first.into()));
    f
}

#[test]
fn a_function_calls_itself_from_any_distance() {
    for f in [fibonacci(0), fibonacci(33_000)] {
        for cpu in Cpu::ALL {
            assert_eq!(machine(&f, cpu).call((&[I32], I32), &[12]), 144);
        }
    }
}

/// A stack machine's translator copies each variable that it pushes.
fn pushed(f: &mut Function, variable: Reg) -> Reg {
    let copy = f.scratch(variable.ty());
    f.mov(copy, variable);
    copy
}

#[test]
fn a_stack_machine_s_copies_cost_nothing() {
    let mut f = Function::new(&[I32, I32], Some(I32));
    let (array, count, index, sum) = (f.parameter(0), f.parameter(1), f.register(I32), f.register(I32));
    let [offset, element, value, total, next] = [(); 5].map(|()| f.scratch(I32));
    let again = f.label();
    f.mov(index, 0);
    f.mov(sum, 0);
    f.bind(again);
    let [a, b, c] = [sum, array, index].map(|variable| pushed(&mut f, variable));
    f.binary(Binary::Mul, offset, c, 4);
    f.binary(Binary::Add, element, b, offset);
    f.load(Width::I32, value, element.at(8));
    f.binary(Binary::Add, total, a, value);
    f.mov(sum, total);
    let a = pushed(&mut f, index);
    f.binary(Binary::Add, next, a, 1);
    f.mov(index, next);
    let [a, b] = [index, count].map(|variable| pushed(&mut f, variable));
    f.branch(Cond::Lt, a, b, again);
    f.ret(Some(sum.into()));
    for cpu in Cpu::ALL {
        assert_eq!(instructions(&f, cpu), "or or sll addu lw addiu slt bne addu jr nop");
    }
}

/// A loop of a store, `additions` additions and a branch.
fn filler(additions: usize) -> Function {
    let mut f = Function::new(&[I32, I32], None);
    let (place, end, again) = (f.parameter(0), f.parameter(1), f.label());
    f.bind(again);
    (0..additions).for_each(|_| f.binary(Binary::Add, place, place, 1));
    f.store(Width::U8, place.at(0), 0);
    f.branch(Cond::Ne, place, end, again);
    f.ret(None);
    f
}

#[test]
fn only_the_r5900_s_short_loops_keep_a_nop() {
    assert!(instructions(&filler(4), Cpu::R5900).ends_with("addiu sb bne nop jr nop"));
    assert!(instructions(&filler(5), Cpu::R5900).ends_with("addiu bne sb jr nop"));
    assert_eq!(instructions(&filler(1), Cpu::Allegrex), "addiu bne sb jr nop");
}

#[test]
fn a_scratch_register_outlives_a_routine() {
    let mut f = Function::new(&[F64], Some(F64));
    let (x, square) = (f.parameter(0), f.scratch(F64));
    f.binary(Binary::Mul, square, x, x);
    f.binary(Binary::Add, x, x, 1.0);
    f.binary(Binary::Sub, x, square, x);
    f.ret(Some(x.into()));
    for cpu in Cpu::ALL {
        assert_eq!(machine(&f, cpu).call((&[F64], F64), &[3f64.to_bits()]), 5f64.to_bits());
    }
}

#[test]
fn a_collector_finds_its_callers_registers() {
    let mut f = Function::new(&[], Some(I32));
    f.save_all_registers();
    f.call(Callee::Address(LINKS.functions[0]), &[], None);
    f.ret(Some(0.into()));
    for cpu in Cpu::ALL {
        let mut machine = machine(&f, cpu);
        machine.call((&[], I32), &[]);
        for register in (16..24).chain([30]) {
            let pointer = (machine.processor.registers[register] as u32).to_le_bytes();
            assert!(machine.stack_at_call.chunks(4).any(|word| word == pointer), "{cpu:?} ${register}");
        }
    }
}

#[test]
fn the_listing_has_each_operation_with_its_bytes() {
    let mut f = Function::new(&[I32], Some(I32));
    let (n, small) = (f.parameter(0), f.label());
    f.comment("a table");
    f.jump_table(n, &[small], small);
    f.bind(small);
    f.binary(Binary::Add, n, n, 100_000);
    f.ret(Some(n.into()));
    let listing = f.assemble(&target(Cpu::Allegrex)).unwrap().listing(&f, 0x0890_0000).unwrap();
    assert_eq!(listing, include_str!("listing.txt"));
}
