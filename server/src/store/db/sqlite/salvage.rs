//! Copies every row that can still be read from a damaged store into a new one.

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::backup::Failure;
use crate::store::db::schema;

pub fn salvage(damaged: &Connection, new: &mut Connection) -> Result<(), Failure> {
    // So that SQLite reads a file that is shorter than its header says.
    damaged.execute_batch("PRAGMA writable_schema = ON")?;
    let version: i64 = damaged.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let transaction = new.transaction()?;
    for migration in schema::migrations_up_to(version)? {
        transaction.execute_batch(migration.shared)?;
    }
    transaction.pragma_update(None, "user_version", version)?;
    let tables = "SELECT list.name, group_concat(info.name || ' DESC', ',' ORDER BY pk)
                  FROM sqlite_schema list, pragma_table_info(list.name) info
                  WHERE list.type = 'table' AND pk > 0 GROUP BY list.name";
    for table in transaction.prepare(tables)?.query_map([], |row| row.try_into())? {
        let (table, backwards): (String, String) = table?;
        // A scan ends at the first bad page, so the table is read from both ends.
        for order in ["NOT INDEXED".into(), format!("ORDER BY {backwards}")] {
            let mut rows = damaged.prepare(&format!("SELECT * FROM {table} {order}"))?;
            let columns = rows.column_count();
            let places = vec!["?"; columns].join(",");
            let insert = format!("INSERT OR IGNORE INTO {table} VALUES ({places})");
            let read = |row: &rusqlite::Row| (0..columns).map(|column| row.get(column)).collect();
            for row in rows.query_map([], read)?.map_while(Result::<Vec<Value>, _>::ok) {
                transaction.prepare_cached(&insert)?.execute(params_from_iter(row))?;
            }
        }
    }
    Ok(transaction.commit()?)
}
