//! Chooses machine instructions for each operation.

mod call;
mod compare;
mod convert;
mod float;
mod integer;
mod memory;
mod pair;

use alloc::vec::Vec;

use crate::abi::ZERO;
use crate::mips::{Instruction, Opcode};
use crate::node::{Body, Kind, Node};
use crate::operation::Operation;
use crate::{Binary, Cond, Cpu, Error, ErrorKind, Function, Label, Operand, Reg, Target, Type};

const LARGEST_LOCALS: u32 = 1 << 30;

pub fn lower(function: &Function, target: &Target) -> Result<Body, Error> {
    let mut local_offsets = Vec::with_capacity(function.local_sizes.len());
    let mut locals_size = 0;
    for &size in &function.local_sizes {
        if size > LARGEST_LOCALS - locals_size {
            return Err(ErrorKind::FrameTooLarge.into());
        }
        local_offsets.push(locals_size as i32);
        locals_size += size.next_multiple_of(8);
    }
    let cpu = target.cpu;
    let body = Body {
        cpu,
        nodes: Vec::with_capacity(2 * function.operations.len()),
        is_in_fpu: function.registers.iter().map(|register| cpu.keeps_in_fpu(register.ty)).collect(),
        label_count: function.label_count,
        tables: Vec::new(),
        outgoing_size: 0,
        locals_size,
    };
    let mut lowering = Lowering { target, cpu, body, local_offsets, origin: 0 };
    lowering.push(Kind::Empty, Instruction::NOP);
    lowering.receive_parameters(function);
    for operation in &function.operations {
        lowering.origin += 1;
        lowering.operation(operation);
    }
    Ok(lowering.body)
}

/// What fits one of the machine's registers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Reg(u32),
    /// One of 32 bits has its sign extended.
    Constant(i64),
}

struct Lowering<'a> {
    target: &'a Target,
    cpu: Cpu,
    body: Body,
    local_offsets: Vec<i32>,
    origin: u32,
}

fn fits_signed(value: i64) -> bool {
    i16::try_from(value).is_ok()
}

fn fits_unsigned(value: i64) -> bool {
    u16::try_from(value).is_ok()
}

impl Lowering<'_> {
    fn operation(&mut self, operation: &Operation) {
        match *operation {
            Operation::Move(to, from) => self.copy(to, from),
            Operation::Unary(operator, to, from) if to.ty.is_float() => self.float_unary(operator, to, from),
            Operation::Unary(operator, to, from) => self.integer_unary(operator, to, from),
            Operation::Binary(operator, to, a, b) if to.ty.is_float() => self.float_binary(operator, to, a, b),
            Operation::Binary(operator, to, a, b) => self.integer_binary(operator, to, a, b),
            Operation::Convert(conversion, to, from) => self.convert(conversion, to, from),
            Operation::Compare(cond, to, a, b) => self.compare(cond, to.low(), a, b),
            Operation::Load(width, to, address) => self.load(width, to, address),
            Operation::Store(width, address, value) => self.store(width, address, value),
            Operation::AddressOf(to, address) => self.address_of(to.low(), address),
            Operation::Bind(label) => self.bind(label),
            Operation::Jump(label) => self.emit_branch(Opcode::B, ZERO, ZERO, label),
            Operation::Branch(cond, a, b, label) => self.branch(cond, a, b, label),
            Operation::JumpTable(index, ref labels, default) => self.jump_table(index, labels, default),
            Operation::Call(callee, ref arguments, result) => self.call(callee, arguments, result),
            Operation::Return(value) => self.ret(value),
            Operation::Trap => self.push(Kind::Trap, Instruction { opcode: Opcode::Break, ..Instruction::NOP }),
            Operation::Comment(_) => {}
        }
    }

    fn push(&mut self, kind: Kind, instruction: Instruction) {
        self.body.nodes.push(Node { kind, instruction, origin: self.origin });
    }

    fn emit(&mut self, opcode: Opcode, to: u32, a: u32, b: u32) {
        self.push(Kind::Plain, Instruction::new(opcode, to, a, b, 0));
    }

    fn emit_immediate(&mut self, opcode: Opcode, to: u32, a: u32, immediate: i64) {
        self.push(Kind::Plain, Instruction::new(opcode, to, a, ZERO, immediate as i32));
    }

    fn emit_branch(&mut self, opcode: Opcode, a: u32, b: u32, label: Label) {
        self.push(Kind::Branch { live: u64::MAX }, Instruction::new(opcode, ZERO, a, b, label.0 as i32));
    }

    fn label(&mut self) -> Label {
        self.body.label_count += 1;
        Label(self.body.label_count - 1)
    }

    fn bind(&mut self, label: Label) {
        self.push(Kind::Label, Instruction { immediate: label.0 as i32, ..Instruction::NOP });
    }

    fn register(&mut self, ty: Type) -> Reg {
        self.body.is_in_fpu.push(self.cpu.keeps_in_fpu(ty));
        Reg { index: self.body.is_in_fpu.len() as u32 - 1, ty }
    }

    /// A new general register.
    fn temporary(&mut self) -> u32 {
        self.register(Type::I32).low()
    }

    fn is_pair(&self, ty: Type) -> bool {
        self.cpu.word_count(ty) == 2
    }

    /// The lower word first. The second means something only for a pair.
    fn words(&self, operand: Operand) -> [Word; 2] {
        match operand {
            Operand::Reg(register) => [register.low(), register.high()].map(Word::Reg),
            Operand::Constant(ty, bits) if ty.size() == 8 && !self.is_pair(ty) => [Word::Constant(bits as i64); 2],
            Operand::Constant(_, bits) => [bits, bits >> 32].map(|half| Word::Constant((half as i32).into())),
        }
    }

    fn word(&self, operand: Operand) -> Word {
        self.words(operand)[0]
    }

    /// A constant goes to a general register.
    fn in_register(&mut self, word: Word) -> u32 {
        match word {
            Word::Reg(register) => register,
            Word::Constant(0) => ZERO,
            Word::Constant(value) => {
                let register = self.temporary();
                self.constant(register, value);
                register
            }
        }
    }

    fn copy(&mut self, to: Reg, from: Operand) {
        let words = self.words(from);
        (to.low()..).zip(&words[..self.cpu.word_count(to.ty)]).for_each(|(to, &from)| self.put(to, from));
    }

    /// Copies bits to a register of either kind.
    fn put(&mut self, to: u32, from: Word) {
        let is_float = self.body.is_float(to);
        if let (Word::Constant(value), false) = (from, is_float) {
            return self.constant(to, value);
        }
        let from = self.in_register(from);
        let (kind, opcode) = match (is_float, self.body.is_float(from)) {
            (false, false) => (Kind::Move, Opcode::Or),
            (true, true) => (Kind::Move, Opcode::MovS),
            (true, false) => (Kind::Plain, Opcode::Mtc1),
            (false, true) => (Kind::Plain, Opcode::Mfc1),
        };
        self.push(kind, Instruction::new(opcode, to, from, ZERO, 0));
    }

    fn constant(&mut self, to: u32, value: i64) {
        if value == 0 {
            self.put(to, Word::Reg(ZERO));
        } else if fits_signed(value) {
            self.emit_immediate(Opcode::Addiu, to, ZERO, value);
        } else if value & 0xFFFF != 0 {
            let upper = self.in_register(Word::Constant(value & !0xFFFF));
            self.emit_immediate(Opcode::Ori, to, upper, value & 0xFFFF);
        } else if i32::try_from(value).is_ok() {
            self.emit_immediate(Opcode::Lui, to, ZERO, value >> 16 & 0xFFFF);
        } else {
            let zeros = value.trailing_zeros();
            self.arithmetic(Binary::Shl, Type::I64, to, Word::Constant(value >> zeros), Word::Constant(zeros.into()));
        }
    }

    fn jump_table(&mut self, index: Operand, labels: &[Label], default: Label) {
        self.branch(Cond::GeU, index, (labels.len() as u32).into(), default);
        let table = self.body.tables.len() as i32;
        self.body.tables.push(labels.iter().map(|label| label.0).collect());
        let offset = self.narrow(Binary::Shl, self.word(index), Word::Constant(2));
        let (upper, place) = (self.temporary(), self.temporary());
        self.push(Kind::TableHigh, Instruction::new(Opcode::Lui, upper, ZERO, ZERO, table));
        let entry = self.narrow(Binary::Add, Word::Reg(upper), offset);
        let entry = self.in_register(entry);
        self.push(Kind::TableLow, Instruction::new(Opcode::Lw, place, entry, ZERO, table));
        self.push(Kind::TableJump, Instruction::new(Opcode::Jr, ZERO, place, ZERO, table));
    }
}
