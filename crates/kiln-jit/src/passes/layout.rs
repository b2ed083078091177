//! Gives each instruction its offset, and each branch a form that reaches its label.
//!
//! A far branch is the opposite branch around a jump through `$at`, which holds nothing between operations.

use alloc::vec;
use alloc::vec::Vec;

use crate::Code;
use crate::abi::{AT, ZERO};
use crate::code::{Line, Patch};
use crate::mips::{Immediate, Instruction, Opcode};
use crate::node::{Body, Kind, Node};

/// The bytes of `lui`, `addiu`, `jr` and `nop`.
const FAR_JUMP_SIZE: i32 = 16;

pub fn lay_out(body: &Body) -> Code {
    let mut layout = Layout {
        nodes: &body.nodes,
        is_far: vec![false; body.nodes.len()],
        offsets: vec![0; body.nodes.len()],
        labels: vec![0; body.label_count as usize],
    };
    // Making one branch far can put another out of reach.
    let size = loop {
        let size = layout.measure();
        if !layout.lengthen_branches() {
            break size;
        }
    };

    let (mut table_words, mut table_offsets) = (Vec::new(), vec![0; body.tables.len()]);
    for node in body.nodes.iter().filter(|node| node.kind == Kind::TableJump) {
        table_offsets[node.target()] = size + 4 * table_words.len() as i32;
        table_words.extend(body.targets(node).map(|label| layout.labels[label]));
    }
    Code { cpu: body.cpu, lines: layout.lines(&table_offsets), table_words }
}

struct Layout<'a> {
    nodes: &'a [Node],
    is_far: Vec<bool>,
    offsets: Vec<i32>,
    labels: Vec<i32>,
}

impl Layout<'_> {
    /// The offset that a branch goes to.
    fn destination(&self, node: &Node) -> Option<i32> {
        match node.kind {
            Kind::Branch { .. } => Some(self.labels[node.target()]),
            _ => (node.instruction.opcode == Opcode::Bal).then_some(0),
        }
    }

    fn measure(&mut self) -> i32 {
        let mut offset = 0;
        for (position, node) in self.nodes.iter().enumerate() {
            self.offsets[position] = offset;
            match node.kind {
                Kind::Label => self.labels[node.target()] = offset,
                _ if !self.is_far[position] => offset += 4,
                _ => offset += FAR_JUMP_SIZE + if node.instruction.opcode.opposite().is_some() { 4 } else { 0 },
            }
        }
        offset
    }

    fn lengthen_branches(&mut self) -> bool {
        let mut changed = false;
        for (position, node) in self.nodes.iter().enumerate() {
            if let Some(destination) = self.destination(node)
                && !self.is_far[position]
                && Immediate::Relative.encode(destination - self.offsets[position]).is_none()
            {
                (self.is_far[position], changed) = (true, true);
            }
        }
        changed
    }

    fn lines(&self, table_offsets: &[i32]) -> Vec<Line> {
        let mut lines = Vec::with_capacity(self.nodes.len());
        // A far branch's jump, which comes after its delay slot.
        let mut owed = None;
        for (position, node) in self.nodes.iter().enumerate() {
            let with = |immediate| Instruction { immediate, ..node.instruction };
            let mut push = |instruction, patch| lines.push(Line { instruction, patch, origin: node.origin });
            match (node.kind, self.destination(node)) {
                (_, Some(destination)) if self.is_far[position] => {
                    if let Some(opcode) = node.instruction.opcode.opposite() {
                        push(Instruction { opcode, ..with(8 + FAR_JUMP_SIZE) }, Patch::None);
                    }
                    owed = Some((node, destination));
                    continue;
                }
                (_, Some(destination)) => push(with(destination - self.offsets[position]), Patch::None),
                (Kind::Label, _) => {}
                (Kind::TableHigh, _) => push(with(table_offsets[node.target()]), Patch::High),
                (Kind::TableLow, _) => push(with(table_offsets[node.target()]), Patch::Low),
                (Kind::TableJump, _) => push(with(0), Patch::None),
                _ => push(node.instruction, Patch::None),
            }
            if let Some((branch, destination)) = owed.take() {
                lines.extend(far_jump(branch, destination));
            }
        }
        lines
    }
}

fn far_jump(branch: &Node, destination: i32) -> [Line; 4] {
    let jump = if branch.instruction.opcode == Opcode::Bal { Opcode::Jalr } else { Opcode::Jr };
    [
        (Instruction::new(Opcode::Lui, AT, ZERO, ZERO, destination), Patch::High),
        (Instruction::new(Opcode::Addiu, AT, AT, ZERO, destination), Patch::Low),
        (Instruction::new(jump, ZERO, AT, ZERO, 0), Patch::None),
        (Instruction::NOP, Patch::None),
    ]
    .map(|(instruction, patch)| Line { instruction, patch, origin: branch.origin })
}
