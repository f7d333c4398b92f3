//! Reads all that a club's page and its evenings are made from.

use tablee_protocol::{ClubLeader, EveningFound, GameKind, Outcome, Tally};

use crate::room::{Card, ClubCode, ClubGame, Code, Day, Millis, Player, ProjectorCode, RoomCode};
use crate::store::{Row, Statement, Store, StoreError};

pub struct StoredClub {
    pub code: ClubCode,
    pub version: i64,
    pub name: String,
    pub locked: bool,
    pub chat: bool,
    pub challenges_count: bool,
    pub projector: Option<ProjectorCode>,
    pub evening: i64,
    pub round: u32,
    pub played_at: Millis,
}

pub struct StoredMember {
    pub id: i64,
    pub organiser: bool,
    pub plays: bool,
    pub present_until: Millis,
    /// Its points are not worked out.
    pub total: Tally,
    /// With the name that they show in the club.
    pub player: Player,
}

/// A game that has started.
#[derive(Clone, Copy)]
pub struct StoredTable {
    pub room: RoomCode,
    /// The club's, when the game started. No other game has it.
    pub version: i64,
    pub started_at: Millis,
    pub counts: bool,
    pub evening: i64,
    pub round: u32,
    /// Their ids, in the order of the seats.
    pub members: [Option<i64>; 2],
    pub outcome: Option<Outcome>,
    pub game: ClubGame,
}

pub struct StoredChallenge {
    pub room: RoomCode,
    pub card: Card,
}

macro_rules! tables_where {
    ($condition:literal) => {
        concat!(
            "SELECT room, version, started_at, counts, evening, round, first_member, second_member, outcome, game
             FROM club_tables WHERE club = $1 AND game <> 'null' AND ",
            $condition
        )
    };
}

fn read_member(mut row: Row) -> Result<StoredMember, StoreError> {
    Ok(StoredMember {
        id: row.integer()?,
        organiser: row.integer()? == 1,
        plays: row.integer()? == 1,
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
        started_at: row.integer()?,
        counts: row.integer()? == 1,
        evening: row.integer()?,
        round: row.integer()? as u32,
        members: [row.optional_integer()?, row.optional_integer()?],
        outcome: row.json("an unreadable result")?,
        game: row.json("an unreadable table")?,
    })
}

impl Store {
    async fn read_each<T>(
        &self,
        query: Statement,
        read: impl Fn(Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        self.database.read(query).await?.into_iter().map(read).collect()
    }

    pub async fn club(&self, code: ClubCode) -> Result<Option<StoredClub>, StoreError> {
        let query = "SELECT version, name, locked, chat, challenges_count, projector, evening, round, played_at
                     FROM clubs WHERE code = $1 AND deleted = 0";
        let Some(mut row) = self.read_one(sql!(query, code)).await? else { return Ok(None) };
        Ok(Some(StoredClub {
            code,
            version: row.integer()?,
            name: row.text()?,
            locked: row.integer()? == 1,
            chat: row.integer()? == 1,
            challenges_count: row.integer()? == 1,
            projector: row.optional_integer()?.map(|key| Code::from_bits(key as u64)),
            evening: row.integer()?,
            round: row.integer()? as u32,
            played_at: row.integer()?,
        }))
    }

    /// By id. The `former` ones have left or been removed.
    pub async fn club_members(
        &self,
        club: ClubCode,
        former: bool,
    ) -> Result<Vec<StoredMember>, StoreError> {
        let query = "SELECT id, organiser, plays, present_until, wins, losses, draws, byes, player, COALESCE(name, '')
                     FROM club_members WHERE club = $1 AND (removed = 0 OR $2 = 1) ORDER BY id";
        self.read_each(sql!(query, club, former), read_member).await
    }

    /// Those in play, and those of this evening that have ended or changed since that version.
    pub async fn club_tables(
        &self,
        club: ClubCode,
        evening: i64,
        since: i64,
    ) -> Result<Vec<StoredTable>, StoreError> {
        let query = concat!(
            tables_where!("unfinished = 1"),
            " UNION ALL ",
            tables_where!("evening = $2 AND changed > $3 AND unfinished = 0 AND counts = 1")
        );
        self.read_each(sql!(query, club, evening, since), read_table).await
    }

    pub async fn club_table(
        &self,
        club: ClubCode,
        room: RoomCode,
    ) -> Result<Option<StoredTable>, StoreError> {
        self.read_one(sql!(tables_where!("room = $2"), club, room))
            .await?
            .map(read_table)
            .transpose()
    }

    /// Those that await an answer.
    pub async fn club_challenges(
        &self,
        club: ClubCode,
    ) -> Result<Vec<StoredChallenge>, StoreError> {
        let query =
            "SELECT cards.room, card FROM club_tables JOIN cards ON cards.room = club_tables.room
                     WHERE club = $1 AND unfinished = 1 AND version = 0 ORDER BY cards.room";
        let read = |mut row: Row| {
            Ok(StoredChallenge { room: row.room()?, card: row.json("an unreadable summary")? })
        };
        self.read_each(sql!(query, club), read).await
    }

    /// Each as a round and a member's id.
    pub async fn club_byes(
        &self,
        club: ClubCode,
        evening: i64,
    ) -> Result<Vec<(u32, i64)>, StoreError> {
        let query =
            "SELECT round, member FROM club_byes WHERE club = $1 AND evening = $2 ORDER BY round";
        self.read_each(sql!(query, club, evening), |mut row| {
            Ok((row.integer()? as u32, row.integer()?))
        })
        .await
    }

    /// The latest first.
    pub async fn club_evenings(&self, club: ClubCode) -> Result<Vec<EveningFound>, StoreError> {
        let query =
            "SELECT evening, MIN(started_at) FROM club_tables WHERE club = $1 AND evening > 0
                     GROUP BY evening ORDER BY evening DESC";
        let read =
            |mut row: Row| Ok(EveningFound { evening: row.integer()?, began_at: row.integer()? });
        self.read_each(sql!(query, club), read).await
    }

    /// The members' ranked dailies between two days, both included. `score` turns merit into a score.
    pub async fn club_leaders(
        &self,
        club: ClubCode,
        game: GameKind,
        [first, last]: [Day; 2],
        score: impl Fn(i64) -> u64,
    ) -> Result<Vec<ClubLeader>, StoreError> {
        let query = "SELECT club_members.id, name, COUNT(*), CAST(SUM(merit) AS BIGINT) FROM club_members
                     JOIN results ON results.player = club_members.player AND game = $2 AND day BETWEEN $3 AND $4
                     WHERE club = $1 AND removed = 0 AND merit IS NOT NULL
                     GROUP BY 1, 2 ORDER BY 3 DESC, 4 DESC, MAX(at), 1";
        let leader = |mut row: Row| {
            Ok(ClubLeader {
                id: row.integer()?,
                name: row.text()?,
                days: row.integer()? as u32,
                score: score(row.integer()?),
            })
        };
        self.read_each(sql!(query, club, game.name(), first.0, last.0), leader).await
    }
}
