//! Each room's log, and the summaries written along with it.

use super::{Datum, Player, PlayerId, Store, StoreError, Summary};
use crate::Millis;
use crate::code::RoomCode;

impl From<RoomCode> for Datum {
    fn from(code: RoomCode) -> Self {
        Self::Integer(code.number())
    }
}

pub struct LogLine {
    pub at: Millis,
    /// As JSON.
    pub entry: String,
}

/// One commit to one room.
pub struct Append {
    pub room: RoomCode,
    /// The position of the first line. Position 0 creates the room.
    pub position: u32,
    pub lines: Vec<LogLine>,
    pub summaries: Vec<Summary>,
}

pub struct StoredRoom {
    pub lines: Vec<LogLine>,
    pub players: Vec<Player>,
}

impl Store {
    /// Fails with [`StoreError::Conflict`] if a position is already written.
    pub async fn append(&self, append: Append) -> Result<(), StoreError> {
        let room = append.room;
        let mut statements = Vec::new();
        for (position, LogLine { at, entry }) in (append.position..).zip(append.lines) {
            let line = sql!(
                "INSERT INTO log (room, position, at, entry) VALUES ($1, $2, $3, $4)
                 ON CONFLICT DO NOTHING",
                room,
                position,
                at,
                entry
            );
            statements.push(line.or_conflict());
            if position == 0 {
                statements.push(sql!(
                    "INSERT INTO rooms (code, created_at) VALUES ($1, $2)",
                    room,
                    at
                ));
            }
        }
        statements.extend(append.summaries.into_iter().map(|summary| summary.statement(room)));
        self.database.write(statements).await
    }

    pub async fn has_room(&self, room: RoomCode) -> Result<bool, StoreError> {
        Ok(self.read_one(sql!("SELECT code FROM rooms WHERE code = $1", room)).await?.is_some())
    }

    pub async fn load(&self, room: RoomCode) -> Result<Option<StoredRoom>, StoreError> {
        let log =
            sql!("SELECT position, at, entry FROM log WHERE room = $1 ORDER BY position", room);
        let mut lines = Vec::new();
        for mut row in self.database.read(log).await? {
            if row.integer()? != lines.len() as i64 {
                return Err(StoreError::Damaged("a log with a gap in it".into()));
            }
            lines.push(LogLine { at: row.integer()?, entry: row.text()? });
        }
        let players = sql!(
            "SELECT id, name FROM members JOIN players ON players.id = members.player WHERE room = $1",
            room
        );
        let players = self.database.read(players).await?.into_iter().map(Player::from_row);
        let players = players.collect::<Result<_, _>>()?;
        Ok((!lines.is_empty()).then_some(StoredRoom { lines, players }))
    }

    pub async fn rooms_of(&self, player: PlayerId) -> Result<Vec<RoomCode>, StoreError> {
        let rows = self.database.read(sql!("SELECT room FROM members WHERE player = $1", player));
        (rows.await?.into_iter())
            .map(|mut row| Ok(RoomCode::from_bits(row.integer()? as u64)))
            .collect()
    }
}
