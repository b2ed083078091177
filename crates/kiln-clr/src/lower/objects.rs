//! Making objects, casting them, and boxes.

use super::stack::{Class, Value};
use super::{Lowering, mismatch};
use crate::cil::Access;
use crate::error::{Result, require, unsupported};
use crate::ir::{Address, Base, Op, POINTER, Slot};
use crate::metadata::Table;
use crate::types::{BOXED, Method, Storage, Ty};

impl Lowering<'_> {
    pub(super) fn new_token(&mut self, token: u32) -> Result<()> {
        match self.array_member(token)? {
            Some((array, _)) => self.new_array(array),
            None => self.construct(self.method_of(token)?),
        }
    }

    pub(super) fn allocate(&mut self, ty: Ty) -> Result<Slot> {
        require(!self.loader.layout(ty)?.has_elements && !ty.is_abstract(), "an abstract class is instantiated")?;
        let to = self.scratch(POINTER)?;
        self.emit(Op::New { to, ty });
        Ok(to)
    }

    pub(super) fn push_new(&mut self, ty: Ty, object: Slot) -> Result<()> {
        self.push_value(Value { is_never_null: true, ..Value::in_slot(Class::Object(ty), object) })
    }

    pub(super) fn construct(&mut self, constructor: &'static Method) -> Result<()> {
        let (ty, signature) = (constructor.owner, self.loader.signature(constructor)?);
        require(signature.has_this && signature.result.is_none(), "an object is made without a constructor")?;
        if self.loader.is_delegate(ty)? {
            return self.new_delegate(ty);
        }
        if ty.is_system("String") {
            // Its size depends on the arguments.
            return self.call(self.loader.overload(ty, "Create", &signature.parameters)?.ok_or_else(mismatch)?, false);
        }
        let mut arguments = self.pop_arguments(&signature.parameters)?;
        if !self.loader.is_value(ty)? {
            let object = self.allocate(ty)?;
            arguments.insert(0, Value::in_slot(Class::Object(ty), object));
            if !self.does_nothing(constructor) {
                self.pass_arguments(constructor, &arguments)?;
                self.emit(Op::Call { method: constructor });
            }
            return self.push_new(ty, object);
        }
        let offset = self.room(self.stack.len(), ty)?;
        arguments.insert(0, Value::in_frame(Class::Reference(ty), offset));
        self.pass_arguments(constructor, &arguments)?;
        // Only now, as the first argument may have been there.
        self.zero(ty, Address(Base::Frame, offset))?;
        self.emit(Op::Call { method: constructor });
        self.load(ty, Address(Base::Frame, offset))
    }

    pub(super) fn push_default(&mut self, ty: Ty) -> Result<()> {
        let address = Address(Base::Frame, self.room(self.stack.len(), ty)?);
        self.zero(ty, address).and_then(|()| self.load(ty, address))
    }

    pub(super) fn pop_object(&mut self) -> Result<Value> {
        self.pop().and_then(|value| {
            matches!(value.class, Class::Null | Class::Object(_)).then_some(value).ok_or_else(mismatch)
        })
    }

    /// The type of the objects that boxing this type gives.
    fn boxed_type(&self, ty: Ty) -> Result<Ty> {
        require(self.loader.storage(ty)? != Storage::Reference, "a `ref` is used as an object")?;
        Ok(ty.nullable().unwrap_or(ty))
    }

    pub(super) fn cast(&mut self, ty: Ty) -> Result<()> {
        let (ty, value) = (self.boxed_type(ty)?, self.pop_object()?);
        if value.class != Class::Null && (value.class != Class::Object(ty) || ty.is_interface()) {
            let object = self.slot(value)?;
            self.emit(Op::CheckCast { object, ty });
        }
        self.stack.push(Value { class: Class::Object(ty), ..value });
        Ok(())
    }

    pub(super) fn is_instance(&mut self, ty: Ty) -> Result<()> {
        let (ty, object) = (self.boxed_type(ty)?, self.pop_object().and_then(|value| self.slot(value))?);
        let to = self.push(Class::Object(ty))?;
        self.emit(Op::As { to, object, ty });
        Ok(())
    }

    /// Generic code boxes a value to ask whether it is null, for which no box is needed.
    pub(super) fn box_value(&mut self, ty: Ty, is_only_tested: bool) -> Result<()> {
        if !self.loader.is_value(ty)? {
            return self.pop_as(Class::Object(self.boxed_type(ty)?)).map(|object| self.stack.push(object));
        }
        if ty.nullable().is_some() {
            return self.call(self.loader.method_named(ty, if is_only_tested { "IsSet" } else { "Box" })?, false);
        }
        let value = self.pop_to_store(ty)?;
        if is_only_tested {
            return self.push_int(1);
        }
        let object = self.allocate(ty)?;
        self.store(ty, object.at(BOXED), value)?;
        self.push_new(ty, object)
    }

    pub(super) fn unbox(&mut self, access: Access, ty: Ty) -> Result<()> {
        match (self.loader.is_value(ty)?, ty.nullable(), access) {
            (false, _, Access::Load) => self.cast(ty),
            (false, ..) => Err(mismatch()),
            (_, Some(_), Access::Load) => self.call(self.loader.method_named(ty, "Unbox")?, false),
            (_, Some(_), _) => Err(unsupported("the address of a boxed `Nullable`")),
            _ => {
                let object = self.pop_object().and_then(|value| self.not_null(value))?;
                self.emit(Op::CheckBox { object, ty });
                self.complete(access, ty, object.at(BOXED), None)
            }
        }
    }

    /// `ldtoken`. A type's handle holds its `Type`, and a field's holds its `Field`.
    pub(super) fn handle(&mut self, token: u32) -> Result<()> {
        let (module, generics) = (self.method.module, self.method.generics());
        let (handle, word) = match Table::of_token(token).0 {
            Some(Table::Field) => {
                let field = self.loader.field_of_token(module, token, generics)?;
                ("System.RuntimeFieldHandle", core::ptr::from_ref(field) as usize)
            }
            Some(Table::MethodDef | Table::MethodSpec | Table::MemberRef) => return Err(unsupported("reflection")),
            _ => ("System.RuntimeTypeHandle", self.loader.type_object(self.type_of(token)?)? as usize),
        };
        let ty = self.loader.core(handle, &[])?;
        let (offset, from) = (self.room(self.stack.len(), ty)?, self.constant(POINTER, word as u64)?);
        self.emit(Op::Store { width: POINTER.into(), address: Address(Base::Frame, offset), from });
        self.stack.push(Value::in_frame(Class::Struct(ty), offset));
        Ok(())
    }
}
