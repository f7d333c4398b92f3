//! The last step of the upgrade to version 3, which needs the rules and so cannot be SQL.

use super::summary::push_statements;
use super::{Store, StoreError};
use crate::room::{Room, RoomCode, Summary};

impl Store {
    /// Replays the rooms in `uncounted_rooms` for their opponents' records. Call it before serving.
    /// A room leaves that table as it is counted, so neither a crash nor a second node counts it twice.
    pub async fn count_old_rooms(&self) -> Result<(), StoreError> {
        let mut counted = 0;
        loop {
            let batch = sql!("SELECT room FROM uncounted_rooms ORDER BY room LIMIT 100");
            let rooms = self.codes(batch).await?;
            if rooms.is_empty() {
                return Ok(());
            }
            if counted % 10_000 == 0 {
                tracing::info!(
                    "reading earlier games for the players' records: {counted} rooms so far"
                );
            }
            let mut statements = Vec::new();
            for &room in &rooms {
                statements
                    .push(sql!("DELETE FROM uncounted_rooms WHERE room = $1", room).or_conflict());
                for summary in self.missing_summaries(room).await? {
                    push_statements(summary, room, &mut statements);
                }
            }
            match self.write(statements).await {
                Ok(()) | Err(StoreError::Conflict) => counted += rooms.len(),
                Err(error) => return Err(error),
            }
        }
    }

    /// A room that does not replay has none, and must not keep the server from starting.
    async fn missing_summaries(&self, room: RoomCode) -> Result<Vec<Summary>, StoreError> {
        let replayed = match self.load(room).await {
            Ok(Some(stored)) => Room::recount(room, &stored).map_err(|error| error.to_string()),
            Ok(None) => Ok(Vec::new()),
            Err(damage @ StoreError::Damaged(_)) => Err(damage.to_string()),
            Err(error) => return Err(error),
        };
        Ok(replayed.unwrap_or_else(|why| {
            tracing::warn!(parent: &room.span(), "its games are left out of the records: {why}");
            Vec::new()
        }))
    }
}
