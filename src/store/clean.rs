//! Measuring and cleaning the store.

use super::{Outcome, Shelf, Store, lock, notes, work};
use crate::plan::Materials;
use anyhow::Result;
use bytesize::ByteSize;
use serde::Serialize;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use walkdir::WalkDir;

/// How long work that can be resumed is spared, unless the user names a time.
const FRESH: Duration = Duration::from_secs(7 * 24 * 60 * 60);

#[derive(Serialize)]
pub struct Usage {
    pub shelf: Shelf,
    pub entries: usize,
    pub bytes: u64,
}

#[derive(clap::Args)]
pub struct Cleaning {
    /// Spare only what is pinned or in use
    #[arg(long)]
    all: bool,
    /// Remove what has not been made or used for this long, as in 30d
    #[arg(long, value_name = "TIME", value_parser = humantime::parse_duration)]
    older_than: Option<Duration>,
    /// Remove the oldest entries until the store is this small, as in 5GB
    #[arg(long, value_name = "SIZE")]
    pub max_size: Option<ByteSize>,
}

/// What cleaning removes as one.
struct Candidate {
    used: SystemTime,
    shelf: Shelf,
    entry: PathBuf,
    /// Where its files are.
    folder: Option<PathBuf>,
}

impl Candidate {
    fn is_older_than(&self, limit: Duration) -> bool {
        self.used.elapsed().is_ok_and(|age| age > limit)
    }

    fn files(&self) -> impl Iterator<Item = File> {
        self.folder.iter().flat_map(|folder| files(folder))
    }
}

impl Store {
    pub fn usage(&self) -> Vec<Usage> {
        let mut counted = HashSet::new();
        let measure = |shelf| {
            let entries = self.entries(shelf);
            let folders = entries.iter().filter_map(|entry| self.folder_of(shelf, entry));
            let files = folders.flat_map(|folder| files(&folder)).filter(|&file| counted.insert(file));
            Usage { shelf, entries: entries.len(), bytes: files.map(|file| file.bytes).sum() }
        };
        Shelf::ALL.map(measure).into()
    }

    fn folder_of(&self, shelf: Shelf, entry: &Path) -> Option<PathBuf> {
        if shelf == Shelf::Work { self.folder_behind(entry) } else { Some(entry.into()) }
    }

    /// The caller has entered alone.
    pub fn clean(&self, Cleaning { all, older_than, max_size }: &Cleaning, pinned: Vec<PathBuf>) -> Result<()> {
        let has_limit = older_than.is_some() || max_size.is_some();
        let candidates = self.candidates();
        let mut kept = HashSet::from_iter([pinned, self.pinned_libraries()].concat());
        if !all {
            self.keep_the_newest(&mut kept);
        }
        if !all && !has_limit {
            self.keep_the_costly(&mut kept);
        }
        let is_old = |candidate: &Candidate| older_than.is_some_and(|limit| candidate.is_older_than(limit));
        for candidate in &candidates {
            let is_fresh = !all && !candidate.is_older_than(older_than.unwrap_or(FRESH));
            if self.is_in_progress(candidate, is_fresh) {
                kept.extend(self.with_its_inputs(candidate));
            }
        }

        let mut links = HashMap::<_, u32>::new();
        candidates.iter().flat_map(Candidate::files).for_each(|file| *links.entry(file).or_default() += 1);
        let mut size: u64 = links.keys().map(|file| file.bytes).sum();
        for candidate in &candidates {
            let Candidate { shelf, entry, .. } = candidate;
            let is_wanted = has_limit && !is_old(candidate) && max_size.is_none_or(|limit| size <= limit.0);
            if is_wanted || kept.contains(entry) || self.is_held(entry) {
                continue;
            }
            for file in candidate.files() {
                let left = links.entry(file).and_modify(|count| *count = count.saturating_sub(1)).or_insert(1);
                size = size.saturating_sub(if *left == 0 { file.bytes } else { 0 });
            }
            match shelf {
                Shelf::Work => self.remove_work(entry)?,
                // `kiln verify` keeps its second store here.
                Shelf::Partial => Self::discard_home(entry)?,
                _ => self.take_away(entry)?,
            }
        }
        self.forget_the_absent()
    }

    /// Least lately used first. What a step's folder needs counts as used when that was, and comes after it.
    fn candidates(&self) -> Vec<Candidate> {
        let mut candidates =
            Vec::from_iter(self.entries(Shelf::Work).into_iter().map(|link| self.candidate(Shelf::Work, link)));
        candidates.sort_by_key(|work| work.used);
        let folders = HashSet::<_>::from_iter(candidates.iter().filter_map(|work| work.folder.clone()));
        let inputs =
            candidates.iter().flat_map(|work| self.with_its_inputs(work).into_iter().map(|it| (it, work.used)));
        let inputs: HashMap<_, _> = inputs.collect();
        for shelf in Shelf::ALL.into_iter().filter(|&shelf| shelf != Shelf::Work) {
            for entry in self.entries(shelf).into_iter().filter(|entry| !folders.contains(entry)) {
                let mut candidate = self.candidate(shelf, entry);
                candidate.used = inputs.get(&candidate.entry).map_or(candidate.used, |&time| candidate.used.max(time));
                candidates.push(candidate);
            }
        }
        candidates.sort_by_key(|candidate| candidate.used);
        candidates
    }

    fn candidate(&self, shelf: Shelf, entry: PathBuf) -> Candidate {
        let (folder, mut used) = (self.folder_of(shelf, &entry), self.last_used(&entry));
        if matches!(shelf, Shelf::Work | Shelf::Partial) {
            // What is killed notes no end.
            let files = folder.iter().flat_map(|folder| WalkDir::new(folder).max_depth(3)).flatten();
            used = files.filter_map(|file| notes::date(file.path())).fold(used, Ord::max);
        }
        Candidate { used, shelf, entry, folder }
    }

    /// Whether a shell is open in it, or it is fresh and the next run would go on with it.
    fn is_in_progress(&self, Candidate { shelf, entry, folder, .. }: &Candidate, is_fresh: bool) -> bool {
        let is_live = |folder: &Path| lock::is_locked(folder) || (is_fresh && work::is_resumable(folder));
        match shelf {
            Shelf::Work => folder.as_deref().is_some_and(is_live),
            Shelf::Partial => {
                let inner = Self::at(entry);
                let mut folders = inner.entries(Shelf::Work).into_iter().filter_map(|link| inner.folder_behind(&link));
                let is_half_downloaded = entry.extension().is_some_and(|extension| extension == "kept");
                folders.any(|folder| is_live(&folder)) || (is_fresh && is_half_downloaded)
            }
            _ => false,
        }
    }

    /// `kiln shell` finds a step's folder by its log, and shows its sources there.
    fn with_its_inputs(&self, Candidate { entry, folder, .. }: &Candidate) -> Vec<PathBuf> {
        let log = self.shelf(Shelf::Logs).join(entry.file_stem().unwrap_or_default());
        folder.iter().flat_map(|folder| self.sources_of_work(folder)).chain([entry.clone(), log]).collect()
    }

    /// The downloads, the installed toolchains and each step's latest artifact.
    fn keep_the_costly(&self, kept: &mut HashSet<PathBuf>) {
        kept.extend([Shelf::Downloads, Shelf::Installed].into_iter().flat_map(|shelf| self.entries(shelf)));
        // These may belong to a build that has not finished.
        let mut steps = HashSet::new();
        for attempt in self.attempts().into_iter().filter(|attempt| matches!(attempt.outcome, Outcome::Built(_))) {
            if steps.insert((attempt.step, attempt.target, attempt.host)) {
                kept.extend([Shelf::Artifacts, Shelf::Logs].map(|shelf| self.path(shelf, attempt.key)));
            }
        }
    }

    /// The newest toolchain of each kind, with what it was built from.
    fn keep_the_newest(&self, kept: &mut HashSet<PathBuf>) {
        let mut kinds = HashSet::new();
        let archives = self.entries(Shelf::Archives);
        for toolchain in self.toolchains() {
            let Materials { target, host, components, effort, steps, .. } = &toolchain.materials;
            if !kinds.insert((target.clone(), host.clone(), components.clone(), *effort, toolchain.receipt.is_some())) {
                continue;
            }
            kept.insert(toolchain.entry().into());
            if toolchain.receipt.is_some() {
                continue;
            }
            for step in steps {
                kept.extend([Shelf::Artifacts, Shelf::Logs].map(|shelf| self.path(shelf, step.key)));
            }
            let name = toolchain.folder.file_name().unwrap_or_default().as_encoded_bytes();
            let holds_it = |entry: &&PathBuf| {
                let mut files = WalkDir::new(entry).into_iter().flatten();
                files.any(|file| file.file_name().as_encoded_bytes().starts_with(name))
            };
            kept.extend(archives.iter().filter(holds_it).cloned());
        }
    }
}

/// Toolchains are hard links to artifacts, so a file counts once, and is freed with its last name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct File {
    id: file_id::FileId,
    bytes: u64,
}

fn files(entry: &Path) -> impl Iterator<Item = File> + use<> {
    let found = WalkDir::new(entry).into_iter().flatten().filter(|file| file.file_type().is_file());
    found.filter_map(|file| {
        Some(File { id: file_id::get_file_id(file.path()).ok()?, bytes: file.metadata().ok()?.len() })
    })
}
