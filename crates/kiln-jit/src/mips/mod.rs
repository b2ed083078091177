//! The encoders under the back ends. A client needs them only to write machine instructions itself.

mod format;
mod opcode;

use core::fmt::{self, Display, Formatter, Write};

use crate::abi::{F0, RA};
use crate::{Cpu, Error, ErrorKind};
pub(crate) use format::Effect;
pub use format::{Field, Format, Immediate};
pub use opcode::Opcode;

/// The end of the addresses that `jal` reaches from the consoles' RAM.
pub(crate) const JAL_LIMIT: u32 = 1 << 28;

/// A machine instruction, which displays as GNU as reads it.
///
/// Registers 0 to 31 are the general ones, and 32 to 63 the FPU's. The opcode's [`Format`] says which it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Instruction {
    pub opcode: Opcode,
    pub to: u32,
    pub a: u32,
    pub b: u32,
    pub immediate: i32,
}

impl Instruction {
    pub(crate) const NOP: Self = Self::new(Opcode::Nop, 0, 0, 0, 0);

    pub(crate) const fn new(opcode: Opcode, to: u32, a: u32, b: u32, immediate: i32) -> Self {
        Self { opcode, to, a, b, immediate }
    }

    /// Its word, unless the CPU lacks it or an operand does not fit.
    pub fn encode(&self, cpu: Cpu) -> Result<u32, Error> {
        let row = self.opcode.row();
        // An interrupt in its delay slot would run it again, with the register that it has overwritten.
        let links_to_its_source = self.opcode == Opcode::Jalr && self.a == RA;
        match self.operand_bits(row.format) {
            Some(operands) if self.opcode.is_on(cpu) && !links_to_its_source => Ok(row.bits | operands),
            _ => Err(ErrorKind::Unencodable(row.name).into()),
        }
    }

    fn operand_bits(&self, format: &Format) -> Option<u32> {
        let registers = format.to.encode(self.to)? | format.a.encode(self.a)? | format.b.encode(self.b)?;
        Some(registers | format.immediate.encode(self.immediate)?)
    }
}

impl Field {
    fn encode(self, register: u32) -> Option<u32> {
        match self {
            Self::Unused => (register == 0).then_some(0),
            Self::General(shift) => (register < F0).then(|| register << shift),
            Self::Float(shift) => (F0..F0 + 32).contains(&register).then(|| (register - F0) << shift),
        }
    }
}

impl Immediate {
    pub(crate) fn encode(self, value: i32) -> Option<u32> {
        match self {
            Self::Unused => (value == 0).then_some(0),
            Self::Signed => i16::try_from(value).ok().map(|value| value.cast_unsigned().into()),
            Self::Unsigned => u16::try_from(value).ok().map(u32::from),
            Self::Shift => (0..32).contains(&value).then_some((value as u32) << 6),
            Self::Relative | Self::Absolute if value % 4 != 0 => None,
            Self::Relative => Self::Signed.encode(value / 4 - 1),
            Self::Absolute => ((value as u32) < JAL_LIMIT).then_some(value as u32 / 4),
        }
    }
}

/// Splits a value for `lui` and an instruction that adds a signed offset.
pub(crate) fn split(value: i32) -> (i32, i32) {
    let low = i32::from(value as i16);
    ((value.wrapping_sub(low) as u32 >> 16) as i32, low)
}

impl Display for Instruction {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let row = self.opcode.row();
        if row.format.syntax.is_empty() {
            return f.write_str(row.name);
        }
        write!(f, "{:<7} ", row.name)?;
        // The names of registers depend on the ABI, and their numbers do not.
        let register = |f: &mut Formatter, number| match number {
            ..F0 => write!(f, "${number}"),
            _ => write!(f, "$f{}", number - F0),
        };
        row.format.syntax.chars().try_for_each(|letter| match (letter, row.format.immediate) {
            ('r', _) => register(f, self.to),
            ('a', _) => register(f, self.a),
            ('b', _) => register(f, self.b),
            ('i', Immediate::Relative) => write!(f, ".{:+}", self.immediate),
            ('i', Immediate::Unsigned | Immediate::Absolute) => write!(f, "{:#x}", self.immediate),
            ('i', _) => write!(f, "{}", self.immediate),
            _ => f.write_char(letter),
        })
    }
}
