//! What a step cannot see, and the same bytes from different machines.

use crate::lab::{Lab, archive_hash, outcome};
use crate::server::Server;

/// Installs everything that is apt to differ.
fn sensitive() -> Lab {
    let lab = Lab::new();
    lab.write("catalog/sdk/toy/main.c", "#include <stdio.h>\nint main(void) { puts(__FILE__ __DATE__ __TIME__); }\n");
    let script = "$CC ${CFLAGS:-} -g -c $SRC/main.c -o $OUT/main.o\n\
        touch b A _c; ls >$OUT/order; umask >$OUT/umask; date -d @0 >$OUT/date; mkdir $OUT/folder\n\
        env | cut -d= -f1 | sort >$OUT/variables";
    lab.recipe("one", "sources.src.folder = \"sdk/toy\"", script);
    lab
}

#[test]
fn the_environment_changes_neither_key_nor_bytes() {
    let (clean, dirty) = (sensitive(), sensitive());
    dirty.write("poison/stdio.h", "#error poisoned\n");
    let build = "umask 077; export CC=false CFLAGS=-O3 CPATH=$PWD/poison MAKEFLAGS=-n CONFIG_SITE=$PWD/poison/stdio.h \
        LIBRARY_PATH= TZ=Asia/Tokyo LC_ALL=C.UTF-8 SOURCE_DATE_EPOCH=1; $KILN build toy --jobs 1";
    assert_eq!(archive_hash(dirty.shell(build)), archive_hash(clean.run("build toy --jobs 3")));
}

#[test]
fn spaces_and_accents_in_the_home_change_no_bytes() {
    let lab = sensitive();
    let expected = archive_hash(lab.run("build toy"));
    for (home, words) in [("My Games/José", "build toy"), ("It's $HOME", "build toy --no-sandbox")] {
        std::fs::create_dir_all(lab.path(home)).unwrap();
        let built = outcome(lab.kiln(words).env("KILN_HOME", home).env("TMPDIR", lab.path(home)));
        assert_eq!(archive_hash(built), expected);
    }
}

#[test]
fn a_step_can_run_only_the_tools_that_it_names() {
    Lab::running("gzip --version >$OUT/version").run("build toy").failed_with("gzip: not found");
    let lab = Lab::new();
    lab.recipe("one", "tools.gzip = \"gzip\"", "gzip --version >$OUT/version");
    assert!(lab.built("version").starts_with("gzip"));
}

#[test]
#[ignore = "needs user namespaces"]
fn a_step_has_no_network() {
    let server = Server::with_files(Vec::new());
    let port = server.url.rsplit(':').next().unwrap();
    let lab = Lab::new();
    lab.recipe("one", "tools.bash = \"bash\"", &format!("bash -c ': >/dev/tcp/127.0.0.1/{port}'; touch $OUT/a"));
    lab.run("build toy").failed_with("Network is unreachable");
    lab.run("build toy --no-sandbox").passed();
}

#[test]
#[ignore = "needs user namespaces"]
fn a_step_cannot_change_its_inputs_or_see_other_files() {
    let lab = Lab::new();
    lab.write("catalog/sdk/toy/file", "text");
    for (script, reason) in [
        ("chmod u+w ../src/file", "Read-only file system"),
        ("touch $DEPS/file", "Read-only file system"),
        (&format!("ls {:?}", lab.path("catalog")), "No such file"),
    ] {
        lab.recipe("one", "sources.src.folder = \"sdk/toy\"", script);
        lab.run("build toy").failed_with(reason);
    }
}

#[test]
#[ignore = "needs user namespaces"]
fn where_namespaces_are_refused_one_line_says_so_and_the_bytes_are_the_same() {
    // The limit belongs to the test's own namespace.
    let refused = sensitive();
    let built = refused.shell("unshare -Ur sh -c 'echo 0 >/proc/sys/user/max_user_namespaces; $KILN build toy'");
    let warnings: Vec<_> = built.stderr.lines().filter(|line| line.starts_with("warning")).collect();
    assert!(matches!(warnings[..], [line] if line.contains("not isolated") && line.contains("sysctl")), "{built:?}");
    assert_eq!(archive_hash(built), archive_hash(sensitive().run("build toy")));
}
