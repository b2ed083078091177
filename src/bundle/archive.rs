//! A tar archive whose bytes depend only on the tree's names, contents and execute bits.

use crate::base::progress::Task;
use crate::base::tree::{self, Entry, Listing};
use crate::plan::Effort;
use anyhow::{Context, Result};
use fs_err as fs;
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tar::{EntryType, Header};

const RELEASE_ZSTD_LEVEL: i32 = 19;
const QUICK_ZSTD_LEVEL: i32 = 12;
const PACK_ZSTD_LEVEL: i32 = 3;
/// 32 MiB reaches from one of GCC's compilers back to the last, which is mostly the same code.
const ZSTD_WINDOW_LOG: u32 = 25;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    #[value(name = "tar.zst", alias = "zst")]
    Zstd,
    #[value(name = "tar.gz", alias = "gz")]
    Gzip,
    Zip,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Zstd => "tar.zst",
            Self::Gzip => "tar.gz",
            Self::Zip => "zip",
        }
    }
}

pub fn write(folder: &Path, listing: &Listing, format: Format, effort: Effort, path: &Path, task: &Task) -> Result<()> {
    let file = fs::File::create(path)?;
    match format {
        Format::Zstd => {
            let level = if effort.is_quick() { QUICK_ZSTD_LEVEL } else { RELEASE_ZSTD_LEVEL };
            write_tar(folder, listing, zstd_encoder(file, level)?, task)?.finish()?
        }
        Format::Gzip => {
            let encoder = flate2::write::GzEncoder::new(file, flate2::Compression::default());
            write_tar(folder, listing, encoder, task)?.finish()?
        }
        Format::Zip => super::zip::write(folder, listing, file, task)?,
    };
    Ok(())
}

/// Writes any folder as a `.tar.zst`, with less effort than a bundle gets.
pub fn pack(folder: &Path, path: &Path, task: &Task) -> Result<()> {
    let encoder = zstd_encoder(fs::File::create(path)?, PACK_ZSTD_LEVEL)?;
    write_tar(folder, &tree::list(folder)?, encoder, task)?.finish()?;
    Ok(())
}

fn zstd_encoder(file: fs::File, level: i32) -> Result<zstd::Encoder<'static, fs::File>> {
    let mut encoder = zstd::Encoder::new(file, level)?;
    encoder.window_log(ZSTD_WINDOW_LOG)?;
    encoder.long_distance_matching(true)?;
    encoder.include_checksum(true)?;
    Ok(encoder)
}

fn write_tar<W: Write>(folder: &Path, listing: &Listing, output: W, task: &Task) -> Result<W> {
    let top = Path::new(folder.file_name().context("a bundle has a name")?);
    let size = |path: &PathBuf| folder.join(path).symlink_metadata().map_or(0, |found| found.len());
    let (mut done, total) = (0, listing.keys().map(size).sum());
    let mut tar = tar::Builder::new(output);
    tar.append_data(&mut header(EntryType::Directory, 0o755, 0), top, io::empty())?;
    // Equal programs become hard links by their contents, whatever the build made of them.
    let mut programs = HashMap::new();
    for (path, entry) in listing {
        let name = top.join(path);
        match entry {
            Entry::Folder => tar.append_data(&mut header(EntryType::Directory, 0o755, 0), name, io::empty())?,
            Entry::Link { target } => tar.append_link(&mut header(EntryType::Symlink, 0o777, 0), name, target)?,
            Entry::File { sha256, executable: true } if programs.contains_key(sha256) => {
                tar.append_link(&mut header(EntryType::Link, 0o755, 0), name, &programs[sha256])?;
            }
            Entry::File { sha256, executable } => {
                let file = task.watch(fs::File::open(folder.join(path))?, done, Some(total));
                let mode = if *executable { 0o755 } else { 0o644 };
                tar.append_data(&mut header(EntryType::Regular, mode, size(path)), &name, file)?;
                programs.extend(executable.then_some((sha256, name)));
            }
        }
        done += size(path);
    }
    Ok(tar.into_inner()?)
}

fn header(kind: EntryType, mode: u32, size: u64) -> Header {
    let mut header = Header::new_gnu();
    header.set_entry_type(kind);
    header.set_mode(mode);
    header.set_size(size);
    header.set_uid(0);
    header.set_gid(0);
    header.set_mtime(tree::EPOCH);
    header
}
