//! Clubs: a roster, rounds and standings behind one link.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{GameKind, Level, Outcome, Seat, TimeControl};

/// `POST /api/clubs`
#[derive(Deserialize, TS)]
pub struct NewClub {
    pub name: String,
    /// The key that this server asks of those who create rooms, if it asks for one.
    #[ts(optional)]
    pub key: Option<String>,
}

/// All that an outsider learns of a club.
#[derive(Debug, Serialize, TS)]
pub struct ClubFound {
    /// The code in its canonical form.
    pub club: String,
    pub name: String,
}

/// The answer to `GET /api/me/clubs`.
#[derive(Debug, Serialize, TS)]
pub struct ClubList {
    pub clubs: Vec<ClubFound>,
}

/// The answer to `GET /api/clubs/CODE` for a member, and the `club` frame.
#[derive(Debug, Serialize, TS)]
pub struct ClubFrame {
    #[serde(flatten)]
    pub facts: ClubFacts,
    #[serde(flatten)]
    pub lists: ClubLists,
    /// If it is there, the lists hold only the rows that are new or have changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub gone: Option<GoneRows>,
    /// A projector is nobody.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub you: Option<ClubYou>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ClubFacts {
    pub club: String,
    pub name: String,
    pub locked: bool,
    /// Whether people may chat at its tables.
    pub chat: bool,
    /// Whether the games that members start by a challenge count in the standings.
    pub challenges_count: bool,
    /// The number of the latest evening, or 0 before the first.
    pub evening: i64,
    /// When its first game started.
    pub evening_began_at: Option<i64>,
    /// The next table will begin a new evening.
    pub evening_is_over: bool,
    /// The last round of the evening, or 0 before its first.
    pub round: u32,
    /// Who had the bye in that round.
    pub bye: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct ClubLists {
    /// In order of joining.
    pub members: Vec<ClubMember>,
    /// Those in play, and those that count and were opened since the last round began.
    pub tables: Vec<ClubTable>,
    /// One for each member. They are a list apart, since one result changes dozens.
    pub tie_breaks: Vec<TieBreak>,
}

#[derive(Debug, Default, Serialize, TS)]
pub struct GoneRows {
    /// Their tie-breaks go too.
    pub members: Vec<i64>,
    pub tables: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct TieBreak {
    pub id: i64,
    /// The sum of the evening's points of everyone whom they played in it.
    pub points: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ClubMember {
    /// It means nothing outside this club.
    pub id: i64,
    /// No other member has it.
    pub name: String,
    pub organiser: bool,
    /// Rounds pair them when they are present.
    pub plays: bool,
    /// They have had the club open in the last half minute.
    pub present: bool,
    /// For all time.
    #[serde(flatten)]
    pub total: Tally,
    pub evening: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub byes: u32,
    /// One for a win or a bye, and a half for a draw.
    pub points: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ClubTable {
    pub room: String,
    pub game: GameKind,
    /// Members' ids. Null for the bot, and for someone who is not among the members sent with it.
    pub seats: BTreeMap<Seat, Option<i64>>,
    pub bot: Option<Level>,
    /// Whether its result goes into the standings.
    pub counts: bool,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ClubYou {
    pub id: i64,
    pub organiser: bool,
    /// The room of your latest game that is in play.
    pub table: Option<String>,
    /// Those that await your answer.
    pub challenges: Vec<ClubChallenge>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ClubChallenge {
    pub room: String,
    pub game: GameKind,
    #[ts(type = "Record<string, unknown>")]
    pub options: Map<String, Value>,
    pub from: i64,
}

/// `PATCH /api/clubs/CODE`. What is left out stays as it is.
#[derive(Debug, Deserialize, TS)]
pub struct ClubChange {
    #[ts(optional)]
    pub name: Option<String>,
    #[ts(optional)]
    pub locked: Option<bool>,
    #[ts(optional)]
    pub chat: Option<bool>,
    /// It holds for the games that start afterwards.
    #[ts(optional)]
    pub challenges_count: Option<bool>,
}

/// `POST /api/clubs/CODE/members`
#[derive(Debug, Deserialize, TS)]
pub struct NewMember {
    /// For this club alone. It does not replace one that an organiser gave.
    #[ts(optional)]
    pub name: Option<String>,
}

/// `PATCH /api/clubs/CODE/members/ID`. What is left out stays as it is.
#[derive(Debug, Deserialize, TS)]
pub struct MemberChange {
    /// The name that they show in this club. A blank gives them their own again.
    #[ts(optional)]
    pub name: Option<String>,
    #[ts(optional)]
    pub organiser: Option<bool>,
    #[ts(optional)]
    pub plays: Option<bool>,
}

/// `PATCH /api/clubs/CODE/tables/ROOM`
#[derive(Debug, Deserialize, TS)]
pub struct Ruling {
    /// The winner's seat, `draw` or `void`.
    #[ts(type = "Seat | \"draw\" | \"void\"")]
    pub result: String,
}

/// What is to be played at a club's tables, and by whom.
#[derive(Debug, Deserialize, TS)]
pub struct NewTables {
    #[ts(as = "GameKind")]
    pub game: String,
    #[ts(optional, type = "object")]
    pub options: Option<Map<String, Value>>,
    #[ts(optional)]
    pub clock: Option<TimeControl>,
    /// For `rounds`: by default, those who are present and not playing. For `tables`: two, in the
    /// order of the seats. For `challenges`: the one whom you challenge.
    #[ts(optional)]
    pub members: Option<Vec<i64>>,
    /// For `rounds`: the odd one out plays this bot, and otherwise has a bye.
    #[ts(optional)]
    pub bot: Option<Level>,
    /// For `rounds`: the number that it is to have. One that is already paired is not paired again.
    #[ts(optional)]
    pub round: Option<u32>,
}

/// The answer to `POST /api/clubs/CODE/rounds`.
#[derive(Debug, Serialize, TS)]
pub struct Round {
    pub round: u32,
    pub tables: Vec<ClubTable>,
    pub bye: Option<i64>,
}

/// The answer to `GET /api/clubs/CODE/evenings`.
#[derive(Debug, Serialize, TS)]
pub struct EveningList {
    /// The latest first.
    pub evenings: Vec<EveningFound>,
}

#[derive(Debug, Serialize, TS)]
pub struct EveningFound {
    pub evening: i64,
    pub began_at: i64,
}

/// The answer to `GET /api/clubs/CODE/evenings/NUMBER`.
#[derive(Debug, Serialize, TS)]
pub struct Evening {
    /// Those who took part, even if they have left the club since.
    pub members: Vec<ClubMember>,
    pub tie_breaks: Vec<TieBreak>,
    /// Round 0 holds the games that started before the first.
    pub rounds: Vec<Round>,
}

/// The answer to `POST /api/clubs/CODE/projector`.
#[derive(Debug, Serialize, TS)]
pub struct ProjectorKey {
    pub key: String,
}

/// The answer to `GET /api/clubs/CODE/leaderboard/GAME`.
#[derive(Debug, Serialize, TS)]
pub struct ClubLeaderboard {
    /// One day, or a week from Monday to Sunday.
    pub first_day: String,
    pub last_day: String,
    pub today: String,
    /// By days ranked, and then by score.
    pub leaders: Vec<ClubLeader>,
}

#[derive(Debug, Serialize, TS)]
pub struct ClubLeader {
    pub id: i64,
    pub name: String,
    pub days: u32,
    /// The sum over those days.
    pub score: u64,
}
