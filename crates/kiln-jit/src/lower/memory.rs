//! Loads, stores and addresses.

use super::{Lowering, Word, fits_signed};
use crate::abi::{SP, ZERO};
use crate::mips::{Instruction, Opcode, split};
use crate::node::{Area, Kind};
use crate::{Address, Binary, Operand, Reg, Type, Width};

impl Lowering<'_> {
    /// The instruction that loads the value, or each word of a pair.
    pub(super) fn load_opcode(&self, width: Width) -> Opcode {
        match width {
            Width::I8 => Opcode::Lb,
            Width::U8 => Opcode::Lbu,
            Width::I16 => Opcode::Lh,
            Width::U16 => Opcode::Lhu,
            Width::F32 if self.cpu.has_fpu() => Opcode::Lwc1,
            Width::I64 | Width::F64 if !self.is_pair(width.ty()) => Opcode::Ld,
            _ => Opcode::Lw,
        }
    }

    pub(super) fn load(&mut self, width: Width, to: Reg, address: Address) {
        let (kind, base, offset) = self.locate(address, to.ty);
        for half in 0..self.cpu.word_count(to.ty) as u32 {
            let offset = offset + 4 * half as i32;
            self.push(kind, Instruction::new(self.load_opcode(width), to.low() + half, base, ZERO, offset));
        }
    }

    pub(super) fn store(&mut self, width: Width, address: Address, value: Operand) {
        let (kind, base, offset) = self.locate(address, value.ty());
        let (words, size) = (self.words(value), width.size().min(self.cpu.word_size()));
        for (half, &word) in (0..).zip(&words[..self.cpu.word_count(value.ty())]) {
            self.store_word(kind, size, base, offset + 4 * half, word);
        }
    }

    pub(super) fn store_word(&mut self, kind: Kind, size: u32, base: u32, offset: i32, word: Word) {
        let value = self.in_register(word);
        let opcode = match size {
            _ if self.body.is_float(value) => Opcode::Swc1,
            1 => Opcode::Sb,
            2 => Opcode::Sh,
            4 => Opcode::Sw,
            _ => Opcode::Sd,
        };
        self.push(kind, Instruction::new(opcode, ZERO, base, value, offset));
    }

    pub(super) fn address_of(&mut self, to: u32, address: Address) {
        match address {
            Address::Reg(base, offset) => {
                self.arithmetic(Binary::Add, Type::POINTER, to, Word::Reg(base.low()), Word::Constant(offset.into()));
            }
            Address::Local(..) => {
                let (kind, base, offset) = self.locate(address, Type::POINTER);
                self.push(kind, Instruction::new(Opcode::Addiu, to, base, ZERO, offset));
            }
            Address::Absolute(address) => self.constant(to, (address as i32).into()),
        }
    }

    fn locate(&mut self, address: Address, ty: Type) -> (Kind, u32, i32) {
        let (base, offset) = match address {
            Address::Reg(base, offset) => (base.low(), offset),
            Address::Absolute(address) => (ZERO, address as i32),
            Address::Local(local, offset) => {
                return (Kind::Frame(Area::Locals), SP, self.local_offsets[local.0 as usize].wrapping_add(offset));
            }
        };
        let (base, offset) = self.within_reach(base, offset, if self.is_pair(ty) { 4 } else { 0 });
        (Kind::Plain, base, offset)
    }

    /// The same address, with an offset that fits an instruction even when `span` is added.
    pub(super) fn within_reach(&mut self, base: u32, offset: i32, span: i64) -> (u32, i32) {
        let low = Some(split(offset).1).filter(|&low| fits_signed(i64::from(low) + span)).unwrap_or(0);
        let rest = Word::Constant(offset.wrapping_sub(low).into());
        let base = match (base, low == offset) {
            (_, true) => Word::Reg(base),
            (ZERO, false) => rest,
            (_, false) => self.narrow(Binary::Add, Word::Reg(base), rest),
        };
        (self.in_register(base), low)
    }
}
