//! Changes to players that their rooms have yet to hear of.
//!
//! Each is saved with the change itself and deleted once every room has heard, so a crash or an
//! unreachable node only delays it.

use crate::room::PlayerId;
use crate::store::{Statement, Store, StoreError};

/// The numbers are stored, in `orders.removal`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayerChange {
    Renamed = 0,
    Deleted = 1,
    LinksRevoked = 2,
    LeftClub = 3,
}

/// A row of `orders` for no player: the files may hold stale copies of deleted rows.
const REBUILD: i64 = 4;

impl PlayerChange {
    pub(in crate::store) fn queue(self, player: PlayerId) -> Statement {
        let insert = "INSERT INTO orders (player, removal) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        sql!(insert, player, self as i64)
    }
}

impl Store {
    pub async fn pending_changes(&self) -> Result<Vec<(PlayerId, PlayerChange)>, StoreError> {
        let mut changes = Vec::new();
        for mut row in self.database.read(sql!("SELECT player, removal FROM orders")).await? {
            let player = PlayerId(row.integer()?);
            match row.integer()? {
                0 => changes.push((player, PlayerChange::Renamed)),
                1 => changes.push((player, PlayerChange::Deleted)),
                2 => changes.push((player, PlayerChange::LinksRevoked)),
                3 => changes.push((player, PlayerChange::LeftClub)),
                _ => {}
            }
        }
        Ok(changes)
    }

    pub async fn finish_change(
        &self,
        player: PlayerId,
        change: PlayerChange,
    ) -> Result<(), StoreError> {
        let delete = "DELETE FROM orders WHERE player = $1 AND removal = $2";
        self.write(vec![sql!(delete, player, change as i64)]).await
    }

    pub async fn ask_for_rebuild(&self) -> Result<(), StoreError> {
        let insert = "INSERT INTO orders (player, removal) VALUES (0, $1) ON CONFLICT DO NOTHING";
        self.write(vec![sql!(insert, REBUILD)]).await
    }

    pub async fn needs_rebuild(&self) -> Result<bool, StoreError> {
        let query = sql!("SELECT player FROM orders WHERE removal = $1", REBUILD);
        Ok(self.read_one(query).await?.is_some())
    }

    pub async fn finish_rebuild(&self) -> Result<(), StoreError> {
        self.write(vec![sql!("DELETE FROM orders WHERE removal = $1", REBUILD)]).await
    }
}
