//! What the server keeps: players, and an append-only log for each room.
//!
//! Queries are written once, in SQL that any [`Database`] here understands.

#[macro_use]
mod database;
mod cards;
mod nodes;
mod players;
mod postgres;
mod results;
mod rooms;
mod schema;
mod sqlite;
mod summary;
mod upkeep;

use std::sync::Arc;

pub(crate) use cards::{Card, ListedRoom, Occupant};
pub use database::{Database, Datum, OpenError, Row, Statement, StoreError};
pub(crate) use nodes::{Claim, Node};
pub(crate) use players::{Player, PlayerId};
pub use postgres::Postgres;
pub(crate) use rooms::{Append, LogLine, StoredRoom};
pub use sqlite::Sqlite;
pub(crate) use summary::Summary;
pub(crate) use upkeep::Uptime;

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

    /// The secret of this name, which is `fresh` if the store had none.
    pub async fn secret(&self, name: &str, fresh: String) -> Result<String, StoreError> {
        let read = sql!("SELECT value FROM secrets WHERE name = $1", name);
        // Read first, so that a server can start on a full disk.
        if self.read_one(read.clone()).await?.is_none() {
            let keep = "INSERT INTO secrets (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            self.database.write(vec![sql!(keep, name, fresh)]).await?;
        }
        self.read_one(read).await?.ok_or(StoreError::Conflict)?.text()
    }

    async fn read_integer(&self, query: Statement) -> Result<Option<i64>, StoreError> {
        self.read_one(query).await?.map_or(Ok(None), |mut row| row.optional_integer())
    }

    async fn read_one(&self, query: Statement) -> Result<Option<Row>, StoreError> {
        Ok(self.database.read(query).await?.into_iter().next())
    }
}
