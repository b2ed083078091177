//! Go's own tests, from its pinned source. `docs/conformance.md` describes the method.

use crate::common::torture::{PROGRAMS, archive, exclusions};
use crate::prelude::*;
use kiln_test::dejagnu::matches;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const FOLDERS: [&str; 6] = ["", "chan", "fixedbugs", "interface", "ken", "typeparam"];
const PACKAGES: [&str; 5] = ["encoding/json", "fmt", "math", "sort", "strconv"];

fn source(target: &Target) -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        let packages = PACKAGES.map(|name| format!("go/src/{name}")).join(" ");
        let script = format!("tar -xf \"$1\" --strip-components=1 go/test {packages}");
        archive::unpack_source(&format!("{}+go", target.name), "golang", &script)
    })
}

fn excluded(target: &Target, suite: &str, names: &[String]) -> BTreeSet<&'static str> {
    let own = if target.screen.is_some() { include_str!("excluded-on-consoles.txt") } else { "" };
    exclusions::names(&[include_str!("excluded.txt"), own], suite, names)
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

/// The text of each program whose only directive is `// run`, by its path in the folder `test`.
/// Those whose build constraints name another system are left out.
fn programs(bundle: &Bundle, test: &Path) -> BTreeMap<String, String> {
    let folders = FOLDERS.map(|folder| format!("./{folder}")).join(" ");
    let list = "GO111MODULE=off go list -e -f '{{range .IgnoredGoFiles}}{{$.Dir}}/{{println .}}{{end}}'";
    let ignored = bundle.desk().with_go(&format!("cd '{}'; {list} {folders}", test.display())).passed();
    let ignored = BTreeSet::from_iter(ignored.lines().map(Path::new));
    let files =
        FOLDERS.iter().flat_map(|folder| files_in(&test.join(folder))).filter(|path| !ignored.contains(&**path));
    let read = |path: PathBuf| {
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        let directive = text.lines().find(|line| !line.is_empty() && !line.starts_with("//go:build"));
        (directive == Some("// run")).then(|| (path.strip_prefix(test).unwrap().display().to_string(), text))
    };
    files.filter(|path| path.extension().is_some_and(|kind| kind == "go")).filter_map(read).collect()
}

/// `go build` would take longer to plan each program than the compiler and the linker take.
struct Judge {
    desk: Desk,
    test: PathBuf,
}

impl Judge {
    fn new<'a>(bundle: &Bundle, test: PathBuf, texts: impl Iterator<Item = &'a String>) -> Self {
        let desk = bundle.desk();
        let quoted = BTreeSet::from_iter(texts.flat_map(|text| text.split('"')));
        let library = desk.with_go("go list std").passed();
        let imports = Vec::from_iter(library.lines().filter(|name| quoted.contains(name))).join(" ");
        let line = "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}";
        let settings = "go env | grep -E '^(CC|GOARCH|GOMIPS|GOOS|GOROOT|GOTOOLDIR)=' | sed 's/^/export /' >settings";
        desk.with_go(&format!("{settings}; go list -export -deps -f '{line}' runtime/cgo {imports} >imports")).passed();
        Self { desk, test }
    }

    /// Says what went wrong.
    fn failure(&self, name: &str, text: &str) -> Option<String> {
        let (desk, file) = (self.desk.bundle.desk(), self.test.join(name));
        let (shared, path) = (self.desk.path("").display().to_string(), file.display());
        let build = match text.contains("\nimport \"C\"") {
            true => format!("go build -o program '{path}'"),
            false => format!(
                r#". '{shared}/settings'; "$GOTOOLDIR/compile" -p main -importcfg '{shared}/imports' -o main.a '{path}'
                "$GOTOOLDIR/link" -w -importcfg '{shared}/imports' -extld "$CC" -o program main.a"#
            ),
        };
        let ended = desk.with_go(&format!("{build}\nkiln run --target $TARGET --timeout 600 program 2>&1"));
        let expected = fs::read_to_string(file.with_extension("out")).unwrap_or_default();
        let said = Vec::from_iter(ended.stdout.lines().chain(ended.stderr.lines()).take(4)).join(" | ");
        (ended.status != Some(0) || ended.stdout != expected)
            .then(|| format!("{name}: status {:?}: {said:.400}", ended.status))
    }
}

fn assert_programs_pass(bundle: &Bundle, one_in: usize) {
    let test = source(bundle.target).join("test");
    let programs = programs(bundle, &test);
    let excluded = excluded(bundle.target, "test", &Vec::from_iter(programs.keys().cloned()));
    let chosen: Vec<_> = match PROGRAMS.get().map(|patterns| patterns.into_string().unwrap()) {
        Some(patterns) => programs
            .iter()
            .filter(|(name, _)| patterns.split_whitespace().any(|pattern| matches(pattern, name)))
            .collect(),
        None => programs.iter().step_by(one_in).filter(|(name, _)| !excluded.contains(name.as_str())).collect(),
    };
    let judge = Judge::new(bundle, test, chosen.iter().map(|(_, text)| *text));
    let failures = chosen.par_iter().with_max_len(1).filter_map(|(name, text)| judge.failure(name, text));
    let failures: Vec<_> = failures.inspect(|failure| println!("{failure}")).collect();
    assert!(!chosen.is_empty(), "no program has such a name");
    let passed = chosen.len() - failures.len();
    println!("{passed} passed, {} failed; {} of all {} are excluded", failures.len(), excluded.len(), programs.len());
    assert!(failures.is_empty(), "help: to run only some, set {} to their names", PROGRAMS.0);
    assert!(programs.len() > 900 && excluded.len() * 20 <= programs.len(), "fewer than 95% would pass");
}

/// A bundle has no tests of the library, so they are laid over it.
fn assert_package_passes(bundle: &Bundle, package: &str) {
    let (desk, folder) = (bundle.desk(), source(bundle.target).join("src").join(package));
    let place = bundle.folder.join("lib/go/src").join(package);
    let tests = files_in(&folder).filter(|path| path.to_string_lossy().ends_with("_test.go"));
    let overlay = BTreeMap::from_iter(tests.map(|path| (place.join(path.file_name().unwrap()), path)));
    desk.write("overlay.json", &serde_json::json!({ "Replace": overlay }).to_string());
    let build = format!("go test -c -vet=off -ldflags=-w -overlay overlay.json -o tests {package}");
    let run = "kiln run --target $TARGET --timeout 3600 tests --";
    let listed =
        desk.with_go(&format!("cp -R '{}'/. .; {build}; {run} -test.list '^[TEF]'", folder.display())).passed();
    let names = Vec::from_iter(listed.lines().map(str::to_owned));
    let excluded = excluded(bundle.target, package, &names);

    let skipped = Vec::from_iter(excluded.iter().copied()).join("|");
    let printed = desk.tools(&format!("{run} -test.short -test.v -test.skip '^({skipped})$'")).passed();
    let [passed, left] = ["PASS", "SKIP"].map(|word| printed.matches(&format!("\n--- {word}: ")).count());
    println!("{package}: {passed} passed, {left} left themselves out, {} excluded", excluded.len());
    assert!(passed + left + excluded.len() == names.len() && passed > 3 * left, "{printed}");
}

#[apply(trial)]
#[needs(With("go"))]
fn the_test_folder_passes_a_quick_run(bundle: &Bundle) {
    assert_programs_pass(bundle, 50);
}

#[apply(trial)]
#[needs(With("go"), Exhaustive)]
fn the_test_folder_passes_a_whole_run(bundle: &Bundle) {
    assert_programs_pass(bundle, 1);
}

#[apply(trial)]
#[needs(With("go"))]
fn the_library_passes_a_quick_run(bundle: &Bundle) {
    assert_package_passes(bundle, "fmt");
}

#[apply(trial)]
#[needs(With("go"), Exhaustive)]
fn the_library_passes_a_whole_run(bundle: &Bundle) {
    let patterns = PROGRAMS.get().map_or("*".into(), |patterns| patterns.into_string().unwrap());
    for package in PACKAGES.iter().filter(|name| patterns.split_whitespace().any(|pattern| matches(pattern, name))) {
        assert_package_passes(bundle, package);
    }
}
