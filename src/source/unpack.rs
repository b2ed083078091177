//! Unpacks a tar archive as a stream, writing nothing outside its folder.

use crate::plan::Archive;
use crate::progress::Task;
use crate::tree;
use anyhow::{Context, Result, bail, ensure};
use fs_err as fs;
use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use std::cell::Cell;
use std::collections::HashSet;
use std::ffi::OsString;
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use tar::EntryType;

const LIMIT: Amount = Amount { entries: 500_000, bytes: 8 << 30 };
/// Writing is slower than reading. Past this much, the limits are checked on the whole archive first.
const WRITTEN_ON_TRUST: Amount = Amount { entries: 30_000, bytes: 1 << 30 };
const HEADER_BYTES: u64 = 1 << 20;

type Entry<'a, 'b> = tar::Entry<'a, Box<dyn Read + 'b>>;

#[derive(Default)]
struct Amount {
    entries: u64,
    bytes: u64,
}

impl Amount {
    fn add(&mut self, entry: &Entry) {
        self.entries += 1;
        self.bytes = self.bytes.saturating_add(entry.size());
    }

    fn exceeds(&self, other: &Self) -> bool {
        self.entries > other.entries || self.bytes > other.bytes
    }
}

pub fn unpack(file: &Path, archive: &Archive, folder: &Path, task: &Task) -> Result<()> {
    let mut writer = Writer { folder, strip: archive.strip, top: None, folders: HashSet::new() };
    let omit = patterns(archive)?;
    let mut on_trust = Some(Amount::default());
    let size = fs::metadata(file)?.len();
    each_entry(task.watch(fs::File::open(file)?, 0, Some(size)), archive, &mut |entry| {
        let Some(path) = writer.place(&entry.path()?, entry.header().entry_type().is_dir())? else {
            return Ok(());
        };
        if path.ancestors().any(|part| omit.is_match(part)) {
            return Ok(());
        }
        if let Some(written) = &mut on_trust {
            written.add(entry);
            if written.exceeds(&WRITTEN_ON_TRUST) {
                on_trust = None;
                each_entry(fs::File::open(file)?, archive, &mut |_| Ok(()))?;
            }
        }
        writer.write(&path, entry)
    })
}

fn patterns(archive: &Archive) -> Result<GlobSet> {
    let mut set = GlobSetBuilder::new();
    for pattern in &archive.omit {
        set.add(GlobBuilder::new(pattern).literal_separator(true).build()?);
    }
    Ok(set.build()?)
}

/// Visits the entries of the archive, or of the one inside it that the recipe names.
fn each_entry(file: impl Read, archive: &Archive, visit: &mut dyn FnMut(&mut Entry) -> Result<()>) -> Result<()> {
    let Some(inner) = &archive.inner else {
        return each_within_limits(&archive.pin.file, file, visit);
    };
    let mut found = false;
    each_within_limits(&archive.pin.file, file, &mut |entry| {
        if !found && entry.path()? == Path::new(inner) {
            found = true;
            each_within_limits(inner, entry, visit)?;
        }
        Ok(())
    })?;
    ensure!(found, "it holds no {inner}\nhelp: correct `inner` in the recipe");
    Ok(())
}

fn each_within_limits(name: &str, packed: impl Read, visit: &mut dyn FnMut(&mut Entry) -> Result<()>) -> Result<()> {
    let mut seen = Amount::default();
    let allowance = Rc::new(Cell::new(HEADER_BYTES));
    let plain: Box<dyn Read> = Box::new(Rationed { plain: decompress(name, packed)?, allowance: allowance.clone() });
    for entry in tar::Archive::new(plain).entries()? {
        let mut entry = entry.with_context(|| match allowance.get() {
            0 => "an entry's name or header is over the limit of 1 MiB",
            _ => "it is not the kind of archive that its name says",
        })?;
        allowance.set(entry.size().saturating_add(HEADER_BYTES));
        seen.add(&entry);
        ensure!(
            !seen.exceeds(&LIMIT),
            "it is over the limit of {} entries or {} GiB unpacked\nhelp: pin a smaller archive",
            LIMIT.entries,
            LIMIT.bytes >> 30
        );
        if !entry.header().entry_type().is_pax_global_extensions() {
            visit(&mut entry)?;
        }
    }
    Ok(())
}

/// The tar library reads a header into memory, whatever its length.
struct Rationed<'a> {
    plain: Box<dyn Read + 'a>,
    allowance: Rc<Cell<u64>>,
}

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.plain.by_ref().take(self.allowance.get()).read(buffer)?;
        self.allowance.update(|left| left - count as u64);
        Ok(count)
    }
}

fn decompress<'a>(name: &str, packed: impl Read + 'a) -> Result<Box<dyn Read + 'a>> {
    let packed = BufReader::with_capacity(1 << 16, packed);
    let plain: Box<dyn Read> = match name.rsplit('.').next() {
        Some("tar") => Box::new(packed),
        Some("gz" | "tgz" | "crate") => Box::new(flate2::bufread::MultiGzDecoder::new(packed)),
        Some("xz") => Box::new(liblzma::bufread::XzDecoder::new_multi_decoder(packed)),
        Some("bz2") => Box::new(bzip2::bufread::MultiBzDecoder::new(packed)),
        Some("zst") => Box::new(zstd::Decoder::with_buffer(packed)?),
        _ => bail!("kiln reads .tar, .tar.gz, .tgz, .tar.xz, .tar.bz2 and .tar.zst"),
    };
    Ok(Box::new(BufReader::with_capacity(1 << 16, plain)))
}

struct Writer<'a> {
    folder: &'a Path,
    strip: usize,
    /// The leading folders, which all entries must share.
    top: Option<Vec<OsString>>,
    /// Real folders made so far. Nothing is written anywhere else, so no link is ever followed.
    folders: HashSet<PathBuf>,
}

impl Writer<'_> {
    /// Where an entry goes, unless it is one of the stripped folders.
    fn place(&mut self, name: &Path, is_folder: bool) -> Result<Option<PathBuf>> {
        ensure!(tree::is_contained(name), "the entry {} lies outside the archive's folder", name.display());
        let mut parts = name.components().filter(|&part| part != Component::CurDir);
        let top: Vec<OsString> = parts.by_ref().take(self.strip).map(|part| part.as_os_str().into()).collect();
        let rest: PathBuf = parts.collect();
        if is_folder && rest.as_os_str().is_empty() {
            return Ok(None);
        }
        ensure!(
            !rest.as_os_str().is_empty() && *self.top.get_or_insert_with(|| top.clone()) == top,
            "{} is not inside the archive's one top folder\nhelp: set `strip = 0` in the recipe",
            name.display()
        );
        Ok(Some(rest))
    }

    fn make_folder(&mut self, path: &Path) -> Result<()> {
        let Some(parent) = path.parent().filter(|_| !self.folders.contains(path)) else {
            return Ok(());
        };
        self.make_folder(parent)?;
        let full = self.folder.join(path);
        ensure!(!full.is_symlink(), "it writes through the link {}", path.display());
        fs::create_dir(full)?;
        self.folders.insert(path.into());
        Ok(())
    }

    fn write(&mut self, path: &Path, entry: &mut Entry) -> Result<()> {
        let kind = entry.header().entry_type();
        if kind.is_dir() {
            return self.make_folder(path);
        }
        self.make_folder(path.parent().unwrap_or(path))?;
        let full = self.folder.join(path);
        // As with tar, a later entry replaces an earlier one. This fails on a folder.
        if full.symlink_metadata().is_ok() {
            fs::remove_file(&full)?;
        }
        let target = entry.link_name()?.unwrap_or_default().into_owned();
        match kind {
            EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => {
                let mut file = fs::File::create_new(full)?;
                io::copy(entry, &mut file)?;
                tree::seal_file(file.file(), tree::is_executable(entry.header().mode()?))
            }
            EntryType::Symlink => {
                ensure!(
                    tree::link_is_contained(path, &target),
                    "the link {} points outside the archive's folder, to {}\nhelp: list it under `omit` in the recipe",
                    path.display(),
                    target.display()
                );
                Ok(fs::os::unix::fs::symlink(target, full)?)
            }
            EntryType::Link => {
                let original = self.folder.join(self.place(&target, false)?.unwrap_or_default());
                // A second name for a symbolic link could point somewhere else from its own folder.
                ensure!(!original.is_symlink(), "{} is a hard link to a symbolic one", path.display());
                Ok(fs::hard_link(original, full)?)
            }
            _ => bail!("{} is a device or a pipe\nhelp: list it under `omit` in the recipe", path.display()),
        }
    }
}
