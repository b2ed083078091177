//! Files have no modes here, and making a link takes a privilege, so no bundle for Windows has one.

use fs_err::os::windows::fs::OpenOptionsExt;
use std::fs::{File, Metadata};
use std::io;
use std::path::Path;
use std::process::{self, Child, Command, ExitStatus};
use std::ptr;
use std::sync::Once;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation, SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::GetCurrentProcess;

pub use fs_err::os::windows::fs::symlink_file as symlink;

const FILE_WRITE_ATTRIBUTES: u32 = 0x100;
const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x0200_0000;

pub fn execute_bit(_: &Metadata) -> Option<bool> {
    None
}

pub fn mode(_: &Metadata) -> Option<u32> {
    None
}

pub fn inode(_: &Metadata) -> Option<u64> {
    None
}

pub fn change_time(_: &Metadata) -> Option<(i64, i64)> {
    None
}

pub fn set_mode(_: &File, _: u32) -> io::Result<()> {
    Ok(())
}

pub fn set_folder_mode(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn ordinary_file<'a, 'b>() -> tempfile::Builder<'a, 'b> {
    tempfile::Builder::new()
}

pub fn open_folder(folder: &Path) -> io::Result<fs_err::File> {
    fs_err::OpenOptions::new().access_mode(FILE_WRITE_ATTRIBUTES).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(folder)
}

pub fn sync_tree(path: &Path) -> io::Result<()> {
    for entry in walkdir::WalkDir::new(path) {
        let entry = entry?;
        if entry.file_type().is_file() {
            fs_err::OpenOptions::new().write(true).open(entry.path())?.sync_all()?;
        }
    }
    Ok(())
}

/// NTFS journals names in the order of their changes.
pub fn sync_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

/// This process outlives the command that it hands over to, and so keeps the file open itself.
pub fn keep_open_in_children(_: &File) -> io::Result<()> {
    Ok(())
}

pub fn hand_over_to(command: &mut Command) -> io::Error {
    command.status().map_or_else(|error| error, |status| process::exit(status.code().unwrap_or(1)))
}

/// Joins a job, which every later child inherits, and which Windows ends when this process has gone.
pub fn die_with_parent(_: &mut Command) {
    static JOIN: Once = Once::new();
    JOIN.call_once(|| {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: the limits have the size that is given, and the calls refuse a job that could not be made.
        unsafe {
            let (job, size) = (CreateJobObjectW(ptr::null(), ptr::null()), size_of_val(&limits) as u32);
            SetInformationJobObject(job, JobObjectExtendedLimitInformation, (&raw const limits).cast(), size);
            AssignProcessToJobObject(job, GetCurrentProcess());
        }
    });
}

/// The job of `die_with_parent` serves as the group.
pub fn start_a_group(_: &mut Command) {}

pub fn end_group(_: &Child) {}

/// None after a crash, whose status is an exception's number.
pub fn exit_code(status: ExitStatus) -> Option<u8> {
    status.code()?.try_into().ok()
}

pub fn cause_of_crash(status: ExitStatus) -> String {
    format!("the exception {:#x}", status.code().unwrap_or(0))
}
