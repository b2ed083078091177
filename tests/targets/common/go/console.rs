//! Go within a console's RAM, and on its devices.

use super::{RUN, assert_cases_pass, assert_dies, desk_with};
use crate::prelude::*;

const FRAME_MICROSECONDS: u32 = 16_683;
pub const SCORE: &str = "score 12, lives 3\n";

#[apply(trial)]
#[needs(SCREEN, With("go"))]
fn memory_lasts_while_it_can_and_then_ends_with_gos_message(bundle: &Bundle) {
    let desk = desk_with(bundle, "runtime");
    assert_cases_pass(&desk, &["crowded"]);
    assert_dies(&desk, "hoard", &["runtime: out of memory: cannot allocate", "fatal error: out of memory"]);
    assert_dies(&desk, "recursion", &["fatal error: stack overflow"]);
}

#[apply(trial)]
#[needs(SCREEN, With("go"))]
fn the_clock_outlasts_its_counter(bundle: &Bundle) {
    assert_cases_pass(&desk_with(bundle, "runtime"), &["clock"]);
}

#[apply(trial)]
#[needs(SCREEN, With("go"))]
fn go_and_malloc_share_the_ram(bundle: &Bundle) {
    assert_cases_pass(&desk_with(bundle, "calling"), &["sharing"]);
}

#[apply(trial)]
#[needs(SCREEN, With("go"))]
fn the_packages_reach_the_screen_the_pad_and_the_sound(bundle: &Bundle) {
    let desk = desk_with(bundle, "devices");
    let shoulder = if bundle.target.name == "ps2" { "l1" } else { "l" };
    desk.write("script", &format!("60 cross left {shoulder} left-x=255 left-y=0\n65\n80 start\n"));
    let printed = desk.tools(&format!("{RUN} --pad script --screenshot screen.png --audio sound.wav program.elf"));
    assert_eq!(printed.passed(), "true {127 -128}\ndone\n");

    let picture = image::open(desk.path("screen.png")).unwrap().into_rgb8();
    let corners = [(19, 19), (20, 19), (picture.width() - 1, picture.height() - 1)];
    assert_eq!(corners.map(|(x, y)| picture.get_pixel(x, y).0), [[200, 0, 0], [0, 0, 200], [0, 200, 0]]);
    assert!((30..200).contains(&picture.pixels().filter(|pixel| pixel.0 == [255, 255, 0]).count()));

    // Half a second from the middle holds the tone of 500 Hz on the left, and little else.
    let mut sound = hound::WavReader::open(desk.path("sound.wav")).unwrap();
    let rate = sound.spec().sample_rate as usize;
    let samples = Vec::from_iter(sound.samples::<i16>().map(|sample| f64::from(sample.unwrap())));
    let frames = Vec::from_iter(samples.chunks(2).skip(rate * 7 / 10).take(rate / 2));
    let along = |wave: fn(f64) -> f64| -> f64 {
        let angle = |at: usize| std::f64::consts::TAU * 500.0 * at as f64 / rate as f64;
        frames.iter().enumerate().map(|(at, frame)| frame[0] * wave(angle(at))).sum::<f64>() / frames.len() as f64
    };
    let tone = 2.0 * (along(f64::sin).powi(2) + along(f64::cos).powi(2));
    let all = frames.iter().map(|frame| frame[0] * frame[0]).sum::<f64>() / frames.len() as f64;
    assert!(tone > 5000.0 * 5000.0 && tone > 0.98 * all, "{tone} of {all}");
    assert!(frames.iter().all(|frame| frame[1] == 0.0));
}

/// With the example as `program.elf`.
pub fn desk_with_comets(bundle: &Bundle) -> Desk {
    let desk = bundle.desk();
    let script = "kiln new comets --target $TARGET --example comets; go build -C comets -o ../program.elf";
    desk.with_go(&format!("{script}; kiln check --target $TARGET program.elf")).passed();
    desk
}

#[apply(trial)]
#[needs(SCREEN, With("go"))]
fn the_example_plays_itself_and_the_collector_costs_it_no_frame(bundle: &Bundle) {
    let desk = desk_with_comets(bundle);
    let printed = desk.tools(&format!("{RUN} --screenshot screen.png program.elf")).passed();
    print!("{printed}");
    let numbers = printed.strip_prefix(SCORE).expect(&printed).split(' ').filter_map(|word| word.parse().ok());
    let [collections, pause, frame]: [u32; 3] = Vec::from_iter(numbers).try_into().unwrap();
    assert!(collections >= 2 && pause < FRAME_MICROSECONDS / 8 && frame < FRAME_MICROSECONDS * 3 / 2);

    let picture = image::open(desk.path("screen.png")).unwrap().into_rgb8();
    let count = |color: [u8; 3]| picture.pixels().filter(|pixel| pixel.0 == color).count();
    let (night, basket) = (count([8, 8, 48]), count([96, 192, 255]));
    assert!(night > picture.len() / 4 && basket > 400, "{night} and {basket} pixels");
}
