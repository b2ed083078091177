//! Decodes a method's body: its header, its instructions and its handlers (II.25.4, III).

use crate::error::{Result, damaged, require, unsupported};
use crate::metadata::Bytes;
use crate::types::Storage::{self, *};
use alloc::vec::Vec;
use core::ops::Range;
use kiln_jit::{Binary, Cond, Unary};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variable {
    Argument(u32),
    Local(u32),
}

/// What an instruction moves.
#[derive(Clone, Copy)]
pub enum Typed {
    As(Storage),
    Token(u32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Load,
    Address,
    Store,
}

/// A target is the index of an instruction, and a bare `u32` is otherwise a token.
pub enum Instruction {
    Nop,
    Variable(Access, Variable),
    Null,
    Int(i32),
    Long(u64),
    Single(u32),
    Double(u64),
    String(u32),
    Token(u32),
    SizeOf(u32),
    Duplicate,
    Pop,
    Unary(Unary),
    Binary(Binary),
    Checked {
        operator: Binary,
        is_unsigned: bool,
    },
    /// `checks` tells whether the source is unsigned, if the value must fit.
    Convert {
        to: Storage,
        is_unsigned: bool,
        checks: Option<bool>,
    },
    UnsignedToFloat,
    Compare(Cond),
    Jump(u32),
    BranchIf(bool, u32),
    Branch(Cond, u32),
    Switch(Vec<u32>),
    Return,
    Call {
        method: u32,
        is_virtual: bool,
    },
    Function {
        method: u32,
        is_virtual: bool,
    },
    Constrained(u32),
    ReadOnly,
    New(u32),
    NewVector(u32),
    Length,
    Element(Access, Typed),
    Indirect(Access, Typed),
    Field(Access, u32),
    StaticField(Access, u32),
    CopyObject(u32),
    ZeroObject(u32),
    Cast(u32),
    IsInstance(u32),
    Box(u32),
    Unbox(Access, u32),
    Throw,
    Rethrow,
    Leave(u32),
    EndFinally,
    EndFilter,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Catches {
    Type(u32),
    /// With the filter's first instruction.
    Filter(u32),
    Finally,
    Fault,
}

pub struct Region {
    pub catches: Catches,
    pub protected: Range<u32>,
    pub handler: Range<u32>,
}

pub struct Code {
    pub locals: u32,
    pub instructions: Vec<Instruction>,
    /// Inner ones come first.
    pub regions: Vec<Region>,
}

impl Instruction {
    pub fn targets(&mut self) -> &mut [u32] {
        match self {
            Self::Jump(target) | Self::BranchIf(_, target) | Self::Branch(_, target) | Self::Leave(target) => {
                core::slice::from_mut(target)
            }
            Self::Switch(targets) => targets,
            _ => &mut [],
        }
    }
}

pub struct Header {
    size: u32,
    pub code_size: u32,
    locals: u32,
    has_regions: bool,
}

impl Header {
    pub fn decode(mut start: Bytes) -> Result<Self> {
        match start.at(0)?.u8()? {
            first if first & 3 == 2 => {
                Ok(Self { size: 1, code_size: (first >> 2).into(), locals: 0, has_regions: false })
            }
            first if first & 3 == 3 => {
                let (flags, _deepest_stack, code_size, locals) =
                    (start.u16()?, start.u16()?, start.u32()?, start.u32()?);
                Ok(Self { size: (flags >> 12) * 4, code_size, locals, has_regions: flags & 8 != 0 })
            }
            _ => Err(damaged("a method has no header")),
        }
    }
}

impl Code {
    pub fn decode(start: Bytes) -> Result<Self> {
        let Header { size: header_size, code_size: size, locals, has_regions } = Header::decode(start)?;
        let mut after = start.at(header_size)?;
        let mut rest = Bytes(after.take(size)?);
        let (mut instructions, mut offsets) = (Vec::new(), Vec::new());
        while !rest.0.is_empty() {
            offsets.push(size - rest.0.len() as u32);
            let mut instruction = decode(&mut rest)?;
            let end = size - rest.0.len() as u32;
            instruction.targets().iter_mut().for_each(|target| *target = target.wrapping_add(end));
            instructions.push(instruction);
        }
        offsets.push(size);

        let index = |offset: u32| {
            offsets
                .binary_search(&offset)
                .map(|index| index as u32)
                .map_err(|_| damaged("a jump misses its instruction"))
        };
        let count = instructions.len() as u32;
        for target in instructions.iter_mut().flat_map(Instruction::targets) {
            *target = index(*target)?;
            require(*target < count, "a jump leaves its method")?;
        }
        let regions = if has_regions { decode_regions(after.at(size.wrapping_neg() % 4)?, index)? } else { Vec::new() };
        Ok(Self { locals, instructions, regions })
    }

    /// Which instructions can run. Compilers leave others, in which the stack need not make sense.
    pub fn live(&mut self) -> Vec<bool> {
        use Instruction as I;
        let mut live = alloc::vec![false; self.instructions.len()];
        let mut work = alloc::vec![0];
        for region in &self.regions {
            work.push(region.handler.start);
            work.extend(if let Catches::Filter(start) = region.catches { Some(start) } else { None });
        }
        while let Some(index) = work.pop() {
            let Some(instruction) = self.instructions.get_mut(index as usize) else { continue };
            if !core::mem::replace(&mut live[index as usize], true) {
                work.extend(instruction.targets().iter().copied());
                let ends = matches!(
                    instruction,
                    I::Jump(_) | I::Return | I::Throw | I::Rethrow | I::Leave(_) | I::EndFinally | I::EndFilter
                );
                work.extend((!ends).then_some(index + 1));
            }
        }
        live
    }
}

fn decode_regions(mut section: Bytes, index: impl Fn(u32) -> Result<u32>) -> Result<Vec<Region>> {
    let header = section.u32()?;
    require(header & 0xBF == 1, "a method has a section of an unknown kind")?;
    let is_fat = header & 0x40 != 0;
    let range = |section: &mut Bytes| {
        let (start, size) =
            if is_fat { (section.u32()?, section.u32()?) } else { (section.u16()?, section.u8()?.into()) };
        require(size > 0, "a `try` or its handler is empty")?;
        Ok(index(start)?..index(start.saturating_add(size))?)
    };
    let region = |_| {
        let kind = if is_fat { section.u32()? } else { section.u16()? };
        let (protected, handler, detail) = (range(&mut section)?, range(&mut section)?, section.u32()?);
        let catches = match kind {
            0 => Catches::Type(detail),
            1 if index(detail)? < handler.start => Catches::Filter(index(detail)?),
            2 => Catches::Finally,
            4 => Catches::Fault,
            _ => return Err(damaged("a handler is of an unknown kind")),
        };
        Ok(Region { catches, protected, handler })
    };
    (0..if is_fat { (header >> 8) / 24 } else { (header >> 8 & 0xFF) / 12 }).map(region).collect()
}

// Families of instructions have consecutive codes, in these orders.
const CONDITIONS: [Cond; 10] = {
    use Cond::*;
    [Eq, Ge, Gt, Le, Lt, Ne, GeU, GtU, LeU, LtU]
};
const OPERATORS: [Binary; 13] = {
    use Binary::*;
    [Add, Sub, Mul, Div, DivU, Rem, RemU, And, Or, Xor, Shl, Shr, ShrU]
};
const LOADS: [Storage; 11] = [I8, U8, I16, U16, I32, I32, I64, Native, F32, F64, Object];
const ACCESSES: [Access; 3] = [Access::Load, Access::Address, Access::Store];
#[rustfmt::skip]
const INTEGERS: [(Storage, bool); 10] = [
    (I8, false), (I16, false), (I32, false), (I64, false), (U8, true), (U16, true), (I32, true), (I64, true),
    (Native, false), (Native, true),
];

/// Its targets are relative to its end.
fn decode(code: &mut Bytes) -> Result<Instruction> {
    use Instruction as I;
    let opcode = code.u8()?;
    let since = |first: u8| usize::from(opcode - first);
    let short = |code: &mut Bytes| code.u8().map(|byte| i32::from(byte.cast_signed()));
    let convert = |(to, is_unsigned), checks| I::Convert { to, is_unsigned, checks };
    let branch = |index: usize, target| match index {
        0 => I::Jump(target),
        1 | 2 => I::BranchIf(index == 2, target),
        _ => I::Branch(CONDITIONS[index - 3], target),
    };
    Ok(match opcode {
        0x00 | 0x01 => I::Nop,
        0x02..=0x05 => I::Variable(Access::Load, Variable::Argument(since(0x02) as u32)),
        0x06..=0x09 => I::Variable(Access::Load, Variable::Local(since(0x06) as u32)),
        0x0A..=0x0D => I::Variable(Access::Store, Variable::Local(since(0x0A) as u32)),
        0x0E..=0x13 => variable(since(0x0E), code.u8()?.into()),
        0x14 => I::Null,
        0x15..=0x1E => I::Int(since(0x15) as i32 - 1),
        0x1F => I::Int(short(code)?),
        0x20 => I::Int(code.u32()?.cast_signed()),
        0x21 => I::Long(code.u64()?),
        0x22 => I::Single(code.u32()?),
        0x23 => I::Double(code.u64()?),
        0x25 => I::Duplicate,
        0x26 => I::Pop,
        0x27 => return Err(unsupported("the instruction `jmp`")),
        0x28 | 0x6F => I::Call { method: code.u32()?, is_virtual: opcode == 0x6F },
        0x29 => return Err(unsupported("function pointers")),
        0x2A => I::Return,
        0x2B..=0x37 => branch(since(0x2B), short(code)?.cast_unsigned()),
        0x38..=0x44 => branch(since(0x38), code.u32()?),
        0x45 => I::Switch((0..code.u32()?).map(|_| code.u32()).collect::<Result<_>>()?),
        0x46..=0x50 => I::Indirect(Access::Load, Typed::As(LOADS[since(0x46)])),
        0x51..=0x57 => I::Indirect(Access::Store, Typed::As([Object, I8, I16, I32, I64, F32, F64][since(0x51)])),
        0x58..=0x64 => I::Binary(OPERATORS[since(0x58)]),
        0x65 => I::Unary(Unary::Neg),
        0x66 => I::Unary(Unary::Not),
        0x67..=0x6A => convert(INTEGERS[since(0x67)], None),
        0x6B | 0x6C => convert(([F32, F64][since(0x6B)], false), None),
        0x6D | 0x6E => convert(INTEGERS[since(0x6D) + 6], None),
        0x70 => I::CopyObject(code.u32()?),
        0x71 => I::Indirect(Access::Load, Typed::Token(code.u32()?)),
        0x72 => I::String(code.u32()?),
        0x73 => I::New(code.u32()?),
        0x74 => I::Cast(code.u32()?),
        0x75 => I::IsInstance(code.u32()?),
        0x76 => I::UnsignedToFloat,
        0x79 => I::Unbox(Access::Address, code.u32()?),
        0x7A => I::Throw,
        0x7B..=0x7D => I::Field(ACCESSES[since(0x7B)], code.u32()?),
        0x7E..=0x80 => I::StaticField(ACCESSES[since(0x7E)], code.u32()?),
        0x81 => I::Indirect(Access::Store, Typed::Token(code.u32()?)),
        0x82..=0x8B => convert(INTEGERS[since(0x82)], Some(true)),
        0x8C => I::Box(code.u32()?),
        0x8D => I::NewVector(code.u32()?),
        0x8E => I::Length,
        0x8F => I::Element(Access::Address, Typed::Token(code.u32()?)),
        0x90..=0x9A => I::Element(Access::Load, Typed::As(LOADS[since(0x90)])),
        0x9B..=0xA2 => I::Element(Access::Store, Typed::As([Native, I8, I16, I32, I64, F32, F64, Object][since(0x9B)])),
        0xA3 => I::Element(Access::Load, Typed::Token(code.u32()?)),
        0xA4 => I::Element(Access::Store, Typed::Token(code.u32()?)),
        0xA5 => I::Unbox(Access::Load, code.u32()?),
        0xB3..=0xBA => convert(INTEGERS[since(0xB3) / 2 + since(0xB3) % 2 * 4], Some(false)),
        0xC2 | 0xC6 => return Err(unsupported("`__makeref`")),
        0xC3 => return Err(unsupported("the instruction `ckfinite`")),
        0xD0 => I::Token(code.u32()?),
        0xD1..=0xD3 => convert(INTEGERS[[5, 4, 8][since(0xD1)]], None),
        0xD4 | 0xD5 => convert(INTEGERS[since(0xD4) + 8], Some(false)),
        0xD6..=0xDB => I::Checked {
            operator: [Binary::Add, Binary::Mul, Binary::Sub][since(0xD6) / 2],
            is_unsigned: opcode & 1 != 0,
        },
        0xDC => I::EndFinally,
        0xDD => I::Leave(code.u32()?),
        0xDE => I::Leave(short(code)?.cast_unsigned()),
        0xDF => I::Indirect(Access::Store, Typed::As(Native)),
        0xE0 => convert(INTEGERS[9], None),
        0xFE => return decode_second_byte(code),
        _ => return Err(damaged("an instruction is unknown")),
    })
}

fn decode_second_byte(code: &mut Bytes) -> Result<Instruction> {
    use Instruction as I;
    Ok(match code.u8()? {
        0x00 => return Err(unsupported("`__arglist`")),
        opcode @ 0x01..=0x05 => {
            I::Compare([Cond::Eq, Cond::Gt, Cond::GtU, Cond::Lt, Cond::LtU][usize::from(opcode - 1)])
        }
        opcode @ (0x06 | 0x07) => I::Function { method: code.u32()?, is_virtual: opcode == 0x07 },
        opcode @ 0x09..=0x0E => variable((opcode - 0x09).into(), code.u16()?),
        0x0F => return Err(unsupported("`stackalloc`")),
        0x11 => I::EndFilter,
        0x12 => return Err(unsupported("misaligned access")),
        // `volatile.` and `tail.`
        0x13 | 0x14 => I::Nop,
        0x15 => I::ZeroObject(code.u32()?),
        0x16 => I::Constrained(code.u32()?),
        0x17 | 0x18 => return Err(unsupported("the instructions `cpblk` and `initblk`")),
        0x1A => I::Rethrow,
        0x1C => I::SizeOf(code.u32()?),
        0x1D => return Err(unsupported("`__makeref`")),
        0x1E => I::ReadOnly,
        _ => return Err(damaged("an instruction is unknown")),
    })
}

/// One of `ldarg`, `ldarga`, `starg`, `ldloc`, `ldloca` and `stloc`.
fn variable(which: usize, index: u32) -> Instruction {
    Instruction::Variable(
        ACCESSES[which % 3],
        if which < 3 { Variable::Argument(index) } else { Variable::Local(index) },
    )
}
