//! Unpacks a source archive as its recipe says.

use crate::base::extract::{self, Amount, Entry, Help, Writer};
use crate::base::progress::Task;
use crate::catalog::globs;
use crate::plan::Archive;
use anyhow::{Result, bail, ensure};
use fs_err as fs;
use std::io::{BufReader, Read};
use std::path::Path;

/// Writing is slower than reading. Past this much, the limits are checked on the whole archive first.
const WRITTEN_ON_TRUST: Amount = Amount { entries: 30_000, bytes: 1 << 30 };
const HELP: Help = Help {
    too_large: "pin a smaller archive",
    outside_the_top: "set `strip = 0` in the recipe",
    unwanted: "list it under `omit` in the recipe",
};

pub fn unpack(file: &Path, archive: &Archive, folder: &Path, task: &Task) -> Result<()> {
    let mut writer = Writer::new(folder, archive.strip, &HELP);
    let omit = globs(&archive.omit)?;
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
        writer.write(&path, entry).map(drop)
    })
}

/// Visits the entries of the archive, or of the one inside it that the recipe names.
fn each_entry(mut file: impl Read, archive: &Archive, visit: &mut dyn FnMut(&mut Entry) -> Result<()>) -> Result<()> {
    if archive.pin.file.ends_with(".conda") {
        while let Some(member) = zip::read::read_zipfile_from_stream(&mut file)? {
            let name = member.name()?.into_owned();
            if name.starts_with("pkg-") {
                return extract::each_entry(decompress(&name, member)?, &HELP, visit);
            }
        }
        bail!("it holds no pkg-*.tar.zst\nhelp: pin a conda package");
    }
    let Some(inner) = &archive.inner else {
        return extract::each_entry(decompress(&archive.pin.file, file)?, &HELP, visit);
    };
    let mut found = false;
    extract::each_entry(decompress(&archive.pin.file, file)?, &HELP, &mut |entry| {
        if !found && entry.path()? == Path::new(inner) {
            found = true;
            extract::each_entry(decompress(inner, entry)?, &HELP, visit)?;
        }
        Ok(())
    })?;
    ensure!(found, "it holds no {inner}\nhelp: correct `inner` in the recipe");
    Ok(())
}

fn decompress<'a>(name: &str, packed: impl Read + 'a) -> Result<Box<dyn Read + 'a>> {
    let packed = BufReader::with_capacity(1 << 16, packed);
    let plain: Box<dyn Read> = match name.rsplit('.').next() {
        Some("tar") => Box::new(packed),
        Some("gz" | "tgz" | "crate") => Box::new(flate2::bufread::MultiGzDecoder::new(packed)),
        Some("xz") => Box::new(liblzma::bufread::XzDecoder::new_multi_decoder(packed)),
        Some("bz2") => Box::new(bzip2::bufread::MultiBzDecoder::new(packed)),
        Some("zst") => Box::new(zstd::Decoder::with_buffer(packed)?),
        _ => bail!("kiln reads .tar, .tar.gz, .tgz, .tar.xz, .tar.bz2, .tar.zst and .conda"),
    };
    Ok(Box::new(BufReader::with_capacity(1 << 16, plain)))
}
