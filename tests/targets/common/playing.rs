//! What `kiln run` offers games on every target, or refuses.

use crate::prelude::*;

fn new_project(bundle: &Bundle) -> Desk {
    let desk = bundle.desk();
    desk.tools("kiln new . --target $TARGET").passed();
    desk
}

#[apply(trial)]
#[needs(SCREEN)]
fn without_a_display_make_run_leaves_a_picture(bundle: &Bundle) {
    let desk = new_project(bundle);
    let run = desk.shell("make -s run");
    assert!(run.stderr.contains("there is no display, so it runs for at most 300 frames"), "{run:?}");
    assert!(run.passed().starts_with("Hello from"));
    let picture = image::open(desk.path("obj/screen.png")).unwrap().into_rgb8();
    assert!(picture.pixels().any(|pixel| pixel != picture.get_pixel(0, 0)));

    desk.write("src/main.c", "int main(void) { return 0; }\n");
    assert_eq!(desk.shell("make -s run clean; ls -d obj || true").passed(), "");
}

#[apply(trial)]
#[needs(SCREEN, HOSTED)]
fn with_a_display_make_run_takes_an_installed_emulator(bundle: &Bundle) {
    let desk = new_project(bundle);
    desk.write("stand-in", "#!/bin/sh\necho window\n");
    desk.shell("install -D stand-in bin/Play; install -D stand-in bin/PPSSPPSDL").passed();
    assert_eq!(desk.shell("PATH=$PWD/bin:$PATH DISPLAY=unused make -s run").passed(), "window\n");
}

#[apply(trial)]
#[needs()]
fn what_a_target_lacks_is_refused(bundle: &Bundle) {
    let desk = new_project(bundle);
    desk.shell("make -s; echo '9 strat' > typo.pad").passed();
    let run = |options: &str| desk.shell(&format!("kiln run {options} \"$(ls *.elf | head -1)\""));
    if bundle.target.screen.is_some() {
        run("--pad typo.pad").failed_with("typo.pad:1: the pad has no `strat`\nhelp: it has ");
        run("--saves typo.pad").failed_with("typo.pad");
        run("--saves saves --window").failed_with("cannot be used with");
        run("--files typo.pad").failed_with(if bundle.target.is_hosted {
            "not a folder"
        } else {
            "only the simulators"
        });
    } else {
        run("--pad typo.pad").failed_with("has no pad\nhelp: leave out --pad");
        run("--saves saves").failed_with("has no pad, saves or television");
        run("--files .").failed_with("only the simulators take --files");
    }
    if !["megadrive", "ps2"].contains(&bundle.target.name) {
        run("--pal").failed_with("has no PAL model");
    }
}
