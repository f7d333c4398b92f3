//! Opens the SQLite file, and says in one line why it cannot.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use crate::store::OpenError;
use crate::store::schema::{self, Migration};

pub const FILE: &str = "tablee.db";

fn cannot_open(folder: &Path, error: impl Display) -> OpenError {
    OpenError(format!("cannot open the store {}: {error}", folder.join(FILE).display()))
}

/// Names the user, since in a container it is seldom the folder's owner.
fn cannot_write(folder: &Path, error: impl Display) -> OpenError {
    #[cfg(unix)]
    let user = format!("user id {}", rustix::process::geteuid().as_raw());
    #[cfg(not(unix))]
    let user = "this user";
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
    let mut builder = fs::DirBuilder::new();
    // Whoever can read the store can find the cat.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let file = (builder.recursive(true).create(folder))
        .and_then(|()| File::create(folder.join("tablee.lock")))
        .map_err(|error| cannot_write(folder, error))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(cannot_open(folder, error)),
    }
}

pub fn for_writing(folder: &Path) -> Result<Connection, OpenError> {
    let failed = |error| cannot_open(folder, error);
    let mut connection = Connection::open(folder.join(FILE)).map_err(failed)?;
    if connection.is_readonly("main").map_err(failed)? {
        return Err(cannot_write(folder, format!("{FILE} is read-only")));
    }
    let version = connection.query_row("PRAGMA user_version", [], |row| row.get(0));
    let migrations = schema::migrations_after(version.map_err(failed)?)?;
    // A commit rewrites a few pages whole, so small pages and rare checkpoints are cheap.
    let settings = "PRAGMA page_size = 2048; PRAGMA wal_autocheckpoint = 4000;
                    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                    PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST;";
    connection.execute_batch(settings).map_err(failed)?;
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

pub fn for_reading(folder: &Path) -> Result<Connection, OpenError> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let failed = |error| cannot_open(folder, error);
    let connection = Connection::open_with_flags(folder.join(FILE), flags).map_err(failed)?;
    // Every commit empties a reader's cache, so a large one would only hold memory.
    connection
        .execute_batch("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -128")
        .map_err(failed)?;
    Ok(connection)
}
