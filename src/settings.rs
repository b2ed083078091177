//! The per-user folders and `config.toml`. Nothing here changes a key or a byte of output.

use crate::diagnostic::Document;
use crate::signing;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::{self, Path, PathBuf};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Folders or URLs that hold source archives, by file name or by hash.
    pub mirrors: Vec<String>,
    /// The folder of Rust's library source, in place of the one in rustc's sysroot.
    pub rust_src: Option<String>,
    pub offline: bool,
    pub no_sandbox: bool,
    /// A program such as ccache, which is put before the host's compilers.
    pub launcher: Option<String>,
    /// Where to install from, outside a project that names its own.
    pub channel: Option<String>,
    pub public_key: Option<String>,
    /// Folders or URLs of shared caches.
    pub caches: Vec<String>,
    pub cache_public_keys: Vec<String>,
    /// The secret key that signs what is written to them. Without one, they are only read.
    pub cache_key: Option<String>,
    #[serde(skip)]
    pub home: PathBuf,
}

impl Settings {
    pub fn load() -> Result<Self> {
        let (home, folder): (_, PathBuf) = match std::env::var_os("KILN_HOME").filter(|home| !home.is_empty()) {
            Some(home) => (path::absolute(&home)?, path::absolute(&home)?),
            None => {
                let folders = directories::ProjectDirs::from("", "", "crosskiln")
                    .context("this user has no home folder; set KILN_HOME")?;
                (folders.data_local_dir().into(), folders.config_dir().into())
            }
        };
        let file = folder.join("config.toml");
        let mut settings: Self = match file.exists() {
            true => Document::open(&file)?.parse()?,
            false => Self::default(),
        };
        // These paths start at the file, so that they mean the same in every folder.
        let Self { mirrors, rust_src, channel, public_key, caches, cache_public_keys, cache_key, .. } = &mut settings;
        let places =
            channel.iter_mut().chain(caches).chain(mirrors).chain(rust_src).filter(|text| !text.contains("://"));
        let keys =
            public_key.iter_mut().chain(cache_public_keys).chain(cache_key).filter(|text| !signing::is_key(text));
        for text in places.chain(keys) {
            let at_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
            *text = at_home.unwrap_or_else(|| folder.join(&text)).to_string_lossy().into();
        }
        Ok(Self { home, ..settings })
    }

    /// For a build in another home that may use nothing but one folder of sources.
    pub fn apart(&self, home: &Path, mirror: &Path) -> Self {
        let mirrors = vec![mirror.to_string_lossy().into()];
        Self { mirrors, offline: true, no_sandbox: self.no_sandbox, home: home.into(), ..Self::default() }
    }
}
