//! The people whom a player has played, and challenges between them.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{GameKind, Seat, TimeControl};

/// The answer to `GET /api/me/opponents`.
#[derive(Debug, Serialize, TS)]
pub struct OpponentList {
    /// The 250 last played, the latest first.
    pub opponents: Vec<Opponent>,
}

#[derive(Debug, Serialize, TS)]
pub struct Opponent {
    /// It means nothing to anyone but the caller.
    pub id: String,
    pub name: String,
    /// The caller's, over all their rooms.
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// The caller takes no challenge from them.
    pub blocked: bool,
    pub last: LastGame,
    /// How long ago their last game ended.
    pub idle_ms: i64,
}

/// The settings of two opponents' last game. It is stored as JSON, so a new field needs a default.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LastGame {
    pub game: GameKind,
    #[ts(type = "Record<string, unknown>")]
    pub options: Map<String, Value>,
    pub clock: TimeControl,
    /// The caller's.
    pub seat: Seat,
}

/// `PATCH /api/me/opponents/ID`
#[derive(Debug, Deserialize, TS)]
pub struct Block {
    pub blocked: bool,
}

/// In a `room` frame, until the game starts: the host has challenged one of their opponents.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Challenge {
    /// The challenged player's id in this room.
    pub member: u32,
    pub name: String,
    /// Until they decline, only they and the host may sit down.
    pub declined: bool,
}

/// The same, in a list of one's rooms.
#[derive(Debug, Serialize, TS)]
pub struct CardChallenge {
    /// The other party's id among your opponents.
    pub opponent: String,
    pub name: String,
    pub from_you: bool,
    pub declined: bool,
}
