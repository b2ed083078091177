//! Comparisons, as values and as branches.

use super::{Lowering, Word, fits_signed};
use crate::abi::ZERO;
use crate::mips::Opcode;
use crate::{Binary, Cond, Label, Operand, Routine, Type};

/// A question that one branch instruction can ask.
enum Test {
    Differ(Word, Word),
    /// The word is 1 or 0.
    Flag(Word),
    Negative(Word),
    Positive(Word),
    /// The FPU's condition is set.
    Fpu,
}

const NOUGHT: Word = Word::Constant(0);

impl Lowering<'_> {
    pub(super) fn branch(&mut self, cond: Cond, a: Operand, b: Operand, label: Label) {
        let (test, answer) = self.test(cond, a, b);
        self.branch_on(test, answer, label);
    }

    fn branch_on(&mut self, test: Test, answer: bool, label: Label) {
        let (if_yes, if_no, a, b) = match test {
            Test::Differ(a, b) => (Opcode::Bne, Opcode::Beq, a, b),
            Test::Flag(flag) => (Opcode::Bne, Opcode::Beq, flag, NOUGHT),
            Test::Negative(word) => (Opcode::Bltz, Opcode::Bgez, word, NOUGHT),
            Test::Positive(word) => (Opcode::Bgtz, Opcode::Blez, word, NOUGHT),
            Test::Fpu => (Opcode::Bc1t, Opcode::Bc1f, NOUGHT, NOUGHT),
        };
        let (a, b) = (self.in_register(a), self.in_register(b));
        self.emit_branch(if answer { if_yes } else { if_no }, a, b, label);
    }

    pub(super) fn compare(&mut self, cond: Cond, to: u32, a: Operand, b: Operand) {
        let (test, answer) = self.test(cond, a, b);
        let flag = match test {
            Test::Differ(a, b) => {
                let difference = self.narrow(Binary::Xor, a, b);
                let (lesser, greater) = if answer { (NOUGHT, difference) } else { (difference, Word::Constant(1)) };
                let flag = self.less(lesser, greater, true);
                return self.put(to, flag);
            }
            Test::Flag(flag) => flag,
            Test::Negative(word) => self.less(word, NOUGHT, false),
            Test::Positive(word) => self.less(NOUGHT, word, false),
            // Neither FPU has `movt`.
            Test::Fpu => {
                let done = self.label();
                self.constant(to, 1);
                self.branch_on(test, answer, done);
                self.constant(to, 0);
                return self.bind(done);
            }
        };
        self.arithmetic(Binary::Xor, Type::I32, to, flag, Word::Constant((!answer).into()));
    }

    /// A new register with 1 if `a < b`, and else 0.
    pub(super) fn less(&mut self, a: Word, b: Word, is_unsigned: bool) -> Word {
        let (to, a) = (self.temporary(), self.in_register(a));
        match b {
            Word::Constant(b) if fits_signed(b) => {
                self.emit_immediate(if is_unsigned { Opcode::Sltiu } else { Opcode::Slti }, to, a, b);
            }
            _ => {
                let b = self.in_register(b);
                self.emit(if is_unsigned { Opcode::Sltu } else { Opcode::Slt }, to, a, b);
            }
        }
        Word::Reg(to)
    }

    /// Gives a test, and the answer to it that means `a cond b`.
    fn test(&mut self, cond: Cond, a: Operand, b: Operand) -> (Test, bool) {
        if a.ty().is_float() {
            return self.test_floats(cond, a, b);
        }
        // Each ordering is `a < b`, with its operands exchanged or its answer inverted.
        let (a, b, answer) = match cond {
            Cond::Eq | Cond::Ne => return (self.test_difference(a, b), cond == Cond::Ne),
            Cond::Lt | Cond::LtU => (a, b, true),
            Cond::Ge | Cond::GeU => (a, b, false),
            Cond::Gt | Cond::GtU => (b, a, true),
            Cond::Le | Cond::LeU => (b, a, false),
        };
        let is_unsigned = matches!(cond, Cond::LtU | Cond::LeU | Cond::GtU | Cond::GeU);
        if self.is_pair(a.ty()) {
            return (self.test_pairs(self.words(a), self.words(b), is_unsigned), answer);
        }
        match (self.word(a), self.word(b)) {
            (a, NOUGHT) if !is_unsigned => (Test::Negative(a), answer),
            (NOUGHT, b) => (if is_unsigned { Test::Differ(b, NOUGHT) } else { Test::Positive(b) }, answer),
            // Only the second operand can be an immediate. Unsigned, -1 is the greatest number.
            (Word::Constant(a @ -0x8000..0x7FFF), b) if a != -1 => {
                (Test::Flag(self.less(b, Word::Constant(a + 1), is_unsigned)), !answer)
            }
            (a, b) => (Test::Flag(self.less(a, b, is_unsigned)), answer),
        }
    }

    fn test_difference(&mut self, a: Operand, b: Operand) -> Test {
        if !self.is_pair(a.ty()) {
            return Test::Differ(self.word(a), self.word(b));
        }
        let (a, b) = (self.words(a), self.words(b));
        let [low, high] = [0, 1].map(|half| self.narrow(Binary::Xor, a[half], b[half]));
        Test::Differ(self.narrow(Binary::Or, low, high), NOUGHT)
    }

    fn test_pairs(&mut self, a: [Word; 2], b: [Word; 2], is_unsigned: bool) -> Test {
        if b == [NOUGHT; 2] && !is_unsigned {
            return Test::Negative(a[1]);
        }
        let low_is_less = self.less(a[0], b[0], true);
        let difference = self.narrow(Binary::Xor, a[1], b[1]);
        // This holds only for a difference of 0 and a flag of 1.
        let low_decides = self.less(difference, low_is_less, true);
        let high_is_less = self.less(a[1], b[1], is_unsigned);
        Test::Flag(self.narrow(Binary::Or, high_is_less, low_decides))
    }

    fn test_floats(&mut self, cond: Cond, a: Operand, b: Operand) -> (Test, bool) {
        let (opcode, single, double) = match cond {
            Cond::Eq => (Opcode::CEqS, Routine::EqF32, Routine::EqF64),
            Cond::Lt => (self.either(Opcode::COltS, Opcode::CLtR5900), Routine::LtF32, Routine::LtF64),
            Cond::Le => (self.either(Opcode::COleS, Opcode::CLeR5900), Routine::LeF32, Routine::LeF64),
            Cond::Gt | Cond::Ge => return self.test_floats(cond.swapped(), b, a),
            _ => {
                let (test, answer) = self.test_floats(cond.negated(a.ty()), a, b);
                return (test, !answer);
            }
        };
        if self.computes_on_fpu(a.ty()) {
            let (a, b) = (self.in_fpu(a), self.in_fpu(b));
            self.emit(opcode, ZERO, a, b);
            return (Test::Fpu, true);
        }
        // A routine's result compares with 0 as its operands do with each other.
        let order = self.register(Type::I32);
        self.call_routine(if a.ty() == Type::F32 { single } else { double }, &[a, b], order);
        self.test(cond, order.into(), 0.into())
    }
}
