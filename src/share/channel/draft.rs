//! A release that is ready to go up.

use super::{Release, leaks, records, runs_on, variant};
use crate::base::blob::Blob;
use crate::base::digest::Digest;
use crate::base::progress::Task;
use crate::base::tree;
use crate::bundle::{self, Packed};
use crate::catalog::{Catalog, Name};
use crate::plan::{Pin, Plan};
use anyhow::{Error, Result};
use serde_json::Value;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub struct Draft {
    pub(super) release: Release,
    /// Where each of its files is here.
    pub(super) files: HashMap<Digest, PathBuf>,
}

/// The files that a release is made from.
pub struct Parts<'a> {
    pub archive: &'a Path,
    /// From [`pack_catalog`].
    pub catalog: &'a Path,
    pub sources: Vec<(&'a Pin, PathBuf)>,
}

impl Draft {
    /// Writes its documents into `scratch`.
    pub fn new(plan: &Plan, version: &str, description: &str, parts: Parts, scratch: &Path) -> Result<Self> {
        let (materials, host) = (&plan.materials, runs_on(&plan.materials.host));
        // Amazon's S3 reads a plus in a URL as a space.
        let stem = format!("{}-{version}-{host}", variant(&materials.target, &materials.components)).replace('+', "-");
        let archive = Packed::of(format!("{stem}.tar.zst"), parts.archive)?;
        let catalog = Packed::of("catalog.tar.zst", parts.catalog)?;
        let mut files =
            HashMap::from([(archive.blob.sha256, parts.archive.into()), (catalog.blob.sha256, parts.catalog.into())]);

        let mut document = |kind: &str, value: Value| -> Result<Blob> {
            let name = format!("{stem}.{kind}.json");
            let file = scratch.join(&name);
            fs_err::write(&file, serde_json::to_string_pretty(&value)? + "\n")?;
            let blob = Blob::of(name, &file)?;
            files.insert(blob.sha256, file);
            Ok(blob)
        };
        let sbom = document("cdx", records::sbom(plan, version, archive.blob.sha256))?;
        let provenance = document("provenance", records::provenance(plan, archive.blob.sha256))?;

        let mut sources = Vec::new();
        for (pin, file) in parts.sources {
            sources.push(Blob { name: pin.file.clone(), sha256: pin.sha256, size: fs_err::metadata(&file)?.len() });
            files.insert(pin.sha256, file);
        }
        let release = Release {
            version: version.into(),
            target: materials.target.clone(),
            description: description.into(),
            components: materials.components.clone(),
            replacing: materials.replacing.clone(),
            host,
            published: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
            withdrawn: None,
            bundle: Name::try_from(plan.bundle_name()).map_err(Error::msg)?,
            archive,
            sbom,
            provenance,
            catalog,
            sources,
        };
        Ok(Self { release, files })
    }
}

/// Writes the catalog that a plan's release carries into `scratch`, unless a file of it holds a secret.
pub fn pack_catalog(catalog: &Catalog, plan: &Plan, scratch: &Path) -> Result<PathBuf> {
    let task = Task::start("packing the catalog".into());
    let (folder, file) = (scratch.join("catalog"), scratch.join(format!("{}.tar.zst", plan.key)));
    for (path, bytes) in &plan.catalog_files(catalog)? {
        leaks::refuse_secrets(path, bytes)?;
        tree::write_sealed(&folder.join(path), bytes, false)?;
    }
    bundle::pack(&folder, &file, &task)?;
    tree::remove(&folder).map(|()| file)
}
