//! Messages on a room's socket.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{
    ChatFrame, ClockView, ClubFrame, GameKind, Level, Outcome, Picture, Refusal, RoomFrame, Seat,
    TimeControl, Words,
};

// Not `Debug`: these hold tokens and secret moves, which must never reach a log.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// The first message.
    Hello {
        token: String,
        /// As in `visibility`.
        #[ts(optional)]
        hidden: Option<bool>,
        /// Shows this socket only what a spectator may know, even if you have a seat. It can do
        /// nothing, and does not make you present.
        #[ts(optional)]
        spectator: Option<bool>,
        /// In a room for two on one device: the seat that this socket plays. If it is absent, the
        /// seat to play, unless that one has secrets.
        #[ts(optional)]
        seat: Option<Seat>,
        /// Asks for lean frames: a `state` with `"changes":true` leaves out what has not changed.
        #[ts(optional)]
        changes: Option<bool>,
        /// As the `aids` message, from the first `state` on.
        #[ts(optional)]
        aids: Option<bool>,
    },
    /// Says whether this socket's page is out of sight. Clocks wait until each player has had the
    /// game in sight, and a socket that never says counts as in sight.
    Visibility {
        hidden: bool,
        /// With `hidden`: nobody has touched the page for so long. An alert that was held back in
        /// that time, because the page was in sight, is sent now.
        #[ts(optional)]
        untouched_ms: Option<u32>,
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
    /// Offers a draw or accepts one. An offer lapses when the opponent finishes a turn.
    OfferDraw,
    /// Declines an offer, or withdraws one.
    DeclineDraw,
    /// Wins a timed game that the opponent has left.
    ClaimWin,
    /// Asks for another game, with sides swapped. It starts when every player has asked for the
    /// same. With no field, it accepts what has been asked for.
    Rematch {
        #[ts(optional, as = "Option<GameKind>")]
        game: Option<String>,
        #[ts(optional)]
        keep_board: Option<bool>,
        #[ts(optional)]
        step: Option<bool>,
    },
    /// Declines a request for a rematch, or withdraws one.
    DeclineRematch,
    Chat {
        #[serde(flatten)]
        words: Words,
    },
    /// Host only, before the game. What is left out stays as it is.
    Configure {
        #[ts(optional, as = "Option<GameKind>")]
        game: Option<String>,
        #[ts(optional, type = "object")]
        options: Option<Map<String, Value>>,
        #[ts(optional)]
        clock: Option<TimeControl>,
    },
    /// Host only, before the game.
    FreeSeat {
        seat: Seat,
    },
    /// Host only. What is left out stays as it is.
    SetAccess {
        #[ts(optional)]
        locked: Option<bool>,
        #[ts(optional)]
        spectators: Option<bool>,
        #[ts(optional)]
        listed: Option<bool>,
    },
    /// Host only: sends a spectator away for good, present or not, and locks the room.
    Remove {
        member: u32,
    },
    /// Answered by `pong`, since a page cannot see the protocol's own pings.
    Ping,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage<'a> {
    Room(&'a RoomFrame),
    State(&'a StateFrame),
    Chat(&'a ChatFrame),
    Error(&'a Refusal),
    Pong,
    /// On a club's socket.
    Club(&'a ClubFrame),
}

impl ServerMessage<'_> {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a frame is plain data")
    }
}

#[derive(Serialize, TS)]
pub struct StateFrame {
    /// Null for a spectator.
    pub seat: Option<Seat>,
    /// How many of this player's actions have been accepted in this room, over all its games.
    pub seq: u32,
    /// How many of the last of those are a draft, which this socket alone holds. It is saved with
    /// the first action that others can see, and a socket that dials again starts without it.
    pub drafted: u32,
    /// 1 for the room's first game, and one more for each rematch.
    pub game_number: u32,
    /// Who may act. Null once the game is over.
    pub turn: Option<Seat>,
    pub outcome: Option<Outcome>,
    /// Null in a game with no clock.
    pub clocks: Option<Vec<ClockView>>,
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
