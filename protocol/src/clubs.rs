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

/// A club as a member sees it: the answer to `GET /api/clubs/CODE`, and the `club` frame.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Club {
    pub club: String,
    pub name: String,
    pub locked: bool,
    /// Whether people may chat at its tables.
    pub chat: bool,
    /// The last round of the evening, or 0 before its first.
    pub round: u32,
    /// The next table will begin a new evening.
    pub evening_is_over: bool,
    /// Who had the bye in that round.
    pub bye: Option<i64>,
    /// In order of joining.
    pub members: Vec<ClubMember>,
    /// Those in play, and those opened since that round began.
    pub tables: Vec<ClubTable>,
    pub you: ClubYou,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ClubMember {
    /// It means nothing outside this club.
    pub id: i64,
    pub name: String,
    pub organiser: bool,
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
    /// Members' ids. Null for the bot, and for someone who has left the club.
    pub seats: BTreeMap<Seat, Option<i64>>,
    pub bot: Option<Level>,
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
}

/// `PATCH /api/clubs/CODE/members/ID`. What is left out stays as it is.
#[derive(Debug, Deserialize, TS)]
pub struct MemberChange {
    /// The name that they show in this club. A blank gives them their own again.
    #[ts(optional)]
    pub name: Option<String>,
    #[ts(optional)]
    pub organiser: Option<bool>,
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
