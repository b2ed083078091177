//! The instruction set of the idealised machine.

use alloc::boxed::Box;
use core::fmt::{self, Display, Formatter};

use crate::{Address, Label, Operand, Reg, Type, Width};

/// An operation whose operand and result have one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    /// Negates a value of any type.
    Neg,
    /// Inverts an integer's bits.
    Not,
    /// Clears a float's sign.
    Abs,
    /// Takes a float's square root.
    Sqrt,
    /// Extends the sign of an `I32`'s low 8 bits.
    Extend8,
    /// Extends the sign of an `I32`'s low 16 bits.
    Extend16,
}

/// An operation whose operands and result have one type, except that a shift's count is an `I32`.
///
/// Floats have `Add`, `Sub`, `Mul` and `Div`. Integers wrap, and shift counts are taken modulo the width. Dividing an
/// integer by zero, or the least one by -1, gives any value or a trap, so check first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Binary {
    Add,
    Sub,
    Mul,
    /// Signed integers round toward zero.
    Div,
    /// Unsigned.
    DivU,
    /// The result has the dividend's sign.
    Rem,
    /// Unsigned.
    RemU,
    And,
    Or,
    Xor,
    Shl,
    /// Shifts copies of the sign in.
    Shr,
    /// Shifts zeros in.
    ShrU,
}

impl Binary {
    pub(crate) fn is_shift(self) -> bool {
        matches!(self, Self::Shl | Self::Shr | Self::ShrU)
    }
}

/// How a value changes its type.
///
/// An `I64` becomes an `I32` by losing its upper half. A float becomes an integer by rounding toward zero, and gives
/// any value if that does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Conversion {
    /// Keeps the value, with integers signed. It converts between any two types.
    Signed,
    /// Keeps the value, with integers unsigned. It converts between any two types.
    Unsigned,
    /// Keeps the bits, between types of one size.
    Bits,
}

/// A comparison. As in CIL, `U` means unsigned for integers, and "or unordered" for floats.
///
/// So with a NaN, `Ne` and the four with a `U` hold, and the others do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Cond {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    LtU,
    LeU,
    GtU,
    GeU,
}

impl Cond {
    /// The comparison that holds exactly when this one does not, for operands of this type.
    pub const fn negated(self, ty: Type) -> Self {
        match (self, ty.is_float()) {
            (Self::Eq, _) => Self::Ne,
            (Self::Ne, _) => Self::Eq,
            (Self::Lt, false) | (Self::LtU, true) => Self::Ge,
            (Self::Le, false) | (Self::LeU, true) => Self::Gt,
            (Self::Gt, false) | (Self::GtU, true) => Self::Le,
            (Self::Ge, false) | (Self::GeU, true) => Self::Lt,
            (Self::LtU, false) | (Self::Lt, true) => Self::GeU,
            (Self::LeU, false) | (Self::Le, true) => Self::GtU,
            (Self::GtU, false) | (Self::Gt, true) => Self::LeU,
            (Self::GeU, false) | (Self::Ge, true) => Self::LtU,
        }
    }

    /// The same comparison with its operands exchanged.
    pub const fn swapped(self) -> Self {
        match self {
            Self::Eq | Self::Ne => self,
            Self::Lt => Self::Gt,
            Self::Le => Self::Ge,
            Self::Gt => Self::Lt,
            Self::Ge => Self::Le,
            Self::LtU => Self::GtU,
            Self::LeU => Self::GeU,
            Self::GtU => Self::LtU,
            Self::GeU => Self::LeU,
        }
    }
}

/// A function with C's calling convention, which generated functions have too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Callee {
    /// The one at a fixed address.
    Address(u32),
    /// The one that a register points to.
    Reg(Reg),
    /// The one that is being written.
    Itself,
}

impl Callee {
    /// A function of the running program, as in `Callee::pointer(allocate as *const ())`.
    pub fn pointer<T>(function: *const T) -> Self {
        Self::Address(function.expose_provenance() as u32)
    }
}

impl From<Reg> for Callee {
    fn from(register: Reg) -> Self {
        Self::Reg(register)
    }
}

/// One call of a method of `Function`, with its arguments.
#[derive(Clone, Debug)]
pub(crate) enum Operation {
    Move(Reg, Operand),
    Unary(Unary, Reg, Operand),
    Binary(Binary, Reg, Operand, Operand),
    Convert(Conversion, Reg, Operand),
    Compare(Cond, Reg, Operand, Operand),
    Load(Width, Reg, Address),
    Store(Width, Address, Operand),
    AddressOf(Reg, Address),
    Bind(Label),
    Jump(Label),
    Branch(Cond, Operand, Operand, Label),
    JumpTable(Operand, Box<[Label]>, Label),
    Call(Callee, Box<[Operand]>, Option<Reg>),
    Return(Option<Operand>),
    Trap,
    Comment(Box<str>),
}

fn write_list(f: &mut Formatter, items: &[impl Display]) -> fmt::Result {
    items.iter().enumerate().try_for_each(|(index, item)| write!(f, "{}{item}", if index == 0 { "" } else { ", " }))
}

impl Display for Operation {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Move(to, from) => write!(f, "{to} = {from}"),
            Self::Unary(operator, to, from) => write!(f, "{to} = {operator:?} {from}"),
            Self::Binary(operator, to, a, b) => write!(f, "{to} = {operator:?} {a}, {b}"),
            Self::Convert(conversion, to, from) => write!(f, "{to} = Convert {conversion:?} {from}"),
            Self::Compare(cond, to, a, b) => write!(f, "{to} = {cond:?} {a}, {b}"),
            Self::Load(width, to, address) => write!(f, "{to} = Load {width:?} {address}"),
            Self::Store(width, address, value) => write!(f, "Store {width:?} {address}, {value}"),
            Self::AddressOf(to, address) => write!(f, "{to} = AddressOf {address}"),
            Self::Bind(label) => write!(f, "{label}:"),
            Self::Jump(label) => write!(f, "Jump {label}"),
            Self::Branch(cond, a, b, label) => write!(f, "Branch {cond:?} {a}, {b}, {label}"),
            Self::JumpTable(index, labels, default) => {
                write!(f, "JumpTable {index}, [")?;
                write_list(f, labels)?;
                write!(f, "], {default}")
            }
            Self::Call(callee, arguments, result) => {
                result.iter().try_for_each(|result| write!(f, "{result} = "))?;
                match callee {
                    Callee::Address(address) => write!(f, "Call {address:#x}(")?,
                    Callee::Reg(pointer) => write!(f, "Call {pointer}(")?,
                    Callee::Itself => f.write_str("Call itself(")?,
                }
                write_list(f, arguments)?;
                f.write_str(")")
            }
            Self::Return(Some(value)) => write!(f, "Return {value}"),
            Self::Return(None) => f.write_str("Return"),
            Self::Trap => f.write_str("Trap"),
            Self::Comment(text) => write!(f, "; {text}"),
        }
    }
}
