//! The uptime clock as last saved, and the rooms that it makes due or old.

use crate::room::{Millis, Moment, RoomCode};
use crate::store::{Statement, Store, StoreError};

/// Picks the rooms that retention applies to.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct Expiry {
    /// An uptime.
    pub untouched_since: Millis,
    pub finished: bool,
}

impl Store {
    /// Never lowers the saved uptime, since another node may be further on.
    pub async fn save_uptime(&self, now: Moment) -> Result<(), StoreError> {
        let save = sql!(
            "INSERT INTO uptime (id, alive_at, downtime) VALUES (1, $1, $2)
             ON CONFLICT (id) DO UPDATE SET alive_at = $1, downtime = $2
             WHERE uptime.alive_at - uptime.downtime <= $1 - $2",
            now.wall,
            now.wall - now.uptime
        );
        // Not `write`, since nobody asked for it.
        self.note_failure(self.database.write(vec![save]).await)
    }

    /// `None` in a new store.
    pub async fn uptime(&self) -> Result<Option<Millis>, StoreError> {
        self.read_integer(sql!("SELECT alive_at - downtime FROM uptime")).await
    }

    /// Rooms in which a clock has run out or a bot is to play.
    pub async fn rooms_due(&self, uptime: Millis) -> Result<Vec<RoomCode>, StoreError> {
        self.codes(sql!("SELECT code FROM rooms WHERE due <= $1 ORDER BY due LIMIT 500", uptime))
            .await
    }

    /// One short page of expired rooms, in order of code.
    pub async fn expired_rooms(
        &self,
        expiry: Expiry,
        after: Option<RoomCode>,
    ) -> Result<Vec<RoomCode>, StoreError> {
        let query = "SELECT code FROM rooms WHERE touched_uptime < $1 AND finished = $2
                     AND code > COALESCE($3, -1) ORDER BY code LIMIT 100";
        self.codes(sql!(query, expiry.untouched_since, expiry.finished, after)).await
    }

    pub async fn has_expired(&self, room: RoomCode, expiry: Expiry) -> Result<bool, StoreError> {
        let query =
            "SELECT code FROM rooms WHERE touched_uptime < $1 AND finished = $2 AND code = $3";
        let found = self.read_one(sql!(query, expiry.untouched_since, expiry.finished, room));
        Ok(found.await?.is_some())
    }

    pub async fn room_count(&self) -> Result<u64, StoreError> {
        Ok(self.read_integer(sql!("SELECT COUNT(*) FROM rooms")).await?.unwrap_or_default() as u64)
    }

    pub(in crate::store) async fn codes(
        &self,
        query: Statement,
    ) -> Result<Vec<RoomCode>, StoreError> {
        self.database.read(query).await?.into_iter().map(|mut row| row.room()).collect()
    }
}
