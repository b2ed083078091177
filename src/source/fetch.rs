//! The routes to a pinned file. The first that gives the right hash wins.

use super::{apt::Apt, cargo, conda, download::download, git, rust};
use crate::base::blob;
use crate::base::digest::Digest;
use crate::base::progress::{self, Task};
use crate::base::settings::Settings;
use crate::base::tree;
use crate::plan::{Commit, Pin};
use crate::share::remote::http;
use crate::store::{self, Shelf, Store};
use anyhow::{Context, Result, anyhow, bail, ensure};
use fs_err as fs;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use url::Url;

enum Route {
    File(PathBuf),
    Url(Url),
    Apt,
    Cargo,
    Conda,
    RustLibrary,
    Git(Commit),
}

impl Route {
    fn from_url(url: Url) -> Self {
        match url.to_file_path() {
            Ok(path) if url.scheme() == "file" => Self::File(path),
            _ => Self::Url(url),
        }
    }

    fn in_mirror(mirror: &str, name: &str) -> Self {
        match Url::parse(mirror) {
            Ok(mut url) if !url.cannot_be_a_base() => {
                url.path_segments_mut().expect("it can be a base").pop_if_empty().push(name);
                Self::from_url(url)
            }
            _ => Self::File(Path::new(mirror).join(name)),
        }
    }

    fn describe(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Url(url) => http::shown(url),
            Self::Apt => "apt".into(),
            Self::Cargo => "cargo".into(),
            Self::Conda => "micromamba".into(),
            Self::RustLibrary => "rust-src".into(),
            Self::Git(commit) => Url::parse(&commit.repository).map_or("git".into(), |url| http::shown(&url)),
        }
    }
}

pub struct Fetcher<'a> {
    store: &'a Store,
    settings: &'a Settings,
    apt: Apt,
}

impl<'a> Fetcher<'a> {
    pub fn new(store: &'a Store, settings: &'a Settings) -> Self {
        Self { store, settings, apt: Apt::default() }
    }

    /// The file's path in the store. Its hash has just been checked, even if it was there already.
    pub fn fetch(&mut self, pin: &Pin) -> Result<PathBuf> {
        let path = self.store.path(Shelf::Downloads, pin.sha256);
        self.store.note_use(&path);
        if Digest::of_file(&path).is_ok_and(|found| found == pin.sha256) {
            return Ok(path);
        }
        let _lock = self.store.lock(pin.sha256, &format!("fetching {}", pin.file))?;
        if path.exists() {
            if verify(&path, pin).is_ok() {
                return Ok(path);
            }
            progress::say(format!("warning: the cached {} is damaged", pin.file));
        }
        let task = Task::start(format!("fetching {}", pin.file));
        let partial = self.store.path(Shelf::Partial, pin.sha256);
        if let Some(commit) = pin.commit.clone().filter(|_| pin.sha256 == Digest::default()) {
            let found = self.take(&Route::Git(commit), pin, &partial, &task).and_then(|()| Digest::of_file(&partial));
            tree::remove(&partial)?;
            let found = found.with_context(|| format!("cannot get {}", pin.file))?;
            bail!("{} is not pinned yet\nhelp: add this beside its `commit`: sha256 = \"{found}\"", pin.file);
        }
        let mut reasons = String::new();
        for route in self.routes(pin) {
            tree::remove(&partial)?;
            match self.take(&route, pin, &partial, &task).and_then(|()| verify(&partial, pin)) {
                Ok(()) => {
                    store::publish(&partial, &path)?;
                    task.finish();
                    return Ok(path);
                }
                Err(error) => {
                    tree::remove(&partial)?;
                    let cause = error.downcast_ref::<std::io::Error>().map(std::io::Error::kind);
                    if matches!(cause, Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded)) {
                        return Err(error);
                    }
                    reasons += &format!("\n  {}: {error:#}", route.describe());
                }
            }
        }
        let help = match self.settings.offline {
            true => "run `kiln fetch` while online, or name a folder that holds the file with --mirror",
            false => {
                "check the network and the recipe's sha256, or name a folder or URL that holds the file with --mirror"
            }
        };
        bail!("cannot get {} (sha256 {}){reasons}\nhelp: {help}", pin.file, pin.sha256)
    }

    fn routes(&self, pin: &Pin) -> Vec<Route> {
        let names = [pin.file.clone(), pin.sha256.to_string()];
        let mirrors = self.settings.mirrors.iter();
        let mirrors = mirrors.flat_map(|mirror| names.iter().map(|name| Route::in_mirror(mirror, name)));
        let urls = pin.urls.iter().flat_map(|url| Url::parse(url)).map(Route::from_url);
        let managers = [
            pin.debian.as_ref().map(|_| Route::Apt),
            pin.as_crate().map(|_| Route::Cargo),
            pin.conda.as_ref().map(|_| Route::Conda),
            pin.rust_library.first().map(|_| Route::RustLibrary),
            pin.commit.clone().map(Route::Git),
        ];
        mirrors.chain(managers.into_iter().flatten()).chain(urls).collect()
    }

    fn take(&mut self, route: &Route, pin: &Pin, to: &Path, task: &Task) -> Result<()> {
        match route {
            Route::File(path) => {
                let size = path.metadata()?.len();
                blob::check_size(size)?;
                let mut file = task.watch(fs::File::open(path)?.take(size), 0, Some(size));
                std::io::copy(&mut file, &mut fs::File::create(to)?)?;
                Ok(())
            }
            Route::RustLibrary => rust::pack(pin, self.settings.rust_src.as_deref(), to),
            Route::Git(commit) if commit.repository.starts_with("file:") => git::pack(commit, to),
            _ if self.settings.offline => Err(anyhow!("not tried, because of --offline")),
            Route::Url(url) => download(url, pin.sha256, to, task),
            Route::Apt => self.apt.download(pin, to, task),
            Route::Cargo => cargo::download(pin, to),
            Route::Conda => self.take(&Route::from_url(conda::url(pin)?), pin, to, task),
            Route::Git(commit) => git::pack(commit, to),
        }
    }
}

/// Removes the file if its hash is wrong.
fn verify(path: &Path, pin: &Pin) -> Result<()> {
    let found = Digest::of_file(path)?;
    if found == pin.sha256 {
        return Ok(());
    }
    let mut start = Vec::new();
    fs::File::open(path)?.take(64).read_to_end(&mut start)?;
    fs::remove_file(path)?;
    let hashes = format!("\n      expected {}\n      received {found}", pin.sha256);
    ensure!(!blob::is_html(&start), "wrong hash; this is an HTML page{hashes}");
    bail!("wrong hash{hashes}")
}
