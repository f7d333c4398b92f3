//! Folds the write-ahead log into the main file, and marks that file as only part of the store.
//!
//! Someone who copies `tablee.db` alone from a running server leaves the latest games behind. To
//! catch that, the mark is set, folded into the main file, and cleared again in the log. So the
//! file alone is marked, while the file with its log, or after a clean stop, is not.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use rusqlite::Connection;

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

/// Refuses a main file that is not a whole store. It reads the header itself, since SQLite would
/// take an empty file for a new store, and delete the log beside it.
pub fn check_whole(database: &Path) -> Result<(), String> {
    let wal = wal_of(database);
    let mut header = [0; 100];
    if let Err(error) = File::open(database).and_then(|mut file| file.read_exact(&mut header)) {
        return Err(match error.kind() {
            std::io::ErrorKind::UnexpectedEof => "it is empty".into(),
            _ => error.to_string(),
        });
    }
    let uses_a_wal = header[18] == 2;
    let has_no_tables = header[60..64] == [0; 4];
    if uses_a_wal && !wal.exists() && (has_no_tables || header[68..72] == MARK) {
        let wal = wal.file_name().unwrap_or_default().display();
        return Err(format!(
            "it was copied from a running server without {wal}, which holds the latest games. \
             Put that file beside it, or an empty one to do without them"
        ));
    }
    Ok(())
}
