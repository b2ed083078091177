//! Vectors, and arrays of several dimensions.

use super::stack::{Class, Value};
use super::{Lowering, mismatch};
use crate::cil::{Access, Typed};
use crate::error::{Result, damaged};
use crate::ir::{Address, Binary, Kind, Op, POINTER, Slot, Width};
use crate::metadata::Table;
use crate::types::{ELEMENTS, LENGTH, Shape, Storage, Ty};
use alloc::vec::Vec;

impl Lowering<'_> {
    pub(super) fn new_vector(&mut self, element: Ty) -> Result<()> {
        if !matches!(self.top()?.class, Class::Int(_)) {
            self.convert(Storage::I32, false, Some(false))?;
        }
        let (ty, length) = (self.loader.vector(element)?, self.pop().and_then(|length| self.slot(length))?);
        self.loader.layout(ty)?;
        let to = self.push(Class::Object(ty))?;
        self.emit(Op::NewVector { to, ty, length });
        self.top().map(|vector| vector.is_never_null = true)
    }

    /// Of an array or a string, as an `int`.
    pub(super) fn length(&mut self) -> Result<()> {
        let mut array = self.pop_object()?;
        if !matches!(array.class, Class::Object(ty) if ty.is_system("String")) {
            array = self.coerce(array, Class::Object(self.loader.core("System.Array", &[])?))?;
        }
        let (address, to) = (self.not_null(array)?.at(LENGTH), self.push(Class::INT)?);
        self.emit(Op::Load { width: Width::I32, to, address });
        Ok(())
    }

    fn pop_index(&mut self) -> Result<Slot> {
        let index = self.pop()?;
        match index.class {
            Class::Int(_) => {}
            Class::Native | Class::Long => {
                let (kind, wide) = (index.class.scalar_kind()?, self.slot(index)?);
                let limit = self.constant(kind, i32::MAX as u64)?;
                self.emit(Op::CheckIndex { kind, index: wide, limit });
            }
            _ => return Err(mismatch()),
        }
        self.converted(index, Class::INT, false).and_then(|index| self.slot(index))
    }

    /// Pops an index and then an object with elements of this type. Gives the object, and the element.
    pub(super) fn locate(&mut self, class: Ty, element: Ty) -> Result<(Slot, Address)> {
        let index = self.pop_index()?;
        let vector = self.pop_as(Class::Object(class)).and_then(|vector| self.not_null(vector))?;
        let to = self.scratch(POINTER)?;
        self.emit(Op::Element { to, vector, index, size: self.loader.extent(element)?.0 });
        Ok((vector, to.at(ELEMENTS)))
    }

    pub(super) fn element(&mut self, access: Access, typed: Typed) -> Result<()> {
        let actual =
            match self.stack.iter().rev().nth(if access == Access::Store { 2 } else { 1 }).map(|value| value.class) {
                Some(Class::Object(&crate::types::Type { shape: Shape::Vector(element), .. })) => Some(element),
                _ => None,
            };
        let mut ty = self.accessed_type(typed, actual)?;
        if let (Access::Address, Typed::Token(token), false) = (access, typed, self.is_read_only) {
            ty = self.type_of(token)?;
        }
        let stored = self.pop_element(access, ty)?;
        let (vector, address) = self.locate(self.loader.vector(actual.unwrap_or(ty))?, ty)?;
        self.access_element(access, ty, vector, address, stored)
    }

    /// Arrays of objects are covariant, so the array itself judges what may be stored.
    fn pop_element(&mut self, access: Access, ty: Ty) -> Result<Option<Value>> {
        let is_object = self.loader.storage(ty)? == Storage::Object;
        self.begin(access, if is_object { self.loader.primitive("Object")? } else { ty })
    }

    fn access_element(
        &mut self,
        access: Access,
        ty: Ty,
        array: Slot,
        address: Address,
        stored: Option<Value>,
    ) -> Result<()> {
        let is_read_only = core::mem::take(&mut self.is_read_only);
        if self.loader.storage(ty)? == Storage::Object {
            if let Some(value) = stored {
                let object = self.slot(value)?;
                self.emit(Op::CheckStore { array, object });
            } else if access == Access::Address && !is_read_only {
                self.emit(Op::CheckElements { array, ty });
            }
        }
        self.complete(access, ty, address, stored)
    }

    /// The array and the name, if the token is of one of the methods that the runtime gives to arrays.
    pub(super) fn array_member(&self, token: u32) -> Result<Option<(Ty, &'static str)>> {
        let (Some(Table::MemberRef), row) = Table::of_token(token) else { return Ok(None) };
        let member = self.loader.member_reference(self.method.module, row, self.method.generics())?;
        Ok(Some(member).filter(|(class, _)| matches!(class.shape, Shape::Array(..))))
    }

    pub(super) fn new_array(&mut self, ty: Ty) -> Result<()> {
        let Shape::Array(_, rank) = ty.shape else { return Err(mismatch()) };
        let integers = self.loader.vector(self.loader.primitive("Int32")?)?;
        self.loader.layout(integers)?;
        let (length, lengths) = (self.constant(Kind::I32, rank.into())?, self.scratch(POINTER)?);
        self.emit(Op::NewVector { to: lengths, ty: integers, length });
        for dimension in (0..rank).rev() {
            let from = self.pop_as(Class::INT).and_then(|length| self.slot(length))?;
            self.emit(Op::Store { width: Width::I32, address: lengths.at(ELEMENTS + 4 * dimension), from });
        }
        self.push_new(integers, lengths)?;
        self.push_object(self.loader.core("System.Type", &[])?, self.loader.type_object(ty)?)?;
        self.call(self.loader.method_named(self.loader.core("System.Array", &[])?, "OfType")?, false)?;
        self.top().map(|array| array.class = Class::Object(ty))
    }

    pub(super) fn array_access(&mut self, class: Ty, name: &str) -> Result<()> {
        let Shape::Array(ty, rank) = class.shape else { return Err(mismatch()) };
        let access = match name {
            "Get" => Access::Load,
            "Address" => Access::Address,
            "Set" => Access::Store,
            _ => return Err(damaged("an array has no such method")),
        };
        let stored = self.pop_element(access, ty)?;
        let indices = (0..rank).map(|_| self.pop_index()).collect::<Result<Vec<_>>>()?;
        let array = self.pop_as(Class::Object(class)).and_then(|array| self.not_null(array))?;

        let kind = Kind::I32;
        let (flat, index, limit) = (self.constant(kind, 0)?, self.scratch(kind)?, self.scratch(kind)?);
        let binary = |operator, to, left, right| Op::Binary { kind, operator, to, left, right };
        for (dimension, &given) in (0..).zip(indices.iter().rev()) {
            let bounds = array.at(ELEMENTS + 8 * dimension);
            self.body.ops.extend([
                Op::Load { width: Width::I32, to: index, address: bounds.plus(4) },
                binary(Binary::Sub, index, given, index),
                Op::Load { width: Width::I32, to: limit, address: bounds },
                Op::CheckIndex { kind, index, limit },
                binary(Binary::Mul, flat, flat, limit),
                binary(Binary::Add, flat, flat, index),
            ]);
        }
        let (layout, to) = (self.loader.layout(class)?, self.scratch(POINTER)?);
        self.emit(Op::Element { to, vector: array, index: flat, size: layout.size });
        self.access_element(access, ty, array, to.at(layout.start), stored)
    }
}
