//! Recipes and manifests: find, parse and validate them.

mod cpu;
mod files;
mod layers;
mod manifest;
mod recipe;
pub mod schema;
mod spanned;
mod validate;
mod words;

pub use cpu::{CpuRules, Encoding, Pattern, Trait};
pub use files::{Bytes, Folder};
pub use manifest::{ElfRules, HostRules, Invocation, Link, Manifest, Pads, Protocol, Run, Windows};
pub use recipe::{CondaSource, Cost, DebianSource, Destination, Kind, Recipe, RecipeOptions, Rustc, Source, Style};
pub use spanned::Spanned;
pub use words::{Argument, Name, globs, quote};

use crate::base::diagnostic::{Document, suggest};
use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use files::Files;
use serde::{Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// A manifest is in the first of these that has its name.
const MANIFESTS: [&str; 2] = ["manifests", "manifests/hosts"];

/// A parsed file, with the text that errors about it point into.
#[derive(Debug)]
pub struct Loaded<T> {
    pub name: String,
    pub document: Document,
    /// Where its own file starts in the document, after those that it extends.
    start: usize,
    value: T,
}

impl<T> Loaded<T> {
    pub fn inherits<U>(&self, value: &Spanned<U>) -> bool {
        value.span().start < self.start
    }
}

impl<T> Deref for Loaded<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

pub type Target = Loaded<Manifest>;

/// What one table adds to one recipe.
#[derive(Clone, Copy)]
pub struct Addition<'a> {
    pub options: &'a RecipeOptions,
    pub document: &'a Document,
}

/// What a target's code must keep to.
#[derive(Debug, Serialize)]
pub struct Cpu {
    pub name: String,
    pub elf: ElfRules,
    pub rules: CpuRules,
}

type Recipes = BTreeMap<String, OnceLock<Box<Loaded<Recipe>>>>;

pub struct Catalog {
    files: Files,
    is_excerpt: bool,
    /// Each is loaded once, when it is first wanted.
    recipes: OnceLock<Recipes>,
}

impl Catalog {
    pub fn open(overlays: &[PathBuf]) -> Result<Self> {
        Ok(Self { files: Files::new(overlays)?, is_excerpt: false, recipes: OnceLock::new() })
    }

    /// The same, with one more folder laid over it.
    pub fn under(&self, overlay: &Path) -> Result<Self> {
        Ok(Self { files: self.files.under_overlay(overlay)?, is_excerpt: false, recipes: OnceLock::new() })
    }

    /// The files that `work` reads. They are all that it needs to do the same with [`Self::only`].
    pub fn excerpt(&self, work: impl FnOnce(&Self) -> Result<()>) -> Result<Folder> {
        let watched = Self { files: self.files.watched(), is_excerpt: true, recipes: OnceLock::new() };
        work(&watched).map(|()| watched.files.into_read())
    }

    /// An excerpt, without the built-in files, which a later release of kiln will have changed.
    pub fn only(folder: &Path) -> Result<Self> {
        Ok(Self { files: Files::only(folder)?, is_excerpt: true, recipes: OnceLock::new() })
    }

    pub fn is_excerpt(&self) -> bool {
        self.is_excerpt
    }

    fn manifest_names(&self) -> Vec<String> {
        let mut names = MANIFESTS.map(|folder| self.files.toml_names(folder)).concat();
        names.sort();
        names.dedup();
        names
    }

    pub fn targets(&self) -> Result<Vec<Target>> {
        self.manifest_names().iter().map(|name| self.manifest(name)).collect()
    }

    /// Finds a target by its name or an alias, in any case.
    pub fn target(&self, wanted: &str) -> Result<Target> {
        let mut names = self.manifest_names();
        if let Some(name) = names.iter().find(|name| name.eq_ignore_ascii_case(wanted)) {
            return self.manifest(name);
        }
        for target in self.targets()? {
            if target.aliases.iter().any(|alias| alias.eq_ignore_ascii_case(wanted)) {
                return Ok(target);
            }
            names.extend(target.aliases.iter().map(Name::to_string));
        }
        bail!("there is no target `{wanted}`\nhelp: {} `kiln targets` lists them all", suggest(wanted, names))
    }

    /// For a target that only a channel knows, a manifest that says no more than its bundle does.
    pub fn target_or_stand_in(&self, name: &str, triple: &str) -> Result<Target> {
        if self.manifest_path(name).is_some() {
            return self.manifest(name);
        }
        let triple = Name::try_from(triple.to_owned()).map_err(Error::msg)?;
        let text = format!("description = ''\ntriple = '{triple}'\ncpu = ''\nelf.machine = 0\nbundle = []");
        let document = Document::read(name.into(), text.as_bytes())?;
        Ok(Loaded { name: name.into(), value: document.parse()?, document, start: 0 })
    }

    /// Reads `TARGET[+COMPONENT...]`. The components follow `more`, and are not yet checked.
    pub fn variant(&self, wanted: &str, more: &[String]) -> Result<(Target, Vec<String>)> {
        // A manifest's own name may have a plus.
        let mut names = wanted.splitn(if self.manifest_path(wanted).is_some() { 1 } else { usize::MAX }, '+');
        let target = self.target(names.next().unwrap_or_default())?;
        Ok((target, more.iter().cloned().chain(names.map(String::from)).collect()))
    }

    /// The target as these of its components make it, if any of them replaces a recipe.
    pub fn replaced_by(&self, target: &Target, components: &[String]) -> Result<Option<Target>> {
        let mut replaced = BTreeMap::new();
        for component in components {
            for (old, new) in &target.components[component.as_str()].replace {
                if let Some((other, _)) = replaced.insert(old, (component, new)) {
                    bail!("{other} and {component} both replace `{}`\nhelp: choose one of them", old.get_ref());
                }
            }
        }
        if replaced.is_empty() {
            return Ok(None);
        }
        let mut changed = self.manifest(&target.name)?;
        changed.value.replace.extend(replaced.into_iter().map(|(old, (_, new))| (old.clone(), new.clone())));
        Ok(Some(changed))
    }

    pub fn host(&self, wanted: &str) -> Result<Target> {
        let named = self.manifest_names().into_iter().find(|name| name.eq_ignore_ascii_case(wanted));
        if let Some(host) = named.map(|name| self.manifest(&name)).transpose()?.filter(|it| it.host.is_some()) {
            return Ok(host);
        }
        let hosts = self.targets()?.into_iter().filter(|manifest| manifest.host.is_some());
        let names = Vec::from_iter(hosts.map(|host| host.name).chain(["native".into()]));
        bail!("there is no host `{wanted}`\nhelp: choose from {}", names.join(", "))
    }

    fn manifest_path(&self, name: &str) -> Option<String> {
        MANIFESTS.iter().map(|folder| format!("{folder}/{name}.toml")).find(|path| self.files.has(path))
    }

    fn manifest(&self, name: &str) -> Result<Target> {
        layers::refuse_stray_additions(self)?;
        let target = self.load("manifests", name)?;
        validate::manifest(self, &target)?;
        Ok(target)
    }

    fn recipes(&self) -> &Recipes {
        let names = || self.files.toml_names("recipes").into_iter();
        self.recipes.get_or_init(|| names().map(|name| (name, OnceLock::new())).collect())
    }

    pub fn recipe(&self, name: &str) -> Result<&Loaded<Recipe>> {
        let slot = self.recipes().get(name).with_context(|| format!("the catalog lacks recipes/{name}.toml"))?;
        if let Some(recipe) = slot.get() {
            return Ok(recipe);
        }
        let mut recipe: Loaded<Recipe> = self.load("recipes", name)?;
        recipe.value.fill_in();
        validate::recipe(self, &recipe)?;
        Ok(slot.get_or_init(|| recipe.into()))
    }

    /// Those that a project can add. One that needs a part of a toolchain is such a part itself.
    pub fn libraries(&self) -> Result<Vec<&Loaded<Recipe>>> {
        let recipes = self.recipes().keys().map(|name| self.recipe(name)).collect::<Result<Vec<_>>>()?;
        let is_library = |name: &str| recipes.iter().any(|it| it.name == name && it.kind == Kind::Library);
        let stands_alone = |recipe: &Recipe| recipe.needs.iter().all(|need| is_library(need.get_ref()));
        Ok(recipes.iter().copied().filter(|recipe| is_library(&recipe.name) && stands_alone(recipe)).collect())
    }

    /// Finds a library by its name, in any case.
    pub fn library(&self, wanted: &str) -> Result<&Loaded<Recipe>> {
        let named = self.recipes().keys().find(|name| name.eq_ignore_ascii_case(wanted));
        let Some(recipe) = named.map(|name| self.recipe(name)).transpose()? else {
            let help = suggest(wanted, self.libraries()?.into_iter().map(|recipe| &recipe.name));
            bail!("there is no library `{wanted}`\nhelp: {help} `kiln search` lists them all");
        };
        ensure!(
            recipe.kind == Kind::Library,
            "the recipe `{wanted}` is no library\nhelp: a library has kind = \"library\"; `kiln search` lists them all"
        );
        Ok(recipe)
    }

    pub fn check_addition(&self, addition: &Addition, recipe: &Recipe) -> Result<()> {
        validate::addition(self, addition, recipe)
    }

    pub fn cpu(&self, target: &Target) -> Result<Cpu> {
        let open = |name: &str| {
            let (path, known) = (format!("cpus/{name}"), self.files.under("cpus").filter_map(Path::to_str));
            ensure!(self.files.has(&path), "there is no such file\nhelp: {}", suggest(name, known));
            self.document(&path)
        };
        let rules = match &target.cpu_rules {
            Some(file) => CpuRules::parse(&open(file.get_ref())?, &open)?,
            None => CpuRules::default(),
        };
        Ok(Cpu { name: target.cpu.clone(), elf: target.elf, rules })
    }

    pub fn patch(&self, name: &str) -> Result<Bytes> {
        self.files.read(&Path::new("patches").join(name))
    }

    pub fn script(&self, name: &str) -> Result<String> {
        Ok(self.document(&format!("recipes/{name}"))?.text().trim_start_matches('\u{feff}').into())
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.has(path)
    }

    /// The files and folders of the folder that was laid over it last.
    pub fn topmost_paths(&self) -> impl Iterator<Item = &Path> {
        self.files.in_last_overlay().into_iter()
    }

    /// Where to write a file so that this catalog has it: over the user's own, or in their last folder.
    pub fn place_for(&self, path: &str) -> Option<PathBuf> {
        self.files.location(path).map(Into::into).or_else(|| Some(self.files.last_overlay()?.join(path)))
    }

    pub fn folder(&self, path: &str) -> Result<Folder> {
        self.part_of_folder(path, |_| true)
    }

    pub fn part_of_folder(&self, folder: &str, mut is_wanted: impl FnMut(&Path) -> bool) -> Result<Folder> {
        let read = |path: &Path| Ok((path.into(), self.files.read(&Path::new(folder).join(path))?));
        self.files.under(folder).filter(|path| is_wanted(path)).map(read).collect()
    }

    fn document(&self, path: &str) -> Result<Document> {
        match self.files.location(path) {
            // This refuses a huge file without reading it all.
            Some(location) if !self.is_excerpt => Document::open(location),
            _ => Document::read(path.into(), &*self.files.read(path.as_ref())?),
        }
    }

    fn load<T: DeserializeOwned>(&self, top: &str, name: &str) -> Result<Loaded<T>> {
        Name::try_from(name.to_owned()).map_err(Error::msg).with_context(|| format!("rename {top}/{name}.toml"))?;
        layers::load(self, top, name)
    }
}

impl Target {
    /// The components that the user asked for, as the manifest spells them, in order.
    pub fn select(&self, wanted: &[String]) -> Result<Vec<String>> {
        let known = || self.components.keys().map(Name::to_string);
        let find = |name: &String| {
            known()
                .find(|known| known.eq_ignore_ascii_case(name))
                .ok_or_else(|| anyhow!("{} has no component `{name}`\nhelp: {}", self.name, suggest(name, known())))
        };
        let mut selected = wanted.iter().map(find).collect::<Result<Vec<_>>>()?;
        selected.sort();
        selected.dedup();
        Ok(selected)
    }
}
