//! The machines' registers and calling conventions. A set of registers is a `u64`, with a bit for each.

use crate::{Cpu, Type};

pub const ZERO: u32 = 0;
pub const AT: u32 = 1;
pub const V0: u32 = 2;
pub const A0: u32 = 4;
pub const T8: u32 = 24;
/// Position-independent functions expect their own address here.
pub const T9: u32 = 25;
pub const SP: u32 = 29;
pub const RA: u32 = 31;
pub const F0: u32 = 32;
const F12: u32 = F0 + 12;

/// No value is given these. They hold an instruction's two sources when those live in the frame.
pub const GENERAL_SPARES: [u32; 2] = [AT, T8];
pub const FLOAT_SPARES: [u32; 2] = [F0 + 2, F0 + 3];

/// The registers for values, best first: caller-saved, then those that calls want, then callee-saved.
pub const GENERAL_ORDER: &[u8] =
    &[3, 15, 14, 13, 12, 11, 10, 9, 8, 25, 7, 6, 5, 4, 2, 16, 17, 18, 19, 20, 21, 22, 23, 30];
pub const FLOAT_ORDER: &[u8] = &[
    36, 37, 38, 39, 40, 41, 42, 43, 33, 51, 50, 49, 48, 47, 46, 45, 44, 32, 53, 55, 57, 59, 61, 63, 52, 54, 56, 58, 60,
    62,
];

pub const GENERAL_CALLEE_SAVED: u64 = 0x40FF_0000;
pub const STACK_ALIGNMENT: u32 = 16;

impl Cpu {
    pub(crate) fn has_fpu(self) -> bool {
        self != Self::Mips24k
    }

    /// The bytes in a general register. Where there are 8, an `I32` is always kept with its sign extended.
    pub(crate) fn word_size(self) -> u32 {
        if self == Self::R5900 { 8 } else { 4 }
    }

    /// How many of the machine's registers a value takes.
    pub(crate) fn word_count(self, ty: Type) -> usize {
        if ty.size() > self.word_size() { 2 } else { 1 }
    }

    pub(crate) fn keeps_in_fpu(self, ty: Type) -> bool {
        ty == Type::F32 && self.has_fpu()
    }

    pub(crate) fn callee_saved(self) -> u64 {
        let floats: u64 = match self {
            Self::Mips24k => 0,
            Self::Allegrex => 0xFFF0_0000,
            Self::R5900 => 0x5550_0000,
        };
        GENERAL_CALLEE_SAVED | floats << F0
    }

    /// The register of a result's first word.
    pub(crate) fn result_register(self, ty: Type) -> u32 {
        if self.keeps_in_fpu(ty) { F0 } else { V0 }
    }
}

/// Where one word of an argument goes.
#[derive(Clone, Copy)]
pub enum Place {
    Register(u32),
    /// From the caller's stack pointer.
    Stack(i32),
}

/// Gives each argument of one call its place, in order.
pub struct Arguments {
    cpu: Cpu,
    /// The size of the earlier arguments, as if all were in memory.
    size: u32,
    only_floats: bool,
}

const O32_REGISTER_BYTES: u32 = 16;
const N32_REGISTER_BYTES: u32 = 64;

impl Arguments {
    pub fn new(cpu: Cpu) -> Self {
        Self { cpu, size: 0, only_floats: true }
    }

    /// The second place is for the upper word of a pair.
    pub fn place(&mut self, ty: Type) -> [Place; 2] {
        let size = ty.size().max(self.cpu.word_size());
        let offset = self.size.next_multiple_of(size);
        let is_float = self.cpu.keeps_in_fpu(ty);
        self.size = offset + size;
        self.only_floats &= is_float;
        [offset, offset + 4].map(|offset| match self.cpu {
            Cpu::R5900 if offset >= N32_REGISTER_BYTES => Place::Stack((offset - N32_REGISTER_BYTES) as i32),
            Cpu::R5900 => Place::Register(if is_float { F12 } else { A0 } + offset / 8),
            _ if self.only_floats && offset < 8 => Place::Register(F12 + offset / 2),
            _ if offset < O32_REGISTER_BYTES => Place::Register(A0 + offset / 4),
            _ => Place::Stack(offset as i32),
        })
    }

    /// What the caller must reserve. In O32 the callee may store its register arguments there.
    pub fn stack_size(&self) -> u32 {
        match self.cpu {
            Cpu::R5900 => self.size.saturating_sub(N32_REGISTER_BYTES),
            _ => self.size.max(O32_REGISTER_BYTES),
        }
    }
}
