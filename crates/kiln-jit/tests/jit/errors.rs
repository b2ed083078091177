//! What is wrong is refused, with its place and a remedy.

use kiln_jit::Type::{F32, F64, I32, I64};
use kiln_jit::mips::{Instruction, Opcode};
use kiln_jit::{Address, Binary, Callee, Cond, Conversion, Cpu, Error, ErrorKind, Function, Jit, Reg, Unary, Width};

use crate::machine::target;

/// The error of a function that takes an `I32` and returns it, with these operations first.
#[track_caller]
fn error_of(write: impl FnOnce(&mut Function, Reg)) -> Error {
    let mut f = Function::new(&[I32], Some(I32));
    let n = f.parameter(0);
    write(&mut f, n);
    f.ret(Some(n.into()));
    let [first, rest @ ..] = Cpu::ALL.map(|cpu| f.assemble(&target(cpu)).unwrap_err());
    assert_eq!(rest, [first.clone(), first.clone()]);
    first
}

#[test]
fn an_error_names_its_operation_and_a_remedy() {
    let error = error_of(|f, n| {
        f.comment("fine");
        f.binary(Binary::Add, n, n, 1i64);
    });
    assert_eq!(
        error.to_string(),
        "operation 1, `i0 = Add i0, 1L`: expected I32 and found I64; convert the value first"
    );
    assert_eq!(error.operation(), Some(1));
}

#[test]
fn types_must_agree() {
    let wrong = |expected, found| ErrorKind::WrongType { expected: Some(expected), found };
    assert_eq!(error_of(|f, n| f.mov(n, 1f32)).kind(), wrong(I32, Some(F32)));
    assert_eq!(error_of(|f, n| f.compare(Cond::Lt, n, 1f64, n)).kind(), wrong(F64, Some(I32)));
    assert_eq!(error_of(|f, n| f.store(Width::I64, n.at(0), n)).kind(), wrong(I64, Some(I32)));
    assert_eq!(error_of(|f, _| f.ret(None)).kind(), wrong(I32, None));
    assert_eq!(error_of(|f, n| f.call(Callee::Itself, &[], Some(n))).kind(), ErrorKind::WrongSignature);
}

#[test]
fn an_operator_must_exist_for_its_type() {
    assert_eq!(error_of(|f, n| f.unary(Unary::Sqrt, n, n)).kind(), ErrorKind::NoSuchOperation(I32));
    assert_eq!(error_of(|f, n| f.convert(Conversion::Bits, n, 1f64)).kind(), ErrorKind::NoSuchOperation(F64));
    let remainder = error_of(|f, _| {
        let x = f.register(F32);
        f.binary(Binary::Rem, x, 1f32, 2f32);
    });
    assert_eq!(remainder.kind(), ErrorKind::NoSuchOperation(F32));
}

#[test]
fn a_label_is_bound_once() {
    let unbound = error_of(|f, n| {
        let label = f.label();
        f.jump_table(n, &[], label);
    });
    assert!(unbound.to_string().ends_with("L0 is nowhere; bind it"), "{unbound}");
    let twice = error_of(|f, _| {
        let label = f.label();
        f.bind(label);
        f.bind(label);
    });
    assert!(matches!((twice.kind(), twice.operation()), (ErrorKind::LabelBoundTwice(_), Some(1))));
}

#[test]
fn another_function_s_things_are_refused() {
    let mut other = Function::new(&[F64], None);
    let (register, label, local) = (other.parameter(0), other.label(), other.local(4));
    assert_eq!(error_of(|f, _| f.mov(register, 1f64)).kind(), ErrorKind::Foreign);
    assert_eq!(error_of(|f, _| f.jump(label)).kind(), ErrorKind::Foreign);
    assert_eq!(error_of(|f, n| f.address_of(n, local.at(0))).kind(), ErrorKind::Foreign);
}

#[test]
fn known_addresses_are_checked() {
    let load_local = |size, offset| {
        error_of(|f, n| {
            let local = f.local(size);
            f.load(Width::I32, n, local.at(offset));
        })
        .kind()
    };
    assert_eq!(load_local(7, 4), ErrorKind::OutsideLocal(7));
    assert_eq!(load_local(8, -4), ErrorKind::OutsideLocal(8));
    assert_eq!(load_local(8, 2), ErrorKind::Misaligned(4));
    assert_eq!(load_local(u32::MAX, 0), ErrorKind::FrameTooLarge);
    assert_eq!(error_of(|f, n| f.load(Width::U16, n, Address::Absolute(0x1001))).kind(), ErrorKind::Misaligned(2));
}

#[test]
fn a_register_is_written_somewhere() {
    let error = error_of(|f, n| {
        let empty = f.register(I32);
        f.binary(Binary::Add, n, n, empty);
    });
    assert_eq!(error.to_string(), "operation 0, `i0 = Add i0, i1`: nothing writes i1; give it a value first");
}

#[test]
fn a_scratch_register_does_not_outlive_a_call() {
    let error = error_of(|f, n| {
        let scratch = f.scratch(I32);
        f.mov(scratch, 5);
        f.call(Callee::Address(0x1000), &[], None);
        f.mov(n, scratch);
    });
    assert!(matches!((error.kind(), error.operation()), (ErrorKind::ScratchAcrossCall(_), Some(1))), "{error}");
}

#[test]
fn control_may_not_reach_the_end() {
    let mut f = Function::new(&[I32], None);
    let end = f.label();
    f.branch(Cond::Eq, f.parameter(0), 0, end);
    f.ret(None);
    f.bind(end);
    assert_eq!(f.assemble(&target(Cpu::R5900)).unwrap_err().kind(), ErrorKind::NoReturn);
}

#[test]
fn code_goes_only_where_it_can_run() {
    let mut f = Function::new(&[], None);
    f.call(Callee::Address(0x0880_0000), &[], None);
    f.ret(None);
    let code = f.assemble(&target(Cpu::Allegrex)).unwrap();
    for address in [0x0890_0002, 0x4890_0000, 0xFFFF_FFFC] {
        assert_eq!(code.words_at(address).unwrap_err().kind(), ErrorKind::BadPlace(address));
    }
    assert_eq!(Jit::new().err().map(|error| error.kind()), Some(ErrorKind::NoBackEnd));
}

#[test]
fn an_instruction_that_does_not_fit_is_never_cut() {
    let encode = |cpu, opcode, to, a, immediate| Instruction { opcode, to, a, b: 0, immediate }.encode(cpu).ok();
    assert_eq!(encode(Cpu::Allegrex, Opcode::Addiu, 2, 4, -0x8000), Some(0x2482_8000));
    assert_eq!(encode(Cpu::R5900, Opcode::SqrtR5900, 33, 34, 0), Some(0x4602_0044));
    for (cpu, opcode, to, a, immediate) in [
        (Cpu::Allegrex, Opcode::Addiu, 2, 4, 0x8000),
        (Cpu::Allegrex, Opcode::Ori, 2, 4, -1),
        (Cpu::Allegrex, Opcode::Sll, 2, 4, 32),
        (Cpu::Allegrex, Opcode::Addiu, 32, 4, 0),
        (Cpu::Allegrex, Opcode::Lwc1, 2, 4, 0),
        (Cpu::Allegrex, Opcode::B, 0, 0, 0x2_0004),
        (Cpu::Allegrex, Opcode::B, 0, 0, 6),
        (Cpu::Allegrex, Opcode::Jal, 0, 0, 1 << 28),
        (Cpu::Allegrex, Opcode::Jalr, 0, 31, 0),
        (Cpu::Allegrex, Opcode::Mul, 2, 4, 0),
        (Cpu::Mips24k, Opcode::MovS, 32, 34, 0),
        (Cpu::R5900, Opcode::SqrtS, 32, 34, 0),
    ] {
        assert_eq!(encode(cpu, opcode, to, a, immediate), None, "{opcode:?}");
    }
}
