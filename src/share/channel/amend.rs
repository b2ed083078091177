//! Changes to a channel that add no release.

use super::lifetime::set_lifetime;
use super::succession::Handover;
use super::{Index, Lifetime, Publisher, Release, Wish};
use crate::share::signing::SecretKey;
use anyhow::{Context, Result, ensure};
use serde_json::json;

impl Publisher<'_> {
    /// Withdraws every bundle that fits, or without a reason offers them again. Gives those bundles.
    pub fn withdraw(&self, wish: &Wish, host: Option<&str>, reason: Option<&str>) -> Result<Vec<Release>> {
        let fits = |release: &Release| wish.covers_release(release) && host.is_none_or(|host| host == release.host);
        let index = self.update(None, |old, index| {
            let releases = old.iter().flat_map(|signed| &signed.index.releases);
            let places =
                Vec::from_iter(releases.enumerate().filter(|(_, release)| fits(release)).map(|(place, _)| place));
            ensure!(
                !places.is_empty(),
                "the channel has no {wish}{}\nhelp: `kiln list --available` shows its releases",
                host.map(|host| format!(" for {host}")).unwrap_or_default()
            );
            for place in places {
                let release = index["releases"][place].as_object_mut().context("a release has fields")?;
                match reason {
                    Some(reason) => release.insert("withdrawn".into(), reason.into()),
                    None => release.remove("withdrawn"),
                };
            }
            Ok(())
        })?;
        Ok(index.releases.into_iter().filter(fits).collect())
    }

    /// Starts the index's lifetime again. That is the one it had, unless another is given.
    pub fn renew(&self, lifetime: Option<Lifetime>) -> Result<Index> {
        self.update(None, |old, index| {
            let lifetime = lifetime.or(old.and_then(|signed| signed.index.lifetime).map(Lifetime::Seconds));
            set_lifetime(
                index,
                lifetime.context("the index does not expire\nhelp: give it a lifetime, as with --expires 30d")?,
            )
        })
    }

    pub fn replace_key(&self, successor: &SecretKey) -> Result<()> {
        let key = successor.public()?;
        ensure!(key != self.channel.key, "the new key is the old one\nhelp: make another with `kiln keygen`");
        let handed_over = self.update(Some(successor), |old, index| {
            let keys = old.map_or(&[][..], |signed| &signed.keys);
            if keys.last() == Some(&key.to_string()) {
                return Ok(());
            }
            ensure!(
                !keys.contains(&key.to_string()),
                "the key {} was this channel's before, and has been replaced\nhelp: make another with `kiln keygen`",
                key.id()
            );
            let mut handovers = index["handovers"].as_array().cloned().unwrap_or_default();
            handovers.push(json!(Handover::new(&self.signer, &key)?));
            index["handovers"] = handovers.into();
            Ok(())
        });
        handed_over.map(drop)
    }
}
