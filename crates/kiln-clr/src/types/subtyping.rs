//! Base classes, interfaces, and which types may stand for which (I.8.7).

use super::{Definition, Generics, Loader, Shape, Storage, Ty, cached};
use crate::error::{Result, require};
use crate::metadata::Table;
use alloc::vec::Vec;

const COVARIANT: u32 = 1;
const CONTRAVARIANT: u32 = 2;

impl Loader {
    pub fn base(&self, ty: Ty) -> Result<Option<Ty>> {
        cached(&ty.base, || match ty.shape {
            Shape::Named(Definition { module, row }, _) => {
                let [_, _, _, extends] = module.metadata.row(Table::TypeDef, row)?;
                if Table::of_token(extends).1 == 0 {
                    return Ok(None);
                }
                let base = self.type_of_token(module, extends, Generics::Closed(ty.arguments(), &[]))?;
                // This finds a cycle, so that every walk up from a type ends.
                self.nested(|| self.base(base))?;
                let is_class = base.definition().is_some() && !base.is_interface() && !self.is_value(base)?;
                let is_open = !base.is_sealed() && (module.is_core() || !base.is_system("Array"));
                require(is_class && is_open && !ty.is_interface(), "a type extends one that it may not")?;
                Ok(Some(base))
            }
            Shape::Vector(_) | Shape::Array(..) => self.core("System.Array", &[]).map(Some),
            _ => Ok(None),
        })
        .copied()
    }

    /// The type, its base class, and so on.
    pub fn ancestry(&self, ty: Ty) -> Result<impl Iterator<Item = Ty> + use<>> {
        self.base(ty)?;
        Ok(core::iter::successors(Some(ty), |ty| ty.base.get().copied().flatten()))
    }

    /// Those that the type itself declares, and those that they extend.
    pub(super) fn interfaces(&self, ty: Ty) -> Result<&'static [Ty]> {
        let gather = || {
            let mut all = Vec::new();
            let Some(Definition { module, row }) = ty.definition() else { return Ok(all) };
            for row in module.metadata.rows_with(Table::InterfaceImpl, 0, row) {
                let [_, token] = module.metadata.row(Table::InterfaceImpl, row)?;
                let declared = self.type_of_token(module, token, Generics::Closed(ty.arguments(), &[]))?;
                require(declared.is_interface(), "a type implements one that is no interface")?;
                for interface in [&declared].into_iter().chain(self.interfaces(declared)?) {
                    if !all.contains(interface) {
                        all.push(interface);
                    }
                }
            }
            Ok(all)
        };
        cached(&ty.interfaces, || self.nested(gather)).map(Vec::as_slice)
    }

    /// Whether an object of type `from` is a `to`.
    pub fn is_assignable(&self, from: Ty, to: Ty) -> Result<bool> {
        if from == to || to.known_subtype.get() == Some(from) {
            return Ok(true);
        }
        let is_assignable = self.nested(|| self.is_subtype(from, to))?;
        if is_assignable {
            to.known_subtype.set(Some(from));
        }
        Ok(is_assignable)
    }

    fn is_subtype(&self, from: Ty, to: Ty) -> Result<bool> {
        match (&from.shape, &to.shape) {
            (&Shape::Vector(from), &Shape::Vector(to)) => return self.elements_agree(from, to),
            (&Shape::Array(from, rank), &Shape::Array(to, other)) if rank == other => {
                return self.elements_agree(from, to);
            }
            _ if to.is_system("Object") => return Ok(true),
            _ => {}
        }
        if self.vector_interfaces(from, to)?.is_some() {
            return Ok(true);
        }
        for ancestor in self.ancestry(from)? {
            let interfaces = if to.is_interface() { self.interfaces(ancestor)? } else { &[] };
            for &candidate in [&ancestor].into_iter().chain(interfaces) {
                if self.is_variant(candidate, to)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The class that implements a generic interface, such as `IList<T>`, for a vector that has it.
    pub(super) fn vector_interfaces(&self, vector: Ty, interface: Ty) -> Result<Option<Ty>> {
        let (&Shape::Vector(element), &[wanted], true) =
            (&vector.shape, interface.arguments(), interface.is_interface())
        else {
            return Ok(None);
        };
        let class = self.core("System.Vector`1", &[wanted])?;
        Ok((self.interfaces(class)?.contains(&interface) && self.elements_agree(element, wanted)?).then_some(class))
    }

    pub fn elements_agree(&self, from: Ty, to: Ty) -> Result<bool> {
        Ok(match (self.storage(from)?, self.storage(to)?) {
            (Storage::Object, Storage::Object) => self.is_assignable(from, to)?,
            (one, other) if one.is_integer() && one.matches(other) => {
                let is_number = |ty: Ty| !ty.is_system("Boolean") && !ty.is_system("Char");
                from == to || is_number(from) && is_number(to)
            }
            _ => from == to,
        })
    }

    /// Whether they are one generic type, whose arguments differ only as its `in` and `out` allow.
    pub(super) fn is_variant(&self, from: Ty, to: Ty) -> Result<bool> {
        let is_alike = from.definition() == to.definition() && from.arguments().len() == to.arguments().len();
        let Some(Definition { module, row }) = from.definition().filter(|_| is_alike) else { return Ok(from == to) };
        let mut parameters = module.metadata.rows_with(Table::GenericParam, 2, Table::TypeDef.token(row));
        let may_vary = from.is_interface() || self.is_delegate(from)?;
        for (&from, &to) in from.arguments().iter().zip(to.arguments()) {
            let [_, flags] = module.metadata.row(Table::GenericParam, parameters.next().unwrap_or(0))?;
            let agree = match flags & 3 {
                _ if from == to => true,
                _ if !may_vary || self.is_value(from)? || self.is_value(to)? => false,
                COVARIANT => self.is_assignable(from, to)?,
                CONTRAVARIANT => self.is_assignable(to, from)?,
                _ => false,
            };
            if !agree {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn is_delegate(&self, ty: Ty) -> Result<bool> {
        Ok(self.base(ty)?.is_some_and(|base| base.is_system("MulticastDelegate")))
    }

    /// Whether a box of one type may be unboxed as the other. An enum and its integer are alike in this.
    pub fn unboxes_as(&self, boxed: Ty, to: Ty) -> Result<bool> {
        Ok(boxed == to || self.underlying(boxed)?.unwrap_or(boxed) == self.underlying(to)?.unwrap_or(to))
    }

    /// A type that objects of both are.
    pub fn common_base(&self, one: Ty, other: Ty) -> Result<Ty> {
        if self.is_assignable(one, other)? {
            return Ok(other);
        }
        for ancestor in self.ancestry(one)? {
            if self.is_assignable(other, ancestor)? {
                return Ok(ancestor);
            }
        }
        self.primitive("Object")
    }
}
