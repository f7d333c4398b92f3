//! Messages on a room's socket.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{Level, Outcome, Picture, Refusal, RoomFrame, Seat};

// Not `Debug`: these hold tokens and secret moves, which must never reach a log.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// The first message.
    Hello {
        token: String,
    },
    /// Takes a free seat, or moves to it, before the game. With no seat named, chance picks.
    Sit {
        #[ts(optional)]
        seat: Option<Seat>,
    },
    /// Leaves one's seat before the game.
    Stand,
    /// Host only: puts a bot in a free seat, or in any if none is named.
    AddBot {
        #[ts(optional)]
        seat: Option<Seat>,
        level: Level,
    },
    /// Asks for the aids that are costly to work out, such as Quantum Cat's `danger`, in this
    /// socket's views from now on. Answered by `state`.
    Aids {
        on: bool,
    },
    /// Plays an action. The `state` that carries `seq + 1` is its receipt.
    Act {
        seq: u32,
        #[ts(type = "object")]
        action: Value,
    },
    Resign,
    /// Asks for another game, with sides swapped. It starts when every player has asked.
    Rematch,
    /// Answered by `pong`, since a page cannot see the protocol's own pings.
    Ping,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage<'a> {
    Room(&'a RoomFrame),
    State(&'a StateFrame),
    Error(&'a Refusal),
    Pong,
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub struct StateFrame {
    /// Null for a spectator.
    pub seat: Option<Seat>,
    /// How many of this player's actions the room has accepted, over all its games.
    pub seq: u32,
    /// 1 for the room's first game, and one more for each rematch.
    pub game_number: u32,
    /// Who may act. Null once the game is over.
    pub turn: Option<Seat>,
    pub outcome: Option<Outcome>,
    #[serde(flatten)]
    pub picture: Picture,
}

/// Why the server closed a socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseCode {
    /// The server is stopping: dial again.
    Stopping = 1001,
    /// The client fell behind or the room had to be read again: dial again.
    TryAgain = 1013,
    /// The `error` just sent is final: dialling again will not help.
    Refused = 4000,
}
