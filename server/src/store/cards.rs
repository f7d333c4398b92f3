//! Lists of rooms, read from their summaries without replaying any log.

use std::collections::HashMap;

use super::{Statement, Store, StoreError};
use crate::room::{Card, Millis, PlayerId, RoomCode};

pub struct ListedRoom {
    pub code: RoomCode,
    pub card: Card,
    pub mover: Option<PlayerId>,
    pub touched_at: Millis,
    /// Of those who are seated.
    pub names: HashMap<PlayerId, String>,
}

/// The rooms that a query picks, in order of its `urgency`, with a row for each seated player.
macro_rules! with_names {
    ($rooms:literal) => {
        concat!(
            "SELECT code, card, mover, touched_at, players.id, COALESCE(players.name, '') FROM (",
            $rooms,
            " ORDER BY urgency, touched_at DESC LIMIT 50) AS picked
             JOIN cards ON cards.room = code
             LEFT JOIN members ON members.room = code AND members.seated = 1
             LEFT JOIN players ON players.id = members.player
             ORDER BY urgency, touched_at DESC, code"
        )
    };
}

fn parse_card(json: &str) -> Result<Card, StoreError> {
    serde_json::from_str(json).map_err(|_| StoreError::Damaged("an unreadable summary".into()))
}

impl Store {
    pub async fn card(&self, room: RoomCode) -> Result<Option<Card>, StoreError> {
        let row = self.read_one(sql!("SELECT card FROM cards WHERE room = $1", room)).await?;
        row.map(|mut row| parse_card(&row.text()?)).transpose()
    }

    /// The rooms that a player hosts or sits in. Opponents who wait come first, then other games.
    pub async fn own_rooms(&self, player: PlayerId) -> Result<Vec<ListedRoom>, StoreError> {
        let query = with_names!(
            "SELECT rooms.*,
               CASE WHEN finished = 1 THEN 2 WHEN mover = $1 AND solo = 0 THEN 0 ELSE 1 END AS urgency
             FROM members JOIN rooms ON rooms.code = members.room
             WHERE player = $1 AND (seated = 1 OR host = 1)"
        );
        self.list(sql!(query, player)).await
    }

    /// The listed rooms with a free seat, touched since this uptime, except any that removed `reader`.
    pub async fn open_tables(
        &self,
        reader: Option<PlayerId>,
        since: Millis,
    ) -> Result<Vec<ListedRoom>, StoreError> {
        let query = with_names!(
            "SELECT rooms.*, 0 AS urgency FROM rooms WHERE is_open = 1 AND touched_uptime > $2 AND NOT EXISTS
               (SELECT 1 FROM members WHERE room = code AND player = $1 AND removed = 1)"
        );
        self.list(sql!(query, reader, since)).await
    }

    async fn list(&self, query: Statement) -> Result<Vec<ListedRoom>, StoreError> {
        let mut rooms: Vec<ListedRoom> = Vec::new();
        for mut row in self.database.read(query).await? {
            let code = row.room()?;
            let card = row.text()?;
            let mover = row.optional_integer()?.map(PlayerId);
            let touched_at = row.integer()?;
            if rooms.last().is_none_or(|last| last.code != code) {
                let card = parse_card(&card)?;
                rooms.push(ListedRoom { code, card, mover, touched_at, names: HashMap::new() });
            }
            if let (Some(room), Some(player)) = (rooms.last_mut(), row.optional_integer()?) {
                room.names.insert(PlayerId(player), row.text()?);
            }
        }
        Ok(rooms)
    }
}
