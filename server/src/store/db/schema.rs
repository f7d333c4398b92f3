//! The tables. A store's version is the number of migrations that it has been through.

use crate::store::OpenError;

pub struct Migration {
    /// For both databases. Columns are `BIGINT` or `TEXT`, which mean the same in each.
    pub shared: &'static str,
    /// For what only several nodes need.
    pub postgres_only: &'static str,
}

/// Append only: a released migration never changes.
const MIGRATIONS: &[Migration] = &[
    Migration {
        shared: include_str!("migrations/1.sql"),
        postgres_only: include_str!("migrations/1.postgres.sql"),
    },
    Migration { shared: include_str!("migrations/2.sql"), postgres_only: "" },
    Migration { shared: include_str!("migrations/3.sql"), postgres_only: "" },
    Migration { shared: include_str!("migrations/4.sql"), postgres_only: "" },
    Migration {
        shared: include_str!("migrations/5.sql"),
        postgres_only: include_str!("migrations/5.postgres.sql"),
    },
    Migration { shared: include_str!("migrations/6.sql"), postgres_only: "" },
    Migration { shared: include_str!("migrations/7.sql"), postgres_only: "" },
];

pub const VERSION: i64 = MIGRATIONS.len() as i64;

/// What a store of this version has yet to go through.
pub fn migrations_after(version: i64) -> Result<&'static [Migration], OpenError> {
    usize::try_from(version).ok().and_then(|done| MIGRATIONS.get(done..)).ok_or_else(|| {
        OpenError(format!(
            "the store is at version {version} and this Tablée knows only up to {VERSION}. \
             Run a newer Tablée, or restore an older backup."
        ))
    })
}

/// What a store of this version has been through.
pub fn migrations_up_to(version: i64) -> Result<&'static [Migration], OpenError> {
    Ok(&MIGRATIONS[..MIGRATIONS.len() - migrations_after(version)?.len()])
}

/// An older server would go on writing the old tables, so no store is migrated under one.
pub fn in_use_by_older_server(version: i64) -> OpenError {
    OpenError(format!(
        "an older Tablée is serving this store, which is at version {version} and must go up to \
         {VERSION}. Stop it first, on every node, or run this command with that older Tablée."
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// SQLite takes any type's name. On PostgreSQL, `INTEGER` has 32 bits and is not read as ours.
    fn unportable_columns(migrations: &[&str]) -> Vec<String> {
        let database = rusqlite::Connection::open_in_memory().unwrap();
        migrations.iter().for_each(|migration| database.execute_batch(migration).unwrap());
        let query =
            "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
                     WHERE t.type = 'table' AND c.type NOT IN ('BIGINT', 'TEXT')";
        let mut query = database.prepare(query).unwrap();
        query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    }

    #[test]
    fn every_column_is_bigint_or_text() {
        let mut migrations: Vec<_> = MIGRATIONS.iter().map(|migration| migration.shared).collect();
        assert_eq!(unportable_columns(&migrations), [""; 0]);
        migrations.push("ALTER TABLE log ADD COLUMN extra INTEGER");
        assert_eq!(unportable_columns(&migrations), ["log.extra"]);
    }
}
