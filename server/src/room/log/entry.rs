//! The lines of a room's log. This is a stored format: add to it, and never change what is there.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablee_games::{Seed, Setup};
use tablee_protocol::{Access, Level, Outcome, RematchTerms, Seat, TimeControl};

use crate::room::code::ClubCode;
use crate::room::people::player::{MemberId, PlayerId};

// Not `Debug`: entries hold seeds and secret moves.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Entry {
    /// What is to be played. Always first, and again whenever the host changes it.
    Configured {
        setup: Setup,
        clock: TimeControl,
    },
    AccessSet {
        access: Access,
    },
    /// A player's first visit, which gives them the next member id. The first is the host.
    Entered {
        player: PlayerId,
    },
    Removed {
        member: MemberId,
    },
    /// Someone who had left the room's club is back in it.
    Readmitted {
        member: MemberId,
    },
    /// The room is one of this club's tables.
    InClub {
        club: ClubCode,
    },
    /// The seats are kept for the host and this member.
    Challenged {
        member: MemberId,
    },
    ChallengeDeclined,
    Sat {
        member: MemberId,
        seat: Seat,
    },
    /// A bot takes the next member id too.
    BotSat {
        level: Level,
        seat: Seat,
    },
    /// So does the host's companion, in a room for two on one device.
    CompanionSat {
        seat: Seat,
    },
    Stood {
        member: MemberId,
    },
    Started {
        seed: Seed,
        rules: u16,
    },
    /// The game has started out of this player's sight, so no clock runs.
    Awaited {
        seat: Seat,
    },
    /// An awaited player has seen the game.
    Saw {
        seat: Seat,
    },
    Acted {
        seat: Seat,
        action: Value,
    },
    /// The actions so far were copied from a finished game, and play goes on from here.
    TakenUp,
    /// What a background job found, such as a hint. A search may not find the same twice.
    Found {
        finding: Value,
    },
    /// The player to move has been warned that their time is running low.
    LowTime,
    /// An ending from outside the rules: a resignation, an agreed draw, a time-out.
    /// An organiser's ruling may follow any other ending.
    Stopped {
        outcome: Outcome,
    },
    DrawOffered {
        seat: Seat,
    },
    DrawDeclined,
    RematchAsked {
        seat: Seat,
        terms: RematchTerms,
    },
    /// Declined or withdrawn.
    RematchDeclined,
    /// Puts the finished game away and swaps the sides. `setup` is the next game's alone.
    Rematched {
        setup: Setup,
    },
    /// The words are kept apart, so that they can be erased.
    Said,
}

impl Entry {
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Acted { .. } | Self::Found { .. })
    }

    pub fn changes_the_game(&self) -> bool {
        self.is_play() || matches!(self, Self::Started { .. } | Self::Stopped { .. })
    }

    /// By itself. Play may still end the game, and a newcomer is shown once their socket joins.
    pub fn changes_the_room_frame(&self) -> bool {
        !self.is_play() && !matches!(self, Self::Entered { .. } | Self::Said | Self::LowTime)
    }
}
