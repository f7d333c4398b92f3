//! Lists of rooms, for the home page.

use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{GameKind, Level, Outcome, Phase, Seat, TimeControl};

/// The answer to `GET /api/me/rooms` and to `GET /api/rooms`, which lists the open tables.
#[derive(Debug, Serialize, TS)]
pub struct RoomList {
    /// At most fifty. Your own come in this order: waiting for you, under way, finished.
    pub rooms: Vec<RoomCard>,
}

#[derive(Debug, Serialize, TS)]
pub struct RoomCard {
    pub room: String,
    pub game: GameKind,
    #[ts(type = "Record<string, unknown>")]
    pub options: Map<String, Value>,
    pub clock: TimeControl,
    pub phase: Phase,
    pub game_number: u32,
    pub seats: Vec<CardSeat>,
    pub your_turn: bool,
    pub outcome: Option<Outcome>,
    /// How long ago the turn last passed.
    pub idle_ms: i64,
}

#[derive(Debug, Serialize, TS)]
pub struct CardSeat {
    pub seat: Seat,
    /// Null for a free seat.
    pub name: Option<String>,
    pub bot: Option<Level>,
    pub you: bool,
}
