//! Arithmetic, jumps and memory.

use super::address;
use super::translation::Translation;
use crate::ir::{ARGUMENTS, Address, Base, Binary, Cond, Kind, Op, Slot, Width};
use crate::machine::Fault;
use alloc::vec::Vec;
use kiln_jit::{Conversion, Operand};

/// A longer copy is left to the runtime.
const MOST_MOVES: u32 = 16;

fn pointers(addresses: &[Address]) -> Vec<Slot> {
    addresses.iter().filter_map(|address| if let Base::Slot(slot) = address.0 { Some(slot) } else { None }).collect()
}

/// How to move so many bytes piece by piece.
fn pieces(size: u32, alignment: u8) -> Option<(Width, impl Iterator<Item = u32>)> {
    let width = [Width::I32, Width::U16, Width::U8].into_iter().find(|width| width.size() <= alignment.into())?;
    (size / width.size() <= MOST_MOVES).then(|| (width, (0..size).step_by(width.size() as usize)))
}

impl Translation<'_, '_> {
    pub fn operation(&mut self, op: &'static Op) {
        match *op {
            Op::Constant { kind, to, bits } => self.set_to(to, Operand::Constant(kind, bits)),
            Op::Function { to, method } => self.set_to(to, address(method)),
            Op::Move { kind, to, from } => {
                let from = self.get(from);
                self.set(to, kind, |f, to| f.mov(to, from));
            }
            Op::Unary { kind, operator, to, from } => {
                let from = self.get(from);
                self.set(to, kind, |f, to| f.unary(operator, to, from));
            }
            Op::Binary { kind, operator: Binary::Rem, to, left, right } if kind.is_float() => {
                self.perform(op, &[left, right], Some((to, kind)))
            }
            Op::Binary { kind, operator, to, left, right } => {
                let (left, right) = (self.get(left), self.get(right));
                if !kind.is_float() && matches!(operator, Binary::Div | Binary::DivU | Binary::Rem | Binary::RemU) {
                    self.check_division(matches!(operator, Binary::Div | Binary::Rem), left, right);
                }
                self.set(to, kind, |f, to| f.binary(operator, to, left, right));
            }
            Op::Checked { kind, to, left, right, .. } => self.perform(op, &[left, right], Some((to, kind))),
            Op::Convert { from_kind, kind, is_unsigned, to, from } => {
                let (mut from, mut how) =
                    (self.get(from), if is_unsigned { Conversion::Unsigned } else { Conversion::Signed });
                if from_kind.is_float() && is_unsigned && kind == Kind::I32 {
                    // As in the interpreter, what does not fit wraps.
                    let wide = self.f.register(Kind::I64);
                    self.f.convert(Conversion::Signed, wide, from);
                    (from, how) = (wide.into(), Conversion::Signed);
                }
                self.set(to, kind, |f, to| f.convert(how, to, from));
            }
            Op::Compare { cond, to, left, right, .. } => {
                let (left, right) = (self.get(left), self.get(right));
                self.set(to, Kind::I32, |f, to| f.compare(cond, to, left, right));
            }

            Op::Jump { target } => self.f.jump(self.scope.label(target)),
            Op::Branch { cond, left, right, target, .. } => {
                self.f.branch(cond, self.get(left), self.get(right), self.scope.label(target));
            }
            Op::Switch { index, table } => {
                let labels: Vec<_> =
                    self.scope.body.tables[table as usize].iter().map(|&target| self.scope.label(target)).collect();
                let after = self.f.label();
                self.f.jump_table(self.get(index), &labels, after);
                self.f.bind(after);
            }
            Op::Return => match self.scope.exit {
                Some((after, _)) => self.f.jump(after),
                None => self.f.ret(Some(0.into())),
            },

            Op::Load { width, to, address } => {
                match self.result.take().filter(|_| address == Address(Base::Callee, ARGUMENTS)) {
                    Some(result) => self.set_to(to, result.into()),
                    None => {
                        let address = self.resolve(address);
                        self.set(to, width.ty(), |f, to| f.load(width, to, address));
                    }
                }
            }
            Op::Store { width, address: Address(Base::Callee, offset), from } => {
                self.arguments.push((offset, width, self.get(from)))
            }
            Op::Store { width, address, from } => self.f.store(width, self.resolve(address), self.get(from)),
            Op::Result { from, .. } => match self.scope.exit {
                Some((_, Some(result))) => self.f.mov(result, self.get(from)),
                _ => self.f.store(
                    self.get(from).ty().into(),
                    self.resolve(Address(Base::Frame, ARGUMENTS)),
                    self.get(from),
                ),
            },
            Op::AddressOf { to, address } => {
                let address = self.resolve(address);
                self.set(to, Kind::POINTER, |f, to| f.address_of(to, address));
            }
            Op::Copy { to, from, size, alignment } => match pieces(size, alignment) {
                Some((width, offsets)) => offsets.for_each(|offset| {
                    let piece = self.f.scratch(Kind::I32);
                    self.f.load(width, piece, self.resolve(from.plus(offset)));
                    self.f.store(width, self.resolve(to.plus(offset)), piece);
                }),
                None => self.perform(op, &pointers(&[to, from]), None),
            },
            Op::Zero { to, size, alignment } => match pieces(size, alignment) {
                Some((width, offsets)) => {
                    offsets.for_each(|offset| self.f.store(width, self.resolve(to.plus(offset)), 0))
                }
                None => self.perform(op, &pointers(&[to]), None),
            },
            Op::Element { to, vector, index, size } => self.element(to, self.get(vector), self.get(index), size),

            Op::CheckNull { object } => self.fault_if(Cond::Eq, self.get(object), 0.into(), Fault::NullReference),
            Op::CheckIndex { index, limit, .. } => {
                self.fault_if(Cond::GeU, self.get(index), self.get(limit), Fault::IndexOutOfRange)
            }
            Op::CheckCast { object, ty } | Op::CheckBox { object, ty } => self.test_type(op, object, ty, None),
            Op::As { to, object, ty } => self.test_type(op, object, ty, Some(to)),
            Op::CheckStore { array, object } => self.check_store(op, array, object),
            Op::CheckRange { value: operand, .. }
            | Op::CheckElements { array: operand, .. }
            | Op::Throw { exception: operand, .. }
            | Op::EndFilter { verdict: operand } => self.perform(op, &[operand], None),
            Op::Resume { .. } => self.perform(op, &[], None),

            Op::New { to, ty } => self.allocate(op, to, ty),
            Op::NewVector { to, length, .. } => self.perform(op, &[length], Some((to, Kind::POINTER))),
            Op::Initialize { ty } => self.initialize(op, ty),
            Op::Lookup { to, object, method } => self.look_up(op, to, object, method),
            Op::Call { method } => self.call(method),
            Op::CallIndirect { method } => self.call_through(self.get(method), None),
        }
    }

    pub fn perform(&mut self, op: &'static Op, operands: &[Slot], result: Option<(Slot, Kind)>) {
        let result = result.map(|(slot, kind)| (slot, self.f.register(kind)));
        self.performance(op, operands, result.map(|(_, register)| register))(self);
        result.into_iter().for_each(|(slot, register)| self.set_to(slot, register.into()));
    }

    fn check_division(&mut self, is_signed: bool, left: Operand, right: Operand) {
        let kind = left.ty();
        let all_ones = u64::MAX >> (64 - 8 * kind.size());
        let may_be = |bits| !matches!(right, Operand::Constant(_, known) if known & all_ones != bits);
        if may_be(0) {
            self.fault_if(Cond::Eq, right, Operand::Constant(kind, 0), Fault::DivideByZero);
        }
        if is_signed && may_be(all_ones) {
            let fits = self.f.label();
            self.f.branch(Cond::Ne, right, Operand::Constant(kind, all_ones), fits);
            self.fault_if(Cond::Eq, left, Operand::Constant(kind, all_ones / 2 + 1), Fault::Overflow);
            self.f.bind(fits);
        }
    }
}
