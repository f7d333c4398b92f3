//! Each room's log, and the summaries written along with it.

use tablee_protocol::ChatLine;

use super::{Datum, Player, PlayerId, Row, Store, StoreError, Summary};
use crate::code::RoomCode;
use crate::environment::Moment;

impl From<RoomCode> for Datum {
    fn from(code: RoomCode) -> Self {
        Self::Integer(code.number())
    }
}

impl Row {
    pub(super) fn room(&mut self) -> Result<RoomCode, StoreError> {
        Ok(RoomCode::from_bits(self.integer()? as u64))
    }
}

pub struct LogLine {
    pub at: Moment,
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
    /// Fails with [`StoreError::Conflict`] if a position is already written, or if the room is no
    /// longer at this epoch.
    pub async fn append(&self, append: Append, epoch: Option<i64>) -> Result<(), StoreError> {
        let room = append.room;
        let fence = "SELECT 1 FROM rooms WHERE code = $1 AND epoch = $2 FOR NO KEY UPDATE";
        let mut statements =
            Vec::from_iter(epoch.map(|epoch| sql!(fence, room, epoch).or_conflict()));
        for (position, LogLine { at, entry }) in (append.position..).zip(append.lines) {
            let line =
                sql!(
                "INSERT INTO log (room, position, at, downtime, entry) VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT DO NOTHING",
                room,
                position, at.wall, at.downtime, entry
            );
            statements.push(line.or_conflict());
            if position == 0 {
                statements.push(sql!(
                    "INSERT INTO rooms (code, created_at) VALUES ($1, $2)",
                    room,
                    at.wall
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
        let log = sql!(
            "SELECT position, at, downtime, entry FROM log WHERE room = $1 ORDER BY position",
            room
        );
        let mut lines = Vec::new();
        for mut row in self.database.read(log).await? {
            if row.integer()? != lines.len() as i64 {
                return Err(StoreError::Damaged("a log with a gap in it".into()));
            }
            lines.push(LogLine {
                at: Moment { wall: row.integer()?, downtime: row.integer()? },
                entry: row.text()?,
            });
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
        self.codes(sql!("SELECT room FROM members WHERE player = $1", player)).await
    }

    /// The last hundred lines, oldest first.
    pub async fn chat(&self, room: RoomCode) -> Result<Vec<ChatLine>, StoreError> {
        let query = sql!(
            "SELECT number, member, name, words FROM chat JOIN players ON players.id = chat.player
             WHERE room = $1 ORDER BY number DESC LIMIT 100",
            room
        );
        let lines = self.database.read(query).await?.into_iter().rev().map(|mut row| {
            let (number, member, name) =
                (row.integer()? as u32, row.integer()? as u32, row.text()?);
            let words = serde_json::from_str(&row.text()?);
            let words = words.map_err(|_| StoreError::Damaged("unreadable chat".into()))?;
            Ok(ChatLine { number, member, name, words })
        });
        lines.collect()
    }

    /// Its results stay on the leaderboards.
    pub async fn delete_room(&self, room: RoomCode) -> Result<(), StoreError> {
        let deletions = [
            "DELETE FROM rooms WHERE code = $1",
            "DELETE FROM log WHERE room = $1",
            "DELETE FROM members WHERE room = $1",
            "DELETE FROM chat WHERE room = $1",
        ];
        self.database.write(deletions.map(|deletion| sql!(deletion, room)).into()).await
    }
}
