//! What a machine needs for a file that fewer than two servers hold.

use super::{conda, rust};
use crate::base::settings::Settings;
use crate::host::tools;
use crate::plan::Pin;
use anyhow::{Context, Result, bail};
use std::path::Path;

/// Any one server may be gone in a few years.
const ENOUGH_URLS: usize = 2;

impl Pin {
    pub fn has_enough_urls(&self) -> bool {
        self.urls.len() >= ENOUGH_URLS
    }
}

/// Names a way to the file that this machine has, and fails with the one that it lacks.
pub fn other_route(pin: &Pin, settings: &Settings) -> Result<String> {
    let in_a_folder = |mirror: &&String| {
        [&pin.file, &pin.sha256.to_string()].iter().any(|name| Path::new(mirror).join(name).is_file())
    };
    if let Some(mirror) = settings.mirrors.iter().find(in_a_folder) {
        return Ok(mirror.clone());
    }
    let instead = "or name a folder that holds the file with --mirror";
    if !pin.rust_library.is_empty() {
        rust::library(pin, settings.rust_src.as_deref()).map(|folder| folder.display().to_string())
    } else if pin.as_crate().is_some() {
        tools::find("cargo")
            .map(|_| "cargo".into())
            .with_context(|| format!("it comes through cargo\nhelp: install Rust, {instead}"))
    } else if pin.commit.is_some() {
        tools::find("git")
            .map(|_| "git".into())
            .with_context(|| format!("it comes through git\nhelp: install git, {instead}"))
    } else if pin.conda.is_some() {
        conda::program()
            .map(|_| "micromamba".into())
            .with_context(|| format!("it comes through micromamba\nhelp: add `urls` to its recipe, {instead}"))
    } else if pin.debian.is_some() {
        tools::find("apt-get")
            .map(|_| "apt".into())
            .with_context(|| format!("it comes through apt\nhelp: add `urls` to its recipe, {instead}"))
    } else {
        bail!("its recipe names fewer than {ENOUGH_URLS} routes\nhelp: add `urls` to its recipe, {instead}")
    }
}
