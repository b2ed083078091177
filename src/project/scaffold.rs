//! Makes a project from one of a target's templates.

use super::Project;
use crate::catalog::{Folder, Target};
use anyhow::{Result, ensure};
use fs_err as fs;
use std::path::{Path, PathBuf};
use toml_edit::{Array, DocumentMut};

pub fn check_room(folder: &Path) -> Result<()> {
    // A fresh clone of an empty repository is as good as an empty folder.
    let is_empty = !folder.exists() || fs::read_dir(folder)?.flatten().all(|entry| entry.file_name() == ".git");
    ensure!(is_empty, "{} already holds files\nhelp: name a new or empty folder", folder.display());
    Ok(())
}

/// Those that the template's own `kiln.toml` asks for.
pub fn components(template: &Folder) -> Vec<String> {
    let listed =
        || text_of(template, Project::FILE)?.parse::<toml::Table>().ok()?.remove("components")?.try_into().ok();
    listed().unwrap_or_default()
}

/// Whether the template keeps this file of the project's top folder out of git.
pub fn ignores(template: &Folder, name: &str) -> bool {
    text_of(template, "gitignore").is_some_and(|text| text.lines().any(|line| line.trim_start_matches('/') == name))
}

fn text_of<'a>(template: &'a Folder, name: &str) -> Option<&'a str> {
    str::from_utf8(template.get(Path::new(name))?).ok()
}

/// `wanted` are all of the project's components.
pub fn create(folder: &Path, target: &Target, template: &Folder, wanted: &[String]) -> Result<()> {
    check_room(folder)?;
    fs::create_dir_all(folder)?;
    let name = program_name(&fs::canonicalize(folder)?.file_name().unwrap_or_default().to_string_lossy());
    let packed = target.pack.as_ref().map_or("elf", |pack| &pack.extension);
    let image = format!("{}.{packed}", target.pack.as_ref().and_then(|pack| pack.stem.as_deref()).unwrap_or(&name));
    let package = package_name(&name);
    let fields = [
        ("@NAME@", &*name),
        ("@PACKAGE@", &package),
        ("@TARGET@", &target.name),
        ("@TRIPLE@", &target.triple),
        ("@PACKED@", packed),
        ("@IMAGE@", &image),
    ];
    let fill = |text: &str| fields.iter().fold(text.to_owned(), |text, (field, value)| text.replace(field, value));
    // A template that needs a component brings its own.
    fs::write(folder.join(Project::FILE), fill("target = \"@TARGET@\"\n"))?;
    for (path, bytes) in template {
        let path = folder.join(real_name(path));
        fs::create_dir_all(path.with_file_name(""))?;
        match str::from_utf8(bytes) {
            Ok(text) => fs::write(path, fill(text))?,
            Err(_) => fs::write(path, bytes)?,
        }
    }
    if components(template) != wanted {
        let path = folder.join(Project::FILE);
        let mut file: DocumentMut = fs::read_to_string(&path)?.parse()?;
        file["components"] = toml_edit::value(Array::from_iter(wanted));
        fs::write(path, file.to_string())?;
    }
    Ok(())
}

/// A catalog holds no hidden files, and `cargo package` would leave out a folder with a `Cargo.toml`.
fn real_name(path: &Path) -> PathBuf {
    match path.file_name().and_then(|name| name.to_str()) {
        Some("gitignore") => path.with_file_name(".gitignore"),
        Some("cargo-config.toml") => path.with_file_name(".cargo/config.toml"),
        Some("Cargo.toml.in") => path.with_extension(""),
        _ => path.into(),
    }
}

fn package_name(program: &str) -> String {
    let cargo_refuses = program.starts_with(|c: char| c.is_ascii_digit())
        || ["build", "deps", "examples", "incremental", "kiln-rt"].contains(&program);
    if cargo_refuses { format!("program-{program}") } else { program.into() }
}

/// A word that means nothing to make, CMake, Meson, a shell or C.
fn program_name(folder: &str) -> String {
    let words = folder.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    match words.collect::<Vec<_>>().join("-").as_str() {
        // The build systems keep these for goals of their own.
        "" | "all" | "clean" | "help" | "install" | "package" | "run" | "test" => "program".into(),
        // A cartridge's header has room for 48 letters.
        name => format!("{name:.48}"),
    }
}
