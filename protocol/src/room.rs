//! The `room` frame: who is at the table.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{Challenge, GameKind, Seat, TimeControl};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoomFrame {
    pub room: String,
    pub game: GameKind,
    /// The version of the rules under which the game is played, or would start.
    pub rules: u16,
    /// The game's options, with defaults filled in.
    #[ts(type = "Record<string, unknown>")]
    pub options: Map<String, Value>,
    pub clock: TimeControl,
    pub access: Access,
    pub phase: Phase,
    /// 0 before the first game.
    pub game_number: u32,
    pub drawn_games: u32,
    /// What those who want a rematch have asked for.
    pub rematch: Option<RematchTerms>,
    /// After two wins in a row: the loser's seat, for whom a rematch may ask a `step` of help.
    pub step_for: Option<Seat>,
    pub challenge: Option<Challenge>,
    /// The code of the club whose table this is.
    pub club: Option<String>,
    /// The host plays both seats, with someone who shares their device.
    pub one_device: bool,
    pub seats: Vec<SeatInfo>,
    /// Those who are present and have no seat.
    pub spectators: Vec<Member>,
    /// For the host alone: those who entered, have no seat, have left, and may come back.
    pub absent_spectators: Vec<Member>,
    pub you: You,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Access {
    /// Nobody new may enter.
    pub locked: bool,
    /// Whether those with no seat may stay once the game has started.
    pub spectators: bool,
    /// Shown among the open tables while a seat is free.
    pub listed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RematchTerms {
    pub game: GameKind,
    /// The same maze, or the same solitaire board.
    pub keep_board: bool,
    /// With the step of help that the room proposes. Absent if not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub step: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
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
    /// Games won in this room by whoever sits here now.
    pub wins: u32,
    pub wants_rematch: bool,
    pub offers_draw: bool,
    /// The game has started and they have yet to see it. Until they do, no clock runs.
    pub awaited: bool,
    /// While they are away from a game with an increment clock: how long until `claim_win` works.
    pub forfeits_in_ms: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Member {
    /// Stable within this room, and meaningless outside it.
    pub id: u32,
    pub name: String,
    pub present: bool,
    /// How long they had been away when this was sent. A short time suggests a reconnection.
    pub away_ms: Option<i64>,
    pub host: bool,
    /// They have deleted their data, and so have no name.
    pub deleted: bool,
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
