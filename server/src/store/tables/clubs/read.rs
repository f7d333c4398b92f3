//! Reads all that a club's page is made from.

use tablee_protocol::{ClubLeader, GameKind, Tally};

use crate::room::{Card, ClubCode, Day, Millis, Player, RoomCode};
use crate::store::{Row, Store, StoreError};

pub struct StoredClub {
    pub code: ClubCode,
    pub version: i64,
    pub name: String,
    pub locked: bool,
    pub chat: bool,
    pub evening: i64,
    pub round: u32,
    pub played_at: Millis,
    /// By id.
    pub members: Vec<StoredMember>,
    /// This evening's, and any that are unfinished, in the order in which their games started.
    pub tables: Vec<StoredTable>,
    /// This evening's: the round, and the member's id.
    pub byes: Vec<(u32, i64)>,
}

pub struct StoredMember {
    pub id: i64,
    pub organiser: bool,
    pub present_until: Millis,
    /// Its points are not worked out.
    pub total: Tally,
    /// With the name that they show in the club.
    pub player: Player,
}

pub struct StoredTable {
    pub room: RoomCode,
    /// The club's, when the game started.
    pub version: i64,
    pub evening: i64,
    pub round: u32,
    pub card: Card,
}

fn read_member(mut row: Row) -> Result<StoredMember, StoreError> {
    Ok(StoredMember {
        id: row.integer()?,
        organiser: row.integer()? == 1,
        present_until: row.integer()?,
        total: Tally {
            wins: row.integer()? as u32,
            losses: row.integer()? as u32,
            draws: row.integer()? as u32,
            byes: row.integer()? as u32,
            points: 0.0,
        },
        player: row.player()?,
    })
}

fn read_table(mut row: Row) -> Result<StoredTable, StoreError> {
    Ok(StoredTable {
        room: row.room()?,
        version: row.integer()?,
        evening: row.integer()?,
        round: row.integer()? as u32,
        card: row.json("an unreadable summary")?,
    })
}

impl Store {
    /// Its version is read first, so what follows is at least that new.
    pub async fn club(&self, code: ClubCode) -> Result<Option<StoredClub>, StoreError> {
        let query = "SELECT evening, version, name, locked, chat, round, played_at
                     FROM clubs WHERE code = $1 AND deleted = 0";
        let Some(mut row) = self.read_one(sql!(query, code)).await? else { return Ok(None) };
        let evening = row.integer()?;
        let tables = "SELECT picked.room, version, evening, round, card FROM (
                        SELECT room, version, evening, round FROM club_tables WHERE club = $1 AND evening = $2
                        UNION SELECT room, version, evening, round FROM club_tables WHERE club = $1 AND unfinished = 1
                      ) AS picked JOIN cards ON cards.room = picked.room ORDER BY version, picked.room";
        let tables = self.database.read(sql!(tables, code, evening)).await?;
        let byes = "SELECT round, member FROM club_byes WHERE club = $1 AND evening = $2";
        let byes = self.database.read(sql!(byes, code, evening)).await?.into_iter();
        // Last, so that someone who is removed meanwhile is shown nothing from after it.
        let members = "SELECT club_members.id, organiser, present_until, wins, losses, draws, byes,
                         players.id, COALESCE(club_members.name, players.name)
                       FROM club_members JOIN players ON players.id = player
                       WHERE club = $1 AND removed = 0 ORDER BY club_members.id";
        let members = self.database.read(sql!(members, code)).await?;
        Ok(Some(StoredClub {
            code,
            evening,
            version: row.integer()?,
            name: row.text()?,
            locked: row.integer()? == 1,
            chat: row.integer()? == 1,
            round: row.integer()? as u32,
            played_at: row.integer()?,
            members: members.into_iter().map(read_member).collect::<Result<_, _>>()?,
            tables: tables.into_iter().map(read_table).collect::<Result<_, _>>()?,
            byes: byes
                .map(|mut row| Ok((row.integer()? as u32, row.integer()?)))
                .collect::<Result<_, StoreError>>()?,
        }))
    }

    /// The members' ranked dailies between two days, both included. `score` turns merit into a score.
    pub async fn club_leaders(
        &self,
        club: ClubCode,
        game: GameKind,
        [first, last]: [Day; 2],
        score: impl Fn(i64) -> u64,
    ) -> Result<Vec<ClubLeader>, StoreError> {
        let query = "SELECT club_members.id, COALESCE(club_members.name, players.name),
                       COUNT(*), CAST(SUM(merit) AS BIGINT)
                     FROM club_members JOIN players ON players.id = club_members.player
                     JOIN results ON results.player = players.id AND game = $2 AND day BETWEEN $3 AND $4
                     WHERE club = $1 AND removed = 0 AND merit IS NOT NULL
                     GROUP BY 1, 2 ORDER BY 3 DESC, 4 DESC, MAX(at), 1";
        let rows = self.database.read(sql!(query, club, game.name(), first.0, last.0)).await?;
        let leader = |mut row: Row| {
            Ok(ClubLeader {
                id: row.integer()?,
                name: row.text()?,
                days: row.integer()? as u32,
                score: score(row.integer()?),
            })
        };
        rows.into_iter().map(leader).collect()
    }
}
