//! Who is in a club.

use tablee_protocol::{ErrorCode, Refusal};

use super::note_change;
use crate::room::{ClubCode, Millis, Player, PlayerId, RoomCode};
use crate::store::{PlayerChange, Statement, Store, StoreError};

#[derive(Clone, Copy, PartialEq)]
pub enum Membership {
    Outsider,
    Removed,
    Member,
    Organiser,
}

impl Membership {
    /// Refuses anyone who is not in the club.
    pub fn check(self) -> Result<(), Refusal> {
        match self {
            Self::Outsider => Err(ErrorCode::NotInClub.into()),
            Self::Removed => Err(ErrorCode::RemovedFromClub.into()),
            Self::Member | Self::Organiser => Ok(()),
        }
    }
}

/// Takes a player out of a club. The earliest member organises it if nobody else does, and a club
/// with no member is deleted.
pub fn departure(club: ClubCode, player: PlayerId, may_return: bool) -> [Statement; 4] {
    let leave = match may_return {
        true => "DELETE FROM club_members WHERE club = $1 AND player = $2",
        false => {
            "UPDATE club_members SET removed = 1, organiser = 0, name = NULL WHERE club = $1 AND player = $2"
        }
    };
    let delete_if_empty = "UPDATE clubs SET deleted = 1, name = '' WHERE code = $1
                           AND NOT EXISTS (SELECT 1 FROM club_members WHERE club = $1 AND removed = 0)";
    [
        note_change(club),
        sql!(leave, club, player),
        keep_an_organiser(club),
        sql!(delete_if_empty, club),
    ]
}

fn keep_an_organiser(club: ClubCode) -> Statement {
    sql!(
        "UPDATE club_members SET organiser = 1 WHERE club = $1
         AND id = (SELECT MIN(id) FROM club_members WHERE club = $1 AND removed = 0)
         AND NOT EXISTS (SELECT 1 FROM club_members WHERE club = $1 AND organiser = 1)",
        club
    )
}

impl Store {
    pub async fn membership(
        &self,
        club: ClubCode,
        player: PlayerId,
    ) -> Result<Membership, StoreError> {
        let query = "SELECT removed, organiser FROM club_members WHERE club = $1 AND player = $2";
        let Some(mut row) = self.read_one(sql!(query, club, player)).await? else {
            return Ok(Membership::Outsider);
        };
        Ok(match (row.integer()?, row.integer()?) {
            (1, _) => Membership::Removed,
            (_, 1) => Membership::Organiser,
            _ => Membership::Member,
        })
    }

    /// Adds nobody if the club is locked, has `most` members, or has removed them.
    pub async fn join_club(
        &self,
        club: ClubCode,
        player: PlayerId,
        most: u32,
    ) -> Result<(), StoreError> {
        let join = "INSERT INTO club_members (club, player, id, organiser)
                    SELECT code, $2, version, 0 FROM clubs WHERE code = $1 AND locked = 0 AND deleted = 0
                    AND (SELECT COUNT(*) FROM club_members WHERE club = $1 AND removed = 0) < $3
                    ON CONFLICT DO NOTHING";
        self.write(vec![note_change(club), sql!(join, club, player, most)]).await
    }

    /// `now` and `until` are uptimes. Only an arrival counts as a change to the club.
    pub async fn mark_present(
        &self,
        club: ClubCode,
        player: PlayerId,
        now: Millis,
        until: Millis,
    ) -> Result<(), StoreError> {
        let note_use = "UPDATE clubs SET used_at = $3, version = version +
                          (SELECT COUNT(*) FROM club_members WHERE club = $1 AND player = $2 AND present_until <= $3)
                        WHERE code = $1";
        let mark = "UPDATE club_members SET present_until = $3 WHERE club = $1 AND player = $2";
        self.write(vec![sql!(note_use, club, player, now), sql!(mark, club, player, until)]).await
    }

    /// What is `None` stays as it is. An empty name gives them their own again.
    pub async fn change_member(
        &self,
        club: ClubCode,
        player: PlayerId,
        name: Option<&str>,
        organiser: Option<bool>,
    ) -> Result<(), StoreError> {
        let set_role = "UPDATE club_members SET organiser = COALESCE($3, organiser)
                        WHERE club = $1 AND player = $2 AND removed = 0";
        let mut statements = vec![
            note_change(club),
            sql!(set_role, club, player, organiser),
            keep_an_organiser(club),
        ];
        if let Some(name) = name {
            let rename =
                "UPDATE club_members SET name = NULLIF($3, '') WHERE club = $1 AND player = $2";
            statements
                .extend([sql!(rename, club, player, name), PlayerChange::Renamed.queue(player)]);
        }
        self.write(statements).await
    }

    pub async fn leave_club(
        &self,
        club: ClubCode,
        player: PlayerId,
        may_return: bool,
    ) -> Result<(), StoreError> {
        let mut statements = Vec::from(departure(club, player, may_return));
        statements.push(PlayerChange::LeftClub.queue(player));
        self.write(statements).await
    }

    /// The statements that take a player out of every club, even those that removed them.
    pub(in crate::store) async fn departures(
        &self,
        player: PlayerId,
    ) -> Result<Vec<Statement>, StoreError> {
        let query = sql!("SELECT club FROM club_members WHERE player = $1 ORDER BY club", player);
        let clubs = self.club_codes(query).await?;
        Ok(clubs.into_iter().flat_map(|club| departure(club, player, true)).collect())
    }

    /// The tables that have yet to shut this player out, of clubs that they are no longer in.
    pub async fn tables_to_leave(&self, player: PlayerId) -> Result<Vec<RoomCode>, StoreError> {
        let query =
            "SELECT members.room FROM members JOIN club_tables ON club_tables.room = members.room
                     WHERE player = $1 AND removed = 0 AND NOT EXISTS (SELECT 1 FROM club_members
                       WHERE club = club_tables.club AND player = $1 AND removed = 0)
                     ORDER BY unfinished DESC";
        self.codes(sql!(query, player)).await
    }

    /// Refuses an outsider, if the room is a club's table.
    pub async fn check_club_table(
        &self,
        room: RoomCode,
        player: Option<PlayerId>,
    ) -> Result<(), Refusal> {
        let query = "SELECT room FROM club_tables WHERE room = $1 AND NOT EXISTS (SELECT 1 FROM club_members
                       WHERE club = club_tables.club AND player = $2 AND removed = 0)";
        match self.read_one(sql!(query, room, player)).await? {
            Some(_) => Err(ErrorCode::NotInClub.into()),
            None => Ok(()),
        }
    }

    /// With the name that they show in this room.
    pub async fn player_in(
        &self,
        room: RoomCode,
        id: PlayerId,
    ) -> Result<Option<Player>, StoreError> {
        let query = concat!("SELECT id, ", name_in_room!(), " FROM players WHERE id = $2");
        self.read_one(sql!(query, room, id)).await?.map(|row| row.player()).transpose()
    }
}
