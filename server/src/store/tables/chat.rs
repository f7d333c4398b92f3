//! A room's chat, and who has yet to read it.

use tablee_protocol::ChatLine;

use crate::room::{PlayerId, RoomCode};
use crate::store::{Statement, Store, StoreError};

const MARK_READ: &str = "UPDATE members SET unread = 0, shelf = shelf_if_read
                         WHERE room = $1 AND player = $2 AND unread BETWEEN 1 AND $3";

/// Saves a line, which is unread for the room's other players. Its speaker has read the rest.
pub fn add(room: RoomCode, speaker: PlayerId, line: &ChatLine) -> [Statement; 3] {
    let save = "INSERT INTO chat (room, number, member, player, words) VALUES ($1, $2, $3, $4, $5)";
    let words = serde_json::json!(line.words).to_string();
    let mark_unread = "UPDATE members SET unread = $3, shelf = 0
                       WHERE room = $1 AND player <> $2 AND shelf IS NOT NULL";
    [
        sql!(save, room, line.number, line.member, speaker, words),
        sql!(mark_unread, room, speaker, line.number),
        sql!(MARK_READ, room, speaker, line.number),
    ]
}

impl Store {
    /// The last hundred lines, oldest first.
    pub async fn chat(&self, room: RoomCode) -> Result<Vec<ChatLine>, StoreError> {
        let query = sql!(
            concat!(
                "SELECT number, member, ",
                name_in_room!(),
                ", words FROM chat JOIN players ON players.id = chat.player
             WHERE room = $1 ORDER BY number DESC LIMIT 100"
            ),
            room
        );
        let lines = self.database.read(query).await?.into_iter().rev().map(|mut row| {
            let number = row.integer()? as u32;
            let member = row.integer()? as u32;
            let name = row.text()?;
            let words = row.json("unreadable chat")?;
            Ok(ChatLine { number, member, name, words })
        });
        lines.collect()
    }

    /// The room stays unread if a later line has come since.
    pub async fn mark_chat_read(
        &self,
        room: RoomCode,
        player: PlayerId,
        line: u32,
    ) -> Result<(), StoreError> {
        self.write(vec![sql!(MARK_READ, room, player, line)]).await
    }
}
