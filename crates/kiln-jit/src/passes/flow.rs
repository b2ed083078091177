//! Where control can go. A position is an index of the nodes.

use alloc::vec;
use alloc::vec::Vec;

use crate::node::{Body, Kind, Node};

/// What a depth-first search from the entry finds.
pub struct Search {
    /// It has one more entry than there are nodes, for falling off the end.
    pub is_reached: Vec<bool>,
    /// Each loop's first position, with one that goes back there.
    back_edges: Vec<(usize, usize)>,
}

pub fn search(body: &Body) -> Search {
    let mut label_positions = vec![0; body.label_count as usize];
    for (position, node) in body.nodes.iter().enumerate().filter(|(_, node)| node.kind == Kind::Label) {
        label_positions[node.target()] = position;
    }
    let mut is_reached = vec![false; body.nodes.len() + 1];
    let mut is_on_path = is_reached.clone();
    let mut back_edges = Vec::new();
    // Each position, with how many of its successors have been tried.
    let mut path = vec![(0, 0usize)];
    is_reached[0] = true;
    while let Some((position, tried)) = path.last_mut() {
        let (position, index) = (*position, core::mem::replace(tried, *tried + 1));
        let next = body.nodes.get(position).and_then(|node| match index.checked_sub(node.falls_through().into()) {
            None => Some(position + 1),
            Some(index) => body.target(node, index).map(|label| label_positions[label]),
        });
        match next {
            None => {
                is_on_path[position] = false;
                path.pop();
            }
            Some(next) if is_on_path[next] => back_edges.push((next, position)),
            Some(next) if is_reached[next] => {}
            Some(next) => {
                (is_reached[next], is_on_path[next]) = (true, true);
                path.push((next, 0));
            }
        }
    }
    Search { is_reached, back_edges }
}

/// Where control can come from.
pub struct Sources {
    /// For each label, the positions that go there.
    jumps: Vec<Vec<usize>>,
}

impl Sources {
    pub fn new(body: &Body) -> Self {
        let mut jumps = vec![Vec::new(); body.label_count as usize];
        for (position, node) in body.nodes.iter().enumerate() {
            body.targets(node).for_each(|label| jumps[label].push(position));
        }
        Self { jumps }
    }

    /// Adds the positions that can come just before this one.
    #[inline]
    pub fn add_predecessors(&self, nodes: &[Node], position: usize, list: &mut Vec<usize>) {
        if nodes[position].kind == Kind::Label {
            list.extend(&self.jumps[nodes[position].target()]);
        }
        if position > 0 && nodes[position - 1].falls_through() {
            list.push(position - 1);
        }
    }
}

/// A guess at how often each node runs: eight times more for each loop around it.
pub fn frequencies(body: &Body, sources: &Sources) -> Vec<u32> {
    const MOST: u32 = 1 << 24;
    let mut back_edges = search(body).back_edges;
    back_edges.sort_unstable();
    let mut frequencies = vec![1; body.nodes.len()];
    let mut last_loop = vec![usize::MAX; body.nodes.len()];
    let mut pending = Vec::new();
    for (header, end) in back_edges {
        pending.extend([header, end]);
        while let Some(position) = pending.pop() {
            if core::mem::replace(&mut last_loop[position], header) != header {
                frequencies[position] = MOST.min(frequencies[position] * 8);
                if position != header {
                    sources.add_predecessors(&body.nodes, position, &mut pending);
                }
            }
        }
    }
    frequencies
}
