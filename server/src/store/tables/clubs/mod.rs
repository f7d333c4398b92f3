//! Clubs. Every write begins with the club's own row, so that writers to one club take turns.

/// A player's name in the club whose table a room is, or null.
macro_rules! club_name {
    ($room:literal, $player:literal) => {
        concat!(
            "(SELECT club_members.name FROM club_tables JOIN club_members ON club_members.club = club_tables.club
              WHERE club_tables.room = ",
            $room,
            " AND club_members.player = ",
            $player,
            ")"
        )
    };
}

/// The name that the row of `players` shows in room `$1`.
macro_rules! name_in_room {
    () => {
        concat!("COALESCE(", club_name!("$1", "players.id"), ", players.name)")
    };
}

pub mod members;
mod names;
mod projector;
mod read;
pub mod tables;
mod upgrade;

pub use members::Membership;
pub use names::NamedBy;
pub use read::{StoredChallenge, StoredClub, StoredMember, StoredTable};
use tablee_protocol::ClubChange;
pub use tables::{EVENING_BREAK, NextRound};

use crate::room::{ClubCode, Millis, Player, PlayerId};
use crate::store::{Datum, Row, Statement, Store, StoreError};

impl From<ClubCode> for Datum {
    fn from(code: ClubCode) -> Self {
        code.0.into()
    }
}

impl Row {
    fn club(&mut self) -> Result<ClubCode, StoreError> {
        self.room().map(ClubCode)
    }
}

pub fn note_change(club: ClubCode) -> Statement {
    sql!("UPDATE clubs SET version = version + 1 WHERE code = $1", club)
}

impl Store {
    pub async fn create_club(
        &self,
        club: ClubCode,
        name: &str,
        organiser: &Player,
        uptime: Millis,
    ) -> Result<(), StoreError> {
        let mut statements = vec![
            sql!(
                "INSERT INTO clubs (code, name, version, used_at) VALUES ($1, $2, 1, $3)",
                club,
                name,
                uptime
            ),
            sql!(
                "INSERT INTO club_members (club, player, id, organiser, plays) VALUES ($1, $2, 1, 1, 0)",
                club,
                organiser.id
            ),
        ];
        statements.extend(names::set(club, organiser, NamedBy::Player, NamedBy::Player));
        self.write(statements).await
    }

    /// `None` if there is no such club.
    pub async fn club_name(&self, club: ClubCode) -> Result<Option<String>, StoreError> {
        let query = sql!("SELECT name FROM clubs WHERE code = $1 AND deleted = 0", club);
        self.read_one(query).await?.map(|mut row| row.text()).transpose()
    }

    pub async fn club_version(&self, club: ClubCode) -> Result<Option<i64>, StoreError> {
        self.read_integer(sql!("SELECT version FROM clubs WHERE code = $1", club)).await
    }

    pub async fn club_allows_chat(&self, club: ClubCode) -> Result<bool, StoreError> {
        Ok(self.read_integer(sql!("SELECT chat FROM clubs WHERE code = $1", club)).await?
            == Some(1))
    }

    /// Each with its name, the last used first.
    pub async fn clubs_of(&self, player: PlayerId) -> Result<Vec<(ClubCode, String)>, StoreError> {
        let query = "SELECT code, clubs.name FROM club_members JOIN clubs ON code = club
                     WHERE player = $1 AND removed = 0 ORDER BY present_until DESC, code";
        let rows = self.database.read(sql!(query, player)).await?;
        rows.into_iter().map(|mut row| Ok((row.club()?, row.text()?))).collect()
    }

    /// What is `None` stays as it is.
    pub async fn change_club(&self, club: ClubCode, change: ClubChange) -> Result<(), StoreError> {
        let ClubChange { name, locked, chat, challenges_count } = change;
        let change =
            "UPDATE clubs SET version = version + 1, name = COALESCE(NULLIF($2, ''), name),
               locked = COALESCE($3, locked), chat = COALESCE($4, chat),
               challenges_count = COALESCE($5, challenges_count)
             WHERE code = $1 AND deleted = 0";
        let name = name.unwrap_or_default();
        self.write(vec![sql!(change, club, name, locked, chat, challenges_count)]).await
    }

    /// From here on nobody can reach it or its tables, which are deleted afterwards.
    pub async fn begin_club_deletion(&self, club: ClubCode) -> Result<(), StoreError> {
        self.write(vec![
            sql!(
                "UPDATE clubs SET version = version + 1, deleted = 1, name = '' WHERE code = $1",
                club
            ),
            sql!("DELETE FROM club_members WHERE club = $1", club),
        ])
        .await
    }

    pub async fn deleted_clubs(&self) -> Result<Vec<ClubCode>, StoreError> {
        self.club_codes(sql!("SELECT code FROM clubs WHERE deleted = 1")).await
    }

    /// Those in which nobody has been present since this uptime.
    pub async fn unused_clubs(&self, since: Millis) -> Result<Vec<ClubCode>, StoreError> {
        self.club_codes(sql!("SELECT code FROM clubs WHERE used_at < $1 AND deleted = 0", since))
            .await
    }

    /// Call it once its tables are gone.
    pub async fn finish_club_deletion(&self, club: ClubCode) -> Result<(), StoreError> {
        let deletions = [
            "DELETE FROM clubs WHERE code = $1",
            "DELETE FROM club_members WHERE club = $1",
            "DELETE FROM club_tables WHERE club = $1",
            "DELETE FROM club_byes WHERE club = $1",
        ];
        self.write(deletions.map(|deletion| sql!(deletion, club)).into()).await
    }

    async fn club_codes(&self, query: Statement) -> Result<Vec<ClubCode>, StoreError> {
        Ok(self.codes(query).await?.into_iter().map(ClubCode).collect())
    }
}
