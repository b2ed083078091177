//! Changes of type.

use super::{Lowering, Word};
use crate::abi::ZERO;
use crate::mips::Opcode;
use crate::{Binary, Conversion, Operand, Reg, Routine, Type};

impl Lowering<'_> {
    pub(super) fn convert(&mut self, conversion: Conversion, to: Reg, from: Operand) {
        use Type::*;
        let is_signed = conversion == Conversion::Signed;
        let routine = match (from.ty(), to.ty) {
            (old, new) if old == new || conversion == Conversion::Bits => return self.copy(to, from),
            (I32, I64) => return self.widen(is_signed, to, self.word(from)),
            (I64, I32) => {
                let word = if self.is_pair(I64) { self.word(from) } else { self.lower_half(self.word(from)) };
                return self.put(to.low(), word);
            }
            // Every unsigned `I32` is a signed `I64`.
            (I32, _) | (_, I32) if !is_signed => {
                let wide = self.register(I64);
                self.convert(if from.ty() == I32 { conversion } else { Conversion::Signed }, wide, from);
                return self.convert(Conversion::Signed, to, wide.into());
            }
            (I32, F32) if self.computes_on_fpu(F32) => {
                let bits = self.in_fpu(from);
                return self.emit(Opcode::CvtSW, to.low(), bits, ZERO);
            }
            (F32, I32) if self.computes_on_fpu(F32) => {
                let (bits, from) = (self.register(F32).low(), self.in_fpu(from));
                self.emit(self.either(Opcode::TruncWS, Opcode::TruncR5900), bits, from, ZERO);
                return self.put(to.low(), Word::Reg(bits));
            }
            (I32, F32) => Routine::I32ToF32,
            (I32, _) => Routine::I32ToF64,
            (I64, F32) if is_signed => Routine::I64ToF32,
            (I64, F32) => Routine::U64ToF32,
            (I64, _) if is_signed => Routine::I64ToF64,
            (I64, _) => Routine::U64ToF64,
            (F32, I32) => Routine::F32ToI32,
            (F32, I64) if is_signed => Routine::F32ToI64,
            (F32, I64) => Routine::F32ToU64,
            (F32, _) => Routine::F32ToF64,
            (F64, I32) => Routine::F64ToI32,
            (F64, I64) if is_signed => Routine::F64ToI64,
            (F64, I64) => Routine::F64ToU64,
            (F64, _) => Routine::F64ToF32,
        };
        self.call_routine(routine, &[from], to);
    }

    fn widen(&mut self, is_signed: bool, to: Reg, from: Word) {
        match (self.is_pair(to.ty), is_signed) {
            (true, true) => self.arithmetic(Binary::Shr, Type::I32, to.high(), from, Word::Constant(31)),
            (true, false) => self.constant(to.high(), 0),
            (false, true) => {}
            (false, false) => {
                let raised = self.wide(Binary::Shl, from, Word::Constant(32));
                return self.arithmetic(Binary::ShrU, Type::I64, to.low(), raised, Word::Constant(32));
            }
        }
        self.put(to.low(), from);
    }
}
