//! Removes what a simple client leaves behind: dead code, needless jumps and copies.

use alloc::vec;
use alloc::vec::Vec;

use super::flow;
use crate::ErrorKind;
use crate::abi::ZERO;
use crate::node::{Body, Kind, Node, is_virtual};

pub fn simplify(body: &mut Body) -> Result<(), ErrorKind> {
    remove_unreachable(body)?;
    shorten_jumps(body);
    remove_unused_labels(body);
    let mut reads = vec![0u32; body.register_count()];
    for node in &body.nodes {
        reads[node.instruction.a as usize] += 1;
        reads[node.instruction.b as usize] += 1;
    }
    propagate_copies(&mut body.nodes, &mut reads);
    remove_unread(&mut body.nodes, &mut reads);
    body.compact();
    Ok(())
}

fn remove_unreachable(body: &mut Body) -> Result<(), ErrorKind> {
    let is_reached = flow::search(body).is_reached;
    if is_reached[body.nodes.len()] {
        return Err(ErrorKind::NoReturn);
    }
    let mut is_reached = is_reached.into_iter();
    body.nodes.retain(|_| is_reached.next() == Some(true));
    Ok(())
}

/// Removes a branch to the next instruction, and joins a branch over a jump with that jump.
fn shorten_jumps(body: &mut Body) {
    let starts_with_label = |nodes: &[Node], label| {
        nodes.iter().take_while(|node| node.kind == Kind::Label).any(|node| node.target() == label)
    };
    for position in 0..body.nodes.len() {
        let [branch @ Node { kind: Kind::Branch { .. }, .. }, rest @ ..] = &mut body.nodes[position..] else {
            continue;
        };
        if starts_with_label(rest, branch.target()) {
            branch.remove();
        } else if let ([jump, rest @ ..], Some(opposite)) = (rest, branch.instruction.opcode.opposite())
            && jump.is_jump()
            && starts_with_label(rest, branch.target())
        {
            (branch.instruction.opcode, branch.instruction.immediate) = (opposite, jump.instruction.immediate);
            jump.remove();
        }
    }
}

/// Each label ends what is known about copies, and stops the search for a delay slot's instruction.
fn remove_unused_labels(body: &mut Body) {
    let mut is_used = vec![false; body.label_count as usize];
    body.nodes.iter().flat_map(|node| body.targets(node)).for_each(|label| is_used[label] = true);
    body.nodes.iter_mut().filter(|node| node.kind == Kind::Label && !is_used[node.target()]).for_each(Node::remove);
}

/// Reads an original in place of its copy, up to the next label or call.
fn propagate_copies(nodes: &mut [Node], reads: &mut [u32]) {
    #[derive(Clone, Copy)]
    struct Write {
        position: usize,
        original: Option<u32>,
    }
    let mut last_writes: Vec<Write> = vec![Write { position: 0, original: None }; reads.len()];
    let mut barrier = 0;
    for (position, Node { kind, instruction, .. }) in nodes.iter_mut().enumerate() {
        for source in [&mut instruction.a, &mut instruction.b] {
            if let Write { position: copied, original: Some(original) } = last_writes[*source as usize]
                && copied > barrier
                && last_writes[original as usize].position < copied
            {
                reads[*source as usize] -= 1;
                reads[original as usize] += 1;
                *source = original;
            }
        }
        if matches!(kind, Kind::Label | Kind::Call { .. }) {
            barrier = position;
        } else if is_virtual(instruction.to) {
            // An original that was made for this copy does better to share its register.
            let is_shared = |from: usize| reads[from] > 1 || last_writes[from].position < barrier;
            let lives_on = |&from: &u32| from == ZERO || is_virtual(from) && is_shared(from as usize);
            let original = (*kind == Kind::Move).then_some(instruction.a).filter(lives_on);
            last_writes[instruction.to as usize] = Write { position, original };
        }
    }
}

fn remove_unread(nodes: &mut [Node], reads: &mut [u32]) {
    for node in nodes.iter_mut().rev() {
        if reads[node.instruction.to as usize] == 0 && node.is_pure() {
            reads[node.instruction.a as usize] -= 1;
            reads[node.instruction.b as usize] -= 1;
            node.remove();
        }
    }
}
