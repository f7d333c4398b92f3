//! What the server keeps: players, and an append-only log for each room.
//!
//! Queries are written once, in SQL that any [`Database`] here understands.

#[macro_use]
mod database;
mod players;
mod rooms;
mod schema;
mod sqlite;

use std::sync::Arc;

pub use database::{Database, Datum, OpenError, Row, Statement, StoreError};
pub(crate) use players::{Player, PlayerId};
pub(crate) use rooms::{Append, LogLine, StoredRoom};
pub use sqlite::Sqlite;

#[derive(Clone)]
pub(crate) struct Store {
    database: Arc<dyn Database>,
}

impl Store {
    pub fn new(database: Arc<dyn Database>) -> Self {
        Self { database }
    }

    pub async fn check(&self) -> Result<(), StoreError> {
        self.database.read(sql!("SELECT id FROM players LIMIT 1")).await.map(drop)
    }

    async fn read_one(&self, query: Statement) -> Result<Option<Row>, StoreError> {
        Ok(self.database.read(query).await?.into_iter().next())
    }
}
