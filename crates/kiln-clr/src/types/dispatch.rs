//! Which method a virtual call reaches (II.10.3, II.12.2).
//!
//! Each method that is called virtually gets a number, and each type remembers its targets by those numbers. So
//! calls through classes and interfaces, and of generic methods, cost the same, and no unused method is loaded.

use super::{Definition, Generics, Loader, Method, Ty};
use crate::error::{Error, Result, require};
use crate::metadata::{METHOD_LIST, Table};
use alloc::format;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};

#[derive(Default)]
pub struct Targets {
    table: RefCell<Vec<Option<&'static Method>>>,
    /// The table's address and length, for compiled code.
    pub start: Cell<usize>,
    pub count: Cell<u32>,
}

impl Loader {
    pub fn selector(&self, method: &Method) -> u32 {
        *method.selector.get_or_init(|| self.members.selectors.replace(self.members.selectors.get() + 1))
    }

    /// The method to call, with the object as its `this`.
    pub fn dispatch(&self, receiver: Ty, declared: &'static Method) -> Result<&'static Method> {
        let (targets, selector) = (&receiver.targets, self.selector(declared) as usize);
        if let Some(&Some(target)) = targets.table.borrow().get(selector) {
            return Ok(target);
        }
        let target = self.on_object(self.implementation(receiver, declared)?)?;
        let mut table = targets.table.borrow_mut();
        if table.len() <= selector {
            table.resize(selector + 1, None);
        }
        table[selector] = Some(target);
        targets.start.set(table.as_ptr() as usize);
        targets.count.set(table.len() as u32);
        Ok(target)
    }

    pub fn implementation(&self, receiver: Ty, declared: &'static Method) -> Result<&'static Method> {
        let receiver = self.vector_interfaces(receiver, declared.owner)?.unwrap_or(receiver);
        let mut slot = self.specialize(declared, &[])?;
        if declared.owner.is_interface() {
            let missing = || Error::Missing(format!("an implementation of {declared} in {receiver}"));
            slot = self.interface_slot(receiver, slot)?.ok_or_else(missing)?;
        }
        let target = self.specialize(self.last_override(receiver, slot)?, &declared.arguments)?;
        // The caller lays out the arguments for the declared method.
        let (given, taken) = (self.signature(declared)?, self.signature(target)?);
        require(self.can_stand_for(taken, given)?, "a method overrides one that has another signature")?;
        Ok(target)
    }

    /// Whether a method can take the calls that were made for another signature.
    pub fn can_stand_for(&self, taken: &super::Signature, given: &super::Signature) -> Result<bool> {
        let mut agree = taken.has_this == given.has_this
            && taken.parameters.len() == given.parameters.len()
            && taken.result.is_some() == given.result.is_some();
        for (&from, &to) in given.parameters.iter().zip(&taken.parameters).chain(taken.result.iter().zip(&given.result))
        {
            agree &= from == to || !self.is_value(from)? && self.elements_agree(from, to)?;
        }
        Ok(agree)
    }

    fn interface_slot(&self, receiver: Ty, declared: &'static Method) -> Result<Option<&'static Method>> {
        for class in self.ancestry(receiver)? {
            let interfaces = self.interfaces(class)?;
            let exact = interfaces.iter().filter(|&&interface| interface == declared.owner);
            for &interface in exact.chain(interfaces) {
                if !self.is_variant(interface, declared.owner)? {
                    continue;
                }
                let mut same = self.methods_named(interface, declared.name)?.into_iter();
                let Some(wanted) = same.find(|method| method.row == declared.row) else { continue };
                for ancestor in self.ancestry(class)? {
                    let explicit = self.explicit_override(ancestor, wanted)?;
                    if let Some(found) = explicit.or(self.matching(ancestor, wanted)?) {
                        return Ok(Some(found));
                    }
                }
                // The method has a default body.
                return Ok(Some(wanted).filter(|wanted| !wanted.is_abstract()));
            }
        }
        Ok(None)
    }

    fn last_override(&self, receiver: Ty, slot: &'static Method) -> Result<&'static Method> {
        if slot.owner.is_interface() {
            return Ok(slot);
        }
        let below: Vec<_> = self.ancestry(receiver)?.take_while(|&class| class != slot.owner).collect();
        let (mut current, mut is_hidden) = (slot, false);
        for class in below.into_iter().rev() {
            if let Some(explicit) = self.explicit_override(class, slot)? {
                (current, is_hidden) = (explicit, false);
            } else if let Some(matching) = self.matching(class, current)? {
                is_hidden |= matching.starts_new_slot();
                current = if is_hidden { current } else { matching };
            }
        }
        Ok(current)
    }

    /// A virtual method of this very class with the same name and signature.
    fn matching(&self, class: Ty, wanted: &'static Method) -> Result<Option<&'static Method>> {
        let signature = |method: &Method| {
            self.read_signature(method.module, method.blob, Generics::OfType(method.owner.arguments()))
        };
        let (candidates, wanted) = (self.methods_named(class, wanted.name)?, signature(wanted)?);
        Ok(candidates.into_iter().find(|method| method.is_virtual() && signature(method).as_ref() == Ok(&wanted)))
    }

    fn explicit_override(&self, class: Ty, wanted: &'static Method) -> Result<Option<&'static Method>> {
        let Some(Definition { module, row }) = class.definition() else { return Ok(None) };
        let (metadata, generics) = (&module.metadata, Generics::Closed(class.arguments(), &[]));
        for entry in metadata.rows_with(Table::MethodImpl, 0, row) {
            let [_, body, declaration] = metadata.row(Table::MethodImpl, entry)?;
            let overridden = match Table::of_token(declaration) {
                // What it overrides may be missing, so other names are not looked up.
                (Some(Table::MemberRef), row)
                    if !metadata.has_name(metadata.row::<2>(Table::MemberRef, row)?[1], wanted.name) =>
                {
                    continue;
                }
                _ => self.method_of_token(module, declaration, generics)?,
            };
            if overridden == wanted {
                let body = self.method_of_token(module, body, generics)?;
                let is_own = body.module == module && metadata.owner(METHOD_LIST, body.row) == row;
                require(is_own, "a type overrides a method with one of another type")?;
                return Ok(self.methods_named(class, body.name)?.into_iter().find(|method| method.row == body.row));
            }
        }
        Ok(None)
    }
}
