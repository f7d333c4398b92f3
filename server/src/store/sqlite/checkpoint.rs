//! Folds the write-ahead log into the main file, and marks that file as only part of the store.
//!
//! Someone who copies `tablee.db` alone from a running server leaves the latest games behind. To
//! catch that, the mark is set, folded into the main file, and cleared again in the log. So the
//! file alone is marked, while the file with its log, or after a clean stop, is not.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::disk::{MIB, wal_of};

/// "PART", as the header's application id.
const MARK: [u8; 4] = *b"PART";
/// A rebuild holds up every move while it lasts, so a larger store goes without.
const LARGEST_REBUILD: u64 = 32 * MIB;

pub fn checkpoint(connection: &Connection) -> rusqlite::Result<()> {
    marked(connection, "PRAGMA wal_checkpoint(PASSIVE)").map(drop)
}

/// Overwrites what deleted rows have left in the files. Gives false if a reader, such as a
/// backup, still holds the old pages.
///
/// `secure_delete` zeroes the rows themselves. Only a rebuild also removes the stale copies that
/// SQLite can leave in a page when it moves rows between pages.
pub fn scrub(connection: &Connection) -> rusqlite::Result<bool> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    if connection.query_row(size, [], |row| row.get::<_, i64>(0))? as u64 <= LARGEST_REBUILD {
        connection.execute_batch("VACUUM")?;
    }
    // Moves wait behind this, so it does not wait long for readers.
    connection.execute_batch("PRAGMA busy_timeout = 200")?;
    let emptied = marked(connection, "PRAGMA wal_checkpoint(TRUNCATE)");
    connection.execute_batch("PRAGMA busy_timeout = 5000")?;
    emptied
}

fn marked(connection: &Connection, checkpoint: &str) -> rusqlite::Result<bool> {
    connection.pragma_update(None, "application_id", i32::from_be_bytes(MARK))?;
    let was_blocked = connection.query_row(checkpoint, [], |row| row.get::<_, bool>(0));
    connection.pragma_update(None, "application_id", 0)?;
    Ok(!was_blocked?)
}

/// Refuses a main file that is not a whole store.
///
/// Only SQLite may open a store's files: closing one drops every lock that this process has on it,
/// and the next reader to leave would then delete the write-ahead log.
pub fn check_whole(database: &Path) -> Result<(), String> {
    // SQLite would take an empty file for a new store, and delete the log beside it.
    if database.metadata().map_err(|error| error.to_string())?.len() == 0 {
        return Err("it is empty".into());
    }
    let wal = wal_of(database);
    // If SQLite cannot say, opening the store will fail too, and name the cause.
    if !wal.exists() && is_marked(database).unwrap_or(false) {
        let wal = wal.file_name().unwrap_or_default().display();
        return Err(format!(
            "it was copied from a running server without {wal}, which holds the latest games. \
             Put that file beside it, or an empty one to do without them"
        ));
    }
    Ok(())
}

/// It opens the file for writing, since only then does SQLite remove the empty log that it makes.
fn is_marked(database: &Path) -> rusqlite::Result<bool> {
    let query = "SELECT journal_mode = 'wal' AND (user_version = 0 OR application_id = ?1)
                 FROM pragma_journal_mode, pragma_user_version, pragma_application_id";
    let connection = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.query_row(query, [i32::from_be_bytes(MARK)], |row| row.get(0))
}
