//! What the server keeps: players, and an append-only log for each room.
//!
//! Queries are written once, in SQL that any [`Database`] here understands.

#[macro_use]
mod database;
#[macro_use]
mod nodes;
mod cards;
mod changes;
mod pairings;
mod players;
mod postgres;
mod results;
mod rooms;
mod schema;
mod sqlite;
mod summary;
mod token;
mod uptime;

use std::sync::Arc;

pub(crate) use cards::ListedRoom;
pub(crate) use changes::PlayerChange;
pub use database::{Database, Datum, OpenError, Row, Statement, StoreError};
pub(crate) use nodes::{Claim, LEASE, Node};
pub(crate) use pairings::StoredPairing;
pub use postgres::Postgres;
pub use sqlite::Sqlite;
pub(crate) use token::{TokenHash, new_token};
pub(crate) use uptime::Expiry;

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
            self.write(vec![sql!(keep, name, fresh)]).await?;
        }
        self.read_one(read).await?.ok_or(StoreError::Conflict)?.text()
    }

    async fn write(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        self.database.write(statements).await
    }

    async fn read_integer(&self, query: Statement) -> Result<Option<i64>, StoreError> {
        self.read_one(query).await?.map_or(Ok(None), |mut row| row.optional_integer())
    }

    async fn read_one(&self, query: Statement) -> Result<Option<Row>, StoreError> {
        Ok(self.database.read(query).await?.into_iter().next())
    }
}
