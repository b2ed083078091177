//! Isolation through Linux user namespaces: no network, a read-only system and fixed paths.

use anyhow::{Context, Result};
use fs_err as fs;
use rustix::fs::StatVfsMountFlags;
use rustix::mount::{self, MountFlags, MountPropagationFlags, UnmountFlags};
use rustix::process::{getgid, getuid, pivot_root};
use rustix::thread::{UnshareFlags, unshare_unsafe};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// What compilers and shells need. Homes, /var and /run stay out of sight.
const SYSTEM: [&str; 10] = ["/bin", "/etc", "/gnu", "/lib", "/lib32", "/lib64", "/nix", "/opt", "/sbin", "/usr"];

/// Not root, so that a step loses the right to undo its mounts when it starts.
const USER: u32 = 1000;

/// A new root in the making. The old one stays reachable under `OLD` until [`Root::seal`].
pub struct Root(());

const OLD: &str = "/.old";

impl Root {
    /// Moves this process, which must have one thread, into new namespaces with the system's folders.
    /// With `own_processes`, its next child is the first of a tree that dies with that child.
    pub fn enter<'a>(tools: impl Iterator<Item = &'a PathBuf>, own_processes: bool, own_network: bool) -> Result<Self> {
        let visible = visible_folders(tools);
        let (user, group) = (getuid().as_raw(), getgid().as_raw());
        let mut flags = UnshareFlags::NEWUSER | UnshareFlags::NEWNS | UnshareFlags::NEWUTS | UnshareFlags::NEWIPC;
        flags.set(UnshareFlags::NEWPID, own_processes);
        flags.set(UnshareFlags::NEWNET, own_network);
        // SAFETY: the table of file descriptors stays shared, which is the one hazard.
        unsafe { unshare_unsafe(flags) }.context("unshare")?;
        fs::write("/proc/self/setgroups", "deny")?;
        fs::write("/proc/self/uid_map", format!("{USER} {user} 1"))?;
        fs::write("/proc/self/gid_map", format!("{USER} {group} 1"))?;
        rustix::system::sethostname(b"crosskiln").context("sethostname")?;

        // The pivot uncovers /proc again, so any folder that is sure to exist serves as a mount point.
        mount::mount_change("/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC).context("mount")?;
        mount::mount("tmpfs", "/proc", "tmpfs", MountFlags::empty(), c"mode=755").context("mount")?;
        fs::create_dir(format!("/proc{OLD}"))?;
        pivot_root("/proc", format!("/proc{OLD}")).context("pivot_root")?;
        std::env::set_current_dir("/")?;

        let root = Self(());
        for (real, seen) in &visible {
            root.show_read_only(real, seen)?;
        }
        for folder in ["/dev", "/proc"].map(Path::new) {
            root.show(folder, folder)?;
        }
        Ok(root)
    }

    /// `real` must hold no link, since an absolute one would be followed in the new root.
    pub fn show(&self, real: &Path, seen: &Path) -> Result<()> {
        fs::create_dir_all(seen)?;
        bind(real, seen)
    }

    /// Read-only, at its real path.
    pub fn show_file(&self, file: &Path) -> Result<()> {
        if !file.exists() {
            file.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::File::create(file)?;
        }
        bind(file, file)?;
        make_read_only(file)
    }

    pub fn show_read_only(&self, real: &Path, seen: &Path) -> Result<()> {
        self.show(real, seen)?;
        make_read_only(seen)
    }

    pub fn seal(self) -> Result<()> {
        mount::unmount(OLD, UnmountFlags::DETACH).context("umount")?;
        make_read_only("/".as_ref())
    }
}

fn bind(real: &Path, seen: &Path) -> Result<()> {
    let old = Path::new(OLD).join(real.strip_prefix("/")?);
    mount::mount_bind_recursive(old, seen).with_context(|| format!("cannot mount {}", real.display()))
}

fn make_read_only(folder: &Path) -> Result<()> {
    // The kernel refuses a remount that drops one of these.
    let locked = [
        (StatVfsMountFlags::NOSUID, MountFlags::NOSUID),
        (StatVfsMountFlags::NODEV, MountFlags::NODEV),
        (StatVfsMountFlags::NOEXEC, MountFlags::NOEXEC),
    ];
    let present = rustix::fs::statvfs(folder)?.f_flag;
    let kept = locked.into_iter().filter(|(flag, _)| present.contains(*flag)).map(|(_, flag)| flag);
    mount::mount_remount(folder, MountFlags::BIND | MountFlags::RDONLY | kept.collect(), "")
        .with_context(|| format!("cannot make {} read-only", folder.display()))
}

/// The system's folders and the prefix of any tool installed elsewhere, each as its real and its seen path.
fn visible_folders<'a>(tools: impl Iterator<Item = &'a PathBuf>) -> Vec<(PathBuf, PathBuf)> {
    let mut seen: BTreeSet<PathBuf> = SYSTEM.map(Into::into).into();
    for tool in tools.flat_map(|tool| [tool.clone(), tool.canonicalize().unwrap_or_default()]) {
        let mut folders = tool.ancestors().skip(1).take(2).filter(|folder| folder.parent().is_some());
        let is_home = |folder: &Path| folder == "/root" || folder.parent() == Some("/home".as_ref());
        let prefix = folders.find(|folder| !folder.ends_with("bin")).filter(|folder| !is_home(folder));
        seen.extend(prefix.or(tool.parent()).map(Into::into));
    }
    let is_outermost = |folder: &&PathBuf| !folder.ancestors().skip(1).any(|outer| seen.contains(outer));
    let resolve = |folder: &PathBuf| Some((folder.canonicalize().ok()?, folder.clone()));
    seen.iter().filter(is_outermost).filter_map(resolve).collect()
}

/// For the first process of a new tree. A container may refuse it, and the outer /proc then stays.
pub fn mount_own_proc() {
    let flags = MountFlags::NOSUID | MountFlags::NODEV | MountFlags::NOEXEC;
    let _ = mount::mount(c"proc", c"/proc", c"proc", flags, None);
}
