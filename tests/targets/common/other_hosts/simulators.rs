//! `kiln run` and `kiln test` on Windows, which must do what they do on Linux.

use super::desk_for;
use super::wine::{provide_kiln, wine};
use crate::prelude::*;

struct Windows(Desk);

impl Windows {
    fn new(bundle: &Bundle) -> Self {
        let desk = desk_for(bundle, "x86_64-windows", "unzip -q");
        provide_kiln(&desk);
        Self(desk)
    }

    fn kiln(&self, command: &str, words: &[&str]) -> Outcome {
        let toolchain = ["--target", self.0.bundle.target.name, "--toolchain", "bundle"];
        outcome(wine(&self.0).args(["kiln", command]).args(toolchain).args(words))
    }

    fn compile(&self, text: &str) {
        self.0.write("main.c", &format!("#include <stdio.h>\n{text}"));
        self.0.tools("$T-gcc main.c -o program.elf").passed();
    }

    /// Runs `program.elf` on both, each time in a new folder `out`, and compares what that then holds too.
    #[track_caller]
    fn assert_agrees(&self, options: &[&str]) -> Outcome {
        self.0.shell("rm -rf out linux; mkdir out").passed();
        let expected = self.0.run(options);
        self.0.shell("mv out linux; mkdir out").passed();
        let ran = self.kiln("run", &[&["program.elf"], options].concat());
        assert_eq!((ran.status, &ran.stdout, &ran.stderr), (expected.status, &expected.stdout, &expected.stderr));
        self.0.shell("diff -r linux out >&2").passed();
        ran
    }
}

#[apply(trial)]
#[needs(SCREEN, HOSTED, Host("x86_64-windows"))]
fn arguments_output_and_endings_are_the_same(bundle: &Bundle) {
    let windows = Windows::new(bundle);
    windows.compile("int main(int count, char **words) { while (*++words) puts(*words); return count; }");
    let ran = windows.assert_agrees(&["*.elf", "a \"b\" \\", "鈴木", "\r\x1a"]);
    assert_eq!((ran.status, &*ran.stdout), (Some(5), "*.elf\na \"b\" \\\n鈴木\n\r\x1a\n"));
    windows.kiln("run", &["--gdb", "program.elf"]).failed_with("debugging needs Linux or WSL");

    windows.compile("int main(void) { puts(\"before\"); __builtin_trap(); }");
    windows.assert_agrees(&[]).failed_with("the program crashed");
    windows.0.shell("mv program.elf crashes.elf").passed();
    windows.compile("int main(void) { for (;;); }");
    windows.assert_agrees(&["--timeout", "2"]).failed_with("timed out after 2s");

    windows.compile("int main(void) { return 0; }");
    let tested = windows.kiln("test", &["program.elf", "crashes.elf"]);
    assert!(tested.stdout.contains("pass program.elf") && tested.stdout.contains("    before\n"), "{tested:?}");
    tested.failed_with("1 of 2 programs failed");
}

#[apply(trial)]
#[needs(SCREEN, HOSTED, Host("x86_64-windows"))]
fn files_and_saves_are_the_same(bundle: &Bundle) {
    let windows = Windows::new(bundle);
    let options = ["--files", "out", "--saves", "out", "--timeout", "300"];
    let device = if bundle.target.name == "ps2" { "mc0:/" } else { "ms0:/" };
    windows.0.write("device.h", &format!("#include <unistd.h>\nint entered = chdir(\"{device}\");"));
    windows.0.compile("console/files.c", &[]);
    windows.assert_agrees(&[&options[..], &[device]].concat()).passed();
    windows.0.compile("console/filesystem.cpp", &["-std=c++20", "-include", "device.h"]);
    windows.assert_agrees(&options).passed();

    let own: &[_] = if bundle.target.name == "ps2" { &["storage.c", "file-errors.c"] } else { &[] };
    for name in own.iter().chain(&["saves.c"]) {
        windows.0.compile(name, &[]);
        windows.assert_agrees(&options).passed();
    }
}

#[apply(trial)]
#[needs(SCREEN, HOSTED, Host("x86_64-windows"))]
fn a_program_reaches_nothing_outside_its_folder(bundle: &Bundle) {
    let windows = Windows::new(bundle);
    windows.0.shell("mkdir out").passed();
    windows
        .compile(r#"int main(int, char **words) { while (*++words) if (fopen(*words, "w")) puts(*words); return 0; }"#);
    let names = [r"..\escaped", ".. /escaped", "NUL", "con.txt", "dot.", "kept"];
    assert_eq!(windows.kiln("run", &[&["--files", "out", "program.elf"][..], &names].concat()).passed(), "kept\n");
    assert_eq!(windows.0.shell("find . -name '*escaped'; ls out").passed(), "kept\n");

    // The C library takes a name with a colon for a device, so only the firmware's call can name a file's stream.
    if bundle.target.name == "psp" {
        let open = "sceIoOpen(words[1], 0x202, 0777)";
        windows.compile(&format!("#include <psp/io.h>\nint main(int, char **words) {{ return {open} < 0; }}"));
        let status = |name| windows.kiln("run", &["--files", "out", "program.elf", name]).status;
        assert_eq!([status("ms0:/kept"), status("ms0:/kept:stream")], [Some(0), Some(1)]);
    }

    windows.compile("#include <unistd.h>\nint main(int, char **words) { while (*++words) rmdir(*words); return 0; }");
    windows.assert_agrees(&["--files", "out", "--saves", "out", ".", "mc0:/", "mc0://", "ms0:/", "host:"]).passed();
}

#[apply(trial)]
#[needs(SCREEN, HOSTED, Host("x86_64-windows"))]
fn a_game_has_the_same_picture_and_sound(bundle: &Bundle) {
    let windows = Windows::new(bundle);
    let example = if bundle.target.name == "ps2" { "gems" } else { "pearls" };
    windows.0.tools(&format!("kiln new game --target $TARGET --example {example}; make -C game")).passed();
    windows.0.shell("cp game/game.elf program.elf; printf '20 start\\r\\n25\\r\\n30 right\\r\\n' >script").passed();
    let options = ["--frames", "90", "--pad", "script", "--screenshot", "out/last.png", "--audio", "out/sound.wav"];
    windows.assert_agrees(&options).passed();
    let picture = image::open(windows.0.path("out/last.png")).unwrap().into_rgb8();
    assert!(picture.pixels().any(|pixel| pixel != picture.get_pixel(0, 0)));
}
