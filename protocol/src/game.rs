//! What all games share: seats, endings and the form of a picture.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Cat,
    Mice,
    First,
    Second,
    Solo,
}

/// The option `handicap`, in a game that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Handicap {
    /// The seat that is helped.
    pub seat: Seat,
    /// 1 to 4.
    pub steps: u8,
}

impl Handicap {
    pub const MOST_STEPS: u8 = 4;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Outcome {
    /// Null for a draw.
    pub winner: Option<Seat>,
    pub reason: Ending,
}

impl Outcome {
    pub const VOID: Self = Self { winner: None, reason: Ending::Voided };

    /// Whether anyone won or drew.
    pub fn has_result(self) -> bool {
        !matches!(self.reason, Ending::Abandoned | Ending::Voided)
    }

    pub fn has_same_result(self, other: Self) -> bool {
        (self.winner, self.has_result()) == (other.winner, other.has_result())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Resigned,
    Agreed,
    OutOfTime,
    /// The loser left a timed game, or a club's table.
    Left,
    Abandoned,
    /// A club's organiser gave the result.
    Awarded,
    /// A club's organiser made it count for nobody.
    Voided,
    MiceEaten,
    CheeseEaten,
    NothingEaten,
    ThreadClosed,
    Solved,
    TrackFull,
    Finished,
    LastAction,
}

impl Ending {
    /// Whether the room ended the game, and not its rules.
    pub fn is_outside_the_rules(self) -> bool {
        self.is_a_ruling()
            || matches!(
                self,
                Self::Resigned | Self::Agreed | Self::OutOfTime | Self::Left | Self::Abandoned
            )
    }

    /// Whether an organiser chose it, which they may do after the game has ended in another way.
    pub fn is_a_ruling(self) -> bool {
        matches!(self, Self::Awarded | Self::Voided)
    }
}

/// One viewer's picture of one game.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Scene<View, Action, Event> {
    pub view: View,
    /// Each entry can be sent back as it is. Empty when it is not this viewer's turn.
    pub legal: Vec<Action>,
    /// Keep this many of the events that you hold, then append `events`. An undo lowers it.
    pub events_from: u32,
    pub events: Vec<Event>,
}
