use rustix::process::{Pid, Signal, kill_process_group, set_parent_process_death_signal};
use signal_hook::consts::SIGPIPE;
use std::fs::{File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

pub use fs_err::os::unix::fs::symlink;

/// None where files have no such bit.
pub fn execute_bit(file: &Metadata) -> Option<bool> {
    Some(crate::base::tree::is_executable(file.mode()))
}

pub fn mode(file: &Metadata) -> Option<u32> {
    Some(file.mode() & 0o7777)
}

pub fn inode(file: &Metadata) -> Option<u64> {
    Some(file.ino())
}

/// When its contents or its attributes were last changed.
pub fn change_time(file: &Metadata) -> Option<(i64, i64)> {
    Some((file.ctime(), file.ctime_nsec()))
}

pub fn set_mode(file: &File, mode: u32) -> io::Result<()> {
    file.set_permissions(Permissions::from_mode(mode))
}

pub fn set_folder_mode(folder: &Path) -> io::Result<()> {
    fs_err::set_permissions(folder, Permissions::from_mode(0o755))
}

/// For a temporary file that will become one of the user's.
pub fn ordinary_file<'a, 'b>() -> tempfile::Builder<'a, 'b> {
    let mut builder = tempfile::Builder::new();
    builder.permissions(Permissions::from_mode(0o666));
    builder
}

/// So that its time can be set.
pub fn open_folder(folder: &Path) -> io::Result<fs_err::File> {
    fs_err::File::open(folder)
}

/// Waits until a file, or all that a folder holds, is on the disk.
pub fn sync_tree(path: &Path) -> io::Result<()> {
    Ok(rustix::fs::syncfs(File::open(path)?)?)
}

/// Waits until the names in a folder are on the disk.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    fs_err::File::open(folder)?.sync_all()
}

pub fn keep_open_in_children(file: &File) -> io::Result<()> {
    Ok(rustix::io::fcntl_setfd(file, rustix::io::FdFlags::empty())?)
}

/// Ends with the command's status, and returns only if it cannot start.
pub fn hand_over_to(command: &mut Command) -> io::Error {
    command.exec()
}

/// Has the kernel end the child when the thread that starts it ends, even by `kill -9`.
pub fn die_with_parent(command: &mut Command) {
    // SAFETY: the hook makes one system call, and allocates nothing.
    unsafe { command.pre_exec(|| Ok(set_parent_process_death_signal(Some(Signal::KILL))?)) };
}

pub fn start_a_group(command: &mut Command) {
    command.process_group(0);
}

/// Ends the child's own children, if it began a group.
pub fn end_group(child: &Child) {
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

/// None after a crash. A program whose reader has gone, as with `| head`, ends as a shell would report it.
pub fn exit_code(status: ExitStatus) -> Option<u8> {
    let lost_its_reader = status.signal() == Some(SIGPIPE);
    status.code().or(lost_its_reader.then_some(128 + SIGPIPE)).map(|code| code as u8)
}

pub fn cause_of_crash(status: ExitStatus) -> String {
    format!("signal {}", status.signal().unwrap_or(0))
}
