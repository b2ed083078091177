//! The form between operations and machine code: machine instructions with any number of registers.

use alloc::vec::Vec;

use crate::mips::{Effect, Instruction, Opcode};
use crate::{Cpu, Reg};

/// Lower numbers are the machine's registers. From here on each `Reg` has two, for the words of a pair.
pub const FIRST_VIRTUAL: u32 = 64;

pub fn is_virtual(register: u32) -> bool {
    register >= FIRST_VIRTUAL
}

impl Reg {
    /// The virtual register that holds it, or its lower word.
    pub(crate) fn low(self) -> u32 {
        FIRST_VIRTUAL + 2 * self.index
    }

    pub(crate) fn high(self) -> u32 {
        self.low() + 1
    }
}

/// The index of the `Reg` that a virtual register is part of.
pub fn owner(register: u32) -> usize {
    ((register - FIRST_VIRTUAL) / 2) as usize
}

/// A part of the stack whose offset is known only after registers are allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Locals,
    Parameters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// No instruction: the function's start, or what a pass has removed.
    Empty,
    Plain,
    /// A copy between registers of one kind.
    Move,
    /// The immediate counts from the start of this area.
    Frame(Area),
    /// The immediate is its number.
    Label,
    /// The immediate is a label. Only `live` registers matter after it, whichever way it goes.
    Branch {
        live: u64,
    },
    /// For these three the immediate is a jump table's number. The first two get the halves of its address.
    TableHigh,
    TableLow,
    TableJump,
    Call {
        arguments: u64,
    },
    Return {
        results: u64,
    },
    Trap,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub kind: Kind,
    pub instruction: Instruction,
    /// How many operations there are up to the one that it comes from, so 0 for the function's entry.
    pub origin: u32,
}

impl Node {
    pub fn plain(instruction: Instruction, origin: u32) -> Self {
        Self { kind: Kind::Plain, instruction, origin }
    }

    /// The number of its label or table.
    pub fn target(&self) -> usize {
        self.instruction.immediate as usize
    }

    pub fn is_jump(&self) -> bool {
        self.instruction.opcode == Opcode::B
    }

    pub fn falls_through(&self) -> bool {
        !self.is_jump() && !matches!(self.kind, Kind::TableJump | Kind::Return { .. } | Kind::Trap)
    }

    pub fn has_delay_slot(&self) -> bool {
        matches!(self.kind, Kind::Branch { .. } | Kind::TableJump | Kind::Call { .. } | Kind::Return { .. })
    }

    /// Whether it matters only for its result. A load through a pointer may fault, or read a device.
    pub fn is_pure(&self) -> bool {
        is_virtual(self.instruction.to)
            && (self.instruction.opcode.format().effect != Effect::Memory || matches!(self.kind, Kind::Frame(_)))
    }

    pub fn remove(&mut self) {
        (self.kind, self.instruction) = (Kind::Empty, Instruction::NOP);
    }
}

/// A function, as the passes see it.
pub struct Body {
    pub cpu: Cpu,
    /// The first is `Empty`, so that every value is live after some node.
    pub nodes: Vec<Node>,
    /// For each `Reg`, the client's and the temporary ones.
    pub is_in_fpu: Vec<bool>,
    pub label_count: u32,
    pub tables: Vec<Vec<u32>>,
    /// The room for the arguments of calls.
    pub outgoing_size: u32,
    pub locals_size: u32,
}

impl Body {
    pub fn register_count(&self) -> usize {
        FIRST_VIRTUAL as usize + 2 * self.is_in_fpu.len()
    }

    pub fn is_float(&self, register: u32) -> bool {
        if is_virtual(register) { self.is_in_fpu[owner(register)] } else { register >= crate::abi::F0 }
    }

    /// The labels that a node may go to.
    pub fn targets<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = usize> + 'a {
        (0..).map_while(move |index| self.target(node, index))
    }

    pub fn target(&self, node: &Node, index: usize) -> Option<usize> {
        match node.kind {
            Kind::Branch { .. } if index == 0 => Some(node.target()),
            Kind::TableJump => self.tables[node.target()].get(index).map(|&label| label as usize),
            _ => None,
        }
    }

    /// Drops the nodes that were removed.
    pub fn compact(&mut self) {
        let mut is_first = true;
        self.nodes.retain(|node| core::mem::take(&mut is_first) || node.kind != Kind::Empty);
    }
}
