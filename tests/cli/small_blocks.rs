//! The allocator in a release's compilers.

use crate::lab::{Lab, outcome};

const SOURCES: [&str; 2] =
    [kiln_test::checkout!("recipes/gcc/release/small-blocks.c"), kiln_test::checkout!("tests/cli/small-blocks-user.c")];

#[test]
fn blocks_keep_their_bytes_and_an_overflowing_size_is_refused() {
    let lab = Lab::new();
    let wrapping = "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free";
    outcome(lab.command("cc").args(["-O1", "-fno-builtin", wrapping, "-o", "user"]).args(SOURCES)).passed();
    assert_eq!(lab.shell("./user").passed(), "refused\n");
}
