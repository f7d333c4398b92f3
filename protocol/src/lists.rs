//! Lists of rooms, for the home page.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{CardChallenge, GameKind, Level, Outcome, Phase, Seat, TimeControl};

/// The answer to `GET /api/me/rooms` and to `GET /api/rooms`, which lists the open tables.
#[derive(Debug, Serialize, TS)]
pub struct RoomList {
    /// At most fifty. Your own come in this order: those where a person waits for you (a turn, a
    /// challenge, a rematch, unread chat), others with people, other unfinished games, finished games.
    pub rooms: Vec<RoomCard>,
    /// If you have more rooms, ask for them with `?after=` and this.
    pub next: Option<String>,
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
    pub challenge: Option<CardChallenge>,
    /// Someone else has said something that you have not read.
    pub unread_chat: bool,
    /// This is your ranked game of a daily puzzle.
    pub ranked: bool,
    /// It is a club's table.
    pub in_club: bool,
    pub one_device: bool,
    /// It takes up another game from one of its turns.
    pub retry: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct CardSeat {
    pub seat: Seat,
    /// Null for a free seat.
    pub name: Option<String>,
    pub bot: Option<Level>,
    pub you: bool,
    /// They have deleted their data.
    pub deleted: bool,
    pub wants_rematch: bool,
}

/// `POST /api/rooms/CODE/read`: the caller has read the chat up to this line.
#[derive(Debug, Deserialize, TS)]
pub struct ChatRead {
    pub line: u32,
}
