//! A club's rounds, tables and results.

use super::{StoredClub, note_change};
use crate::room::time::HOUR;
use crate::room::{ClubCode, Commit, GameResult, Millis, PlayerId, RoomCode};
use crate::store::{RoomCommit, Statement, Store, StoreError};

/// A game that starts so long after the last one begins a new evening.
pub const EVENING_BREAK: Millis = 6 * HOUR;

pub struct NextRound {
    pub evening: i64,
    pub round: u32,
    pub at: Millis,
    /// The first commit of each of its rooms.
    pub tables: Vec<Commit>,
    /// A member's id.
    pub bye: Option<i64>,
}

pub fn add(club: ClubCode, room: RoomCode) -> [Statement; 2] {
    [note_change(club), sql!("INSERT INTO club_tables (room, club) VALUES ($1, $2)", room, club)]
}

pub fn start_game(club: ClubCode, room: RoomCode, at: Millis) -> [Statement; 2] {
    let begin_evening = "UPDATE clubs SET version = version + 1, played_at = $2,
                           evening = CASE WHEN played_at < $3 THEN evening + 1 ELSE evening END,
                           round = CASE WHEN played_at < $3 THEN 0 ELSE round END
                         WHERE code = $1";
    let date = "UPDATE club_tables SET version = clubs.version, evening = clubs.evening, round = clubs.round
                FROM clubs WHERE room = $1 AND code = club";
    [sql!(begin_evening, club, at, at - EVENING_BREAK), sql!(date, room)]
}

pub fn end_game(
    club: ClubCode,
    room: RoomCode,
    results: Vec<(PlayerId, GameResult)>,
) -> Vec<Statement> {
    let finish = sql!("UPDATE club_tables SET unfinished = 0 WHERE room = $1", room);
    let add = "UPDATE club_members SET wins = wins + $3, losses = losses + $4, draws = draws + $5
               WHERE club = $1 AND player = $2";
    let added = results.into_iter().map(|(player, result)| {
        let [won, lost, drew] = GameResult::counts(Some(result));
        sql!(add, club, player, won, lost, drew)
    });
    [note_change(club), finish].into_iter().chain(added).collect()
}

impl Store {
    /// Saves all of a round or none. False if another has been paired since `club` was read.
    pub async fn save_round(&self, club: &StoredClub, next: NextRound) -> Result<bool, StoreError> {
        let NextRound { evening, round, at, tables, bye } = next;
        let code = club.code;
        let advance =
            "UPDATE clubs SET version = version + 1, evening = $4, round = $5, played_at = $6
                       WHERE code = $1 AND evening = $2 AND round = $3 AND deleted = 0";
        let mut statements = vec![
            sql!(advance, code, club.evening, club.round, evening, round, at).or_conflict(),
            sql!("DELETE FROM club_byes WHERE club = $1 AND evening < $2", code, evening),
        ];
        if let Some(member) = bye {
            let add =
                "INSERT INTO club_byes (club, evening, round, member) VALUES ($1, $2, $3, $4)";
            let count = "UPDATE club_members SET byes = byes + 1 WHERE club = $1 AND id = $2";
            statements.extend([sql!(add, code, evening, round, member), sql!(count, code, member)]);
        }
        statements
            .extend(tables.into_iter().flat_map(|table| RoomCommit::new(table, None).statements()));
        self.try_write(statements).await
    }

    pub async fn end_evening(&self, club: ClubCode) -> Result<(), StoreError> {
        let end = "UPDATE clubs SET version = version + 1, played_at = 0 WHERE code = $1";
        self.write(vec![sql!(end, club)]).await
    }

    pub async fn is_club_table(&self, club: ClubCode, room: RoomCode) -> Result<bool, StoreError> {
        let query = sql!("SELECT room FROM club_tables WHERE room = $1 AND club = $2", room, club);
        Ok(self.read_one(query).await?.is_some())
    }

    /// A few hundred at most, those in play first.
    pub async fn some_club_tables(&self, club: ClubCode) -> Result<Vec<RoomCode>, StoreError> {
        let query =
            "SELECT room FROM club_tables WHERE club = $1 ORDER BY unfinished DESC LIMIT 250";
        self.codes(sql!(query, club)).await
    }
}
