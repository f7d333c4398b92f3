//! Opens the SQLite file, and says in one line why it cannot.

use std::fmt::Display;
use std::fs::{File, TryLockError};
use std::path::Path;

use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::check::{check_sound, check_whole};
use super::disk::{self, FILE, UNFINISHED};
use super::owner;
use crate::store::OpenError;
use crate::store::db::schema::{self, Migration};

/// A commit rewrites a few pages whole, so small pages are cheap.
pub const PAGE_SIZE: u32 = 2048;
/// More than the store has.
const STATEMENTS_KEPT: usize = 256;

fn cannot_open(folder: &Path, error: impl Display) -> OpenError {
    let error = disk::explain(folder, error);
    OpenError(format!("cannot open the store {}: {error}", folder.join(FILE).display()))
}

/// Names the user, since in a container it is seldom the folder's owner.
fn cannot_write(folder: &Path, error: impl Display) -> OpenError {
    #[cfg(unix)]
    let user = format!("user id {}", rustix::process::geteuid().as_raw());
    #[cfg(not(unix))]
    let user = "this user";
    if disk::is_full(folder) {
        return cannot_open(folder, error);
    }
    let folder = folder.display();
    OpenError(format!(
        "cannot write in {folder} as {user}: {error}. Give it that folder, or use --data-dir."
    ))
}

/// Creates the folder, and keeps other servers out of it while the returned file is open.
pub fn lock(folder: &Path) -> Result<File, OpenError> {
    try_lock(folder)?.ok_or_else(|| cannot_open(folder, "another Tablée is using it"))
}

/// `None` if another process holds the lock.
pub fn try_lock(folder: &Path) -> Result<Option<File>, OpenError> {
    let file = owner::create_folder(folder, folder)
        .and_then(|()| owner::create_file(folder, &folder.join("tablee.lock")))
        .map_err(|error| cannot_write(folder, error))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(cannot_open(folder, error)),
    }
}

/// A new store appears whole, so that an empty `tablee.db` can only be a bad copy.
pub fn create_if_missing(folder: &Path) -> Result<(), OpenError> {
    let store = folder.join(FILE);
    if store.exists() {
        return Ok(());
    }
    if disk::size_of(&store) > 0 {
        let why = "it is missing, and its -wal file is there. Put it back, restore a backup, \
                   or delete the -wal file to start afresh";
        return Err(cannot_open(folder, why));
    }
    let new = NamedTempFile::with_prefix_in(UNFINISHED, folder)
        .map_err(|error| cannot_write(folder, error))?;
    let failed = |error| cannot_open(folder, error);
    let mut connection = Connection::open(new.path()).map_err(failed)?;
    connection.pragma_update(None, "page_size", PAGE_SIZE).map_err(failed)?;
    migrate(&mut connection, schema::migrations_after(0)?).map_err(failed)?;
    drop(connection);
    owner::give_to_owner(folder, new.path()).map_err(|error| cannot_write(folder, error))?;
    new.persist(store).map(drop).map_err(|error| cannot_write(folder, error))
}

/// Call it before SQLite opens the file, which would make an empty write-ahead log beside it.
fn check(folder: &Path) -> Result<(), OpenError> {
    let store = folder.join(FILE);
    match store.try_exists() {
        Ok(true) => check_whole(&store, &store).map_err(|why| {
            let others = "`tablee restore` lists the backups. To start afresh, delete it";
            cannot_open(folder, format!("{why}. {others}"))
        }),
        Ok(false) => Err(cannot_open(folder, "there is none. Give its folder with --data-dir")),
        Err(error) => Err(cannot_open(folder, error)),
    }
}

/// It only reads, so that a damaged store stays as it was found.
pub fn refuse_if_damaged(folder: &Path) -> Result<(), OpenError> {
    check_sound(&for_reading(folder)?, &folder.join(FILE)).map_err(|why| cannot_open(folder, why))
}

pub fn for_writing(folder: &Path) -> Result<Connection, OpenError> {
    check(folder)?;
    let failed = |error| cannot_open(folder, error);
    let mut connection = Connection::open(folder.join(FILE)).map_err(failed)?;
    if connection.is_readonly("main").map_err(failed)? {
        return Err(cannot_write(folder, format!("{FILE} is read-only")));
    }
    let version = connection.query_row("PRAGMA user_version", [], |row| row.get(0));
    let migrations = schema::migrations_after(version.map_err(failed)?)?;
    let settings = "PRAGMA wal_autocheckpoint = 0;
                    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                    PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON;";
    connection.execute_batch(settings).map_err(failed)?;
    // A store that was not in WAL mode gets its -wal and -shm files at the first read.
    connection.query_row("PRAGMA user_version", [], |_| Ok(())).map_err(failed)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
    if !migrations.is_empty() {
        migrate(&mut connection, migrations).map_err(failed)?;
    }
    Ok(connection)
}

pub fn migrate(connection: &mut Connection, migrations: &[Migration]) -> rusqlite::Result<()> {
    let transaction = connection.transaction()?;
    migrations.iter().try_for_each(|migration| transaction.execute_batch(migration.shared))?;
    transaction.pragma_update(None, "user_version", schema::VERSION)?;
    transaction.commit()
}

/// The version of a store that exists.
pub fn version(folder: &Path) -> Result<i64, OpenError> {
    let version = for_reading(folder)?.query_row("PRAGMA user_version", [], |row| row.get(0));
    version.map_err(|error| cannot_open(folder, error))
}

/// On a full disk with no server running, SQLite cannot make the file through which readers share
/// the store. Taking it exclusively needs no such file.
pub fn for_backup(folder: &Path) -> Result<Connection, OpenError> {
    let Err(error) = version(folder) else { return for_reading(folder) };
    if !disk::is_full(folder) {
        return Err(error);
    }
    check(folder)?;
    let failed = |error| cannot_open(folder, error);
    let connection = Connection::open(folder.join(FILE)).map_err(failed)?;
    connection
        .execute_batch("PRAGMA locking_mode = EXCLUSIVE; PRAGMA temp_store = MEMORY")
        .map_err(failed)?;
    Ok(connection)
}

pub fn for_reading(folder: &Path) -> Result<Connection, OpenError> {
    check(folder)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let failed = |error| cannot_open(folder, error);
    let connection = Connection::open_with_flags(folder.join(FILE), flags).map_err(failed)?;
    // Every commit empties a reader's cache, so a large one would only hold memory.
    connection
        .execute_batch("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -128")
        .map_err(failed)?;
    Ok(connection)
}
