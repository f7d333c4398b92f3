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
    let size = |file: &Path| file.metadata().map_or(0, |metadata| metadata.len());
    size(database) + size(&wal_of(database))
}

/// In bytes, or `None` if the system cannot say.
pub fn free_space(folder: &Path) -> Option<u64> {
    fs4::available_space(folder).ok()
}

pub fn is_full(folder: &Path) -> bool {
    free_space(folder).is_some_and(|free| free < FULL)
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
