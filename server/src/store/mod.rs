//! What the server keeps: players, and an append-only log for each room.
//!
//! Queries are written once, in SQL that any [`Database`] here understands.

#[macro_use]
mod database;
mod commit;
mod recount;
mod summary;
mod token;

#[macro_use]
mod tables {
    #[macro_use]
    pub mod clubs;
    #[macro_use]
    pub mod nodes;
    pub mod alerts;
    pub mod cards;
    pub mod changes;
    pub mod chat;
    pub mod devices;
    pub mod opponents;
    pub mod players;
    pub mod results;
    pub mod reviews;
    pub mod rooms;
    pub mod status;
    pub mod subscriptions;
    pub mod uptime;
}

mod db {
    pub mod pacing;
    pub mod postgres;
    pub mod schema;
    pub mod sqlite;
}

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::watch;

pub use commit::RoomCommit;
pub use database::{Database, Datum, OpenError, Row, Scrub, Statement, StoreError};
pub use db::postgres::Postgres;
pub(crate) use db::sqlite;
pub use db::sqlite::Sqlite;
pub(crate) use tables::alerts::{AlertId, QueuedAlert};
pub(crate) use tables::cards::ListedRoom;
pub(crate) use tables::changes::PlayerChange;
pub(crate) use tables::clubs::{
    EVENING_BREAK, Membership, NamedBy, NextRound, StoredChallenge, StoredClub, StoredMember,
    StoredTable,
};
pub(crate) use tables::devices::seat_requests::StoredSeatRequest;
pub(crate) use tables::nodes::{Claim, LEASE, Node};
pub(crate) use tables::opponents::opponent_id;
pub(crate) use tables::subscriptions::Subscription;
pub(crate) use tables::uptime::Expiry;
pub(crate) use token::{TokenHash, new_token};

#[derive(Clone)]
pub(crate) struct Store {
    database: Arc<dyn Database>,
    last_write_failed: Arc<AtomicBool>,
    writes: watch::Sender<()>,
    sightings: Arc<tables::devices::sightings::Sightings>,
}

impl Store {
    pub fn new(database: Arc<dyn Database>) -> Self {
        Self {
            database,
            last_write_failed: Arc::default(),
            writes: watch::Sender::default(),
            sightings: Arc::default(),
        }
    }

    /// Whether it can be read and written. It writes only if the last write failed.
    pub async fn check(&self) -> Result<(), StoreError> {
        self.database.check_files().await?;
        self.has_players().await?;
        if self.last_write_failed.load(Ordering::Relaxed) {
            // The same uptime, saved a millisecond later: SQLite would skip a write that changes nothing.
            self.write(vec![sql!(
                "UPDATE uptime SET alive_at = alive_at + 1, downtime = downtime + 1"
            )])
            .await?;
        }
        Ok(())
    }

    pub async fn scrub(&self, scrub: Scrub) -> Result<(), StoreError> {
        self.database.scrub(scrub).await
    }

    /// Changes as each write begins, other than the heartbeat's.
    pub fn writes(&self) -> watch::Receiver<()> {
        self.writes.subscribe()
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
        self.writes.send_replace(());
        self.note_failure(self.database.write(statements).await)
    }

    fn note_failure(&self, written: Result<(), StoreError>) -> Result<(), StoreError> {
        self.last_write_failed
            .store(matches!(written, Err(StoreError::Write(_))), Ordering::Relaxed);
        written
    }

    /// False if a statement that must change a row did not, which undoes them all.
    async fn try_write(&self, statements: Vec<Statement>) -> Result<bool, StoreError> {
        match self.write(statements).await {
            Err(StoreError::Conflict) => Ok(false),
            written => written.map(|()| true),
        }
    }

    /// For a query that always has a row.
    async fn read_row(&self, query: Statement) -> Result<Row, StoreError> {
        self.read_one(query).await?.ok_or_else(|| StoreError::Read("a row is missing".into()))
    }

    async fn read_integer(&self, query: Statement) -> Result<Option<i64>, StoreError> {
        self.read_one(query).await?.map_or(Ok(None), |mut row| row.optional_integer())
    }

    async fn read_one(&self, query: Statement) -> Result<Option<Row>, StoreError> {
        Ok(self.database.read(query).await?.into_iter().next())
    }
}
