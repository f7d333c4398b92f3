//! Each room's log, and the summaries written along with it.

use crate::room::{Commit, Day, LogLine, Moment, PlayerId, RoomCode, StoredRoom};
use crate::store::{Datum, RoomCommit, Row, Store, StoreError};

impl From<RoomCode> for Datum {
    fn from(code: RoomCode) -> Self {
        Self::Integer(code.number())
    }
}

impl Row {
    pub(in crate::store) fn room(&mut self) -> Result<RoomCode, StoreError> {
        Ok(RoomCode::from_bits(self.integer()? as u64))
    }
}

/// Selects columns of a room's lines, which it finds by going back from the last.
macro_rules! from_lines {
    ($columns:literal) => {
        concat!(
            "WITH RECURSIVE line AS (
               SELECT log.* FROM rooms JOIN log ON at = last_at AND room = code AND position = lines - 1
               WHERE code = $1
               UNION ALL
               SELECT log.* FROM line JOIN log
               ON log.at = line.previous_at AND log.room = line.room AND log.position = line.position - 1
             ) SELECT ",
            $columns,
            " FROM line"
        )
    };
}

impl Store {
    /// Fails with [`StoreError::Conflict`] if a position is already written, or if the room is no
    /// longer at this epoch.
    pub async fn commit(&self, commit: Commit, epoch: Option<i64>) -> Result<(), StoreError> {
        self.writes.send_replace(());
        self.note_failure(self.database.commit(RoomCommit::new(commit, epoch)).await)
    }

    pub async fn has_room(&self, room: RoomCode) -> Result<bool, StoreError> {
        Ok(self.read_one(sql!("SELECT code FROM rooms WHERE code = $1", room)).await?.is_some())
    }

    pub async fn load(&self, room: RoomCode) -> Result<Option<StoredRoom>, StoreError> {
        let log =
            sql!(concat!(from_lines!("position, at, downtime, entry"), " ORDER BY position"), room);
        let mut lines = Vec::new();
        for mut row in self.database.read(log).await? {
            if row.integer()? != lines.len() as i64 {
                return Err(StoreError::Damaged("a log with a gap in it".into()));
            }
            let wall = row.integer()?;
            let uptime = wall - row.integer()?;
            lines.push(LogLine {
                at: Moment { wall, uptime, today: Day::in_utc(wall) },
                entry: row.text()?,
            });
        }
        if lines.is_empty() && self.has_room(room).await? {
            return Err(StoreError::Damaged("a log that lacks its last line".into()));
        }
        let players = sql!(
            concat!(
                "SELECT id, ",
                name_in_room!(),
                " FROM members JOIN players ON players.id = members.player WHERE room = $1"
            ),
            room
        );
        let players = self.database.read(players).await?.into_iter().map(Row::player);
        let players = players.collect::<Result<_, _>>()?;
        Ok((!lines.is_empty()).then_some(StoredRoom { lines, players }))
    }

    pub async fn rooms_of(&self, player: PlayerId) -> Result<Vec<RoomCode>, StoreError> {
        self.codes(sql!("SELECT room FROM members WHERE player = $1", player)).await
    }

    /// The host, and the people with a seat.
    pub async fn hosts_and_players(&self, room: RoomCode) -> Result<Vec<PlayerId>, StoreError> {
        let query = "SELECT player FROM members WHERE room = $1 AND (host = 1 OR seated = 1)";
        let rows = self.database.read(sql!(query, room)).await?;
        rows.into_iter().map(|mut row| row.integer().map(PlayerId)).collect()
    }

    /// `None` if the host has deleted their data.
    pub async fn host_name(&self, room: RoomCode) -> Result<Option<String>, StoreError> {
        let query = "SELECT name FROM members JOIN players ON players.id = members.player
                     WHERE room = $1 AND host = 1";
        self.read_one(sql!(query, room)).await?.map(|mut row| row.text()).transpose()
    }

    /// Its results stay, on the leaderboards, between opponents and in its club.
    pub async fn delete_room(&self, room: RoomCode) -> Result<(), StoreError> {
        let deletions = [
            concat!(
                "DELETE FROM log WHERE (at, room, position) IN (",
                from_lines!("at, room, position"),
                ")"
            ),
            "DELETE FROM rooms WHERE code = $1",
            "DELETE FROM cards WHERE room = $1",
            "DELETE FROM members WHERE room = $1",
            "DELETE FROM chat WHERE room = $1",
            "DELETE FROM alerts WHERE room = $1",
            "DELETE FROM reviews WHERE room = $1",
            "UPDATE clubs SET version = version + 1 WHERE code = (SELECT club FROM club_tables WHERE room = $1)",
            "DELETE FROM club_tables WHERE room = $1 AND (counts = 0 OR unfinished = 1)",
        ];
        self.write(deletions.map(|deletion| sql!(deletion, room)).into()).await
    }
}
