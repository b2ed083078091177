//! Arithmetic on integers that fit one register.

use super::{Lowering, Word, fits_signed, fits_unsigned};
use crate::abi::ZERO;
use crate::mips::Opcode;
use crate::{Binary, Cpu, Operand, Reg, Routine, Type, Unary};

/// `n`, if the operand is the constant 2 to the `n`.
fn power_of_two(operand: Operand) -> Option<u32> {
    let Operand::Constant(ty, bits) = operand else { return None };
    let bits = if ty == Type::I32 { bits & 0xFFFF_FFFF } else { bits };
    bits.is_power_of_two().then(|| bits.trailing_zeros())
}

fn commutes(operator: Binary) -> bool {
    matches!(operator, Binary::Add | Binary::Mul | Binary::And | Binary::Or | Binary::Xor)
}

impl Lowering<'_> {
    pub(super) fn integer_unary(&mut self, operator: Unary, to: Reg, from: Operand) {
        let (opcode, bits) = match operator {
            Unary::Neg => return self.integer_binary(Binary::Sub, to, Operand::Constant(to.ty, 0), from),
            Unary::Not => return self.integer_binary(Binary::Xor, to, from, Operand::Constant(to.ty, u64::MAX)),
            Unary::Extend8 => (Opcode::Seb, 8),
            Unary::Extend16 => (Opcode::Seh, 16),
            Unary::Abs | Unary::Sqrt => unreachable!("the check lets only floats have these"),
        };
        let from = self.word(from);
        if opcode.is_on(self.cpu) {
            let from = self.in_register(from);
            self.emit(opcode, to.low(), from, ZERO);
        } else {
            let raised = self.narrow(Binary::Shl, from, Word::Constant(32 - bits));
            self.arithmetic(Binary::Shr, Type::I32, to.low(), raised, Word::Constant(32 - bits));
        }
    }

    pub(super) fn integer_binary(&mut self, operator: Binary, to: Reg, a: Operand, b: Operand) {
        let (a, b) = if commutes(operator) && matches!(a, Operand::Constant(..)) { (b, a) } else { (a, b) };
        match (operator, to.ty, power_of_two(b)) {
            (Binary::Mul, _, Some(n)) => self.integer_binary(Binary::Shl, to, a, n.into()),
            (Binary::DivU, _, Some(n)) => self.integer_binary(Binary::ShrU, to, a, n.into()),
            (Binary::RemU, ty, Some(n)) => self.integer_binary(Binary::And, to, a, Operand::Constant(ty, (1 << n) - 1)),
            (Binary::Div | Binary::Rem, Type::I32, Some(n @ 1..31)) => self.divide_by_shift(operator, to, a, n.into()),
            (Binary::Div, Type::I64, _) => self.call_routine(Routine::DivI64, &[a, b], to),
            (Binary::DivU, Type::I64, _) => self.call_routine(Routine::DivU64, &[a, b], to),
            (Binary::Rem, Type::I64, _) => self.call_routine(Routine::RemI64, &[a, b], to),
            (Binary::RemU, Type::I64, _) => self.call_routine(Routine::RemU64, &[a, b], to),
            _ if self.is_pair(to.ty) => self.pair_binary(operator, to, self.words(a), self.words(b)),
            (Binary::Mul, Type::I64, _) => self.multiply_wide(to.low(), self.word(a), self.word(b)),
            _ => self.arithmetic(operator, to.ty, to.low(), self.word(a), self.word(b)),
        }
    }

    /// A shift rounds down, so a negative dividend is first raised by the divisor less one.
    fn divide_by_shift(&mut self, operator: Binary, to: Reg, dividend: Operand, shift: i64) {
        let dividend = self.word(dividend);
        let sign = if shift == 1 { dividend } else { self.narrow(Binary::Shr, dividend, Word::Constant(31)) };
        let bias = self.narrow(Binary::ShrU, sign, Word::Constant(32 - shift));
        let raised = self.narrow(Binary::Add, dividend, bias);
        if operator == Binary::Div {
            self.arithmetic(Binary::Shr, Type::I32, to.low(), raised, Word::Constant(shift));
        } else {
            let rest = self.narrow(Binary::And, raised, Word::Constant((1 << shift) - 1));
            self.arithmetic(Binary::Sub, Type::I32, to.low(), rest, bias);
        }
    }

    /// The R5900 has no `dmult`.
    fn multiply_wide(&mut self, to: u32, a: Word, b: Word) {
        let [a, b] = [a, b].map(|factor| match factor {
            Word::Constant(value) => [i64::from(value as i32), value >> 32].map(Word::Constant),
            Word::Reg(_) => [self.lower_half(factor), self.wide(Binary::Shr, factor, Word::Constant(32))],
        });
        let [low, high] = self.multiply_pairs(a, b);
        let high = self.wide(Binary::Shl, high, Word::Constant(32));
        let low = self.wide(Binary::Shl, low, Word::Constant(32));
        let low = self.wide(Binary::ShrU, low, Word::Constant(32));
        self.arithmetic(Binary::Or, Type::I64, to, high, low);
    }

    /// The low 32 bits of a 64-bit register, with their sign extended.
    pub(super) fn lower_half(&mut self, word: Word) -> Word {
        let (to, from) = (self.temporary(), self.in_register(word));
        self.emit_immediate(Opcode::Sll, to, from, 0);
        Word::Reg(to)
    }

    /// Computes an `I32` in a new register.
    pub(super) fn narrow(&mut self, operator: Binary, a: Word, b: Word) -> Word {
        let to = self.temporary();
        self.arithmetic(operator, Type::I32, to, a, b);
        Word::Reg(to)
    }

    /// Computes an `I64` in a new register of the R5900.
    pub(super) fn wide(&mut self, operator: Binary, a: Word, b: Word) -> Word {
        let to = self.temporary();
        self.arithmetic(operator, Type::I64, to, a, b);
        Word::Reg(to)
    }

    /// `to = a operator b`. Only an `I32` can be multiplied or divided.
    pub(super) fn arithmetic(&mut self, operator: Binary, ty: Type, to: u32, a: Word, b: Word) {
        use {Binary::*, Word::Constant};
        let (a, b) = if commutes(operator) && matches!(a, Constant(_)) { (b, a) } else { (a, b) };
        let b = match b {
            Constant(count) if operator.is_shift() => Constant(count & i64::from(8 * ty.size() - 1)),
            _ => b,
        };
        match (operator, b) {
            (Add | Sub | Or | Xor | Shl | Shr | ShrU, Constant(0)) | (And, Constant(-1)) => return self.put(to, a),
            (And | Mul, Constant(0)) => return self.put(to, b),
            _ => {}
        }
        let a = self.in_register(a);
        let sized = |narrow, wide| if ty == Type::I32 { narrow } else { wide };
        let with_immediate = match (operator, b) {
            (Add, Constant(n)) if fits_signed(n) => Some((sized(Opcode::Addiu, Opcode::Daddiu), n)),
            (Sub, Constant(n)) if fits_signed(n.wrapping_neg()) => Some((sized(Opcode::Addiu, Opcode::Daddiu), -n)),
            (And, Constant(n)) if fits_unsigned(n) => Some((Opcode::Andi, n)),
            (Or, Constant(n)) if fits_unsigned(n) => Some((Opcode::Ori, n)),
            (Xor, Constant(n)) if fits_unsigned(n) => Some((Opcode::Xori, n)),
            (Xor, Constant(-1)) => return self.emit(Opcode::Nor, to, a, ZERO),
            (Shl, Constant(n @ 32..)) => Some((Opcode::Dsll32, n - 32)),
            (Shr, Constant(n @ 32..)) => Some((Opcode::Dsra32, n - 32)),
            (ShrU, Constant(n @ 32..)) => Some((Opcode::Dsrl32, n - 32)),
            (Shl, Constant(n)) => Some((sized(Opcode::Sll, Opcode::Dsll), n)),
            (Shr, Constant(n)) => Some((sized(Opcode::Sra, Opcode::Dsra), n)),
            (ShrU, Constant(n)) => Some((sized(Opcode::Srl, Opcode::Dsrl), n)),
            _ => None,
        };
        if let Some((opcode, immediate)) = with_immediate {
            return self.emit_immediate(opcode, to, a, immediate);
        }
        let b = self.in_register(b);
        let (opcode, fetch) = match (operator, self.cpu) {
            (Add, _) => (sized(Opcode::Addu, Opcode::Daddu), None),
            (Sub, _) => (sized(Opcode::Subu, Opcode::Dsubu), None),
            (And, _) => (Opcode::And, None),
            (Or, _) => (Opcode::Or, None),
            (Xor, _) => (Opcode::Xor, None),
            (Shl, _) => (sized(Opcode::Sllv, Opcode::Dsllv), None),
            (Shr, _) => (sized(Opcode::Srav, Opcode::Dsrav), None),
            (ShrU, _) => (sized(Opcode::Srlv, Opcode::Dsrlv), None),
            (Mul, Cpu::Mips24k) => (Opcode::Mul, None),
            (Mul, Cpu::R5900) => (Opcode::MultR5900, None),
            (Mul, Cpu::Allegrex) => (Opcode::Multu, Some(Opcode::Mflo)),
            (Div, _) => (Opcode::Div, Some(Opcode::Mflo)),
            (DivU, _) => (Opcode::Divu, Some(Opcode::Mflo)),
            (Rem, _) => (Opcode::Div, Some(Opcode::Mfhi)),
            (RemU, _) => (Opcode::Divu, Some(Opcode::Mfhi)),
        };
        match fetch {
            None => self.emit(opcode, to, a, b),
            Some(fetch) => {
                self.emit(opcode, ZERO, a, b);
                self.emit(fetch, to, ZERO, ZERO);
            }
        }
    }
}
