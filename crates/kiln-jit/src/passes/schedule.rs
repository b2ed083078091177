//! Gives each branch its delay slot, and keeps each CPU's rules about the order of instructions.

use alloc::vec;
use alloc::vec::Vec;

use crate::Cpu;
use crate::abi::{F0, RA, ZERO};
use crate::mips::{Effect, Instruction, Opcode};
use crate::node::{Body, Kind, Node};

// No code names the kernel's two registers or `$gp`, so their bits stand for the machine's other state.
const MEMORY: u64 = 1 << 26;
const HI_LO: u64 = 1 << 27;
const CONDITION: u64 = 1 << 28;

/// How far before a branch its slot's instruction is looked for.
const WINDOW: usize = 6;
/// The R5900 may leave a loop of up to this many instructions early, unless its delay slot is a `nop`.
const SHORT_LOOP: usize = 6;

#[derive(Clone, Copy)]
struct Touches {
    reads: u64,
    writes: u64,
}

impl Touches {
    fn of(instruction: &Instruction) -> Self {
        let (reads, writes) = match instruction.opcode.format().effect {
            Effect::None => (0, 0),
            // Loads keep their order too, for the sake of devices.
            Effect::Memory => (MEMORY, MEMORY),
            Effect::WritesHiLo => (0, HI_LO),
            Effect::ReadsHiLo => (HI_LO, 0),
            Effect::WritesCondition => (0, CONDITION),
            Effect::ReadsCondition => (CONDITION, 0),
            Effect::Links => (0, 1 << RA),
        };
        Self {
            reads: (reads | 1 << instruction.a | 1 << instruction.b) & !(1 << ZERO),
            writes: (writes | 1 << instruction.to) & !(1 << ZERO),
        }
    }

    fn conflicts_with(self, other: Self) -> bool {
        self.writes & (other.reads | other.writes) != 0 || self.reads & other.writes != 0
    }
}

/// As in MIPS II, the Allegrex's next instruction cannot use what comes from or goes to the FPU's side.
fn has_late_result(cpu: Cpu, node: &Node) -> bool {
    let opcode = node.instruction.opcode;
    cpu == Cpu::Allegrex
        && (matches!(opcode, Opcode::Mfc1 | Opcode::Mtc1) || opcode.format().effect == Effect::WritesCondition)
}

/// Afterwards, the node after each one that has a delay slot is that slot.
pub fn schedule(body: &mut Body) {
    body.nodes = fill_delay_slots(body);
    if body.nodes.iter().any(|node| has_late_result(body.cpu, node)) {
        body.nodes = wait_for_late_results(body);
    }
}

fn fill_delay_slots(body: &Body) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::with_capacity(body.nodes.len() * 5 / 4);
    // For each label so far, how many instructions come before it.
    let mut label_places = vec![None; body.label_count as usize];
    let (mut label_count, mut movable_from) = (0, 0);
    let mut rest = body.nodes.iter().peekable();
    while let Some(&node) = rest.next() {
        let place = nodes.len() - label_count;
        if node.has_delay_slot() {
            let is_conditional = node.instruction.opcode.opposite().is_some();
            let closes_short_loop = body.cpu == Cpu::R5900
                && is_conditional
                && label_places[node.target()].is_some_and(|start: usize| place - start < SHORT_LOOP);
            let slot = match node.kind {
                _ if closes_short_loop => None,
                _ if let Some(index) = find_earlier(body.cpu, &nodes[movable_from..], &node) => {
                    Some(nodes.remove(movable_from + index))
                }
                Kind::Branch { live } if is_conditional => rest.next_if(|next| is_harmless(next, live)).copied(),
                _ => None,
            };
            nodes.extend([node, slot.unwrap_or(Node::plain(Instruction::NOP, node.origin))]);
        } else {
            if node.kind == Kind::Label {
                label_places[node.target()] = Some(place);
                label_count += 1;
            }
            nodes.push(node);
        }
        if !matches!(node.kind, Kind::Plain | Kind::TableHigh | Kind::TableLow) {
            movable_from = nodes.len();
        }
    }
    nodes
}

/// Finds one of the instructions before a branch that can as well run after it.
fn find_earlier(cpu: Cpu, before: &[Node], branch: &Node) -> Option<usize> {
    let mut later = Touches::of(&branch.instruction);
    for (index, node) in before.iter().enumerate().rev().take(WINDOW) {
        let touches = Touches::of(&node.instruction);
        if !touches.conflicts_with(later) && !has_late_result(cpu, node) {
            return Some(index);
        }
        later = Touches { reads: later.reads | touches.reads, writes: later.writes | touches.writes };
    }
    None
}

/// Whether the instruction after a branch may run even when the branch is taken.
fn is_harmless(node: &Node, live: u64) -> bool {
    let Touches { reads, writes } = Touches::of(&node.instruction);
    let may_trap_or_linger = MEMORY | HI_LO | CONDITION | u64::MAX << F0;
    node.kind == Kind::Plain && writes & live == 0 && (reads | writes) & may_trap_or_linger == 0
}

fn wait_for_late_results(body: &Body) -> Vec<Node> {
    let mut nodes = Vec::with_capacity(body.nodes.len() * 5 / 4);
    for (position, node) in body.nodes.iter().enumerate() {
        nodes.push(*node);
        if has_late_result(body.cpu, node)
            && let Some(next) = body.nodes[position + 1..].iter().find(|next| next.kind != Kind::Label)
            && let next = Touches::of(&next.instruction)
            && Touches::of(&node.instruction).writes & (next.reads | next.writes) != 0
        {
            nodes.push(Node::plain(Instruction::NOP, node.origin));
        }
    }
    nodes
}
