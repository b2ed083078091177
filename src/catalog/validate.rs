//! The mistakes that parsing alone lets through, each shown at its line.

use super::{
    Addition, Argument, Catalog, Kind, Loaded, Name, Recipe, RecipeOptions, Rustc, Source, Spanned, Style, Target,
};
use crate::base::diagnostic::{Document, suggest};
use crate::base::tree;
use anyhow::Result;
use std::collections::BTreeMap;

const VARIABLES: [&str; 7] = ["DEPS", "DESTDIR", "HOST_TRIPLE", "OUT", "PREFIX", "SRC", "VERSION"];
const TARGET_VARIABLES: [&str; 3] = ["ABI", "CPU", "TRIPLE"];

const ARCHIVE_ENDINGS: [&str; 8] = [".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2", ".tar.zst", ".crate", ".conda"];

/// The folders that every step has beside its sources.
const STEP_FOLDERS: [&str; 6] = ["build", "deps", "out", "tmp", "tools", "script"];

struct Checker<'a> {
    catalog: &'a Catalog,
    document: &'a Document,
}

pub fn manifest(catalog: &Catalog, target: &Target) -> Result<()> {
    let check = Checker { catalog, document: &target.document };
    check.recipes(target.all_bundled().chain(target.recipes.keys()))?;
    for replace in target.components.values().map(|component| &component.replace).chain([&target.replace]) {
        check.recipes(replace.keys().chain(replace.values()))?;
    }
    let manifests = || catalog.manifest_names();
    check.among("manifest", manifests, target.components.values().flat_map(|part| &part.targets))?;
    check.files("file of CPU rules", "cpus", &target.cpu_rules)?;
    if let Some(host) = &target.host {
        check.recipes(host.bundle.iter().chain(&host.omits).chain(host.lacks.keys()).chain(host.recipes.keys()))?;
        check.among("host", || [manifests(), vec!["native".into()]].concat(), &host.builder)?;
    }
    let hosts = target.host.iter().flat_map(|host| host.recipes.values());
    target.recipes.values().chain(hosts).try_for_each(|options| check.names_in(options))?;
    target.scaffolds().try_for_each(|folder| check.folder(folder))?;
    let forms = target.pack.iter().flat_map(|pack| pack.forms.values()).map(|form| &form.command);
    let pack = target.pack.iter().map(|pack| &pack.command).chain(forms);
    let links = target.components.values().flat_map(|component| &component.link).map(|link| &link.command);
    for command in pack.chain(links).chain(target.run.iter().map(|run| &run.command)) {
        check.require(!command.get_ref().is_empty(), command, "a command starts with a program")?;
    }
    Ok(())
}

/// What is added to a recipe must suit that recipe.
pub fn addition(catalog: &Catalog, Addition { options, document }: &Addition, recipe: &Recipe) -> Result<()> {
    let check = Checker { catalog, document };
    if let Some(patch) = options.patches.first() {
        let is_archive = recipe.source("src").is_some_and(|source| source.folder.is_none());
        check.require(is_archive, patch, "only a `src` from an archive takes patches; replace files with --catalog")?;
    }
    check.arguments(recipe, options.configure_args.iter().chain(&options.make_args))?;
    check.env(recipe, &options.env)
}

pub fn recipe(catalog: &Catalog, recipe: &Loaded<Recipe>) -> Result<()> {
    let check = Checker { catalog, document: &recipe.document };
    check.recipes(recipe.needs.iter().chain(&recipe.private_needs))?;
    check.identity(recipe)?;
    if let Some(layout) = &recipe.layout {
        check.require(recipe.kind == Kind::Library, layout, "only a recipe with kind = \"library\" has a layout")?;
    }
    recipe.tools.keys().try_for_each(|tool| check.name(tool))?;
    for header in &recipe.headers {
        check.require(tree::is_contained(header.get_ref().as_ref()), header, "name it as `#include <...>` does")?;
    }
    for (name, source) in &recipe.sources {
        check.name(name)?;
        let is_free = !STEP_FOLDERS.contains(&name.get_ref().as_str());
        check.require(is_free, name, "every step has a folder of this name; choose another")?;
        check.source(source)?;
        check.arguments(recipe, source.get_ref().only.iter())?;
    }
    for path in &recipe.license_files {
        let (source, file) = path.get_ref().split_once('/').unwrap_or_default();
        let is_inside = recipe.sources.contains_key(source) && tree::is_contained(file.as_ref());
        check.require(is_inside, path, "a licence file is inside a source, as in \"src/COPYING\"")?;
    }
    check.parameters(recipe)?;
    check.conditions(recipe)?;
    let build = recipe.build.get_ref();
    check.arguments(recipe, build.configure_args.iter().chain(&build.make_args))?;
    check.env(recipe, &build.env)?;
    check.files("script", "recipes", &build.script)?;
    match build.style {
        Style::Script => check.require(
            build.install.is_some() || build.script.is_some(),
            &recipe.build,
            "the script style needs a `script`, or `install` commands, that write to $OUT",
        ),
        _ => check.require(
            recipe.sources.contains_key("src"),
            &recipe.build,
            "this style builds `[sources.src]`, which is missing",
        ),
    }
}

impl Checker<'_> {
    fn require<T>(&self, holds: bool, at: &Spanned<T>, message: &str) -> Result<()> {
        match holds {
            true => Ok(()),
            false => Err(self.document.error(at.span(), message, None)),
        }
    }

    fn unknown<T>(&self, at: &Spanned<T>, what: &str, name: &str, help: String) -> Result<()> {
        Err(self.document.error(at.span(), &format!("there is no {what} `{name}`"), Some(help)))
    }

    fn name(&self, name: &Spanned<String>) -> Result<()> {
        match Name::try_from(name.get_ref().clone()) {
            Ok(_) => Ok(()),
            Err(message) => self.require(false, name, &message),
        }
    }

    fn among<'n>(
        &self,
        what: &str,
        known: impl Fn() -> Vec<String>,
        names: impl IntoIterator<Item = &'n Spanned<String>>,
    ) -> Result<()> {
        self.exist(what, |name| known().iter().any(|known| known == name), &known, names)
    }

    /// An excerpt has only what one plan reads, so names in it may lead nowhere.
    fn exist<'n>(
        &self,
        what: &str,
        exists: impl Fn(&str) -> bool,
        known: impl Fn() -> Vec<String>,
        names: impl IntoIterator<Item = &'n Spanned<String>>,
    ) -> Result<()> {
        match names.into_iter().find(|name| !self.catalog.is_excerpt() && !exists(name.get_ref())) {
            Some(at) => self.unknown(at, what, at.get_ref(), suggest(at.get_ref(), known())),
            None => Ok(()),
        }
    }

    fn files<'n>(&self, what: &str, top: &str, names: impl IntoIterator<Item = &'n Spanned<String>>) -> Result<()> {
        let files = &self.catalog.files;
        let known = || files.under(top).map(|path| path.to_string_lossy().into()).collect();
        self.exist(what, |name| files.has(&format!("{top}/{name}")), known, names)
    }

    fn recipes<'n>(&self, names: impl IntoIterator<Item = &'n Spanned<String>>) -> Result<()> {
        let known = self.catalog.recipes();
        self.exist("recipe", |name| known.contains_key(name), || known.keys().cloned().collect(), names)
    }

    fn folder(&self, at: &Spanned<String>) -> Result<()> {
        let files = &self.catalog.files;
        self.exist("catalog folder", |path| files.under(path).next().is_some(), || files.folders(), [at])
    }

    fn names_in(&self, options: &RecipeOptions) -> Result<()> {
        self.recipes(&options.needs)?;
        self.files("patch", "patches", &options.patches)
    }

    fn globs<'n>(&self, patterns: impl IntoIterator<Item = &'n Spanned<String>>) -> Result<()> {
        patterns.into_iter().try_for_each(|pattern| match globset::Glob::new(pattern.get_ref()) {
            Ok(_) => Ok(()),
            Err(error) => self.require(false, pattern, &error.to_string()),
        })
    }

    fn identity(&self, recipe: &Loaded<Recipe>) -> Result<()> {
        if recipe.version.is_none() && recipe.source("src").is_none_or(|source| source.recipe.is_none()) {
            let help = "give one, or borrow `[sources.src]` from a recipe that has one";
            return Err(self.document.error(recipe.start..recipe.start, "missing field `version`", Some(help.into())));
        }
        if let Some(cpe) = &recipe.cpe {
            let is_name = |part: &str| Name::try_from(part.to_owned()).is_ok();
            let is_pair = cpe.get_ref().split_once(':').is_some_and(|(left, right)| is_name(left) && is_name(right));
            self.require(is_pair, cpe, "give the CPE's vendor and product, as in \"gnu:gcc\"")?;
        }
        match recipe.rustc.as_ref().map(|at| (at.span(), at.get_ref())) {
            Some((span, Rustc::Borrowed { recipe })) => self.recipes([&Spanned::new(span, recipe.clone())]),
            _ => Ok(()),
        }
    }

    fn parameters(&self, recipe: &Recipe) -> Result<()> {
        for (name, parameter) in &recipe.parameters {
            self.variable_name(name)?;
            let is_free = !VARIABLES.iter().chain(&TARGET_VARIABLES).any(|known| known == name.get_ref());
            self.require(is_free, name, "every step has a variable of this name; choose another")?;
            let is_set_twice = recipe.build.get_ref().env.contains_key(name);
            self.require(!is_set_twice, name, "`[build.env]` sets this too; give it a `default` in place of that")?;
            self.recipes(&parameter.recipe)?;
            self.arguments(recipe, parameter.default.iter())?;
        }
        Ok(())
    }

    fn conditions(&self, recipe: &Recipe) -> Result<()> {
        for (variable, cases) in &recipe.when {
            self.variable(recipe, variable, variable.get_ref())?;
            let is_late = ["DEPS", "DESTDIR", "OUT", "PREFIX", "SRC"].contains(&variable.get_ref().as_str());
            self.require(!is_late, variable, "this variable has no value until the step runs")?;
            self.globs(cases.keys())?;
            let choices = recipe.parameters.get(variable).map_or(&[][..], |parameter| &parameter.choices);
            for pattern in cases.keys().filter(|_| !choices.is_empty()) {
                let glob = super::globs([pattern.get_ref()])?;
                let message = format!("this matches none of {}", choices.join(", "));
                self.require(choices.iter().any(|choice| glob.is_match(choice)), pattern, &message)?;
            }
            for options in cases.values() {
                self.names_in(options)?;
                addition(self.catalog, &Addition { options, document: self.document }, recipe)?;
            }
        }
        Ok(())
    }

    fn variable<T>(&self, recipe: &Recipe, at: &Spanned<T>, name: &str) -> Result<()> {
        let parameters = recipe.parameters.keys().map(|name| name.get_ref().as_str());
        let known = VARIABLES.into_iter().chain(TARGET_VARIABLES).chain(parameters);
        if !known.clone().any(|known| known == name) {
            return self.unknown(at, "variable", name, suggest(name, known));
        }
        self.require(
            recipe.kind != Kind::Host || !TARGET_VARIABLES.contains(&name),
            at,
            "a host recipe is shared by all targets; use kind = \"cross\" to depend on one",
        )
    }

    fn arguments<'n>(&self, recipe: &Recipe, mut all: impl Iterator<Item = &'n Spanned<Argument>>) -> Result<()> {
        all.try_for_each(|at| at.get_ref().variables().try_for_each(|name| self.variable(recipe, at, name)))
    }

    fn variable_name(&self, at: &Spanned<String>) -> Result<()> {
        let name = at.get_ref();
        let is_valid = name.starts_with(|c: char| !c.is_ascii_digit())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        self.require(is_valid, at, "a variable's name holds only letters, digits and _")
    }

    fn env(&self, recipe: &Recipe, env: &BTreeMap<Spanned<String>, Spanned<Argument>>) -> Result<()> {
        env.keys().try_for_each(|name| self.variable_name(name))?;
        self.arguments(recipe, env.values())
    }

    fn repository(&self, git: &Spanned<String>, source: &Source) -> Result<()> {
        let (commit, omit, patches) = (source.commit.clone(), source.omit.clone(), source.patches.clone());
        let allowed =
            Source { git: Some(git.clone()), commit, sha256: source.sha256, omit, patches, ..Source::default() };
        self.require(
            *source == allowed,
            git,
            "`git` takes `commit`, `sha256`, `omit` and `patches`, and no other field",
        )?;
        let scheme = url::Url::parse(git.get_ref()).map(|url| url.scheme().to_owned());
        let is_known = matches!(scheme.as_deref(), Ok("http" | "https" | "ssh" | "git" | "file"));
        self.require(is_known, git, "a repository's URL starts with https://, http://, ssh://, git:// or file://")?;
        let Some(commit) = &source.commit else {
            return self.require(false, git, "name a `commit` of this repository");
        };
        let is_whole = matches!(commit.get_ref().len(), 40 | 64) && hex::decode(commit.get_ref()).is_ok();
        self.require(
            is_whole,
            commit,
            "a branch or a tag can move; give the whole hash, as `git rev-parse` prints it",
        )?;
        self.files("patch", "patches", &source.patches)
    }

    fn source(&self, at: &Spanned<Source>) -> Result<()> {
        let source = at.get_ref();
        self.globs(&source.omit)?;
        if let Some(folder) = &source.folder {
            let (only, omit) = (source.only.clone(), source.omit.clone());
            let allowed = Source { folder: Some(folder.clone()), only, omit, ..Source::default() };
            self.require(*source == allowed, folder, "`folder` takes `only` and `omit`, and no other field")?;
            return self.folder(folder);
        }
        if let Some(recipe) = &source.recipe {
            let (patched, patches) = (source.patched, source.patches.clone());
            let allowed = Source { recipe: Some(recipe.clone()), patched, patches, ..Source::default() };
            self.require(*source == allowed, recipe, "`recipe` takes `patched` and `patches`, and no other field")?;
            self.files("patch", "patches", &source.patches)?;
            return self.recipes([recipe]);
        }
        if let Some(git) = &source.git {
            return self.repository(git, source);
        }
        let Some(file) = &source.file else {
            return self.require(false, at, "a source needs `file`, `folder`, `git` or `recipe`");
        };
        self.require(source.commit.is_none(), file, "`commit` goes with `git`")?;
        let is_archive = source.only.is_empty() && source.patched.is_none();
        self.require(is_archive, file, "`only` goes with `folder`, and `patched` with `recipe`")?;
        self.name(&Spanned::new(file.span(), file.get_ref().replace('~', "-")))?;
        let is_tar = ARCHIVE_ENDINGS.iter().any(|ending| file.get_ref().ends_with(ending));
        self.require(is_tar, file, &format!("kiln reads {}", ARCHIVE_ENDINGS.join(", ")))?;
        self.require(source.sha256.is_some(), file, "pin this file with `sha256`")?;
        for folder in &source.rust_library {
            self.require(tree::is_contained(folder.get_ref().as_ref()), folder, "name a folder inside `library`")?;
            self.require(file.get_ref().ends_with(".tar"), file, "a file made from Rust's library ends in .tar")?;
        }
        for url in &source.urls {
            let scheme = url::Url::parse(url.get_ref()).map(|url| url.scheme().to_owned());
            let is_known = matches!(scheme.as_deref(), Ok("http" | "https" | "file"));
            self.require(is_known, url, "a URL starts with https://, http:// or file://")?;
            let is_filled = !url.get_ref().contains("${");
            self.require(is_filled, url, "a URL takes ${FILE} and the recipe's own ${VERSION}, and no other variable")?;
        }
        let ports = source.ports.iter().flatten().flat_map(|(patch, ports)| ports.iter().chain([patch]));
        self.files("patch", "patches", source.patches.iter().chain(ports))
    }
}
