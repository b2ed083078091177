//! A step's source tree: what it holds, and its key.

use super::Patch;
use super::usage::{Usage, Written};
use crate::base::diagnostic::suggest;
use crate::base::digest::Digest;
use crate::catalog::{Argument, CondaSource, DebianSource, Folder, Source, Spanned, globs};
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

#[derive(Debug)]
pub struct SourceTree {
    pub key: Digest,
    pub content: TreeContent,
    /// For a tree with patches: the same without them, which other trees may share.
    pub unpatched: Option<Arc<SourceTree>>,
}

#[derive(Debug)]
pub enum TreeContent {
    Archive(Box<Archive>),
    Folder(Folder),
}

#[derive(Clone, Debug)]
pub struct Archive {
    pub pin: Pin,
    pub inner: Option<String>,
    pub strip: usize,
    pub omit: BTreeSet<String>,
    pub patches: Vec<Arc<Patch>>,
    /// Whether its patches were made for another version, so that their hunks may be at other lines.
    pub is_ported: bool,
}

/// A file is its hash. The rest only says where to look, and is in no key.
#[derive(Clone, Debug)]
pub struct Pin {
    pub sha256: Digest,
    pub file: String,
    pub debian: Option<DebianSource>,
    pub conda: Option<CondaSource>,
    pub rust_library: Vec<String>,
    pub urls: Vec<String>,
    /// The file is this commit's tree, as kiln packs it.
    pub commit: Option<Commit>,
}

#[derive(Clone, Debug)]
pub struct Commit {
    pub repository: String,
    pub hash: String,
}

impl Commit {
    fn file(&self) -> String {
        let name = self.repository.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
        let name = name.rsplit(['/', '@']).next().unwrap_or_default().trim_end_matches(".git");
        format!("{}-{:.12}.tar", name.replace(|c: char| !c.is_ascii_alphanumeric(), "-"), self.hash)
    }
}

impl Pin {
    /// The name and version of a published crate.
    pub fn as_crate(&self) -> Option<(&str, &str)> {
        let stem = self.file.strip_suffix(".crate")?;
        // A name has no dot, and a version has no dash before its first one.
        let dash = stem[..stem.find('.')?].rfind('-')?;
        Some((&stem[..dash], &stem[dash + 1..]))
    }
}

impl SourceTree {
    pub fn of_archive(archive: Archive) -> Self {
        let patches: Vec<_> = archive.patches.iter().map(|patch| patch.key).collect();
        let key = Digest::of_value(&(archive.pin.sha256, &archive.inner, archive.strip, &archive.omit, &patches));
        // A new commit under the old hash must not be served the old tree.
        let key = archive.pin.commit.as_ref().map_or(key, |commit| Digest::of_value(&(key, &commit.hash)));
        let key = if archive.is_ported && !patches.is_empty() { Digest::of_value(&(key, "ported")) } else { key };
        let unpatched =
            patches.first().map(|_| Self::of_archive(Archive { patches: Vec::new(), ..archive.clone() }).into());
        Self { key, content: TreeContent::Archive(archive.into()), unpatched }
    }

    fn of_folder(folder: Folder) -> Self {
        let files = folder.iter().map(|(path, bytes)| (path.to_string_lossy(), Digest::of(bytes)));
        Self { key: Digest::of_value(&Vec::from_iter(files)), content: TreeContent::Folder(folder), unpatched: None }
    }

    pub fn archive(&self) -> Option<&Archive> {
        match &self.content {
            TreeContent::Archive(archive) => Some(archive),
            TreeContent::Folder(_) => None,
        }
    }

    pub fn pin(&self) -> Option<&Pin> {
        self.archive().map(|archive| &archive.pin)
    }
}

/// Resolves recipes' sources, and reads each patch once.
#[derive(Default)]
pub(super) struct Sources(HashMap<String, Arc<Patch>>);

impl Sources {
    /// By the name of the folder that the step sees.
    pub fn of(&mut self, usage: &Usage) -> Result<BTreeMap<String, Arc<SourceTree>>> {
        let sources = usage.recipe.sources.iter().map(|(name, source)| (name.get_ref(), source.get_ref()));
        sources.map(|(name, source)| Ok((name.clone(), self.tree(usage, name, source)?.into()))).collect()
    }

    fn tree(&mut self, usage: &Usage, name: &str, source: &Source) -> Result<SourceTree> {
        let own = Vec::from_iter(source.patches.iter().chain(usage.added_patches().filter(|_| name == "src")));
        let Some(at) = &source.recipe else {
            return match &source.folder {
                Some(path) => folder(usage, path.get_ref(), source),
                None => self.archive(usage, source, own.into_iter()),
            };
        };
        let lender = usage.setting.usage(at.get_ref())?;
        match lender.recipe.source("src").filter(|lent| lent.recipe.is_none()).map(|lent| (lent, &lent.folder)) {
            Some((lent, Some(path))) if own.is_empty() => folder(&lender, path.get_ref(), lent),
            Some((lent, None)) => {
                let lenders = lent.patches.iter().chain(lender.added_patches());
                self.archive(usage, lent, lenders.filter(|_| source.patched != Some(false)).chain(own))
            }
            _ => Err(Written::name(at, &usage.recipe.document).error(
                &format!("`{}` has no archive of its own in `[sources.src]`", lender.recipe.name),
                "name the recipe that pins the archive",
            )),
        }
    }

    fn archive<'a>(
        &mut self,
        usage: &Usage,
        source: &Source,
        patches: impl Iterator<Item = &'a Spanned<String>>,
    ) -> Result<SourceTree> {
        let text = |value: &Spanned<String>| value.get_ref().clone();
        let commit = source.git.as_ref().zip(source.commit.as_ref());
        let commit = commit.map(|(git, hash)| Commit { repository: text(git), hash: text(hash).to_lowercase() });
        let port_of = |name| source.ports.as_ref()?.get(name).map(Vec::as_slice);
        let patches = patches.flat_map(|name| port_of(name).unwrap_or(std::slice::from_ref(name)));
        Ok(SourceTree::of_archive(Archive {
            pin: Pin {
                // Only a commit may lack one, and fetching it then says what to write.
                sha256: source.sha256.unwrap_or_default(),
                file: source
                    .file
                    .as_ref()
                    .map(text)
                    .or(commit.as_ref().map(Commit::file))
                    .context("an archive has a name")?,
                commit,
                debian: source.debian.clone(),
                conda: source.conda.clone(),
                rust_library: source.rust_library.iter().map(text).collect(),
                urls: source.urls.iter().map(text).collect(),
            },
            inner: source.inner.clone(),
            strip: source.strip.unwrap_or(1),
            omit: source.omit.iter().map(text).collect(),
            patches: patches.map(|name| self.patch(usage, name.get_ref())).collect::<Result<_>>()?,
            is_ported: source.ports.is_some(),
        }))
    }

    fn patch(&mut self, usage: &Usage, name: &str) -> Result<Arc<Patch>> {
        if !self.0.contains_key(name) {
            self.0.insert(name.into(), Patch::parse(name, &usage.setting.catalog.patch(name)?)?.into());
        }
        Ok(self.0[name].clone())
    }
}

fn folder(usage: &Usage, folder: &str, source: &Source) -> Result<SourceTree> {
    let scaffolds =
        usage.setting.target.scaffolds().filter_map(|path| Path::new(path.get_ref()).strip_prefix(folder).ok());
    let scaffolds = Vec::from_iter(scaffolds.filter(|inside| inside.iter().next().is_some()));
    let only = source.only.iter().map(|pattern| expand(usage, pattern)).collect::<Result<Vec<_>>>()?;
    let (chosen, omitted) = (globs(&only)?, globs(source.omit.iter().map(Spanned::get_ref))?);
    let (mut matched, mut passed_over) = (BTreeSet::new(), Vec::new());
    let files = usage.setting.catalog.part_of_folder(folder, |path| {
        let matches = Vec::from_iter(path.ancestors().flat_map(|part| chosen.matches(part)));
        if matches.is_empty() && !only.is_empty() {
            passed_over.push(path.to_string_lossy().into_owned());
            return false;
        }
        matched.extend(matches);
        !path.ancestors().any(|part| omitted.is_match(part))
            && !scaffolds.iter().any(|scaffold| is_in_or_beside(path, scaffold))
    })?;
    for (index, (pattern, at)) in only.iter().zip(&source.only).enumerate() {
        if !matched.contains(&index) {
            // The mistake is most likely in the value that a manifest gave.
            let parameter = at.get_ref().variables().find_map(|name| usage.parameters.get(name));
            let (document, span) =
                parameter.map_or((&usage.recipe.document, at.span()), |it| (it.document, it.span.clone()));
            return Err(document.error(
                span,
                &format!("{folder} has no `{pattern}`"),
                Some(suggest(pattern, passed_over)),
            ));
        }
    }
    Ok(SourceTree::of_folder(files))
}

/// Whether the file is in this template or example, or in another folder of its `templates` or `examples`.
fn is_in_or_beside(file: &Path, scaffold: &Path) -> bool {
    let group = scaffold.ancestors().find(|part| part.ends_with("templates") || part.ends_with("examples"));
    let inside = group.and_then(|group| file.strip_prefix(group).ok());
    file.starts_with(scaffold) || inside.is_some_and(|inside| inside.iter().count() > 1)
}

fn expand(usage: &Usage, pattern: &Spanned<Argument>) -> Result<String> {
    pattern.get_ref().expand(|name| usage.variable(name)).ok_or_else(|| {
        let help = Some("use a parameter that has a value, or ${TRIPLE}, ${CPU}, ${ABI} or ${VERSION}".into());
        usage.recipe.document.error(pattern.span(), "this has no value until the step runs", help)
    })
}
