//! Bodies of HTTP requests and answers.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{GameKind, Level, Seat, TimeControl};

/// `POST /api/players`
#[derive(Debug, Default, Deserialize, TS)]
pub struct NewPlayer {
    /// Made up by the server if absent.
    #[ts(optional)]
    pub name: Option<String>,
}

/// The answer to `POST /api/players`. The token is shown this once.
#[derive(Serialize, TS)]
pub struct PlayerCreated {
    pub token: String,
    pub name: String,
}

/// `PATCH /api/me`
#[derive(Debug, Deserialize, TS)]
pub struct Rename {
    pub name: String,
}

/// The answer to `GET /api/me` and `PATCH /api/me`.
#[derive(Debug, Serialize, TS)]
pub struct Me {
    pub name: String,
    /// How many tokens they have besides their first.
    pub links: u32,
}

/// The answer to `POST /api/me/links`: another token for the same player.
#[derive(Serialize, TS)]
pub struct DeviceLink {
    pub token: String,
}

/// `POST /api/me/key`: lets the caller into a private server.
#[derive(Deserialize, TS)]
pub struct ServerKey {
    pub key: String,
}

/// `POST /api/rooms`
#[derive(Debug, Deserialize, TS)]
pub struct NewRoom {
    // Text, so that an unknown game is refused by name.
    #[ts(as = "GameKind")]
    pub game: String,
    #[ts(optional, type = "object")]
    pub options: Option<Map<String, Value>>,
    #[ts(optional)]
    pub clock: Option<TimeControl>,
    /// Show it among the open tables.
    #[ts(optional)]
    pub listed: Option<bool>,
    /// The key that this server asks of those who create rooms, if it asks for one.
    #[ts(optional)]
    pub key: Option<String>,
    /// The `id` of one of your opponents, to challenge. You are seated, and the other seat is kept for them.
    #[ts(optional)]
    pub opponent: Option<String>,
    /// Starts a game against the computer, at this level.
    #[ts(optional)]
    pub bot: Option<Level>,
    /// With `opponent` or `bot`: your own seat. If it is absent, chance picks.
    #[ts(optional)]
    pub seat: Option<Seat>,
    /// Starts a game for two people who share your device. It has no clock, and nobody else may enter.
    #[ts(optional)]
    pub one_device: Option<bool>,
}

/// The answer to `POST /api/rooms` and `GET /api/rooms/CODE`.
#[derive(Debug, Serialize, TS)]
pub struct RoomFound {
    /// The code in its canonical form.
    pub room: String,
}

/// The answer to `GET /api/server`.
#[derive(Debug, Serialize, TS)]
pub struct ServerInfo {
    pub version: String,
    /// Where invites point: the tunnel's address while it is ready, or else the operator's. Ends with a slash.
    pub public_url: Option<String>,
    /// This server's address on the local network, told only to a page on the same machine.
    pub lan_url: Option<String>,
    /// Null if the server does not share.
    pub tunnel: Option<TunnelState>,
    /// The command that would let friends in from anywhere, if one would.
    pub to_share: Option<String>,
    /// Whether creating a room needs the operator's key.
    pub needs_key: bool,
    /// Lists, leaderboards and games are only for those with the key or an invite.
    pub private: bool,
    /// The operator's legal and privacy notice.
    pub about_url: Option<String>,
    /// How many daily backups it keeps, in which deleted data lasts. 0 if it makes none itself.
    pub backups_kept: u16,
    /// This request came through a proxy that the server does not trust, whose visitors therefore
    /// share one address's limits.
    pub untrusted_proxy: bool,
    /// The `applicationServerKey` for Web Push, in base64url. Null if this server sends no alerts.
    pub push_key: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TunnelState {
    Connecting,
    Ready,
    NotInstalled,
    /// `cloudflared` does not answer, or cannot reach its service.
    Unreachable,
    /// `cloudflared` has ended, and will be started again.
    Stopped,
}
