//! What a channel's index says, and which release answers a wish.

use super::Requirement;
use super::succession::Handover;
use super::version::{self, Version};
use crate::base::blob::Blob;
use crate::base::diagnostic::suggest;
use crate::base::digest::Digest;
use crate::base::progress;
use crate::base::stored::V1;
use crate::bundle::Packed;
use crate::catalog::Name;
use crate::store::Toolchain;
use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};
use std::cmp::{Ordering, Reverse};
use std::collections::BTreeSet;
use std::fmt;
use std::time::SystemTime;

/// Stands for the newest version.
pub const LATEST: &str = "latest";

/// Fields that a later kiln adds are ignored, and kept by publishing.
#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    pub format: V1,
    /// Rises with each change.
    pub serial: u64,
    pub name: String,
    /// When it stops vouching that it has the newest version, in RFC 3339.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires: Option<String>,
    /// The seconds from each change to that time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lifetime: Option<u64>,
    /// From each earlier key to the next.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub handovers: Vec<Handover>,
    /// Oldest first.
    pub releases: Vec<Release>,
}

/// One bundle of one version.
#[derive(Clone, Serialize, Deserialize)]
pub struct Release {
    pub version: String,
    pub target: String,
    pub description: String,
    pub components: Vec<String>,
    /// Those of them that replace a recipe.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replacing: Vec<String>,
    pub host: String,
    pub published: String,
    /// The reason, which may be empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub withdrawn: Option<String>,
    /// The folder inside the archive.
    pub bundle: Name,
    pub archive: Packed,
    pub sbom: Blob,
    pub provenance: Blob,
    /// The recipes, patches and SDK.
    pub catalog: Packed,
    pub sources: Vec<Blob>,
}

impl Release {
    pub fn label(&self) -> String {
        format!("{}@{}", variant(&self.target, &self.components), self.version)
    }

    /// Whether the two claim one place in a channel.
    pub fn rivals(&self, other: &Self) -> bool {
        self.label() == other.label() && self.host == other.host
    }

    pub fn rank(&self) -> impl Ord + use<> {
        version::rank(&self.version)
    }

    /// Each with its path in the channel.
    pub fn files(&self) -> impl Iterator<Item = (String, &Blob)> {
        let own = [&self.archive.blob, &self.sbom, &self.provenance, &self.catalog.blob];
        let sources = self.sources.iter().map(|source| (source_path(source.sha256), source));
        own.into_iter().map(|blob| (file_path(blob), blob)).chain(sources)
    }

    /// "withdrawn", with any reason.
    pub fn withdrawal(&self) -> Option<String> {
        let reason = self.withdrawn.as_ref()?.replace(char::is_control, " ");
        Some(if reason.is_empty() { "withdrawn".into() } else { format!("withdrawn: {reason}") })
    }

    pub fn warn_if_withdrawn(&self) {
        self.withdrawal().inspect(|withdrawal| progress::say(format!("warning: {} was {withdrawal}", self.label())));
    }
}

pub fn variant(target: &str, components: &[String]) -> String {
    components.iter().fold(target.into(), |name, component| format!("{name}+{component}"))
}

/// Both kinds of path hold the file's hash, so no write changes what an index names.
pub fn file_path(blob: &Blob) -> String {
    format!("files/{}/{}", blob.sha256, blob.name)
}

/// As a mirror has it.
pub fn source_path(sha256: Digest) -> String {
    format!("sources/{sha256}")
}

/// A toolchain as a user names it.
#[derive(Clone)]
pub struct Wish {
    pub target: String,
    pub components: Vec<String>,
    pub version: Option<Requirement>,
}

impl Wish {
    pub fn at(&self, version: &str) -> Self {
        Self { version: Some(Requirement::exactly(version)), ..self.clone() }
    }

    pub fn exact_version(&self) -> Option<&str> {
        self.version.as_ref()?.exact()
    }

    pub fn admits(&self, version: &str) -> bool {
        self.version.as_ref().is_none_or(|wanted| wanted.admits(version))
    }

    /// Plain numbers stand for a series, unless a version has that very name.
    pub fn settled(&self, is_a_known_version: impl FnOnce(&str) -> bool) -> Self {
        Self { version: self.version.as_ref().map(|wanted| wanted.settled(is_a_known_version)), ..self.clone() }
    }

    pub fn settled_among(&self, toolchains: &[Toolchain]) -> Self {
        let mut own = toolchains.iter().filter(|it| it.materials.target.eq_ignore_ascii_case(&self.target));
        self.settled(|version| own.any(|toolchain| toolchain.version() == version))
    }

    pub fn is_a_range(&self) -> bool {
        self.version.is_some() && self.exact_version().is_none()
    }

    fn fits(&self, target: &str, components: &[String], version: &str) -> bool {
        let has = |wanted: &String| components.iter().any(|name| name.eq_ignore_ascii_case(wanted));
        self.target.eq_ignore_ascii_case(target) && self.components.iter().all(has) && self.admits(version)
    }

    /// A bundle may have more than is wished, but nothing else in the place of what it would have.
    pub fn allows(&self, replacing: &[String]) -> bool {
        replacing.iter().all(|name| self.components.iter().any(|wanted| wanted.eq_ignore_ascii_case(name)))
    }

    pub fn is_offered_by(&self, release: &Release) -> bool {
        self.covers_release(release) && self.allows(&release.replacing)
    }

    pub fn is_met_by(&self, toolchain: &Toolchain) -> bool {
        self.covers(toolchain) && self.allows(&toolchain.materials.replacing)
    }

    /// For commands that list or remove, and do not choose.
    pub fn covers_release(&self, release: &Release) -> bool {
        self.fits(&release.target, &release.components, &release.version)
    }

    pub fn covers(&self, toolchain: &Toolchain) -> bool {
        // One that was built here has a key in place of a version.
        (toolchain.receipt.is_some() || !self.is_a_range())
            && self.fits(&toolchain.materials.target, &toolchain.materials.components, &toolchain.version())
    }
}

impl fmt::Display for Wish {
    /// As a command takes it.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.target)?;
        self.version.iter().try_for_each(|version| write!(formatter, "@{version}"))?;
        self.components.iter().try_for_each(|name| write!(formatter, " --with {name}"))
    }
}

impl Index {
    /// The time at which it expired, if it has. One that cannot be read has passed.
    fn expired(&self) -> Option<&String> {
        self.expires.as_ref().filter(|time| !humantime::parse_rfc3339(time).is_ok_and(|time| time > SystemTime::now()))
    }

    pub fn warn_if_expired(&self) {
        self.expired().inspect(|time| progress::say(format!("warning: the channel's index expired at {time}")));
    }

    /// The best of the bundles that fit. Only a wish for its version gets one that was withdrawn.
    fn best(&self, wish: &Wish, host: &str, suits: impl Fn(&Release) -> bool) -> Option<&Release> {
        let fitting = self.releases.iter().filter(|release| wish.is_offered_by(release) && release.host == host);
        fitting
            .filter(|release| (wish.exact_version().is_some() || release.withdrawn.is_none()) && suits(release))
            .max_by_key(|release| (release.withdrawn.is_none(), release.rank(), Reverse(release.components.len())))
    }

    pub fn has_target(&self, target: &str) -> bool {
        self.releases.iter().any(|release| release.target.eq_ignore_ascii_case(target))
    }

    pub fn settle(&self, wish: &Wish) -> Wish {
        wish.settled(|version| self.has_version(&wish.target, version))
    }

    pub fn has_version(&self, target: &str, version: &str) -> bool {
        self.releases.iter().any(|release| release.target.eq_ignore_ascii_case(target) && release.version == version)
    }

    /// As [`Self::resolve`] for a wish that admits `current` and more, but never before `current`.
    pub fn resolve_after(&self, wish: &Wish, host: &str, current: &str) -> Result<&Release> {
        let stay = || self.best(&wish.at(current), host, |_| true);
        let newest = match (self.resolve(wish, host), stay()) {
            // All that a range admits may have been withdrawn.
            (Err(_), Some(release)) if wish.is_a_range() && self.expired().is_none() => return Ok(release),
            (newest, _) => newest?,
        };
        let floor = Version::of(current);
        let is_known = self.has_version(&wish.target, current);
        let is_no_earlier = |release: &Release| match Version::of(&release.version).cmp(&floor) {
            Ordering::Equal => is_known,
            order => order.is_gt(),
        };
        // A preview leads to later previews, and a release to none.
        let suits =
            |release: &Release| is_no_earlier(release) && (!floor.is_release || release.version == newest.version);
        let Some(release) = self.best(wish, host, suits).or_else(stay) else {
            bail!(
                "the channel's newest {wish} is {}, which does not follow the locked {current}\n\
                 help: name an up-to-date copy of the channel, or go back with `kiln pin {}`",
                newest.version,
                wish.at(&newest.version)
            );
        };
        Ok(release)
    }

    /// The smallest bundle of the newest version that has all that is wished.
    pub fn resolve(&self, wish: &Wish, host: &str) -> Result<&Release> {
        let wish = &self.settle(wish);
        if let Some(time) = self.expired().filter(|_| wish.exact_version().is_none()) {
            bail!(
                "the channel's index expired at {time}, so it may lack the newest version\n\
                 help: name a version, as TARGET@VERSION; or check this machine's clock, \
                 and ask the publisher to run `kiln channel renew`"
            );
        }
        if let Some(release) = self.best(wish, host, |_| true) {
            return Ok(release);
        }
        let fits = |release: &&Release| wish.is_offered_by(release);
        ensure!(
            !self.releases.iter().filter(fits).any(|release| release.host == host),
            "every release of {wish} was withdrawn\nhelp: `kiln list --available` says why; name a version to take one anyway"
        );
        let hosts = BTreeSet::from_iter(self.releases.iter().filter(fits).map(|release| release.host.as_str()));
        let same = || self.releases.iter().filter(|release| release.target.eq_ignore_ascii_case(&wish.target));
        if !hosts.is_empty() {
            let hosts = Vec::from_iter(hosts).join(", ");
            let help = if cfg!(windows) { "ask its publisher for this host, or use WSL" } else { "use `kiln build`" };
            bail!("the channel has {wish} only for another host: {hosts}, not {host}\nhelp: {help}");
        } else if same().next().is_none() {
            let targets = BTreeSet::from_iter(self.releases.iter().map(|release| &release.target));
            bail!("the channel has no target `{}`\nhelp: {}", wish.target, suggest(&wish.target, targets));
        }
        let components = BTreeSet::from_iter(same().flat_map(|release| &release.components));
        let is_unknown = |wanted: &&String| !components.iter().any(|name| name.eq_ignore_ascii_case(wanted));
        if let Some(unknown) = wish.components.iter().find(is_unknown) {
            bail!("the channel has no {wish}: no release has `{unknown}`\nhelp: {}", suggest(unknown, components));
        }
        let mut covered = self.releases.iter().filter(|release| wish.covers_release(release) && release.host == host);
        if let Some(release) = covered.next_back() {
            let replacing = release.replacing.join(",");
            bail!("the channel has {wish} only with {replacing}\nhelp: ask for it with `--with {replacing}`");
        }
        let newest = same()
            .max_by_key(|release| (release.withdrawn.is_none(), release.rank()))
            .map(Release::label)
            .unwrap_or_default();
        bail!("the channel has no {wish}\nhelp: its newest is {newest}; `kiln list --available` shows them all")
    }
}
