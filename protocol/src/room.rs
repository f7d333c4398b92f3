//! The `room` frame: who is at the table.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{GameKind, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoomFrame {
    pub room: String,
    pub game: GameKind,
    /// The game's options, with defaults filled in.
    #[ts(type = "Record<string, unknown>")]
    pub options: Map<String, Value>,
    pub phase: Phase,
    pub seats: Vec<SeatInfo>,
    /// Those who are present and have no seat.
    pub spectators: Vec<Member>,
    pub you: You,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Playing,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatInfo {
    pub seat: Seat,
    pub player: Option<Member>,
    pub wants_rematch: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Member {
    /// Stable within this room, and meaningless outside it.
    pub id: u32,
    pub name: String,
    pub present: bool,
    pub host: bool,
    /// Null for a person.
    pub bot: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct You {
    pub id: u32,
    pub name: String,
    pub seat: Option<Seat>,
    pub host: bool,
}
