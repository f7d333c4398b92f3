//! Folds the write-ahead log into the main file, and marks that file as only part of the store.
//!
//! Someone who copies `tablee.db` alone from a running server leaves the latest games behind. To
//! catch that, the mark is set, folded into the main file, and cleared again in the log. So the
//! file alone is marked, while the file with its log, or after a clean stop, is not.

use std::time::Duration;

use rusqlite::Connection;

/// The mark is this plus the schema's version, as the header's application id. SQLite gives its
/// own copies another schema version, so one that is taken while the mark is set is not marked.
pub const PART: i32 = i32::from_be_bytes(*b"PART");
/// The application id of a store that is not marked, and has passed its check.
pub const WHOLE: i32 = i32::from_be_bytes(*b"TBLE");
/// In pages.
const LONG_LOG: i64 = 4000;
const LAST_READ_WAIT: Duration = Duration::from_secs(2);

/// Folds in what no reader still needs.
pub fn checkpoint(connection: &Connection) -> rusqlite::Result<()> {
    marked(connection, "PRAGMA wal_checkpoint(PASSIVE)").map(drop)
}

/// Folds in all of the log and empties its file. Gives false at once if a reader is in the way.
pub fn empty_log(connection: &Connection) -> rusqlite::Result<bool> {
    let patience: i64 = connection.pragma_query_value(None, "busy_timeout", |row| row.get(0))?;
    connection.pragma_update(None, "busy_timeout", 0)?;
    let emptied = marked(connection, "PRAGMA wal_checkpoint(TRUNCATE)");
    connection.pragma_update(None, "busy_timeout", patience)?;
    emptied
}

/// Leaves the main file whole at a clean stop. SQLite does that only if nobody else has it open.
pub fn before_closing(connection: &Connection) -> rusqlite::Result<()> {
    connection.busy_timeout(LAST_READ_WAIT)?;
    connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))
}

/// Folds in all of a log that has been deleted, and leaves the main file unmarked.
pub fn rescue_log(connection: &Connection) -> rusqlite::Result<()> {
    connection.query_row("PRAGMA wal_checkpoint(FULL)", [], |_| Ok(()))
}

/// SQLite's own checkpoints are off, since they would leave the main file unmarked.
pub fn is_log_long(connection: &Connection) -> rusqlite::Result<bool> {
    connection.query_row("PRAGMA wal_checkpoint(NOOP)", [], |row| {
        Ok(row.get::<_, i64>(1)? - row.get::<_, i64>(2)? > LONG_LOG)
    })
}

fn marked(connection: &Connection, checkpoint: &str) -> rusqlite::Result<bool> {
    let schema: i32 = connection.pragma_query_value(None, "schema_version", |row| row.get(0))?;
    connection.pragma_update(None, "application_id", PART.wrapping_add(schema))?;
    let was_blocked = connection.query_row(checkpoint, [], |row| row.get::<_, bool>(0));
    connection.pragma_update(None, "application_id", WHOLE)?;
    Ok(!was_blocked?)
}
