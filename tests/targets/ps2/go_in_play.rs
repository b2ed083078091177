//! Go in an emulator that we did not write.

use crate::common::go::console::{SCORE, desk_with_comets};
use crate::prelude::*;

#[apply(trial)]
#[needs(PS2, With("go"), Set(PLAY))]
fn the_game_runs_in_play(bundle: &Bundle) {
    let printed = desk_with_comets(bundle).in_play();
    assert!(printed.starts_with(SCORE), "{printed}");
}
