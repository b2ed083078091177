//! The state of one method's translation: its entry and exits, its labels, and where each slot is.

use super::helpers::{self, FAULTS, Step};
use super::{address, nullness};
use crate::ir::{ARGUMENTS, Address, Base, Binary, Body, Cond, Kind, Op, Slot, Width};
use crate::machine::{Fault, Machine};
use crate::types::Method;
use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use kiln_jit::{Callee, Function, Label, Operand, Reg};

/// With this, the system's stack grows at most three times as fast as that of frames.
const LEAST_FRAME: u32 = 56;
/// What inlined methods may add to the frame.
pub const INLINED_FRAMES: u32 = 512;

/// The method that is compiled, or one that is inlined into it. That has its frame where a call would have put it.
pub struct Scope {
    pub body: &'static Body,
    pub start: u32,
    pub top: u32,
    pub variables: BTreeMap<Slot, Reg>,
    temporaries: BTreeMap<Slot, Operand>,
    labels: BTreeMap<u32, Label>,
    /// Where an inlined method goes on, and the register for its result.
    pub exit: Option<(Label, Option<Reg>)>,
}

type ColdPath = Box<dyn FnOnce(&mut Translation)>;

pub struct Translation<'a, 'b> {
    pub f: Function,
    pub machine: &'a Machine<'b>,
    pub method: &'static Method,
    pub frame: Reg,
    pub scope: Scope,
    /// The outermost method's operation, which is all that clauses and traces know of.
    pub position: u32,
    /// Stores to the callee's frame, which wait to see whether it is inlined.
    pub arguments: Vec<(u32, Width, Operand)>,
    /// Of the inlined method that has just returned.
    pub result: Option<Reg>,
    /// The vector, index and address of the elements that were found since the last label.
    pub elements: Vec<(Operand, Operand, Reg)>,
    pub unwinding: Label,
    fault: (Label, Reg),
    cold_paths: Vec<ColdPath>,
}

impl Scope {
    pub fn new(f: &mut Function, body: &'static Body, start: u32) -> Self {
        let handlers = body.clauses.iter().map(|clause| &clause.handler);
        let targets = body.ops.iter().flat_map(|op| body.targets(op)).chain(handlers);
        Self {
            body,
            start,
            top: start + if start == 0 { body.frame_size.max(LEAST_FRAME) } else { body.frame_size },
            variables: body.variables.iter().map(|&(slot, kind)| (slot, f.register(kind))).collect(),
            temporaries: BTreeMap::new(),
            labels: targets.map(|&target| (target, f.label())).collect(),
            exit: None,
        }
    }

    pub fn label(&self, target: u32) -> Label {
        self.labels[&target]
    }
}

pub fn translate(machine: &Machine, method: &'static Method, body: &'static Body) -> Function {
    let mut f = Function::new(&[Kind::POINTER; 2], Some(Kind::I32));
    let (frame, scope, overflow) = (f.parameter(0), Scope::new(&mut f, body, 0), f.label());
    let (unwinding, fault) = (f.label(), (f.label(), f.register(Kind::I32)));
    let (arguments, elements, cold_paths) = Default::default();
    let mut it = Translation {
        f,
        machine,
        method,
        frame,
        scope,
        position: 0,
        arguments,
        result: None,
        elements,
        unwinding,
        fault,
        cold_paths,
    };
    let highest = machine.stack_limit.saturating_sub((body.stack_needed + LEAST_FRAME + INLINED_FRAMES) as usize);
    it.f.branch(Cond::GtU, frame, highest as u32, overflow);
    it.load_variables(ARGUMENTS..body.locals_start);
    it.operations();
    it.exits(overflow);
    it.f
}

impl Translation<'_, '_> {
    pub fn operations(&mut self) {
        let body = self.scope.body;
        let (needless, mut is_reachable) = (nullness::needless_checks(body), true);
        for (index, op) in (0..).zip(&body.ops) {
            if let Some(&label) = self.scope.labels.get(&index) {
                self.f.bind(label);
                self.elements.clear();
                is_reachable = true;
            }
            if self.scope.exit.is_none() {
                self.position = index;
            }
            if is_reachable && !needless.contains(&index) {
                self.operation(op);
                is_reachable = op.goes_on();
            }
        }
    }

    fn exits(&mut self, overflow: Label) {
        while let Some(path) = self.cold_paths.pop() {
            path(self);
        }
        let (fault, code) = self.fault;
        self.f.bind(fault);
        self.call_helper(helpers::fault as *const (), &[code.into(), self.scope.top.into()]);
        self.f.bind(self.unwinding);
        let (body, out) = (self.scope.body, self.f.label());
        if !body.clauses.is_empty() {
            let clause = self.call_helper(helpers::land as *const (), &[]);
            self.load_variables(0..body.frame_size);
            let handlers: Vec<_> = body.clauses.iter().map(|clause| self.scope.label(clause.handler)).collect();
            self.f.jump_table(clause, &handlers, out);
        }
        self.f.bind(out);
        self.f.ret(Some(1.into()));
        self.f.bind(overflow);
        self.call_helper(helpers::overflow as *const (), &[]);
        self.f.jump(out);
    }

    fn load_variables(&mut self, offsets: core::ops::Range<u32>) {
        for (slot, &variable) in self.scope.variables.iter().filter(|(slot, _)| offsets.contains(&slot.0.into())) {
            self.f.load(variable.ty().into(), variable, self.frame.at(slot.0.into()));
        }
    }

    fn call_helper(&mut self, helper: *const (), arguments: &[Operand]) -> Reg {
        let status = self.f.register(Kind::I32);
        let arguments = [&[self.frame.into(), address(self.machine)], arguments].concat();
        self.f.call(Callee::pointer(helper), &arguments, Some(status));
        status
    }

    /// Code that goes after the method's own.
    pub fn cold(&mut self, path: impl FnOnce(&mut Translation) + 'static) -> Label {
        let label = self.f.label();
        self.cold_paths.push(Box::new(move |it| {
            it.f.bind(label);
            path(it);
        }));
        label
    }

    pub fn fault_if(&mut self, cond: Cond, left: Operand, right: Operand, fault: Fault) {
        let which = FAULTS.iter().position(|&other| other == fault).expect("compiled code detects only these");
        let code = self.position * FAULTS.len() as u32 + which as u32;
        let path = self.cold(move |it| {
            it.f.mov(it.fault.1, code);
            it.f.jump(it.fault.0);
        });
        self.f.branch(cond, left, right, path);
    }

    /// Code that has the runtime do the operation, and load its result. It can be placed later.
    pub fn performance(
        &self,
        op: &'static Op,
        operands: &[Slot],
        result: Option<Reg>,
    ) -> impl FnOnce(&mut Translation) + use<> {
        let Scope { start, top, .. } = self.scope;
        let step: &Step = self.machine.loader.arena.keep(Step { op, position: self.position, start, top });
        let frame = self.frame;
        let home = move |slot: Slot| frame.at((start + u32::from(slot.0)) as i32);
        let operands: Vec<_> = operands.iter().map(|&slot| (home(slot), self.get(slot))).collect();
        let result = result.zip({ *op }.result().map(|&mut slot| home(slot)));
        move |it| {
            operands.into_iter().for_each(|(home, value)| it.f.store(value.ty().into(), home, value));
            let status = it.call_helper(helpers::perform as *const (), &[address(step)]);
            if !op.goes_on() {
                return it.f.jump(it.unwinding);
            }
            it.f.branch(Cond::Ne, status, 0, it.unwinding);
            result.into_iter().for_each(|(result, home)| it.f.load(result.ty().into(), result, home));
        }
    }

    pub fn get(&self, slot: Slot) -> Operand {
        self.scope.variables.get(&slot).map_or_else(|| self.scope.temporaries[&slot], |&variable| variable.into())
    }

    /// Has `make` set a slot, with the last thing that it does.
    pub fn set(&mut self, slot: Slot, kind: Kind, make: impl FnOnce(&mut Function, Reg)) {
        let Some(&variable) = self.scope.variables.get(&slot) else {
            let fresh = self.f.register(kind);
            self.scope.temporaries.insert(slot, fresh.into());
            return make(&mut self.f, fresh);
        };
        make(&mut self.f, variable);
        self.elements.retain(|&(vector, index, _)| ![vector, index].contains(&variable.into()));
        if !self.scope.body.clauses.is_empty() {
            self.f.store(kind.into(), self.frame.at(slot.0.into()), variable);
        }
    }

    /// The value is a constant, or a register that is not set again.
    pub fn set_to(&mut self, slot: Slot, value: Operand) {
        if self.scope.variables.contains_key(&slot) {
            self.set(slot, value.ty(), |f, to| f.mov(to, value));
        } else {
            self.scope.temporaries.insert(slot, value);
        }
    }

    pub fn resolve(&self, Address(base, offset): Address) -> kiln_jit::Address {
        match base {
            Base::Frame => self.frame.at((self.scope.start + offset) as i32),
            Base::Callee => self.frame.at((self.scope.top + offset) as i32),
            Base::Slot(slot) => at(self.get(slot), offset),
        }
    }

    pub fn word(&mut self, pointer: impl Into<Operand>, offset: usize) -> Reg {
        let word = self.f.register(Kind::I32);
        self.f.load(Width::I32, word, at(pointer.into(), offset as u32));
        word
    }

    pub fn computed(&mut self, operator: Binary, left: impl Into<Operand>, right: impl Into<Operand>) -> Reg {
        let result = self.f.register(Kind::I32);
        self.f.binary(operator, result, left, right);
        result
    }
}

pub fn at(pointer: Operand, offset: u32) -> kiln_jit::Address {
    match pointer {
        Operand::Reg(pointer) => pointer.at(offset as i32),
        Operand::Constant(_, pointer) => kiln_jit::Address::Absolute((pointer as u32).wrapping_add(offset)),
    }
}
