//! How a browser keeps its players, and how a player comes to have another device.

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

/// The answer to `GET /api/me/devices`.
#[derive(Serialize, TS)]
pub struct DeviceList {
    /// The one that asks comes first.
    pub devices: Vec<ListedDevice>,
    pub links: Vec<UnusedLink>,
}

#[derive(Serialize, TS)]
pub struct ListedDevice {
    pub id: String,
    /// Its browser and system. Empty if they are not known.
    pub label: String,
    pub current: bool,
    /// To within five minutes. Null if it has not been seen since the server began to note this.
    pub seen_ms_ago: Option<i64>,
}

#[derive(Serialize, TS)]
pub struct UnusedLink {
    pub id: String,
    pub expires_in_ms: i64,
}

/// The answer to `POST /api/me/devices`.
#[derive(Serialize, TS)]
pub struct PrivateLink {
    /// As in the list of devices.
    pub id: String,
    pub code: String,
    pub expires_in_ms: i64,
}

/// `POST /api/links`: looks at a private link or, with `token`, uses it.
#[derive(Deserialize, TS)]
pub struct LinkOpening {
    pub code: String,
    /// The device's tokens. If one is that player's already, the link is left as it is.
    #[ts(optional)]
    pub held: Option<Vec<String>>,
    /// 64 random hex digits, which become the device's token.
    #[ts(optional)]
    pub token: Option<String>,
}

/// The answer to `POST /api/links`.
#[derive(Serialize, TS)]
pub struct OpenedLink {
    pub name: String,
    /// Whichever of the tokens sent now stands for that player.
    pub token: Option<String>,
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
