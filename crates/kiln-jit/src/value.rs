//! What operations work on.

use core::fmt::{self, Display, Formatter};

/// The type of a register or a constant. Operations say whether an integer is signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// A 32-bit integer, or a pointer.
    I32,
    /// A 64-bit integer.
    I64,
    /// C's `float`.
    F32,
    /// C's `double`.
    F64,
}

impl Type {
    /// Pointers take 32 bits on each target.
    pub const POINTER: Self = Self::I32;

    /// Its size and alignment, in bytes.
    pub const fn size(self) -> u32 {
        match self {
            Self::I32 | Self::F32 => 4,
            Self::I64 | Self::F64 => 8,
        }
    }

    /// Whether it is `F32` or `F64`.
    pub const fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }
}

/// A register of one function. It may be written any number of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reg {
    pub(crate) index: u32,
    pub(crate) ty: Type,
}

impl Reg {
    /// The type that it holds.
    pub const fn ty(self) -> Type {
        self.ty
    }

    /// The address that is `offset` bytes after the pointer in this register.
    pub const fn at(self, offset: i32) -> Address {
        Address::Reg(self, offset)
    }
}

/// A register or a constant. Rust's numbers convert to constants of their own size, so an `I64` needs `1i64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// What the register holds.
    Reg(Reg),
    /// A constant's bits. A 32-bit type ignores the upper half.
    Constant(Type, u64),
}

impl Operand {
    /// The type of its value.
    pub const fn ty(self) -> Type {
        match self {
            Self::Reg(Reg { ty, .. }) | Self::Constant(ty, _) => ty,
        }
    }

    /// An address of the running program.
    pub fn pointer<T>(pointer: *const T) -> Self {
        Self::from(pointer.expose_provenance() as u32)
    }
}

impl From<Reg> for Operand {
    fn from(register: Reg) -> Self {
        Self::Reg(register)
    }
}

macro_rules! constants {
    ($($rust:ty => $ty:ident, $bits:expr;)*) => {$(
        impl From<$rust> for Operand {
            fn from(value: $rust) -> Self {
                Self::Constant(Type::$ty, u64::from($bits(value)))
            }
        }
    )*};
}

constants! {
    i32 => I32, i32::cast_unsigned;
    u32 => I32, u32::from;
    i64 => I64, i64::cast_unsigned;
    u64 => I64, u64::from;
    f32 => F32, f32::to_bits;
    f64 => F64, f64::to_bits;
}

/// A place in one function's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub(crate) u32);

/// Memory in one function's frame. It starts with any contents, and keeps its address until the function returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Local(pub(crate) u32);

impl Local {
    /// The address that is `offset` bytes after its start.
    pub const fn at(self, offset: i32) -> Address {
        Address::Local(self, offset)
    }
}

/// Where a load or a store goes. It must be a multiple of the size that is moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Address {
    /// A pointer and an offset.
    Reg(Reg, i32),
    /// A local and an offset.
    Local(Local, i32),
    /// A fixed address.
    Absolute(u32),
}

/// How a value is kept in memory. A load extends the narrow ones to an `I32`, and a store drops the upper bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Width {
    I8,
    U8,
    I16,
    U16,
    I32,
    I64,
    F32,
    F64,
}

impl Width {
    /// The type that is loaded or stored.
    pub const fn ty(self) -> Type {
        match self {
            Self::I64 => Type::I64,
            Self::F32 => Type::F32,
            Self::F64 => Type::F64,
            _ => Type::I32,
        }
    }

    /// Its size and alignment, in bytes.
    pub const fn size(self) -> u32 {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            _ => self.ty().size(),
        }
    }
}

impl From<Type> for Width {
    fn from(ty: Type) -> Self {
        match ty {
            Type::I32 => Self::I32,
            Type::I64 => Self::I64,
            Type::F32 => Self::F32,
            Type::F64 => Self::F64,
        }
    }
}

impl Display for Reg {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}{}", ['i', 'l', 'f', 'd'][self.ty as usize], self.index)
    }
}

impl Display for Operand {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        // Floats show their bits, which keeps Rust's code for printing them out of programs.
        match *self {
            Self::Reg(register) => register.fmt(f),
            Self::Constant(Type::I32, bits) if i16::try_from(bits as i32).is_ok() => (bits as i32).fmt(f),
            Self::Constant(Type::I32, bits) => write!(f, "{:#x}", bits as u32),
            Self::Constant(Type::I64, bits) => write!(f, "{}L", bits as i64),
            Self::Constant(Type::F32, bits) => write!(f, "F32({:#010x})", bits as u32),
            Self::Constant(Type::F64, bits) => write!(f, "F64({bits:#018x})"),
        }
    }
}

impl Display for Label {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "L{}", self.0)
    }
}

impl Display for Address {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Reg(base, offset) => write!(f, "[{base}{offset:+}]"),
            Self::Local(Local(index), offset) => write!(f, "[local{index}{offset:+}]"),
            Self::Absolute(address) => write!(f, "[{address:#x}]"),
        }
    }
}
