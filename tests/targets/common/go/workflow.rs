//! A Go project, from `kiln new` on.

use crate::prelude::*;

/// Its folder's name has a space.
fn project(bundle: &Bundle) -> Desk {
    let desk = bundle.desk();
    let made = desk.tools("kiln new 'first game' --target $TARGET --lang go");
    assert!(made.stderr.contains("`kiln exec -- go run .` there"), "{made:?}");
    desk
}

fn within(desk: &Desk, script: &str) -> Outcome {
    desk.with_go(&format!("cd 'first game'\n{script}"))
}

fn greeting(bundle: &Bundle) -> String {
    format!("Hello, {}!\n", bundle.target.name)
}

#[apply(trial)]
#[needs(With("go"))]
fn a_new_project_runs_builds_and_packs_with_no_network(bundle: &Bundle) {
    let desk = project(bundle);
    let offline = "env -u GOPROXY unshare --map-root-user --net kiln exec --";
    assert_eq!(within(&desk, &format!("{offline} go run .")).passed(), greeting(bundle));
    within(&desk, &format!("{offline} go build; kiln check first-game; kiln pack first-game")).passed();
    let packed = bundle.target.packed;
    assert_eq!(within(&desk, &format!("kiln run {packed}")).passed(), greeting(bundle));
    let size = desk.path("first game").join(packed).metadata().unwrap().len();
    println!("{packed}: {size} bytes");
    assert!(size <= 2 << 20);
    assert_eq!(
        within(&desk, "git init -q; git status --short | cut -c4- | xargs").passed(),
        ".gitignore go.mod kiln.toml main.go main_test.go\n"
    );

    let stripped = format!("go build -ldflags='-s -w'; kiln pack first-game; kiln run {packed}");
    assert_eq!(within(&desk, &stripped).passed(), greeting(bundle));
}

#[apply(trial)]
#[needs(With("go"))]
fn go_test_takes_flags_finds_its_files_and_fails_when_it_should(bundle: &Bundle) {
    let desk = project(bundle);
    desk.write(
        "first game/more_test.go",
        r#"package main
        import ("fmt"; "os"; "testing")
        func TestFiles(t *testing.T) {
            text, err := os.ReadFile("testdata/words")
            if err != nil || os.WriteFile(t.TempDir()+"/copy", text, 0o666) != nil { t.Fatal(err) }
        }
        func TestBroken(t *testing.T) { t.Error("as meant") }
        func Example() {
            fmt.Println(greeting("reader"))
            // Output: Hello, reader!
        }"#,
    );
    let printed =
        within(&desk, "mkdir testdata; echo some >testdata/words; kiln exec -- go test -v -skip Broken").passed();
    for name in ["TestGreeting", "TestFiles", "Example"] {
        assert!(printed.contains(&format!("--- PASS: {name} ")), "{printed}");
    }
    let covered =
        within(&desk, "go test -run Greeting -coverprofile ../covered; go tool cover -func ../covered").passed();
    assert!(covered.contains("coverage: 50.0% of statements") && covered.contains("100.0%"), "{covered}");
    let failed = within(&desk, "go test -run Broken ./...");
    assert!(failed.status == Some(1) && failed.stdout.contains("more_test.go:7: as meant"), "{failed:?}");
    assert_eq!(
        within(&desk, "LC_ALL=C ls -A | xargs").passed(),
        ".gitignore go.mod kiln.toml main.go main_test.go more_test.go testdata\n"
    );

    within(&desk, "sed -i 's/Hello, %s/Hello, %d/' main.go; go test")
        .failed_with("format %d has arg name of wrong type");
}

#[apply(trial)]
#[needs(With("go"))]
fn no_setting_leads_to_another_compiler(bundle: &Bundle) {
    let desk = project(bundle);
    desk.write("go.env", "GOTOOLCHAIN=go1.25.0\nGOARCH=amd64\nGOMIPS=hardfloat\nCC=false\nCGO_ENABLED=0\n");
    let settings = "export GOTOOLCHAIN=auto GOROOT=/absent GOOS=windows CC=false";
    let script = format!("{settings}; echo 'toolchain go1.25.0' >>go.mod; go run .");
    assert_eq!(within(&desk, &script).passed(), greeting(bundle));
    let refusal = "go.mod requires go >= 1.25.0 (running go 1.24.4; GOTOOLCHAIN=local)";
    within(&desk, &format!("{settings}; sed -i 's/^go .*/go 1.25.0/' go.mod; go build")).failed_with(refusal);
    within(&desk, "GOENV=off \"$KILN_TOOLCHAIN/lib/go/bin/go\" build").failed_with(refusal);

    desk.write("stand-in", "#!/bin/sh\necho \"$1 refuses\" >&2; exit 1\n");
    within(&desk, "chmod +x ../stand-in; KILN=../stand-in go version").failed_with("check-pin refuses");
}

#[apply(trial)]
#[needs(With("go"))]
fn a_moved_bundle_works_read_only_and_gives_the_same_program(bundle: &Bundle) {
    let desk = project(bundle);
    let script = format!(
        r#"go build -trimpath -o here; mkdir '../My Games'; tar xf '{}' --strip-components=1 -C '../My Games'
        unshare --map-root-user --mount sh -ec 'mount --bind -o ro "$0" "$0"
            "$0/bin/go" build -trimpath -o there; "$0/bin/go" run .' "$PWD/../My Games"
        cmp here there"#,
        bundle.archive.display()
    );
    assert_eq!(within(&desk, &script).passed(), greeting(bundle));
}

#[apply(trial)]
#[needs(SCREEN, With("go"))]
fn what_a_console_lacks_builds_and_fails_with_an_error(bundle: &Bundle) {
    let desk = project(bundle);
    desk.write("go.env", "GOFLAGS=-tags=mine\n");
    let program = r#"//go:build mine
        package main; import ("crypto/rand"; "fmt"; "net"; "os"; "os/user")
        func main() {
            _, noUser := user.Lookup("root")
            _, noSocket := net.Listen("tcp", "127.0.0.1:0")
            _, noProcess := os.StartProcess("other", nil, &os.ProcAttr{})
            fmt.Println(noUser != nil, noSocket, noProcess)
            rand.Text()
        }"#;
    desk.write("first game/main.go", &program.replacen('\n', "\n\n", 1));
    let ended = within(&desk, "unset GOFLAGS; go run .");
    let errors =
        "true listen tcp 127.0.0.1:0: socket: function not implemented fork/exec other: function not implemented";
    assert!(ended.stdout.starts_with(errors), "{ended:?}");
    assert!([ended.stdout, ended.stderr].concat().contains("crypto/rand: failed to read random data"));
}

#[apply(trial)]
#[needs(SCREEN, With("go"))]
fn a_flag_lets_a_loop_without_calls_be_preempted(bundle: &Bundle) {
    let desk = project(bundle);
    let program = r#"package main; import ("os"; "time")
        func main() { time.AfterFunc(time.Millisecond, func() { os.Exit(3) }); for {} }"#;
    desk.write("first game/main.go", program);
    let script = "RUNFLAGS='--timeout 60' go run -gcflags=-d=ssa/insert_resched_checks/on .";
    within(&desk, script).failed_with("exit status 3");
}

#[apply(trial)]
#[needs(With("go"))]
fn cgo_finds_a_library_that_kiln_adds(bundle: &Bundle) {
    let desk = project(bundle);
    desk.write(
        "first game/main.go",
        r#"package main
        // #cgo pkg-config: zlib
        // #include <zlib.h>
        import "C"
        import "fmt"
        func main() { fmt.Printf("%x\n", C.crc32(0, (*C.Bytef)(&[]byte("123456789")[0]), 9)) }"#,
    );
    assert_eq!(within(&desk, "kiln add zlib >&2; kiln exec -- go run .").passed(), "cbf43926\n");
}
