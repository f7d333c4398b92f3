//! Who is in a club.

use tablee_protocol::{ErrorCode, MemberChange, Refusal};

use super::{NamedBy, names, note_change};
use crate::room::{ClubCode, Millis, Player, PlayerId, RoomCode};
use crate::store::{PlayerChange, Row, Statement, Store, StoreError};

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

impl Row {
    /// From two columns, `removed` and `organiser`, which are null for someone who never joined.
    fn membership(mut self) -> Result<Membership, StoreError> {
        Ok(match (self.optional_integer()?, self.optional_integer()?) {
            (Some(0), Some(1)) => Membership::Organiser,
            (Some(0), _) => Membership::Member,
            (Some(1), _) => Membership::Removed,
            _ => Membership::Outsider,
        })
    }
}

/// `leave` takes a player out of a club. The earliest member organises it if nobody else does, and
/// a club with no member is deleted.
fn departure(club: ClubCode, leave: Statement) -> [Statement; 4] {
    let delete_if_empty = "UPDATE clubs SET deleted = 1, name = '' WHERE code = $1
                           AND NOT EXISTS (SELECT 1 FROM club_members WHERE club = $1 AND removed = 0)";
    [note_change(club), leave, keep_an_organiser(club), sql!(delete_if_empty, club)]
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
        let row = self.read_one(sql!(query, club, player)).await?;
        row.map_or(Ok(Membership::Outsider), Row::membership)
    }

    /// In the club whose table this room is. In any other room, everyone counts as a member.
    pub async fn membership_at(
        &self,
        room: RoomCode,
        player: Option<PlayerId>,
    ) -> Result<Membership, StoreError> {
        let query = "SELECT removed, organiser FROM club_tables LEFT JOIN club_members
                       ON club_members.club = club_tables.club AND player = $2 WHERE room = $1";
        let row = self.read_one(sql!(query, room, player)).await?;
        row.map_or(Ok(Membership::Member), Row::membership)
    }

    /// Adds nobody if the club is locked, has `most` members, or has removed them. Someone who had
    /// left is the same member again.
    pub async fn join_club(
        &self,
        club: ClubCode,
        player: &Player,
        named_by: NamedBy,
        most: u32,
    ) -> Result<(), StoreError> {
        let join = "INSERT INTO club_members (club, player, id, organiser)
                    SELECT code, $2, version, 0 FROM clubs WHERE code = $1 AND locked = 0 AND deleted = 0
                    AND (SELECT COUNT(*) FROM club_members WHERE club = $1 AND removed = 0) < $3
                    ON CONFLICT (club, player) DO UPDATE SET removed = 0, plays = 1 WHERE club_members.removed = 2";
        let is_in =
            "UPDATE club_members SET removed = 0 WHERE club = $1 AND player = $2 AND removed = 0";
        let mut statements = vec![
            note_change(club),
            sql!(join, club, player.id, most),
            sql!(is_in, club, player.id).or_conflict(),
        ];
        statements.extend(names::set(club, player, named_by, NamedBy::Member));
        self.try_write(statements).await.map(drop)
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

    /// `player` has their own name, which an empty one in `change` gives them again.
    pub async fn change_member(
        &self,
        club: ClubCode,
        player: Player,
        MemberChange { name, organiser, plays }: MemberChange,
    ) -> Result<(), StoreError> {
        let set_role = "UPDATE club_members SET organiser = COALESCE($3, organiser), plays = COALESCE($4, plays)
                        WHERE club = $1 AND player = $2 AND removed = 0";
        let mut statements = vec![
            note_change(club),
            sql!(set_role, club, player.id, organiser, plays),
            keep_an_organiser(club),
        ];
        if let Some(name) = name {
            statements.push(PlayerChange::Renamed.queue(player.id));
            statements.extend(match name.is_empty() {
                true => names::set(club, &player, NamedBy::Player, NamedBy::Organiser),
                false => names::set(
                    club,
                    &Player { name, ..player },
                    NamedBy::Organiser,
                    NamedBy::Organiser,
                ),
            });
        }
        self.write(statements).await
    }

    /// Their row stays, with their name and their results.
    pub async fn leave_club(
        &self,
        club: ClubCode,
        player: PlayerId,
        may_return: bool,
    ) -> Result<(), StoreError> {
        let leave = "UPDATE club_members SET removed = $3, organiser = 0, present_until = 0
                     WHERE club = $1 AND player = $2 AND removed <> 1";
        let leave = sql!(leave, club, player, 1 + u32::from(may_return));
        let mut statements = Vec::from(departure(club, leave));
        statements.push(PlayerChange::LeftClub.queue(player));
        self.write(statements).await
    }

    /// The statements that erase a player from every club, even those that they are no longer in.
    pub(in crate::store) async fn departures(
        &self,
        player: PlayerId,
    ) -> Result<Vec<Statement>, StoreError> {
        let query = sql!("SELECT club FROM club_members WHERE player = $1 ORDER BY club", player);
        let erase = "DELETE FROM club_members WHERE club = $1 AND player = $2";
        let clubs = self.club_codes(query).await?.into_iter();
        Ok(clubs.flat_map(|club| departure(club, sql!(erase, club, player))).collect())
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
