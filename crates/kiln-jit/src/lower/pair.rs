//! 64-bit arithmetic on two 32-bit words, the lower first.

use super::{Lowering, Word};
use crate::abi::ZERO;
use crate::mips::Opcode;
use crate::{Binary, Reg};

type Pair = [Word; 2];

impl Lowering<'_> {
    pub(super) fn pair_binary(&mut self, operator: Binary, to: Reg, a: Pair, b: Pair) {
        let result = match operator {
            Binary::Add | Binary::Sub => {
                let low = self.narrow(operator, a[0], b[0]);
                let carry =
                    if operator == Binary::Add { self.less(low, b[0], true) } else { self.less(a[0], b[0], true) };
                let high = self.narrow(operator, a[1], b[1]);
                [low, self.narrow(operator, high, carry)]
            }
            Binary::Mul => self.multiply_pairs(a, b),
            Binary::And | Binary::Or | Binary::Xor => [0, 1].map(|half| self.narrow(operator, a[half], b[half])),
            Binary::Shl => self.shift_pair(operator, a, b[0]),
            Binary::Shr | Binary::ShrU => {
                let [high, low] = self.shift_pair(operator, [a[1], a[0]], b[0]);
                [low, high]
            }
            Binary::Div | Binary::DivU | Binary::Rem | Binary::RemU => unreachable!("routines divide"),
        };
        // It is written last, because it may be an operand.
        self.put(to.low(), result[0]);
        self.put(to.high(), result[1]);
    }

    pub(super) fn multiply_pairs(&mut self, a: Pair, b: Pair) -> Pair {
        let (a_low, b_low) = (self.in_register(a[0]), self.in_register(b[0]));
        let (low, carried) = (self.temporary(), self.temporary());
        self.emit(Opcode::Multu, ZERO, a_low, b_low);
        self.emit(Opcode::Mflo, low, ZERO, ZERO);
        self.emit(Opcode::Mfhi, carried, ZERO, ZERO);
        let mut high = Word::Reg(carried);
        for (lower, upper) in [(a_low, b[1]), (b_low, a[1])] {
            if upper != Word::Constant(0) {
                let product = self.narrow(Binary::Mul, Word::Reg(lower), upper);
                high = self.narrow(Binary::Add, high, product);
            }
        }
        [Word::Reg(low), high]
    }

    /// Bits move from the word `giver` into the word `taker`. The result has them in the same order.
    fn shift_pair(&mut self, operator: Binary, [giver, taker]: Pair, count: Word) -> Pair {
        let (along, against) =
            if operator == Binary::Shl { (operator, Binary::ShrU) } else { (Binary::ShrU, Binary::Shl) };
        let given = self.narrow(operator, giver, count);
        let emptied =
            if operator == Binary::Shr { self.narrow(operator, giver, Word::Constant(31)) } else { Word::Constant(0) };
        let crossing = match count {
            Word::Constant(count) => match count & 63 {
                0 => return [giver, taker],
                32.. => return [emptied, given],
                count => self.narrow(against, giver, Word::Constant(32 - count)),
            },
            // It takes two steps, because one of 32 bits would shift by none.
            Word::Reg(_) => {
                let first = self.narrow(against, giver, Word::Constant(1));
                let rest = self.narrow(Binary::Xor, count, Word::Constant(-1));
                self.narrow(against, first, rest)
            }
        };
        let kept = self.narrow(along, taker, count);
        let taken = self.narrow(Binary::Or, kept, crossing);
        if let Word::Reg(_) = count {
            let is_whole_word = self.narrow(Binary::And, count, Word::Constant(32));
            let [is_whole_word, taken, given] = [is_whole_word, taken, given].map(|word| self.in_register(word));
            let done = self.label();
            self.emit_branch(Opcode::Beq, is_whole_word, ZERO, done);
            self.put(taken, Word::Reg(given));
            self.put(given, emptied);
            self.bind(done);
        }
        [given, taken]
    }
}
