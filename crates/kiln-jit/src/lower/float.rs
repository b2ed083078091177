//! Arithmetic on floats, by the FPU or by routines.

use super::{Lowering, Word};
use crate::abi::ZERO;
use crate::mips::Opcode;
use crate::{Binary, Conversion, Operand, Reg, Routine, Type, Unary};

impl Lowering<'_> {
    pub(super) fn computes_on_fpu(&self, ty: Type) -> bool {
        ty == Type::F32 && self.target.computes_on_fpu
    }

    /// Whichever of the two this CPU has.
    pub(super) fn either(&self, standard: Opcode, r5900: Opcode) -> Opcode {
        if standard.is_on(self.cpu) { standard } else { r5900 }
    }

    pub(super) fn in_fpu(&mut self, operand: Operand) -> u32 {
        match operand {
            Operand::Reg(register) if register.ty == Type::F32 => register.low(),
            _ => {
                let register = self.register(Type::F32).low();
                self.put(register, self.word(operand));
                register
            }
        }
    }

    pub(super) fn float_unary(&mut self, operator: Unary, to: Reg, from: Operand) {
        let opcode = match operator {
            Unary::Sqrt if to.ty == Type::F64 => return self.call_routine(Routine::SqrtF64, &[from], to),
            // A double has enough bits that rounding twice is harmless. The PlayStation 2's `sqrtf` uses its FPU.
            Unary::Sqrt if !self.computes_on_fpu(to.ty) => {
                let double = self.register(Type::F64);
                self.convert(Conversion::Signed, double, from);
                self.float_unary(operator, double, double.into());
                return self.convert(Conversion::Signed, to, double.into());
            }
            Unary::Sqrt => self.either(Opcode::SqrtS, Opcode::SqrtR5900),
            _ if !self.cpu.keeps_in_fpu(to.ty) => return self.change_sign(operator, to, from),
            Unary::Neg => Opcode::NegS,
            _ => Opcode::AbsS,
        };
        let from = self.in_fpu(from);
        self.emit(opcode, to.low(), from, ZERO);
    }

    fn change_sign(&mut self, operator: Unary, to: Reg, from: Operand) {
        let [low, high] = self.words(from);
        let (top, word) = if self.is_pair(to.ty) { (to.high(), high) } else { (to.low(), low) };
        let (ty, sign) = match to.ty.size().min(self.cpu.word_size()) {
            4 => (Type::I32, i32::MIN.into()),
            _ => (Type::I64, i64::MIN),
        };
        if self.is_pair(to.ty) {
            self.put(to.low(), low);
        }
        if operator == Unary::Neg {
            self.arithmetic(Binary::Xor, ty, top, word, Word::Constant(sign));
        } else {
            self.arithmetic(Binary::Shl, ty, top, word, Word::Constant(1));
            self.arithmetic(Binary::ShrU, ty, top, Word::Reg(top), Word::Constant(1));
        }
    }

    pub(super) fn float_binary(&mut self, operator: Binary, to: Reg, a: Operand, b: Operand) {
        let (opcode, single, double) = match operator {
            Binary::Add => (Opcode::AddS, Routine::AddF32, Routine::AddF64),
            Binary::Sub => (Opcode::SubS, Routine::SubF32, Routine::SubF64),
            Binary::Mul => (Opcode::MulS, Routine::MulF32, Routine::MulF64),
            Binary::Div => (Opcode::DivS, Routine::DivF32, Routine::DivF64),
            _ => unreachable!("the check lets only integers have the others"),
        };
        if self.computes_on_fpu(to.ty) {
            let (a, b) = (self.in_fpu(a), self.in_fpu(b));
            self.emit(opcode, to.low(), a, b);
        } else {
            self.call_routine(if to.ty == Type::F32 { single } else { double }, &[a, b], to);
        }
    }
}
