//! Making and calling delegates. One that has several methods is a chain, from the last back to the first.

use super::calls::lay_out;
use super::stack::{Class, Value};
use super::{Lowering, mismatch};
use crate::cil::{Access, Variable};
use crate::error::{Result, require, unsupported};
use crate::ir::{ARGUMENTS, Address, Base, Cond, Kind, Op, POINTER, Slot};
use crate::types::{Signature, Ty};
use alloc::collections::BTreeSet;

impl Lowering<'_> {
    pub(super) fn function(&mut self, token: u32, is_virtual: bool) -> Result<()> {
        let method = self.method_of(token)?;
        let has_this = self.loader.signature(method)?.has_this;
        let object = is_virtual.then(|| self.pop_as(Class::Object(method.owner))).transpose()?;
        let object = object.map(|object| self.not_null(object)).transpose()?;
        let to = self.push(Class::Function(method))?;
        self.emit(match object.filter(|_| has_this && method.is_virtual()) {
            Some(object) => {
                // The override suits only this very object.
                let target = self.stack.iter().rev().nth(1).ok_or_else(mismatch)?;
                require(target.place == super::stack::Place::Slot(object), "a delegate gets another object's method")?;
                Op::Lookup { to, object, method }
            }
            None => Op::Function { to, method: if has_this { self.loader.on_object(method)? } else { method } },
        });
        Ok(())
    }

    fn delegate_field(&self, delegate: Slot, name: &str) -> Result<Address> {
        Ok(delegate.at(self.loader.offset_of("System.Delegate", name)?))
    }

    pub(super) fn new_delegate(&mut self, ty: Ty) -> Result<()> {
        let (function, mut target) = (self.pop()?, self.pop_object()?);
        let Class::Function(method) = function.class else { return Err(mismatch()) };
        let given = self.loader.signature(self.loader.method_named(ty, "Invoke")?)?;
        let mut taken = Signature { has_this: true, ..self.loader.signature(method)?.clone() };
        let takes_target = if self.loader.signature(method)?.has_this {
            target = self.coerce(target, Class::Object(method.owner))?;
            self.not_null(target).map(|_| true)?
        } else if taken.parameters.len() > given.parameters.len() {
            // An extension method.
            let class = self.class_of(taken.parameters.remove(0))?;
            self.coerce(target, class).map(|_| true)?
        } else {
            false
        };
        require(self.loader.can_stand_for(&taken, given)?, "a delegate gets a method of another signature")?;

        let delegate = self.allocate(ty)?;
        let (target, function) = (self.slot(target)?, self.slot(function)?);
        let takes_target = self.constant(Kind::I32, takes_target.into())?;
        for (name, kind, from) in
            [("target", POINTER, target), ("method", POINTER, function), ("takesTarget", Kind::I32, takes_target)]
        {
            self.emit(Op::Store { width: kind.into(), address: self.delegate_field(delegate, name)?, from });
        }
        self.push_new(ty, delegate)
    }

    /// The body of `Invoke`.
    pub(super) fn delegate_invocation(&mut self) -> Result<()> {
        let signature = self.loader.signature(self.method)?;
        let is_invoke = self.loader.is_delegate(self.method.owner)? && signature.has_this;
        if !is_invoke || self.loader.method_named(self.method.owner, "Invoke")? != self.method {
            return Err(unsupported("`BeginInvoke` and `EndInvoke`"));
        }
        self.declare_arguments(&BTreeSet::new())?;
        let (is_alone, is_static) = (self.label(), self.label());

        let previous = self.load_own("previous", POINTER, Some(is_alone))?;
        self.forward(signature, Some(previous), Op::Call { method: self.method })?;
        self.bind(is_alone);
        self.load_own("takesTarget", Kind::I32, Some(is_static))?;
        for takes_target in [true, false] {
            let method = self.load_own("method", POINTER, None)?;
            self.emit(Op::CheckNull { object: method });
            let target = takes_target.then(|| self.load_own("target", POINTER, None)).transpose()?;
            self.forward(signature, target, Op::CallIndirect { method })?;
            signature.result.map_or(Ok(()), |ty| self.load(ty, Address(Base::Callee, ARGUMENTS)))?;
            self.ret()?;
            if takes_target {
                self.bind(is_static);
            }
        }
        Ok(())
    }

    /// Loads a field of the delegate that is being invoked, and may jump if it is zero.
    fn load_own(&mut self, name: &str, kind: Kind, if_zero: Option<u32>) -> Result<Slot> {
        let to = self.scratch(kind)?;
        self.emit(Op::Load { width: kind.into(), to, address: self.delegate_field(Slot(ARGUMENTS as u16), name)? });
        if let Some(target) = if_zero {
            let right = self.constant(kind, 0)?;
            self.emit(Op::Branch { kind, cond: Cond::Eq, left: to, right, target });
        }
        Ok(to)
    }

    /// Passes the arguments on, with another `this` or none.
    fn forward(&mut self, signature: &Signature, this: Option<Slot>, call: Op) -> Result<()> {
        let mut parameters = signature.parameters.clone();
        (1..=parameters.len() as u32).try_for_each(|index| self.variable(Access::Load, Variable::Argument(index)))?;
        let mut values = self.pop_arguments(&parameters)?;
        if let Some(this) = this {
            parameters.insert(0, self.method.owner);
            values.insert(0, Value::in_slot(Class::Object(self.method.owner), this));
        }
        self.pass_at(lay_out(self.loader, parameters, signature.result)?, &values)?;
        self.emit(call);
        Ok(())
    }
}
