//! What has a fixed address, outside the collector's heap: static fields, strings in the code, and `Type` objects.

use super::{Definition, ELEMENTS, Field, LENGTH, Loader, Ty, WORD, cached};
use crate::error::Result;
use crate::metadata::{FIELD_LIST, Table};
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cell::{Ref, RefCell};
use core::ptr;

#[derive(Default)]
pub(super) struct Constants {
    strings: RefCell<BTreeMap<&'static [u16], *mut u8>>,
    statics: RefCell<BTreeMap<(Ty, u32), *mut u8>>,
    roots: RefCell<Vec<*const usize>>,
}

impl Loader {
    fn lasting_object(&self, ty: Ty, size: usize) -> Result<*mut u8> {
        self.layout(ty)?;
        let object = self.arena.zeroed(size);
        // SAFETY: every object has room for its type.
        unsafe { object.cast::<Ty>().write(ty) };
        Ok(object)
    }

    /// Equal texts give the same object.
    pub fn literal(&self, text: &[u16]) -> Result<*mut u8> {
        if let Some(&known) = self.constants.strings.borrow().get(text) {
            return Ok(known);
        }
        let object = self.lasting_object(self.primitive("String")?, ELEMENTS as usize + size_of_val(text) + 2)?;
        // SAFETY: the object has room for the text, and strings never change.
        let kept = unsafe {
            object.add(LENGTH as usize).cast::<u32>().write(text.len() as u32);
            core::slice::from_raw_parts_mut(object.add(ELEMENTS as usize).cast(), text.len())
        };
        kept.copy_from_slice(text);
        self.constants.strings.borrow_mut().insert(kept, object);
        Ok(object)
    }

    /// A `System.Type`, whose one field points back at the type.
    pub fn type_object(&self, ty: Ty) -> Result<*mut u8> {
        let make = || {
            let object = self.lasting_object(self.core("System.Type", &[])?, 2 * WORD as usize)?;
            // SAFETY: it has two words.
            unsafe { object.cast::<Ty>().add(1).write(ty) };
            Ok(object)
        };
        cached(&ty.object, make).copied()
    }

    /// The first value of a static field, where the file holds one.
    pub fn initial_data(&self, field: &Field) -> Result<Option<&'static [u8]>> {
        let metadata = &field.owner.defined()?.module.metadata;
        match metadata.row_with(Table::FieldRva, 1, field.row) {
            Some([address]) if self.references(field.ty)?.is_empty() => {
                metadata.image.at(address)?.take(self.extent(field.ty)?.0).map(Some)
            }
            _ => Ok(None),
        }
    }

    pub fn static_address(&self, field: &Field) -> Result<*mut u8> {
        let key = (field.owner, field.row);
        if let Some(&known) = self.constants.statics.borrow().get(&key) {
            return Ok(known);
        }
        let address = self.arena.zeroed(self.extent(field.ty)?.0 as usize);
        if let Some(data) = self.initial_data(field)? {
            // SAFETY: both are of the field's size.
            unsafe { ptr::copy_nonoverlapping(data.as_ptr(), address, data.len()) };
        }
        let roots = self.references(field.ty)?.iter().map(|&offset| address.wrapping_add(offset as usize));
        self.constants.roots.borrow_mut().extend(roots.map(|root| root.cast_const().cast()));
        self.constants.statics.borrow_mut().insert(key, address);
        Ok(address)
    }

    /// The words of static fields that hold objects.
    pub fn static_roots(&self) -> Ref<'_, Vec<*const usize>> {
        self.constants.roots.borrow()
    }

    /// The names of an enum, with the bits of each.
    pub fn enum_members(&self, ty: Ty) -> Result<Vec<(&'static str, u64)>> {
        let Definition { module, row } = ty.defined()?;
        let (metadata, mut members) = (&module.metadata, Vec::new());
        for row in metadata.members(FIELD_LIST, row) {
            if let Some([_, _, blob]) = metadata.row_with(Table::Constant, 1, Table::Field.token(row)) {
                let bits = metadata.blob(blob)?.0.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
                members.push((metadata.name(metadata.row::<2>(Table::Field, row)?[1])?, bits));
            }
        }
        members.sort_by_key(|&(_, bits)| bits);
        Ok(members)
    }
}
