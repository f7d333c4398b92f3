//! What the server asks of the store as time passes.

use super::{Statement, Store, StoreError};
use crate::Millis;
use crate::code::RoomCode;

#[derive(Clone, Copy, Default)]
pub struct Uptime {
    /// When a server last said that it was up.
    pub alive_at: Millis,
    pub downtime: Millis,
}

impl Store {
    /// Notes that a server is up. A silence longer than `patience` counts as downtime.
    pub async fn beat(&self, now: Millis, patience: Millis) -> Result<(), StoreError> {
        let beat = sql!(
            "INSERT INTO uptime (id, alive_at, downtime) VALUES (1, $1, 0)
             ON CONFLICT (id) DO UPDATE SET alive_at = $1, downtime = uptime.downtime
               + CASE WHEN $1 - uptime.alive_at > $2 THEN $1 - uptime.alive_at ELSE 0 END
             WHERE uptime.alive_at < $1",
            now,
            patience
        );
        self.database.write(vec![beat]).await
    }

    pub async fn uptime(&self) -> Result<Uptime, StoreError> {
        let row = self.read_one(sql!("SELECT alive_at, downtime FROM uptime")).await?;
        let Some(mut row) = row else { return Ok(Uptime::default()) };
        Ok(Uptime { alive_at: row.integer()?, downtime: row.integer()? })
    }

    /// Rooms in which a clock has run out or a bot is to play.
    pub async fn rooms_due(&self, uptime: Millis) -> Result<Vec<RoomCode>, StoreError> {
        self.codes(sql!("SELECT code FROM rooms WHERE due <= $1 ORDER BY due LIMIT 500", uptime))
            .await
    }

    /// Finished rooms, or the others, that were last touched before this uptime.
    pub async fn rooms_untouched(
        &self,
        uptime: Millis,
        finished: bool,
    ) -> Result<Vec<RoomCode>, StoreError> {
        let query =
            "SELECT code FROM rooms WHERE touched_uptime < $1 AND finished = $2 LIMIT 50000";
        self.codes(sql!(query, uptime, finished)).await
    }

    pub async fn room_count(&self) -> Result<u64, StoreError> {
        Ok(self.read_integer(sql!("SELECT COUNT(*) FROM rooms")).await?.unwrap_or_default() as u64)
    }

    pub(super) async fn codes(&self, query: Statement) -> Result<Vec<RoomCode>, StoreError> {
        self.database.read(query).await?.into_iter().map(|mut row| row.room()).collect()
    }
}
