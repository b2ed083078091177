//! Calls, and where their arguments go.

use super::stack::{Class, Value};
use super::{Lowering, mismatch};
use crate::error::{Result, require, unsupported};
use crate::ir::{ARGUMENTS, Address, Base, Op, POINTER};
use crate::types::{Loader, Method, Ty};
use alloc::vec::Vec;

/// The type and offset of each argument in a method's frame, and where they and the result end.
pub fn argument_offsets(loader: &Loader, method: &'static Method) -> Result<(Vec<(Ty, u32)>, u32)> {
    lay_out(loader, loader.parameters(method)?, loader.signature(method)?.result)
}

pub(super) fn lay_out(loader: &Loader, parameters: Vec<Ty>, result: Option<Ty>) -> Result<(Vec<(Ty, u32)>, u32)> {
    let (mut offsets, mut end) = (Vec::new(), ARGUMENTS);
    for ty in parameters {
        let (size, alignment) = loader.extent(ty)?;
        offsets.push((ty, end.next_multiple_of(alignment.max(4))));
        end = end.next_multiple_of(alignment.max(4)) + size.max(4);
        if end > u16::MAX.into() {
            return Err(unsupported("a method whose arguments take more than 64 KiB"));
        }
    }
    let (result_size, _) = result.map_or(Ok((0, 0)), |ty| loader.extent(ty))?;
    Ok((offsets, end.max(ARGUMENTS + result_size).next_multiple_of(8)))
}

impl Lowering<'_> {
    pub(super) fn method_of(&self, token: u32) -> Result<&'static Method> {
        self.loader.method_of_token(self.method.module, token, self.method.generics())
    }

    pub(super) fn call_token(&mut self, token: u32, is_virtual: bool) -> Result<()> {
        if let Some((array, name)) = self.array_member(token)? {
            return self.array_access(array, name);
        }
        let method = self.method_of(token)?;
        match self.constrained.take() {
            Some(ty) => self.call_constrained(ty, method),
            None => self.call(method, is_virtual),
        }
    }

    /// The receiver is a reference to a variable of the type, whether that is a class or a struct (III.2.1).
    fn call_constrained(&mut self, mut ty: Ty, method: &'static Method) -> Result<()> {
        let signature = self.loader.signature(method)?;
        if !signature.has_this {
            return Err(unsupported("static members of interfaces"));
        }
        let depth = self.stack.len().checked_sub(signature.parameters.len() + 1).ok_or_else(mismatch)?;
        if method.name == "GetHashCode" && method.owner.is_system("Object") {
            // A dictionary whose keys are enums should make no garbage.
            ty = self.loader.underlying(ty)?.unwrap_or(ty);
        }
        if self.loader.is_value(ty)? {
            let target = if method.is_virtual() { self.loader.implementation(ty, method)? } else { method };
            if target.owner == ty {
                return self.call(target, false);
            }
        } else if let Class::Reference(actual) = self.stack[depth].class {
            // After `readonly.`, the element may be of a derived class.
            ty = if self.loader.is_value(actual)? { ty } else { actual };
        }
        self.dereference(self.stack[depth], ty)?;
        self.box_value(ty, false)?;
        self.stack[depth] = self.pop()?;
        self.call(method, true)
    }

    pub(super) fn pop_arguments(&mut self, parameters: &[Ty]) -> Result<Vec<Value>> {
        let mut values =
            parameters.iter().rev().map(|&ty| self.pop_as(self.class_of(ty)?)).collect::<Result<Vec<_>>>()?;
        values.reverse();
        Ok(values)
    }

    /// Nothing that can allocate or throw may come between this and the call.
    pub(super) fn pass_arguments(&mut self, method: &'static Method, values: &[Value]) -> Result<()> {
        let offsets = argument_offsets(self.loader, method)?;
        self.pass_at(offsets, values)
    }

    pub(super) fn pass_at(&mut self, (offsets, end): (Vec<(Ty, u32)>, u32), values: &[Value]) -> Result<()> {
        self.largest_call = self.largest_call.max(end);
        offsets
            .into_iter()
            .zip(values)
            .try_for_each(|((ty, offset), &value)| self.pass(ty, Address(Base::Callee, offset), value))
    }

    pub(super) fn does_nothing(&self, method: &Method) -> bool {
        method.name == ".ctor" && method.owner.is_system("Object")
    }

    pub(super) fn call(&mut self, method: &'static Method, is_virtual: bool) -> Result<()> {
        if method.module.is_core() && self.intrinsic(method)? {
            return Ok(());
        }
        let signature = self.loader.signature(method)?;
        let arguments = self.pop_arguments(&self.loader.parameters(method)?)?;
        let mut call = Op::Call { method };
        if signature.has_this && !self.loader.is_value(method.owner)? {
            let object = self.not_null(arguments[0])?;
            if is_virtual && method.is_virtual() && !method.is_final() && !method.owner.is_sealed() {
                let to = self.scratch(POINTER)?;
                self.emit(Op::Lookup { to, object, method });
                call = Op::CallIndirect { method: to };
            } else {
                require(!method.is_abstract(), "an abstract method is called")?;
            }
        }
        if !self.does_nothing(method) {
            self.pass_arguments(method, &arguments)?;
            self.emit(call);
        }
        signature.result.map_or(Ok(()), |ty| self.load(ty, Address(Base::Callee, ARGUMENTS)))
    }
}
