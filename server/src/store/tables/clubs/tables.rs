//! A club's rounds, tables and results.

use serde_json::json;
use tablee_protocol::{Outcome, Seat};

use super::{StoredClub, note_change};
use crate::room::time::HOUR;
use crate::room::{Card, ClubCode, Commit, GameResult, Millis, RoomCode};
use crate::store::{RoomCommit, Statement, Store, StoreError};

/// A game that counts, and starts so long after the last one, begins a new evening.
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

pub fn challenge(club: ClubCode, room: RoomCode) -> [Statement; 2] {
    [note_change(club), sql!("UPDATE club_tables SET counts = 0 WHERE room = $1", room)]
}

pub fn decline(club: ClubCode, room: RoomCode) -> [Statement; 2] {
    [note_change(club), sql!("UPDATE club_tables SET unfinished = 0 WHERE room = $1", room)]
}

pub fn start_game(club: ClubCode, room: RoomCode, card: &Card, at: Millis) -> Vec<Statement> {
    let begin_evening = "UPDATE clubs SET played_at = $3,
                           evening = CASE WHEN played_at < $4 THEN evening + 1 ELSE evening END,
                           round = CASE WHEN played_at < $4 THEN 0 ELSE round END
                         WHERE code = $1 AND (challenges_count = 1 OR (SELECT counts FROM club_tables WHERE room = $2) = 1)";
    let start = "UPDATE club_tables SET version = clubs.version,
                   counts = CASE WHEN challenges_count = 1 THEN 1 ELSE counts END
                 FROM clubs WHERE room = $1 AND code = club";
    let date = "UPDATE club_tables SET evening = clubs.evening, round = clubs.round
                FROM clubs WHERE room = $1 AND code = club AND counts = 1";
    let mut statements = vec![
        note_change(club),
        sql!(begin_evening, club, room, at, at - EVENING_BREAK),
        sql!(start, room),
        sql!(date, room),
    ];
    statements.extend(describe(room, card, at));
    statements
}

/// A member who joined after the game started, as one could before version 7, did not play it.
pub(super) fn describe(room: RoomCode, card: &Card, at: Millis) -> Option<Statement> {
    let game = card.club_game()?;
    let [first, second] = game.seats.map(|seat| card.player_at(seat));
    let describe = "UPDATE club_tables SET started_at = $2, game = $3,
        first_member = (SELECT id FROM club_members WHERE club = club_tables.club AND player = $4 AND id < club_tables.version),
        second_member = (SELECT id FROM club_members WHERE club = club_tables.club AND player = $5 AND id < club_tables.version)
        WHERE room = $1";
    Some(sql!(describe, room, at, json!(game).to_string(), first, second))
}

pub(super) fn set_outcome(room: RoomCode, first: Seat, outcome: Outcome) -> Statement {
    let result = GameResult::of(outcome, first);
    let [won, _, drew] = GameResult::counts(result);
    let set =
        "UPDATE club_tables SET unfinished = 0, outcome = $2, score = $3, changed = clubs.version
               FROM clubs WHERE room = $1 AND code = club";
    sql!(set, room, json!(outcome).to_string(), result.map(|_| 2 * won + drew))
}

/// Takes any earlier result out of the members' totals, and puts this one in.
pub fn end_game(club: ClubCode, room: RoomCode, first: Seat, outcome: Outcome) -> [Statement; 4] {
    let add = "UPDATE club_members SET
          wins = wins + CASE WHEN score = 2 AND id = first_member OR score = 0 AND id = second_member THEN $3 ELSE 0 END,
          losses = losses + CASE WHEN score = 0 AND id = first_member OR score = 2 AND id = second_member THEN $3 ELSE 0 END,
          draws = draws + CASE WHEN score = 1 THEN $3 ELSE 0 END
        FROM club_tables WHERE club_members.club = $1 AND room = $2 AND counts = 1 AND score IS NOT NULL
        AND id IN (first_member, second_member)";
    [
        note_change(club),
        sql!(add, club, room, -1_i64),
        set_outcome(room, first, outcome),
        sql!(add, club, room, 1_i64),
    ]
}

impl Store {
    /// Saves all of a round or none. False if another has been paired since `club` was read.
    pub async fn save_round(&self, club: &StoredClub, next: NextRound) -> Result<bool, StoreError> {
        let NextRound { evening, round, at, tables, bye } = next;
        let code = club.code;
        let advance =
            "UPDATE clubs SET version = version + 1, evening = $4, round = $5, played_at = $6
                       WHERE code = $1 AND evening = $2 AND round = $3 AND deleted = 0";
        let mut statements =
            vec![sql!(advance, code, club.evening, club.round, evening, round, at).or_conflict()];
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

    /// Saves a table for these two members. False if either is playing.
    pub async fn save_table(
        &self,
        club: ClubCode,
        [one, other]: [i64; 2],
        table: Commit,
    ) -> Result<bool, StoreError> {
        let are_free = "UPDATE clubs SET version = version WHERE code = $1 AND NOT EXISTS (
                          SELECT 1 FROM club_tables WHERE club = $1 AND unfinished = 1
                          AND (first_member IN ($2, $3) OR second_member IN ($2, $3)))";
        let mut statements =
            vec![note_change(club), sql!(are_free, club, one, other).or_conflict()];
        statements.extend(RoomCommit::new(table, None).statements());
        self.try_write(statements).await
    }

    /// For a game whose room has been deleted. A room saves its own.
    pub async fn save_ruling(
        &self,
        club: ClubCode,
        room: RoomCode,
        first: Seat,
        outcome: Outcome,
    ) -> Result<(), StoreError> {
        self.write(end_game(club, room, first, outcome).into()).await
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
        let query = "SELECT room FROM club_tables JOIN rooms ON code = room
                     WHERE club = $1 ORDER BY unfinished DESC LIMIT 250";
        self.codes(sql!(query, club)).await
    }
}
