//! What the operator asks of the store: its health, its counts, warnings, and who a player is.

use std::path::Path;

use crate::room::{Millis, PlayerId};
use crate::store::db::sqlite::disk;
use crate::store::{Store, StoreError};

pub struct Counts {
    pub players: i64,
    pub rooms: i64,
    /// Rooms with a game in progress, and rooms whose last game is over.
    pub playing: i64,
    pub finished: i64,
}

/// What tells a player from a namesake.
pub struct Activity {
    pub created_at: Millis,
    pub rooms: i64,
    pub last_played_at: Option<Millis>,
    pub dailies: i64,
    /// The names of a few people who have sat in a room with them.
    pub opponents: Vec<String>,
}

impl Store {
    /// The folder of an SQLite store.
    pub fn folder(&self) -> Option<&Path> {
        self.database.folder()
    }

    /// In bytes.
    pub async fn size(&self) -> Result<u64, StoreError> {
        if self.database.is_shared() {
            let size =
                self.read_integer(sql!("SELECT pg_database_size(current_database())")).await?;
            return Ok(size.unwrap_or_default() as u64);
        }
        Ok(self.folder().map_or(0, |folder| disk::size_of(&folder.join(disk::FILE))))
    }

    pub async fn has_players(&self) -> Result<bool, StoreError> {
        Ok(self.read_one(sql!("SELECT id FROM players LIMIT 1")).await?.is_some())
    }

    pub async fn counts(&self) -> Result<Counts, StoreError> {
        let query = "SELECT (SELECT COUNT(*) FROM players), COUNT(*), COUNT(COALESCE(mover, due)),
                       COUNT(NULLIF(finished, 0)) FROM rooms";
        let mut row = self.read_row(sql!(query)).await?;
        Ok(Counts {
            players: row.integer()?,
            rooms: row.integer()?,
            playing: row.integer()?,
            finished: row.integer()?,
        })
    }

    /// By the wall clock.
    pub async fn last_heartbeat(&self) -> Result<Option<Millis>, StoreError> {
        self.read_integer(sql!("SELECT alive_at FROM uptime")).await
    }

    pub async fn save_warning(
        &self,
        kind: &str,
        sentence: String,
        at: Millis,
    ) -> Result<(), StoreError> {
        let save = "INSERT INTO warnings (kind, sentence, at) VALUES ($1, $2, $3)
                    ON CONFLICT (kind) DO UPDATE SET sentence = $2, at = $3";
        self.write(vec![sql!(save, kind, sentence, at)]).await
    }

    pub async fn clear_warning(&self, kind: &str) -> Result<(), StoreError> {
        self.write(vec![sql!("DELETE FROM warnings WHERE kind = $1", kind)]).await
    }

    /// And the tunnel's address, which is also of the last run.
    pub async fn clear_warnings(&self) -> Result<(), StoreError> {
        let tunnel = sql!("DELETE FROM secrets WHERE name = 'tunnel_url'");
        self.write(vec![sql!("DELETE FROM warnings"), tunnel]).await
    }

    /// For the operator's commands, which run beside the server.
    pub async fn save_tunnel_url(&self, url: Option<&str>) -> Result<(), StoreError> {
        let forget = sql!("DELETE FROM secrets WHERE name = 'tunnel_url'");
        let keep = "INSERT INTO secrets (name, value) VALUES ('tunnel_url', $1)";
        self.write([forget].into_iter().chain(url.map(|url| sql!(keep, url))).collect()).await
    }

    pub async fn tunnel_url(&self) -> Result<Option<String>, StoreError> {
        let row =
            self.read_one(sql!("SELECT value FROM secrets WHERE name = 'tunnel_url'")).await?;
        row.map(|mut row| row.text()).transpose()
    }

    /// Each sentence, with when it was last raised.
    pub async fn warnings_since(&self, since: Millis) -> Result<Vec<(String, Millis)>, StoreError> {
        let query = sql!("SELECT sentence, at FROM warnings WHERE at > $1 ORDER BY kind", since);
        let rows = self.database.read(query).await?.into_iter();
        rows.map(|mut row| Ok((row.text()?, row.integer()?))).collect()
    }

    pub async fn activity(&self, player: PlayerId) -> Result<Activity, StoreError> {
        let query = "SELECT created_at, (SELECT COUNT(*) FROM members WHERE player = $1),
                       (SELECT MAX(touched_at) FROM members JOIN rooms ON code = room WHERE player = $1),
                       (SELECT COUNT(*) FROM results WHERE player = $1)
                     FROM players WHERE id = $1";
        let mut row = self.read_row(sql!(query, player)).await?;
        let opponents = "SELECT DISTINCT name FROM members AS own
                           JOIN members AS other ON other.room = own.room AND other.player <> $1
                           JOIN players ON players.id = other.player
                         WHERE own.player = $1 AND other.seated = 1 ORDER BY name LIMIT 5";
        let opponents = self.database.read(sql!(opponents, player)).await?.into_iter();
        Ok(Activity {
            created_at: row.integer()?,
            rooms: row.integer()?,
            last_played_at: row.optional_integer()?,
            dailies: row.integer()?,
            opponents: opponents.map(|mut row| row.text()).collect::<Result<_, _>>()?,
        })
    }
}
