//! What sccache needs beyond any launcher. Its server runs the compilers, so each step starts its own,
//! which sees the step's files and ends with it.

use super::namespaces::Root;
use anyhow::{Context, Result};
use fs_err as fs;
use serde::{Deserialize, Serialize};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sccache {
    /// The user's own, which may name a cluster or a shared cache.
    config: Option<PathBuf>,
}

impl Sccache {
    pub fn find() -> Result<Self> {
        let config = match std::env::var_os("SCCACHE_CONF").filter(|file| !file.is_empty()) {
            Some(file) => {
                Some(fs::canonicalize(file).context("SCCACHE_CONF names no file\nhelp: correct or unset it")?)
            }
            None => directories::BaseDirs::new()
                .and_then(|user| user.config_dir().join("sccache/config").canonicalize().ok()),
        };
        Ok(Self { config })
    }

    pub fn show_files(&self, root: &Root) -> Result<()> {
        // This is often a link into /run.
        let name_servers = fs::canonicalize("/etc/resolv.conf").ok();
        self.config.iter().chain(&name_servers).try_for_each(|file| root.show_file(file))
    }

    pub fn environment(&self) -> Result<Vec<(&'static str, String)>> {
        let free_port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        let config = self.config.iter().map(|file| ("SCCACHE_CONF", file.display().to_string()));
        Ok(config.chain([("SCCACHE_SERVER_PORT", free_port.to_string())]).collect())
    }
}
