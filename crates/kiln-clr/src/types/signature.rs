//! The blobs that spell types and methods (II.23.2).

use super::{Loader, Module, Shape, Ty, cached};
use crate::error::{Result, damaged, require, unsupported};
use crate::metadata::schema::{Column, TYPE};
use crate::metadata::{Bytes, Table};
use alloc::vec::Vec;

/// By their codes in a signature.
#[rustfmt::skip]
pub(super) const PRIMITIVES: [(u8, &str); 18] = [
    (0x01, "System.Void"), (0x02, "System.Boolean"), (0x03, "System.Char"), (0x04, "System.SByte"),
    (0x05, "System.Byte"), (0x06, "System.Int16"), (0x07, "System.UInt16"), (0x08, "System.Int32"),
    (0x09, "System.UInt32"), (0x0A, "System.Int64"), (0x0B, "System.UInt64"), (0x0C, "System.Single"),
    (0x0D, "System.Double"), (0x0E, "System.String"), (0x16, "System.TypedReference"), (0x18, "System.IntPtr"),
    (0x19, "System.UIntPtr"), (0x1C, "System.Object"),
];
const HIGHEST_RANK: u32 = 32;

/// What generic parameters stand for.
#[derive(Clone, Copy)]
pub enum Generics<'a> {
    /// Themselves.
    Open,
    /// Those of the type stand for these, and those of the method for themselves.
    OfType(&'a [Ty]),
    /// The type's arguments, and the method's.
    Closed(&'a [Ty], &'a [Ty]),
}

#[derive(Clone, PartialEq, Eq)]
pub struct Signature {
    pub has_this: bool,
    pub generic_count: u32,
    /// None for `void`.
    pub result: Option<Ty>,
    /// Without `this`.
    pub parameters: Vec<Ty>,
}

impl Loader {
    /// A type that has a code of its own, such as `Int32`, `String` or `Object`.
    pub fn primitive(&self, name: &str) -> Result<Ty> {
        self.primitive_at(PRIMITIVES.iter().position(|(_, full_name)| &full_name["System.".len()..] == name))
    }

    fn primitive_at(&self, index: Option<usize>) -> Result<Ty> {
        let index = index.ok_or_else(|| damaged("a signature has a type of an unknown kind"))?;
        cached(&self.primitives[index], || self.core(PRIMITIVES[index].1, &[])).copied()
    }

    pub(super) fn read_type(&self, module: &'static Module, blob: &mut Bytes, generics: Generics) -> Result<Ty> {
        let inner = |blob: &mut Bytes| self.nested(|| self.read_type(module, blob, generics));
        let shape = match blob.u8()? {
            0x0F => Shape::Pointer(inner(blob)?),
            0x10 => Shape::Reference(inner(blob)?),
            0x11 | 0x12 => return self.type_of_token(module, Column::Coded(TYPE).decode(blob.compressed()?), generics),
            code @ (0x13 | 0x1E) => {
                let (of_method, index) = (code == 0x1E, blob.compressed()?);
                match (generics, of_method) {
                    (Generics::Closed(_, arguments), true)
                    | (Generics::Closed(arguments, _) | Generics::OfType(arguments), false) => {
                        let argument = arguments.get(index as usize).copied();
                        return argument.ok_or_else(|| damaged("a generic parameter has no argument"));
                    }
                    _ => Shape::Parameter { of_method, index },
                }
            }
            0x14 => {
                let (element, rank) = (inner(blob)?, blob.compressed()?);
                require((1..=HIGHEST_RANK).contains(&rank), "an array has an impossible rank")?;
                for _sizes_then_lower_bounds in 0..2 {
                    (0..blob.compressed()?).try_for_each(|_| blob.compressed().map(drop))?;
                }
                Shape::Array(element, rank)
            }
            0x15 => Shape::Named(inner(blob)?.defined()?, self.nested(|| self.read_list(module, blob, generics))?),
            0x1B => return Err(unsupported("function pointers")),
            0x1D => Shape::Vector(inner(blob)?),
            // Modifiers, such as `volatile`, change nothing where there is one thread.
            0x1F | 0x20 => return blob.compressed().and_then(|_| inner(blob)),
            // Every object is pinned, as the collector moves none.
            0x45 => return inner(blob),
            code => return self.primitive_at(PRIMITIVES.iter().position(|&(other, _)| other == code)),
        };
        self.intern(shape)
    }

    /// A count, and that many types.
    pub(super) fn read_list(&self, module: &'static Module, blob: &mut Bytes, generics: Generics) -> Result<Vec<Ty>> {
        (0..blob.compressed()?).map(|_| self.read_type(module, blob, generics)).collect()
    }

    pub(super) fn read_signature(&self, module: &'static Module, blob: u32, generics: Generics) -> Result<Signature> {
        let mut blob = module.metadata.blob(blob)?;
        let convention = blob.u8()?;
        match convention & 0x4F {
            0 => {}
            5 => return Err(unsupported("`__arglist`")),
            _ => return Err(damaged("a method has a signature of another kind")),
        }
        let generic_count = if convention & 0x10 == 0 { 0 } else { blob.compressed()? };
        let count = blob.compressed()?;
        let result = Some(self.read_type(module, &mut blob, generics)?).filter(|ty| !ty.is_system("Void"));
        let parameters = (0..count).map(|_| self.read_type(module, &mut blob, generics)).collect::<Result<_>>()?;
        Ok(Signature { has_this: convention & 0x20 != 0, generic_count, result, parameters })
    }

    pub(super) fn read_field_type(&self, module: &'static Module, blob: u32, generics: Generics) -> Result<Ty> {
        let mut blob = module.metadata.blob(blob)?;
        require(blob.u8()? == 6, "a field has a signature of another kind")?;
        let ty = self.read_type(module, &mut blob, generics)?;
        if matches!(ty.shape, Shape::Reference(_)) { Err(unsupported("`ref` fields")) } else { Ok(ty) }
    }

    pub fn locals(&self, module: &'static Module, token: u32, generics: Generics) -> Result<Vec<Ty>> {
        let (Some(Table::StandAloneSig), row) = Table::of_token(token) else {
            return require(token == 0, "a method's locals have no signature").map(|()| Vec::new());
        };
        let [blob] = module.metadata.row(Table::StandAloneSig, row)?;
        let mut blob = module.metadata.blob(blob)?;
        require(blob.u8()? == 7, "a method's locals have a signature of another kind")?;
        self.read_list(module, &mut blob, generics)
    }
}
