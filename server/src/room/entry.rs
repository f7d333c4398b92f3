//! The lines of a room's log. This is a stored format: add to it, and never change what is there.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablee_games::{Seed, Setup};
use tablee_protocol::Seat;

use super::MemberId;
use crate::store::PlayerId;

// Not `Debug`: entries hold seeds and secret moves.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Entry {
    /// Always first.
    Opened {
        setup: Setup,
    },
    /// A player's first visit, which gives them the next member id. The first is the host.
    Entered {
        player: PlayerId,
    },
    Sat {
        member: MemberId,
        seat: Seat,
    },
    Stood {
        member: MemberId,
    },
    Started {
        seed: Seed,
        rules: u16,
    },
    Acted {
        seat: Seat,
        action: Value,
    },
    /// What a chore found, such as a hint. A search may not find the same twice.
    Found {
        finding: Value,
    },
    Resigned {
        seat: Seat,
    },
    RematchAsked {
        seat: Seat,
    },
    /// Clears the table and swaps the sides.
    Rematched,
}
