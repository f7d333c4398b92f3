//! Notices when a file of an open store is deleted or replaced.
//!
//! SQLite would go on writing to a file that no longer has a name, and a restart would not find it.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::disk::{FILE, wal_of, with_suffix};

pub struct OpenFiles {
    /// The main file first.
    files: [(PathBuf, Option<FileId>); 3],
    /// Once a file has gone, what is in memory cannot be trusted even if it comes back.
    loss: OnceLock<String>,
}

/// A device and an inode.
type FileId = (u64, u64);

#[cfg(unix)]
fn id_of(file: &Path) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;
    file.metadata().ok().map(|metadata| (metadata.dev(), metadata.ino()))
}

/// Windows lets nobody delete a file that SQLite has open.
#[cfg(not(unix))]
fn id_of(_: &Path) -> Option<FileId> {
    None
}

impl OpenFiles {
    pub fn note(folder: &Path) -> Self {
        let main = folder.join(FILE);
        let files = [main.clone(), wal_of(&main), with_suffix(&main, "-shm")];
        Self { files: files.map(|file| (file.clone(), id_of(&file))), loss: OnceLock::new() }
    }

    /// Looks at the disk.
    pub fn check(&self) -> Result<(), String> {
        if let Some((file, _)) = self.files.iter().find(|(file, id)| id_of(file) != *id) {
            self.loss.get_or_init(|| {
                let file = file.display();
                format!("{file} was deleted or replaced under the running server. Restart it")
            });
        }
        self.last_check()
    }

    pub fn last_check(&self) -> Result<(), String> {
        self.loss.get().cloned().map_or(Ok(()), Err)
    }

    pub fn has_main_file(&self) -> bool {
        let (main, id) = &self.files[0];
        id_of(main) == *id
    }
}
