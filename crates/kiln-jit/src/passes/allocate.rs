//! Gives each virtual register one of the machine's, or a slot in the frame, for its whole life.
//!
//! The most used choose first. A value occupies its register after each node where it is live, and a call occupies
//! all the caller-saved ones, so a value that outlives a call finds only callee-saved ones free.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::flow::{self, Sources};
use crate::abi::{FLOAT_ORDER, GENERAL_ORDER, ZERO};
use crate::node::{Body, FIRST_VIRTUAL, Kind, Node, is_virtual, owner};
use crate::operation::Operation;
use crate::{Error, ErrorKind, Function, Reg};

/// How many nodes a register is left to rest for, if there is a choice.
const RECENT: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Register(u32),
    Slot(u32),
    /// It has not had its turn, or no node names it.
    Nowhere,
}

pub struct Allocation {
    /// For each register. The machine's are their own homes.
    pub homes: Vec<Home>,
    pub slot_count: u32,
    /// The registers that some value was given.
    pub used: u64,
    /// The registers that are occupied after each node.
    pub occupied: Vec<u64>,
}

pub fn allocate(function: &Function, body: &mut Body) -> Result<Allocation, Error> {
    let sources = Sources::new(body);
    let frequencies = flow::frequencies(body, &sources);
    let mentions = Mentions::new(body);
    let mut homes = vec![Home::Nowhere; body.register_count()];
    (0..FIRST_VIRTUAL).for_each(|register| homes[register as usize] = Home::Register(register));
    let mut allocation = Allocation { homes, slot_count: 0, used: 0, occupied: fixed_occupation(body) };
    let mut life = Life { positions: Vec::new(), last_visitor: vec![ZERO; body.nodes.len()], pending: Vec::new() };

    for register in mentions.by_priority(&frequencies) {
        life.trace(register, mentions.of(register), &sources, &mut body.nodes);
        check_life(function, register, &life.positions, mentions.of(register), &body.nodes)?;
        let taken = life.positions.iter().fold(0, |taken, &position| taken | allocation.occupied[position]);
        let order = if body.is_float(register) { FLOAT_ORDER } else { GENERAL_ORDER };

        // Sharing the register of a copy's other side makes the copy vanish.
        let partners = mentions.of(register).filter_map(|position| {
            let Node { kind: Kind::Move, instruction: copy, .. } = body.nodes[position] else { return None };
            let Home::Register(home) = allocation.homes[if copy.to == register { copy.a } else { copy.to } as usize]
            else {
                return None;
            };
            (home != ZERO && taken >> home & 1 == 0).then_some((frequencies[position], home))
        });
        let choice = partners.max().map(|(_, home)| home).or_else(|| {
            // Reusing a register at once would tie two instructions in order, and keep one out of a delay slot.
            let start = mentions.of(register).last().unwrap_or(0);
            let recent = allocation.occupied[start.saturating_sub(RECENT)..start].iter().fold(0, |all, one| all | one);
            let first_outside = |set: u64| order.iter().map(|&home| u32::from(home)).find(|home| set >> home & 1 == 0);
            first_outside(taken | recent | body.cpu.callee_saved()).or_else(|| first_outside(taken))
        });

        allocation.homes[register as usize] = match choice {
            _ if life.positions.is_empty() => Home::Nowhere,
            Some(home) => {
                life.positions.iter().for_each(|&position| allocation.occupied[position] |= 1 << home);
                allocation.used |= 1 << home;
                Home::Register(home)
            }
            None => {
                allocation.slot_count += 1;
                Home::Slot(allocation.slot_count - 1)
            }
        };
    }
    Ok(allocation)
}

/// The machine's registers that arguments, results and calls occupy. None of those values crosses a label.
fn fixed_occupation(body: &Body) -> Vec<u64> {
    let bit = |register: u32| if is_virtual(register) { 0 } else { 1u64 << register };
    let mut occupied = vec![0; body.nodes.len()];
    let mut live = 0;
    for (node, occupied) in body.nodes.iter().zip(&mut occupied).rev() {
        let (written, read) = match node.kind {
            Kind::Call { arguments } => (!body.cpu.callee_saved(), arguments),
            Kind::Return { results } => (u64::MAX, results),
            _ => (bit(node.instruction.to), 0),
        };
        *occupied = live | written;
        live = live & !written | read | bit(node.instruction.a) | bit(node.instruction.b);
    }
    occupied
}

/// For each virtual register, a linked list of the positions that name it.
struct Mentions {
    last: Vec<Option<u32>>,
    /// A position, and the link before it.
    links: Vec<(u32, Option<u32>)>,
}

impl Mentions {
    fn new(body: &Body) -> Self {
        let (mut last, mut links) = (vec![None; body.register_count()], Vec::with_capacity(2 * body.nodes.len()));
        for (position, Node { instruction, .. }) in (0..).zip(&body.nodes) {
            for register in [instruction.to, instruction.a, instruction.b].into_iter().filter(|&one| is_virtual(one)) {
                links.push((position, last[register as usize].replace(links.len() as u32)));
            }
        }
        Self { last, links }
    }

    fn of(&self, register: u32) -> impl Iterator<Item = usize> + Clone {
        let link = |index: Option<u32>| index.map(|index| self.links[index as usize]);
        iter::successors(link(self.last[register as usize]), move |&(_, before)| link(before))
            .map(|(at, _)| at as usize)
    }

    /// The registers that nodes name, with those first that would cost most in memory.
    fn by_priority(&self, frequencies: &[u32]) -> impl Iterator<Item = u32> {
        let cost = |register| self.of(register).fold(0u32, |sum, position| sum.saturating_add(frequencies[position]));
        let named = (FIRST_VIRTUAL..self.last.len() as u32).filter(|&register| self.last[register as usize].is_some());
        let mut order: Vec<(usize, usize)> =
            named.map(|register| (!cost(register) as usize, register as usize)).collect();
        order.sort_unstable();
        order.into_iter().map(|(_, register)| register as u32)
    }
}

/// The positions after which one register is live.
struct Life {
    positions: Vec<usize>,
    last_visitor: Vec<u32>,
    pending: Vec<usize>,
}

impl Life {
    /// Walks back from each read to the writes, and removes the pure writes that it does not meet.
    fn trace(
        &mut self,
        register: u32,
        mentions: impl Iterator<Item = usize> + Clone,
        sources: &Sources,
        nodes: &mut [Node],
    ) {
        self.positions.clear();
        for position in mentions.clone() {
            if nodes[position].instruction.a == register || nodes[position].instruction.b == register {
                sources.add_predecessors(nodes, position, &mut self.pending);
            }
        }
        while let Some(position) = self.pending.pop() {
            if core::mem::replace(&mut self.last_visitor[position], register) != register {
                self.positions.push(position);
                if nodes[position].instruction.to != register {
                    sources.add_predecessors(nodes, position, &mut self.pending);
                }
            }
        }
        for position in mentions {
            match &mut nodes[position] {
                node if node.instruction.to != register || self.last_visitor[position] == register => {}
                node if node.is_pure() => node.remove(),
                _ => self.positions.push(position),
            }
        }
    }
}

/// Finds the client's mistakes that only liveness shows.
fn check_life(
    function: &Function,
    register: u32,
    life: &[usize],
    mut mentions: impl Iterator<Item = usize> + Clone,
    nodes: &[Node],
) -> Result<(), Error> {
    let Some(declaration) = function.registers.get(owner(register)) else { return Ok(()) };
    let name = Reg { index: owner(register) as u32, ty: declaration.ty };
    let operation = |position: usize| (nodes[position].origin as usize).wrapping_sub(1);
    if !life.is_empty() && mentions.clone().all(|position| nodes[position].instruction.to != register) {
        let first_read = mentions.by_ref().last().map_or(usize::MAX, operation);
        return Err(ErrorKind::NeverWritten(name).at(function, first_read));
    }
    // The calls that stand in for missing instructions are no concern of the client's.
    let is_call = |&&position: &&usize| {
        matches!(nodes[position].kind, Kind::Call { .. })
            && matches!(function.operations[operation(position)], Operation::Call(..))
    };
    match declaration.is_scratch.then(|| life.iter().find(is_call)).flatten() {
        Some(&call) => Err(ErrorKind::ScratchAcrossCall(name).at(function, operation(call))),
        None => Ok(()),
    }
}
