//! A user's project: its `kiln.toml`, and the variables that give it a toolchain.

use crate::catalog::{Catalog, Target};
use crate::diagnostic::Document;
use crate::store::Toolchain;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::env;
use std::ffi::OsString;
use toml::Spanned;

pub struct Project {
    pub target: Target,
    pub components: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProjectFile {
    target: Spanned<String>,
    #[serde(default)]
    components: Vec<Spanned<String>>,
}

impl Project {
    pub const FILE: &str = "kiln.toml";

    /// The project of the current folder, or of the nearest one above it.
    pub fn find(catalog: &Catalog) -> Result<Option<Self>> {
        let here = env::current_dir()?;
        let Some(path) = here.ancestors().map(|folder| folder.join(Self::FILE)).find(|path| path.is_file()) else {
            return Ok(None);
        };
        let document = Document::open(&path)?;
        let file: ProjectFile = document.parse()?;
        let target =
            catalog.target(file.target.get_ref()).map_err(|error| document.locate(file.target.span(), error))?;
        let mut components = Vec::new();
        for name in file.components {
            let selected = target.select(&[name.get_ref().clone()]);
            components.extend(selected.map_err(|error| document.locate(name.span(), error))?);
        }
        Ok(Some(Self { target, components }))
    }
}

pub fn environment(toolchain: &Toolchain) -> Result<Vec<(&'static str, OsString)>> {
    let bin = toolchain.folder.join("bin");
    let path = env::var_os("PATH").unwrap_or_default();
    let others = env::split_paths(&path).filter(|folder| *folder != bin && !path.is_empty());
    let path = env::join_paths([bin.clone()].into_iter().chain(others)).with_context(|| {
        format!("{} cannot be on PATH\nhelp: set KILN_HOME to a folder with no colon in its path", bin.display())
    })?;
    Ok(vec![("KILN_TOOLCHAIN", toolchain.folder.clone().into()), ("PATH", path)])
}
