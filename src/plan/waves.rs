//! Shares steps out among machines that meet in a cache.

use super::Step;
use crate::digest::Digest;
use std::collections::HashMap;

/// No step needs one of its own wave, or of a later one. `steps` must each come after those that they need.
pub fn waves<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Vec<Vec<&'a Step>> {
    let mut places = HashMap::<Digest, usize>::new();
    let mut waves: Vec<Vec<_>> = Vec::new();
    for step in steps {
        let place = step.needs.iter().filter_map(|need| places.get(&need.key)).max().map_or(0, |last| last + 1);
        places.insert(step.key, place);
        waves.resize(waves.len().max(place + 1), Vec::new());
        waves[place].push(step);
    }
    waves
}
