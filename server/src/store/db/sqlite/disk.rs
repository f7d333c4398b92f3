//! The store's files, and the room left on their disk.

use std::fmt::Display;
use std::path::{Path, PathBuf};

pub const FILE: &str = "tablee.db";
/// Starts the name of anything unfinished, so that it can be seen and cleared away.
pub const UNFINISHED: &str = "tablee-unfinished-";
pub const MIB: u64 = 1024 * 1024;
/// With less free than this, a commit may already fail.
const FULL: u64 = MIB / 4;

/// The write-ahead log, which holds the latest commits until they are folded into `database`.
pub fn wal_of(database: &Path) -> PathBuf {
    with_suffix(database, "-wal")
}

pub fn with_suffix(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// In bytes, with its write-ahead log.
pub fn size_of(database: &Path) -> u64 {
    size_of_file(database) + size_of_file(&wal_of(database))
}

/// 0 if it is missing.
pub fn size_of_file(file: &Path) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

/// In bytes, or `None` if the system cannot say.
pub fn free_space(folder: &Path) -> Option<u64> {
    fs4::available_space(folder).ok()
}

pub fn is_full(folder: &Path) -> bool {
    free_space(folder).is_some_and(|free| free < FULL)
}

/// The kind of the folder's file system, if it is one whose locks and fsync SQLite cannot rely on.
#[cfg(target_os = "linux")]
pub fn network_file_system(folder: &Path) -> Option<&'static str> {
    // The numbers are in statfs(2).
    match rustix::fs::statfs(folder).ok()?.f_type as u32 {
        0x6969 => Some("NFS"),
        0x517b | 0xff53_4d42 | 0xfe53_4d42 => Some("SMB"),
        0x0102_1997 => Some("9P"),
        0x00c3_6400 => Some("Ceph"),
        0x5346_414f | 0x6b41_4653 => Some("AFS"),
        0x6573_5546 => Some("FUSE"),
        _ => None,
    }
}

#[cfg(not(target_os = "linux"))]
pub fn network_file_system(_: &Path) -> Option<&'static str> {
    None
}

/// SQLite often reports a full disk as a mere "disk I/O error", so the cause is added.
pub fn explain(folder: &Path, error: impl Display) -> String {
    match is_full(folder) {
        true => format!("the disk is full, so free some space ({error})"),
        false => error.to_string(),
    }
}

pub fn describe_size(bytes: u64) -> String {
    match bytes as f64 / MIB as f64 {
        mib @ 1024.0.. => format!("{:.1} GiB", mib / 1024.0),
        mib => format!("{mib:.1} MiB"),
    }
}
