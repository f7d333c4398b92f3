//! Copies of the SQLite store, taken while it is in use, and put back while it is not.

use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use rusqlite::{Connection, backup::Backup};
use tempfile::NamedTempFile;

use super::{Sqlite, open};
use crate::store::schema;

/// Stands for standard input or output, since a container has nowhere else to put a file.
const PIPE: &str = "-";

fn about(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}

impl Sqlite {
    /// Gives the size of the copy. It appears whole or not at all, and never replaces a file.
    pub(crate) fn backup(folder: &Path, target: &Path) -> Result<u64, Box<dyn Error>> {
        let source = open::for_reading(folder)?;
        let beside = if target == PIPE {
            folder.into()
        } else {
            std::path::absolute(target)?.with_file_name("")
        };
        let mut copy = NamedTempFile::new_in(&beside).map_err(about(&beside))?;
        source
            .execute("VACUUM INTO ?1", [copy.path().to_str().ok_or("that path is not Unicode")?])?;
        if target == PIPE {
            return Ok(io::copy(&mut copy, &mut io::stdout().lock())?);
        }
        copy.as_file().sync_all()?;
        let kept = copy.persist_noclobber(target).map_err(|error| about(target)(error.error))?;
        Ok(kept.metadata()?.len())
    }

    /// The store in place is touched only once the backup has been read and found sound.
    pub(crate) fn restore(
        folder: &Path,
        backup: &Path,
        replace: bool,
    ) -> Result<(), Box<dyn Error>> {
        let (_lock, store) = (open::lock(folder)?, folder.join(open::FILE));
        if store.exists() && !replace {
            return Err(format!("{} exists. Add --replace to lose it", store.display()).into());
        }
        let mut copy = NamedTempFile::new_in(folder)?;
        match backup == PIPE {
            true => io::copy(&mut io::stdin().lock(), &mut copy)?,
            false => io::copy(&mut File::open(backup).map_err(about(backup))?, &mut copy)?,
        };
        let version =
            version_if_sound(copy.path()).ok_or("that is not a whole backup of a Tablée store")?;
        schema::migrations_after(version)?;
        copy.as_file().sync_all()?;
        // The old write-ahead log would be played over the restored file.
        for leftover in
            ["-wal", "-shm"].map(|suffix| folder.join(format!("{}{suffix}", open::FILE)))
        {
            if leftover.exists() {
                fs::remove_file(leftover)?;
            }
        }
        copy.persist(store)?;
        Ok(())
    }

    /// The store's rows at the current version, and the lock that keeps servers out meanwhile.
    /// An older store is migrated in a copy in memory, so that the older Tablée can still open it.
    pub(crate) fn hold_for_copying(folder: &Path) -> Result<(Connection, File), Box<dyn Error>> {
        let migrations = schema::migrations_after(open::version(folder)?)?;
        let lock = open::lock(folder)?;
        let source = open::for_reading(folder)?;
        if migrations.is_empty() {
            return Ok((source, lock));
        }
        let mut copy = Connection::open_in_memory()?;
        Backup::new(&source, &mut copy)?.step(-1)?;
        open::migrate(&mut copy, migrations)?;
        Ok((copy, lock))
    }
}

fn version_if_sound(file: &Path) -> Option<i64> {
    let connection = Connection::open(file).ok()?;
    let verdict: String =
        connection.query_row("PRAGMA integrity_check", [], |row| row.get(0)).ok()?;
    connection.prepare("SELECT entry FROM log").ok().filter(|_| verdict == "ok")?;
    connection.query_row("PRAGMA user_version", [], |row| row.get(0)).ok()
}
