//! Replaces virtual registers with their homes, and adds the code that makes and leaves the frame.
//!
//! From the stack pointer up, a frame has the arguments of calls, the slots, the saved registers and the locals.

use alloc::vec::Vec;
use core::iter;

use super::allocate::{Allocation, Home};
use crate::abi::{AT, F0, FLOAT_SPARES, GENERAL_CALLEE_SAVED, GENERAL_SPARES, RA, SP, STACK_ALIGNMENT, T8, ZERO};
use crate::mips::{Instruction, Opcode, split};
use crate::node::{Area, Body, Kind, Node};

pub fn build_frame(body: &mut Body, allocation: &Allocation, saves_all_registers: bool) {
    let calls = body.nodes.iter().any(|node| matches!(node.kind, Kind::Call { .. }));
    let wanted = if saves_all_registers { GENERAL_CALLEE_SAVED } else { 0 };
    let saved = (allocation.used | wanted) & body.cpu.callee_saved() | u64::from(calls) << RA;
    let word_size = body.cpu.word_size();
    let slots = body.outgoing_size.next_multiple_of(word_size);
    let locals = (slots + (allocation.slot_count + saved.count_ones()) * word_size).next_multiple_of(8);
    let size = (locals + body.locals_size).next_multiple_of(STACK_ALIGNMENT);

    let nodes = Vec::with_capacity(body.nodes.len() + 8);
    let mut frame = Frame { body, allocation, saved, slots, locals, size, nodes, origin: 0, exit: None };
    frame.enter();
    for (node, &occupied) in body.nodes.iter().zip(&allocation.occupied) {
        frame.origin = node.origin;
        frame.rewrite(*node, occupied);
    }
    body.nodes = frame.nodes;
    body.label_count += 1;
}

struct Frame<'a> {
    body: &'a Body,
    allocation: &'a Allocation,
    saved: u64,
    slots: u32,
    locals: u32,
    size: u32,
    nodes: Vec<Node>,
    origin: u32,
    /// The label of the first return's code, which the others share.
    exit: Option<i32>,
}

impl Frame<'_> {
    fn push(&mut self, kind: Kind, instruction: Instruction) {
        self.nodes.push(Node { kind, instruction, origin: self.origin });
    }

    /// Adds an instruction that takes an offset from the stack pointer. A large offset overwrites `spare`.
    fn on_stack(&mut self, opcode: Opcode, to: u32, value: u32, offset: i32, spare: u32) {
        let (high, low) = split(offset);
        if high != 0 {
            self.push(Kind::Plain, Instruction::new(Opcode::Lui, spare, ZERO, ZERO, high));
            self.push(Kind::Plain, Instruction::new(Opcode::Addu, spare, spare, SP, 0));
        }
        self.push(Kind::Plain, Instruction::new(opcode, to, if high == 0 { SP } else { spare }, value, low));
    }

    /// The instructions that load and store a whole register, and a slot's offset.
    fn slot_access(&self, register: u32, slot: u32) -> (Opcode, Opcode, i32) {
        let word_size = self.body.cpu.word_size();
        let offset = (self.slots + slot * word_size) as i32;
        match (register, word_size) {
            (F0.., _) => (Opcode::Lwc1, Opcode::Swc1, offset),
            (_, 8) => (Opcode::Ld, Opcode::Sd, offset),
            _ => (Opcode::Lw, Opcode::Sw, offset),
        }
    }

    fn load(&mut self, register: u32, slot: u32, spare: u32) {
        let (opcode, _, offset) = self.slot_access(register, slot);
        self.on_stack(opcode, register, ZERO, offset, spare);
    }

    fn store(&mut self, register: u32, slot: u32) {
        let (_, opcode, offset) = self.slot_access(register, slot);
        self.on_stack(opcode, ZERO, register, offset, T8);
    }

    /// Each saved register with its slot. The return address comes before the other general ones, for an early load.
    fn saves(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        let mut rest = self.saved;
        let registers = iter::from_fn(move || rest.checked_ilog2().inspect(|register| rest ^= 1 << register));
        registers.zip(self.allocation.slot_count..)
    }

    fn enter(&mut self) {
        if self.size != 0 {
            self.on_stack(Opcode::Addiu, SP, ZERO, -(self.size as i32), AT);
        }
        self.saves().for_each(|(register, slot)| self.store(register, slot));
    }

    fn leave(&mut self, node: Node) {
        if self.size != 0 {
            if let Some(exit) = self.exit {
                return self.push(Kind::Branch { live: u64::MAX }, Instruction::new(Opcode::B, ZERO, ZERO, ZERO, exit));
            }
            let exit = *self.exit.insert(self.body.label_count as i32);
            self.push(Kind::Label, Instruction { immediate: exit, ..Instruction::NOP });
            self.saves().for_each(|(register, slot)| self.load(register, slot, AT));
            self.on_stack(Opcode::Addiu, SP, ZERO, self.size as i32, AT);
        }
        self.nodes.push(node);
    }

    fn home(&self, register: u32) -> Home {
        self.allocation.homes[register as usize]
    }

    /// The register that holds this one for an instruction: its home, or else one of the two spares.
    fn holder(&self, register: u32, spare: usize) -> u32 {
        match self.home(register) {
            Home::Register(home) => home,
            Home::Slot(_) if self.body.is_float(register) => FLOAT_SPARES[spare],
            Home::Slot(_) => GENERAL_SPARES[spare],
            Home::Nowhere => unreachable!("a register that a node names is live somewhere"),
        }
    }

    fn fetch(&mut self, register: u32, spare: usize) -> u32 {
        let holder = self.holder(register, spare);
        if let Home::Slot(slot) = self.home(register) {
            self.load(holder, slot, GENERAL_SPARES[spare]);
        }
        holder
    }

    fn rewrite(&mut self, node: Node, occupied: u64) {
        let old = node.instruction;
        match (node.kind, self.home(old.to), self.home(old.a)) {
            (Kind::Empty, ..) => return,
            (Kind::Return { .. }, ..) => return self.leave(node),
            (Kind::Move, to, from) if to == from => return,
            (Kind::Move, Home::Register(to), Home::Slot(from)) => return self.load(to, from, AT),
            (Kind::Move, Home::Slot(to), _) => {
                let from = self.fetch(old.a, 0);
                return self.store(from, to);
            }
            _ => {}
        }
        let new = Instruction { a: self.fetch(old.a, 0), b: self.fetch(old.b, 1), to: self.holder(old.to, 0), ..old };
        match node.kind {
            Kind::Frame(area) => {
                let start = if area == Area::Locals { self.locals } else { self.size };
                self.on_stack(new.opcode, new.to, new.b, new.immediate.wrapping_add_unsigned(start), AT);
            }
            Kind::Branch { .. } => self.push(Kind::Branch { live: occupied | 1 << SP | 1 << RA }, new),
            Kind::Move => self.push(Kind::Plain, new),
            kind => self.push(kind, new),
        }
        if let Home::Slot(slot) = self.home(old.to) {
            self.store(new.to, slot);
        }
    }
}
