//! Which toolchain a command means.

use super::channels::{Channels, Named};
use super::libraries::Libraries;
use super::{Origin, Project};
use crate::base::settings::Settings;
use crate::catalog::{Catalog, Target};
use crate::plan::NATIVE;
use crate::share::channel::{LATEST, LockFile, Locking, Requirement, Wish, rank, runs_on};
use crate::share::signing::PublicKey;
use crate::store::{Shelf, Store, Toolchain};
use anyhow::{Context, Result, bail, ensure};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

const RESTORE: &str = "help: run `kiln install` in the project";

/// What a command names. The project of the current folder gives the rest.
pub struct Request<'a> {
    pub catalog: &'a Catalog,
    pub settings: &'a Settings,
    pub store: &'a Store,
    /// `TARGET[+COMPONENT...][@VERSION]`.
    pub target: Option<&'a str>,
    pub components: &'a [String],
}

impl Request<'_> {
    /// What the command and the project ask for together, and the project if it is for that target.
    pub fn wish(&self) -> Result<(Wish, Option<Project>)> {
        self.wish_in(Project::find(self.catalog)?)
    }

    /// The same, where a channel will judge the names.
    pub fn wish_for_a_channel(&self) -> Result<(Wish, Option<Project>)> {
        self.wish_in(Project::find_for_a_channel(self.catalog)?)
    }

    fn wish_in(&self, project: Option<Project>) -> Result<(Wish, Option<Project>)> {
        let name = self.target.or(project.as_ref().map(|project| &*project.target)).context(
            "there is no kiln.toml in this folder or above it\nhelp: name a target, as `kiln targets` lists them",
        )?;
        let mut wish = read_wish(self.catalog, name, self.components)?;
        let project = project.filter(|project| project.target.eq_ignore_ascii_case(&wish.target));
        wish.components.extend(project.iter().flat_map(|project| project.components.clone()));
        wish.components.sort();
        wish.components.dedup();
        Ok((wish, project))
    }

    pub(super) fn overrides_the_pin_of(&self, project: &Project) -> bool {
        let is_another = |name| {
            let is_the_projects = |wish: Wish| wish.target.eq_ignore_ascii_case(&project.target);
            names_a_version(name) || !read_wish(self.catalog, name, &[]).is_ok_and(is_the_projects)
        };
        project.pin.is_some() && self.target.is_some_and(is_another)
    }

    pub fn target(&self) -> Result<Target> {
        let target = self.catalog.target(&self.wish()?.0.target)?;
        target.select(&read_wish(self.catalog, self.target.unwrap_or(&target.name), self.components)?.components)?;
        Ok(target)
    }

    /// The toolchain with the project's libraries, which are built if need be.
    pub fn toolchain(&self, host: &str) -> Result<Toolchain> {
        let bare = self.bare_toolchain(host)?;
        match self.wish()?.1.filter(|_| runs_on(host) == runs_on(NATIVE)) {
            Some(project) => self.libraries(&project).equip(bare),
            None => Ok(bare),
        }
    }

    pub fn libraries<'b>(&'b self, project: &'b Project) -> Libraries<'b> {
        Libraries { catalog: self.catalog, store: self.store, settings: self.settings, project }
    }

    /// The project's pinned toolchain, which is installed if need be, or else the newest that fits.
    /// It is held while this process lives. A project pins only what runs on this machine.
    pub fn bare_toolchain(&self, host: &str) -> Result<Toolchain> {
        let (wish, project) = self.wish()?;
        let toolchain = match project.as_ref().and_then(|project| Some((project, project.pin.as_ref()?))) {
            Some((project, pin)) if !self.target.is_some_and(names_a_version) && host == NATIVE => {
                self.pinned(project, pin, &wish)?
            }
            _ => newest(self.catalog, self.store, &wish, host)?,
        };
        self.store.hold(&toolchain)?;
        Ok(toolchain)
    }

    /// The entry of the toolchain that commands here take. This installs nothing.
    pub fn active(&self) -> Result<Option<PathBuf>> {
        let (wish, project) = self.wish()?;
        Ok(match project.as_ref().and_then(|project| Some((project, project.pin.as_ref()?))) {
            Some((project, pin)) => locked(project, pin)?.entry().map(|key| self.store.path(Shelf::Installed, key)),
            None => Some(newest(self.catalog, self.store, &wish, NATIVE)?.entry().into()),
        })
    }

    fn pinned(&self, project: &Project, pin: &Origin, wish: &Wish) -> Result<Toolchain> {
        let (lock, lock_file) = (locked(project, pin)?, project.folder.join(LockFile::FILE));
        let label = format!("{}@{}", project.target, lock.version);
        let key = lock.entry().with_context(|| format!("the project pins {label} only for other hosts\n{RESTORE}"))?;
        let toolchain = match self.store.has(Shelf::Installed, key) {
            true => Toolchain::open(&self.store.path(Shelf::Installed, key))?,
            false => self
                .restore(project, &lock_file)
                .with_context(|| format!("the project pins {label}, which is not installed"))?,
        };
        ensure!(
            wish.is_met_by(&toolchain),
            "the project pins {label} without those components\nhelp: run `kiln pin {wish}`"
        );
        // The project may have moved since it was installed, and a read-only home is never cleaned.
        let _ = self.store.remember_project(&lock_file);
        Ok(toolchain)
    }

    fn restore(&self, project: &Project, lock_file: &Path) -> Result<Toolchain> {
        let channel = Channels::new(self.settings, self.store).choose(Named::default(), Some(project), None)?;
        channel.context("a pin names a channel")?.restore(self.store, &project.wish(), lock_file, Locking::Locked)
    }
}

/// Reads `TARGET[+COMPONENT...][@VERSION]`. A name that the catalog lacks is no error, because a channel may have it.
pub fn read_wish(catalog: &Catalog, name: &str, components: &[String]) -> Result<Wish> {
    let (target, version) = name.split_once('@').unwrap_or((name, LATEST));
    let mut names = target.split('+');
    let target = names.next().unwrap_or_default();
    Ok(Wish {
        target: catalog.target(target).map_or(target.into(), |target| target.name),
        components: names.map(String::from).chain(components.iter().cloned()).collect(),
        version: Requirement::parse(version)?,
    })
}

pub fn names_a_version(name: &str) -> bool {
    name.contains('@')
}

pub fn check_unpacked(folder: &Path, target: &Target) -> Result<()> {
    ensure!(
        folder.join(&*target.triple).is_dir(),
        "{} is no toolchain for {}\nhelp: name the folder that holds bin/",
        folder.display(),
        target.name
    );
    Ok(())
}

pub fn newest(catalog: &Catalog, store: &Store, wish: &Wish, host: &str) -> Result<Toolchain> {
    let suits = |found: &str| found == host || (host == NATIVE && runs_on(found) == runs_on(host));
    let mut toolchains = store.toolchains();
    let wish = &wish.settled_among(&toolchains);
    if wish.is_a_range() {
        toolchains.sort_by_cached_key(|toolchain| Reverse(rank(&toolchain.version())));
    }
    toolchains.retain(|toolchain| wish.covers(toolchain) && suits(&toolchain.materials.host));
    let replacing = toolchains.first().map(|toolchain| toolchain.materials.replacing.join(","));
    if let Some(toolchain) = toolchains.into_iter().find(|toolchain| wish.is_met_by(toolchain)) {
        return Ok(toolchain);
    }
    if let Some(replacing) = replacing {
        bail!(
            "{wish} is ready only with {replacing}\n\
             help: give `--with {replacing}`, or name it under `components` in kiln.toml; or build or install {wish}"
        );
    }
    if host != NATIVE {
        catalog.host(host)?;
        bail!("no toolchain for {wish} on {host} is ready\nhelp: run `kiln build {wish} --host {host}`");
    }
    let Wish { target, components, version } = wish;
    if let Some(version) = version {
        bail!("{target}@{version} is not installed\nhelp: run `kiln install {wish}`; `kiln list` shows what is");
    }
    catalog.target(target)?.select(components)?;
    bail!("no toolchain for {wish} is ready\nhelp: run `kiln build {wish}`, or `kiln install {wish}` with a channel")
}

/// The project's lock file, which must agree with its `kiln.toml`.
pub fn locked(project: &Project, pin: &Origin) -> Result<LockFile> {
    let path = project.folder.join(LockFile::FILE);
    let lock = LockFile::open(&path)?.with_context(|| format!("{} is missing\n{RESTORE}", path.display()))?;
    if let Some(how) = lock.difference(&project.wish(), &PublicKey::find(&pin.public_key, &project.folder)?) {
        bail!("{} {how} than {}\n{RESTORE}", path.display(), Project::FILE);
    }
    Ok(lock)
}
