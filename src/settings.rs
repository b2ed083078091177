//! The per-user folders and `config.toml`. Nothing here changes a key or a byte of output.

use crate::diagnostic::Document;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::{self, PathBuf};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Folders or URLs that hold source archives, by file name or by hash.
    pub mirrors: Vec<String>,
    pub offline: bool,
    pub no_sandbox: bool,
    /// A program such as ccache, which is put before the host's compilers.
    pub launcher: Option<String>,
    #[serde(skip)]
    pub home: PathBuf,
}

impl Settings {
    pub fn load() -> Result<Self> {
        let (home, config) = match std::env::var_os("KILN_HOME").filter(|home| !home.is_empty()) {
            Some(home) => (path::absolute(&home)?, path::absolute(&home)?),
            None => {
                let folders = directories::ProjectDirs::from("", "", "crosskiln")
                    .context("this user has no home folder; set KILN_HOME")?;
                (folders.data_dir().into(), folders.config_dir().into())
            }
        };
        let file = config.join("config.toml");
        let settings = match file.exists() {
            true => Document::open(&file)?.parse()?,
            false => Self::default(),
        };
        Ok(Self { home, ..settings })
    }
}
