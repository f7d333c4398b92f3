//! Who can be in a room: a player or a bot.

use serde::{Deserialize, Serialize};
use tablee_protocol::Level;

/// Never sent to anyone: it would let one room's guests recognise a player in another.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

#[derive(Clone)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

/// A player's or a bot's number in one room, in order of arrival.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub u32);

pub const HOST: MemberId = MemberId(0);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Player(PlayerId),
    Bot(Level),
}

impl Occupant {
    pub fn player(self) -> Option<PlayerId> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }

    pub fn bot(self) -> Option<Level> {
        if let Self::Bot(level) = self { Some(level) } else { None }
    }
}
