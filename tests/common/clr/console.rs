//! C# on a console's screen.

use crate::clr::desk_with;
use crate::desk::Desk;

/// With the example built in `bricks`. Gives what it prints.
pub fn play_bricks() -> (Desk, String) {
    let desk = desk_with(&[]);
    let script = "kiln new bricks --target $TARGET --example bricks >&2
                  make -s -C bricks run RUNFLAGS='--timeout 600 --screenshot ../bricks.png'";
    let printed = desk.tools(script).passed();
    (desk, printed)
}

#[test]
#[ignore = "needs the toolchain, and mcs"]
fn the_example_plays_itself() {
    let (desk, printed) = play_bricks();
    let score = printed.strip_prefix("score ").and_then(|rest| rest.split_once(',')).expect(&printed).0;
    assert!(score.parse::<u32>().unwrap() > 0, "{printed}");
    let picture = image::open(desk.path("bricks.png")).unwrap().into_rgb8();
    let count = |color: [u8; 3]| picture.pixels().filter(|pixel| pixel.0 == color).count();
    let (background, bat) = (count([10, 10, 40]), count([120, 200, 255]));
    assert!(background > picture.len() / 6 && bat > 64 * 5, "{background} and {bat} pixels");
}
