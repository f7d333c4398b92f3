//! Who can be in a room: a player, a bot, or the host's companion.

use serde::{Deserialize, Serialize};
use tablee_protocol::Level;

use super::names::{BOT_NAME, COMPANION_NAME, NO_NAME};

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
    /// Someone who shares the host's device, and is no player of their own.
    Companion,
}

impl Occupant {
    pub fn player(self) -> Option<PlayerId> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }

    /// What is shown for someone who has no name.
    pub fn stand_in_name(self) -> &'static str {
        match self {
            Self::Player(_) => NO_NAME,
            Self::Bot(_) => BOT_NAME,
            Self::Companion => COMPANION_NAME,
        }
    }

    pub fn bot(self) -> Option<Level> {
        if let Self::Bot(level) = self { Some(level) } else { None }
    }
}
