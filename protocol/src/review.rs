//! The review of a finished game for two: how the chances went, and the turns that mattered.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{Level, ReplayStep, Seat};

/// The answer to `GET /api/rooms/CODE/games/N/review`.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum ReviewState {
    /// With status 202. Ask again shortly.
    Working {
        percent: u8,
    },
    Done(Review),
}

#[derive(Debug, Serialize, Deserialize, TS)]
pub struct Review {
    /// Before each turn, and at the end.
    pub chances: Vec<ChancePoint>,
    /// At most three for each seat, in order of play.
    pub turns: Vec<KeyTurn>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct ChancePoint {
    /// A step of the replay.
    pub step: u32,
    /// An estimate of the first seat's chance of winning, by what that seat could know.
    pub chance: f32,
    /// The same for the second seat.
    pub second: f32,
}

#[derive(Debug, Serialize, Deserialize, TS)]
pub struct KeyTurn {
    pub seat: Seat,
    pub round: u32,
    /// The replay's steps just before the turn and just after it.
    pub step: u32,
    pub end_step: u32,
    /// How far its player's line falls in `chances`: over the turn, or for a sound turn over the reply.
    pub cost: f32,
    pub reason: Reason,
    /// The actions of a better turn. Empty for a sound turn.
    #[ts(type = "object[]")]
    pub better: Vec<Value>,
    /// The steps that those actions would have put after `step`.
    #[serde(skip_deserializing)]
    #[ts(as = "Vec<ReplayStep>")]
    pub better_steps: Vec<ReplayStep>,
}

/// Why a turn mattered. `played` and `better` are the same measure of the two turns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reason {
    /// A sound turn lost a mouse, at this risk.
    BadLuck {
        risk: f32,
    },
    /// A mouse was lost at this high risk, which no other turn would have escaped.
    Cornered {
        risk: f32,
    },
    /// The turn was sound, and the reply was stronger than could be foreseen.
    StrongReply,
    /// The chance of losing a mouse.
    Risk {
        played: f32,
        better: f32,
    },
    MissedCheese,
    LongWay,
    MissedMeal,
    /// The better turn keeps a higher paw token.
    SpentToken,
    /// The better turn leaves the mice farther from their cheese.
    OpenWay,
    PoorAmbush,
    /// The points that the placement scores at once.
    Points {
        played: u8,
        better: u8,
    },
    /// The points that it gives the opponent, at once and with their best reply.
    Gift {
        played: u8,
        better: u8,
    },
    /// The better placement is worth so many more points a few turns on.
    LaterPoints {
        points: u8,
    },
    /// The better placement wins by force, or avoids a forced loss.
    Decisive,
}

/// `POST /api/rooms/CODE/games/N/retries`
#[derive(Debug, Deserialize, TS)]
pub struct NewRetry {
    /// The step of the replay from which you play on, in the seat whose turn it is.
    pub step: u32,
    /// The computer's level. Hard if absent.
    #[ts(optional)]
    pub level: Option<Level>,
    /// The key that this server asks of those who create rooms, if it asks for one.
    #[ts(optional)]
    pub key: Option<String>,
}
