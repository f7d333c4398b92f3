//! Lists of rooms, read from their summaries without replaying any log.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use tablee_protocol::{ErrorCode, Refusal};

use crate::room::{Card, Millis, PlayerId, RoomCode, Shelf};
use crate::store::{Statement, Store, StoreError};

const PAGE: usize = 50;
const DAMAGED_CARD: &str = "an unreadable summary";

pub struct ListedRoom {
    pub code: RoomCode,
    pub place: ListPlace,
    pub card: Card,
    pub mover: Option<PlayerId>,
    pub touched_at: Millis,
    pub has_unread_chat: bool,
    pub is_ranked: bool,
    /// Of those who are seated, and of the parties to a challenge.
    pub names: HashMap<PlayerId, String>,
}

/// A room's place in a list: its shelf, its age and its code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListPlace([i64; 3]);

impl ListPlace {
    const fn before(shelf: Shelf) -> Self {
        Self([shelf as i64, i64::MIN, 0])
    }
}

impl fmt::Display for ListPlace {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [shelf, age, room] = self.0;
        write!(formatter, "{shelf}.{age}.{room}")
    }
}

impl FromStr for ListPlace {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let numbers: Option<Vec<i64>> = text.split('.').map(|part| part.parse().ok()).collect();
        let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
        numbers.map(Self).ok_or_else(|| Refusal::about(ErrorCode::Malformed, "after"))
    }
}

/// A page of the rooms that a query picks for the reader `$1`, and the first of the next page.
/// Each has a row for each seated player.
macro_rules! with_names {
    ($picked:literal) => {
        concat!(
            "SELECT code, urgency, picked.age, card, mover, touched_at, picked.unread,
               (SELECT MAX(game_number) FROM results WHERE results.room = code AND results.player = $1),
               players.id, COALESCE(",
            club_name!("rooms.code", "players.id"),
            ", players.name, '')
             FROM (",
            $picked,
            " ORDER BY urgency, age, room LIMIT 51) AS picked
             JOIN rooms ON code = picked.room
             JOIN cards ON cards.room = code
             LEFT JOIN members ON members.room = code AND members.seated = 1
             LEFT JOIN players ON players.id = members.player
             ORDER BY urgency, picked.age, code"
        )
    };
}

impl Store {
    pub async fn card(&self, room: RoomCode) -> Result<Option<Card>, StoreError> {
        let row = self.read_one(sql!("SELECT card FROM cards WHERE room = $1", room)).await?;
        row.map(|mut row| row.json(DAMAGED_CARD)).transpose()
    }

    /// A page of the rooms that a player hosts, sits in or is challenged to, and where the next begins.
    pub async fn own_rooms(
        &self,
        player: PlayerId,
        after: Option<ListPlace>,
    ) -> Result<(Vec<ListedRoom>, Option<ListPlace>), StoreError> {
        // The first two shelves are read whole and sorted. The others come in order from the index.
        let query = with_names!(
            "SELECT * FROM (
               SELECT room, CASE WHEN mover = $1 AND shelf = 1 THEN 0 ELSE shelf END AS urgency,
                 -touched_at AS age, unread
               FROM members JOIN rooms ON code = room WHERE player = $1 AND shelf IN (0, 1)
             ) AS with_people WHERE (urgency, age, room) > ($2, $3, $4)
             UNION ALL SELECT * FROM (
               SELECT room, shelf, age, unread FROM members
               WHERE player = $1 AND (shelf, age, room) > ($5, $6, $7) ORDER BY shelf, age, room LIMIT 51
             ) AS others"
        );
        let after = after.unwrap_or(ListPlace::before(Shelf::Waiting));
        let others_after = after.max(ListPlace::before(Shelf::Unfinished));
        let mut query = sql!(query, player);
        query.values.extend(after.0.into_iter().chain(others_after.0).map(Into::into));
        let (mut rooms, next) = self.list(query).await?;
        for room in &mut rooms {
            for party in
                room.card.challenge.iter().flat_map(|parties| [parties.host, parties.guest])
            {
                let party = self.player_in(room.code, party).await?;
                room.names.extend(party.map(|party| (party.id, party.name)));
            }
        }
        Ok((rooms, next))
    }

    /// The listed rooms with a free seat, touched since this uptime, except any that removed `reader`.
    pub async fn open_tables(
        &self,
        reader: Option<PlayerId>,
        since: Millis,
    ) -> Result<Vec<ListedRoom>, StoreError> {
        let query = with_names!(
            "SELECT code AS room, CAST(0 AS BIGINT) AS urgency, -touched_at AS age, CAST(0 AS BIGINT) AS unread
             FROM rooms WHERE is_open = 1 AND touched_uptime > $2 AND NOT EXISTS
               (SELECT 1 FROM members WHERE members.room = code AND player = $1 AND removed = 1)"
        );
        Ok(self.list(sql!(query, reader, since)).await?.0)
    }

    async fn list(
        &self,
        query: Statement,
    ) -> Result<(Vec<ListedRoom>, Option<ListPlace>), StoreError> {
        let mut rooms: Vec<ListedRoom> = Vec::new();
        for mut row in self.database.read(query).await? {
            let code = row.room()?;
            let place = ListPlace([row.integer()?, row.integer()?, code.number()]);
            let card: Card = row.json(DAMAGED_CARD)?;
            let listed = ListedRoom {
                code,
                place,
                mover: row.optional_integer()?.map(PlayerId),
                touched_at: row.integer()?,
                has_unread_chat: row.integer()? > 0,
                is_ranked: row.optional_integer()? == Some(card.game_number.into()),
                card,
                names: HashMap::new(),
            };
            if rooms.last().is_none_or(|last| last.code != code) {
                rooms.push(listed);
            }
            if let (Some(room), Some(player)) = (rooms.last_mut(), row.optional_integer()?) {
                room.names.insert(PlayerId(player), row.text()?);
            }
        }
        let next = (rooms.len() > PAGE).then(|| rooms[PAGE - 1].place);
        rooms.truncate(PAGE);
        Ok((rooms, next))
    }
}
