//! Writes the whole store again, so that nothing of a deleted row stays in its file.
//!
//! `secure_delete` zeroes the rows themselves. Only a rebuild also removes the stale copies that
//! SQLite can leave in a page when it moves rows between pages.

use rusqlite::Connection;

/// In instructions of SQLite's machine: a few hundred rows.
const ASK_EVERY: i32 = 1000;

/// It is undone if `gives_way` says so before the new pages are all made. Putting them in place
/// cannot be stopped.
pub fn rebuild(
    connection: &mut Connection,
    gives_way: impl FnMut() -> bool + Send + 'static,
) -> rusqlite::Result<()> {
    // The new pages take as much room as the store, which memory may not have.
    connection.pragma_update(None, "temp_store", "FILE")?;
    connection.progress_handler(ASK_EVERY, Some(gives_way))?;
    let rebuilt = connection.execute_batch("VACUUM");
    connection.progress_handler(0, None::<fn() -> bool>)?;
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    rebuilt
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rebuild_that_gives_way_changes_nothing_and_stops_no_later_write() {
        let mut connection = Connection::open_in_memory().unwrap();
        let fill = "CREATE TABLE numbers AS WITH RECURSIVE up (n) AS
                      (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 9000) SELECT n FROM up";
        connection.execute_batch(fill).unwrap();
        let version = |connection: &Connection| -> i64 {
            connection.pragma_query_value(None, "schema_version", |row| row.get(0)).unwrap()
        };
        assert!(rebuild(&mut connection, || true).is_err());
        assert_eq!(version(&connection), 1);
        assert_eq!(connection.execute("UPDATE numbers SET n = 0", []), Ok(9000));
        rebuild(&mut connection, || false).unwrap();
        assert_eq!(version(&connection), 2);
    }
}
