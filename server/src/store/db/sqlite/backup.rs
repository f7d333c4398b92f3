//! Copies of the SQLite store, taken while it is in use, and put back while it is not.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use rusqlite::backup::Backup;
use rusqlite::{Connection, MAIN_DB};
use tempfile::{NamedTempFile, TempDir};

use super::check::check_whole;
use super::checkpoint::WHOLE;
use super::disk::{self, FILE, MIB, UNFINISHED, wal_of};
use super::salvage::salvage;
use super::{Sqlite, open, owner};
use crate::store::db::schema;

pub type Failure = Box<dyn Error + Send + Sync>;

/// Stands for standard input or output.
const PIPE: &str = "-";
/// Up to this size, a copy is made in memory, which works on a full disk and leaves nothing behind.
const LARGEST_IN_MEMORY: u64 = 128 * MIB;

fn about(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}

fn unfinished_file(folder: &Path) -> Result<NamedTempFile, String> {
    NamedTempFile::with_prefix_in(UNFINISHED, folder).map_err(about(folder))
}

impl Sqlite {
    /// Gives the size of the copy. It is checked, appears whole or not at all, and never replaces
    /// a file.
    pub(crate) fn backup(folder: &Path, target: &Path) -> Result<u64, Failure> {
        let mut source = open::for_backup(folder)?;
        let is_small = disk::size_of(&folder.join(FILE)) <= LARGEST_IN_MEMORY;
        if target == PIPE && is_small {
            return write_from_memory(&mut source, &mut io::stdout().lock());
        }
        let beside = match target == PIPE {
            true => folder.into(),
            false => std::path::absolute(target)?.with_file_name(""),
        };
        let mut copy = unfinished_file(&beside)?;
        // A disk with no owners, such as a memory stick, can still take a backup.
        owner::give_to_owner(folder, copy.path()).ok();
        let path = copy.path().to_str().ok_or("that path is not Unicode")?;
        source.execute("VACUUM INTO ?1", [path]).map_err(|error| disk::explain(&beside, error))?;
        version_if_sound(&Connection::open(copy.path())?).ok_or(DAMAGED)?;
        if target == PIPE {
            // This removes its name first, so that an interrupted pipe leaves nothing.
            return Ok(io::copy(&mut copy.into_file(), &mut io::stdout().lock())?);
        }
        copy.as_file_mut().sync_all()?;
        let kept = copy.persist_noclobber(target).map_err(|error| about(target)(error.error))?;
        Ok(kept.metadata()?.len())
    }

    /// The store in place is touched only once the backup has been read and found sound, and the
    /// store itself has been copied to `keep_as`.
    pub(crate) fn restore(
        folder: &Path,
        backup: &Path,
        keep_as: Option<&Path>,
        salvages: bool,
    ) -> Result<(), Failure> {
        let _lock = open::lock(folder)?;
        let store = folder.join(FILE);
        if store.exists() && keep_as.is_none() {
            return Err(format!("{} exists. Add --replace to set it aside", store.display()).into());
        }
        let scratch = TempDir::with_prefix_in(UNFINISHED, folder).map_err(about(folder))?;
        owner::give_to_owner(folder, scratch.path())?;
        let mut incoming = scratch.path().join(FILE);
        if backup == PIPE {
            io::copy(&mut io::stdin().lock(), &mut owner::create_file(folder, &incoming)?)?;
        } else {
            copy_with_wal(folder, backup, &incoming)?;
        }
        if salvages {
            let saved = scratch.path().join("saved");
            owner::create_file(folder, &saved)?;
            let mut new = Connection::open(&saved)?;
            new.pragma_update(None, "page_size", open::PAGE_SIZE)?;
            salvage(&Connection::open(&incoming)?, &mut new)?;
            incoming = saved;
        }
        let not_whole = "that is not a whole backup of a Tablée store";
        check_whole(&incoming, backup).map_err(|why| format!("{not_whole}: {why}"))?;
        let connection = Connection::open(&incoming)?;
        schema::migrations_after(version_if_sound(&connection).ok_or(not_whole)?)?;
        // This folds any write-ahead log into the file.
        connection.execute_batch("PRAGMA journal_mode = DELETE")?;
        connection.pragma_update(None, "application_id", WHOLE)?;
        drop(connection);
        File::options().write(true).open(&incoming)?.sync_all()?;

        if let Some(kept) = keep_as.filter(|_| store.exists()) {
            // As plain files, since the store may be replaced because it is damaged.
            copy_with_wal(folder, &store, kept)
                .inspect_err(|_| remove_with_wal(kept).unwrap_or(()))?;
        }
        // The old write-ahead log would be played over the restored file.
        remove_if_there(&wal_of(&store))?;
        remove_if_there(&disk::with_suffix(&store, "-shm"))?;
        Ok(fs::rename(incoming, store)?)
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

const DAMAGED: &str = "the store fails its integrity check, so no backup was made";

fn write_from_memory(source: &mut Connection, output: &mut impl Write) -> Result<u64, Failure> {
    version_if_sound(source).ok_or(DAMAGED)?;
    let image = source.serialize(MAIN_DB)?;
    // Bytes 18 and 19 would say that the copy needs a write-ahead log.
    for part in [&image[..18], &[1, 1], &image[20..]] {
        output.write_all(part)?;
    }
    output.flush()?;
    Ok(image.len() as u64)
}

fn version_if_sound(connection: &Connection) -> Option<i64> {
    let verdict: String =
        connection.query_row("PRAGMA integrity_check", [], |row| row.get(0)).ok()?;
    connection.prepare("SELECT entry FROM log").ok().filter(|_| verdict == "ok")?;
    connection.query_row("PRAGMA user_version", [], |row| row.get(0)).ok()
}

/// The one place that reads a store without SQLite, so this process must not have it open.
fn copy_with_wal(data_dir: &Path, source: &Path, target: &Path) -> Result<(), String> {
    let copy = |source: &Path, target: &Path| {
        let mut reading = File::open(source).map_err(about(source))?;
        let mut writing = owner::create_file(data_dir, target).map_err(about(target))?;
        io::copy(&mut reading, &mut writing).and_then(|_| writing.sync_all()).map_err(about(target))
    };
    copy(source, target)?;
    if wal_of(source).exists() {
        copy(&wal_of(source), &wal_of(target))?;
    }
    Ok(())
}

pub fn remove_with_wal(database: &Path) -> io::Result<()> {
    remove_if_there(&wal_of(database))?;
    remove_if_there(database)
}

fn remove_if_there(file: &Path) -> io::Result<()> {
    if file.exists() { fs::remove_file(file) } else { Ok(()) }
}

/// Clears away what a backup or a restore left in `folder` when it was killed.
pub fn remove_unfinished(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
            let path = entry.path();
            if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }?;
        }
    }
    Ok(())
}
