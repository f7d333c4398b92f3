//! The tables. A store's version is the number of migrations that it has been through.

use super::OpenError;

/// Append only: a released migration never changes.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1.sql")];

pub const VERSION: i64 = MIGRATIONS.len() as i64;

/// What a store of this version has yet to go through.
pub fn migrations_after(version: i64) -> Result<&'static [&'static str], OpenError> {
    usize::try_from(version).ok().and_then(|done| MIGRATIONS.get(done..)).ok_or_else(|| {
        OpenError(format!(
            "the store is at version {version} and this Tablée knows only up to {VERSION}. \
             Run a newer Tablée, or restore an older backup."
        ))
    })
}
