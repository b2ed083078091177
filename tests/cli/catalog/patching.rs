//! Patches apply exactly, or fail.

use crate::lab::{Lab, tar};

const PATCH: &str = "Why.\n\n--- a/file\n+++ b/file\n@@ -1,3 +1,3 @@\n a\n-b\n+B\n c\n";

fn patching(text: &str, patch: &str) -> Lab {
    let lab = Lab::unpacking("a.tar", &tar(&[("top/file", text), ("top/other", "x\n")]), "patches = [\"fix.patch\"]");
    lab.write("catalog/patches/fix.patch", patch);
    lab
}

#[test]
fn what_diff_writes_applies() {
    let lab = patching("a\nb\nc\n", "");
    let trees =
        "mkdir a b; printf 'a\\nb\\nc\\n' >a/file; echo x >a/other; printf 'a\\nc\\nend' >b/file; echo new >b/new";
    lab.shell(&format!("{trees}; diff -ruN a b >catalog/patches/fix.patch || true")).passed();
    assert_eq!([lab.built("file"), lab.built("new")], ["a\nc\nend", "new\n"]);
    assert!(!lab.toolchain().join("other").exists());
}

#[test]
fn a_patch_that_needs_an_offset_or_fuzz_fails() {
    patching("first\na\nb\nc\n", PATCH)
        .run("build toy")
        .failed_with("hunk 1 does not match file at line 1; its text is at line 2");
    let lab = patching("a\nb\nchanged\n", PATCH);
    lab.run("build toy").failed_with("patches/fix.patch does not apply to a.tar");
    assert_eq!(lab.count("sources"), 1, "only the unpatched tree is kept");
}

#[test]
fn a_patch_saved_on_windows_is_the_same_patch() {
    let converted = patching("a\nb\nc\n", &format!("\u{feff}{}", PATCH.replace('\n', "\r\n")));
    assert_eq!(converted.built("file"), "a\nB\nc\n");
    assert_eq!(converted.json("plan toy")["key"], patching("a\nb\nc\n", PATCH).json("plan toy")["key"]);
}

#[test]
fn an_editor_may_trim_a_patchs_last_newline_and_its_empty_context() {
    assert_eq!(
        patching("a\n\nb\nc\n", "--- a/file\n+++ b/file\n@@ -1,3 +1,3 @@\n a\n\n-b\n+B").built("file"),
        "a\n\nB\nc\n"
    );
}

#[test]
fn a_patch_stays_inside_its_source() {
    let patch = "--- /dev/null\n+++ b/../../escaped\n@@ -0,0 +1 @@\n+text\n";
    patching("", patch).run("build toy").failed_with("lies outside the source");
}

#[test]
fn a_file_that_is_no_patch_is_refused() {
    patching("", "Some notes.\n").run("build toy").failed_with("make the patch with `diff -u`");
}

#[test]
fn no_change_is_dropped_in_silence() {
    let second_hunk = "@@ -5 +5 @@\n-e\n+E\n";
    let git = PATCH.replace("Why.\n\n", "diff --git a/file b/file\n");
    for (patch, reason) in [
        (format!("{PATCH}A comment.\n{second_hunk}"), "lie outside the hunks"),
        (format!("{PATCH}+more\n"), "lie outside the hunks"),
        (format!("{PATCH}Binary files a/other and b/other differ\n"), "is not part of a unified diff"),
        (format!("Only in b: new\n{PATCH}"), "is not part of a unified diff"),
        (format!("{PATCH}5c5\n< e\n---\n> E\n"), "is not part of a unified diff"),
        (format!("diff --git a/n b/n\nnew file mode 100644\nindex 00000000000..e69de29bb2d\n{git}"), "has no hunks"),
        (format!("{git}diff --git a/other b/other\ndeleted file mode 100644\n"), "has no hunks"),
        (format!("diff --git a/file b/copy\ncopy from file\ncopy to copy\n{git}"), "is not part of a unified diff"),
        (format!("{PATCH}--- a/other\n+++ b/other\n"), "other has no hunks"),
        (PATCH.replace("+1,3", "+1,4"), "does not count the lines"),
        ("--- a/file\n+++ b/file\n@@ -1 +1 @@\n-a\n+A\n\\ No newline at end of file\n".into(), "would join two lines"),
        ("--- a/file\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\n".into(), "more lines than the patch deletes"),
    ] {
        patching("a\nb\nc\nd\ne\n", &patch).run("build toy").failed_with(reason);
    }
    let mailed = format!("- a list\n---\n{PATCH}{second_hunk}-- \n2.47.3\n");
    assert_eq!(patching("a\nb\nc\nd\ne\n", &mailed).built("file"), "a\nB\nc\nd\nE\n");
}

#[test]
fn a_manifest_patches_a_borrowed_source_for_the_borrower_alone() {
    let lab = Lab::unpacking("a.tar", &tar(&[("top/file", "a\nb\nc\n")]), "");
    lab.write("catalog/patches/fix.patch", PATCH);
    lab.recipe("two", "sources.src.recipe = \"one\"", "cp ../src/file $OUT/borrowed");
    lab.manifest("toy", &["one", "two"], "recipes.two.patches = [\"fix.patch\"]");
    assert_eq!([lab.built("file"), lab.built("borrowed")], ["a\nb\nc\n", "a\nB\nc\n"]);
    lab.recipe("two", "sources.src.folder = \"sdk/common\"", "true");
    lab.run("plan toy").failed_with("only a `src` from an archive takes patches");
}

#[test]
fn a_file_that_diff_dates_as_absent_is_created_or_deleted() {
    let (absent, present) = ("file\t1970-01-01 01:00:00.000000000 +0100", "file\t2026-01-01 00:00:00.000000000 +0100");
    for (patch, words) in [
        (format!("--- a/{absent}\n+++ b/{present}\n@@ -0,0 +1 @@\n+new\n"), "exists already"),
        (format!("--- a/{present}\n+++ b/{absent}\n@@ -1 +0,0 @@\n-a\n"), "more lines than the patch deletes"),
        ("--- a/file\n+++ b/file\n@@ -1 +1 @@\n-a\n+A\n  @@ -2 +2 @@\n  -b\n  +B\n".into(), "outside the hunks"),
    ] {
        let lab = Lab::unpacking("a.tar", &tar(&[("top/file", "a\nb\n")]), "patches = [\"a.patch\"]");
        lab.write("catalog/patches/a.patch", patch);
        lab.run("build toy").failed_with(words);
    }
}

#[test]
fn a_source_with_ports_moves_each_hunk_to_its_only_place() {
    let ported = |text: &str, ports: &str| {
        let lab = patching(text, PATCH);
        lab.edit(super::RECIPE, "patches = ", &format!("ports = {{ {ports} }}\npatches = "));
        lab.write("catalog/patches/port.patch", PATCH.replace(" c\n", " changed\n"));
        lab
    };
    assert_eq!(ported("first\na\nb\nc\n", "").built("file"), "first\na\nB\nc\n");
    ported("first\na\nb\nc\na\nb\nc\n", "").run("build toy").failed_with("hunk 1 matches file in 2 places");
    ported("a\nb\nchanged\n", "").run("build toy").failed_with("under the source's `ports`");
    assert_eq!(ported("a\nb\nchanged\n", "'fix.patch' = ['port.patch']").built("file"), "a\nB\nchanged\n");
    assert_eq!(ported("a\nb\nc\n", "'fix.patch' = []").built("file"), "a\nb\nc\n");
    ported("", "'fixx.patch' = []").run("plan toy").failed_with("did you mean `fix.patch`?");
}
