//! Finds out whether a store's files are whole and sound, and says how to recover if they are not.
//!
//! Only SQLite may open those files. Closing one drops every lock that this process has on it, and
//! the next reader to leave would then delete the write-ahead log.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::checkpoint::{PART, WHOLE};
use super::disk::{size_of_file, wal_of};

/// Refuses a main file that is only part of a store. `shown_as` is its name in the advice.
pub fn check_whole(database: &Path, shown_as: &Path) -> Result<(), String> {
    // SQLite would take an empty file for a new store, and delete the log beside it.
    if size_of_file(database) == 0 {
        return Err("it is empty".into());
    }
    // If SQLite cannot say, opening the store will fail too, and name the cause.
    if !wal_of(database).exists() && is_marked(database).unwrap_or(false) {
        let wal = wal_of(shown_as);
        let (wal, file) = (wal.file_name().unwrap_or_default().display(), shown_as.display());
        return Err(format!(
            "it is without {wal}, which held its latest games. That file was left out of a copy, \
             or deleted under a running server. Put it back if you have it. If not, \
             `tablee restore --replace --salvage {file}` keeps the rest"
        ));
    }
    Ok(())
}

/// It opens the file for writing, since only then does SQLite remove the empty log that it makes.
fn is_marked(database: &Path) -> rusqlite::Result<bool> {
    // Stores of the first releases have the mark without the schema's version.
    let query = "SELECT journal_mode = 'wal'
                   AND (user_version = 0 OR application_id IN (?1, ?1 + schema_version))
                 FROM pragma_journal_mode, pragma_user_version, pragma_application_id,
                   pragma_schema_version";
    let connection = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.query_row(query, [PART], |row| row.get(0))
}

/// Reads every page, unless the store has passed this check and was stopped cleanly.
pub fn check_sound(reader: &Connection, database: &Path) -> Result<(), String> {
    let id = reader.pragma_query_value(None, "application_id", |row| row.get(0));
    if id == Ok(WHOLE) && size_of_file(&wal_of(database)) == 0 {
        return Ok(());
    }
    let is_sound = match reader.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)) {
        Ok::<String, _>(verdict) => verdict == "ok",
        Err(error) if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseCorrupt) => {
            false
        }
        Err(error) => return Err(error.to_string()),
    };
    if is_sound {
        return Ok(());
    }
    Err(format!(
        "it is damaged. `tablee restore --replace --salvage {}` keeps what can still be read, and \
         `tablee restore` lists the backups",
        database.display()
    ))
}
