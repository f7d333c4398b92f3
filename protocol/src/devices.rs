//! How a browser keeps its players, and how a second browser reaches a player's seat.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Seat;

/// `POST /api/device`: changes the list of tokens in this browser's cookie. `{}` only reads it.
#[derive(Deserialize, TS)]
pub struct DeviceChange {
    /// These go first, in this order.
    #[ts(optional)]
    pub add: Option<Vec<String>>,
    #[ts(optional)]
    pub remove: Option<Vec<String>>,
}

/// The answer to `POST /api/device`.
#[derive(Serialize, TS)]
pub struct Device {
    /// What the cookie now holds, if the browser keeps it. Some may stand for nobody.
    pub tokens: Vec<String>,
}

/// `POST /api/pairings`: a browser with no seat asks to become the player who has one.
#[derive(Debug, Deserialize, TS)]
pub struct NewSeatRequest {
    pub room: String,
    /// With none named, any player seated in the room may approve, each for their own seat.
    #[ts(optional)]
    pub seat: Option<Seat>,
}

/// The answer to `POST /api/pairings`.
#[derive(Serialize, TS)]
pub struct SeatRequest {
    /// To show, and to type into a browser that already has the seat.
    pub code: String,
    /// It stands for nobody until then, and for that browser's player afterwards.
    pub token: String,
    pub expires_in_ms: i64,
}

/// The answer to `GET /api/pairings`, asked with the seat request's token.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum SeatRequestState {
    Waiting,
    Linked { name: String },
    Lapsed,
}

/// `POST /api/me/pairings`, answered with the room.
#[derive(Deserialize, TS)]
pub struct SeatRequestApproval {
    pub code: String,
}
