//! What all games share: their names, seats and endings, and the list of their pictures.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::boucles::{BouclesAction, BouclesEvent, BouclesView, DuelAction, DuelEvent, DuelView};
use crate::quantum_cat::{CatAction, CatEvent, CatView};
use crate::shunt::{ShuntAction, ShuntEvent, ShuntView};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    QuantumCat,
    BouclesDuel,
    Boucles,
    Shunt,
}

impl GameKind {
    /// As on the wire and in the store.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Cat,
    Mice,
    First,
    Second,
    Solo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Outcome {
    /// Null for a draw.
    pub winner: Option<Seat>,
    pub reason: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Resigned,
    Agreed,
    OutOfTime,
    /// The loser left a timed game.
    Left,
    Abandoned,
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
        matches!(
            self,
            Self::Resigned | Self::Agreed | Self::OutOfTime | Self::Left | Self::Abandoned
        )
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

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "game", rename_all = "snake_case")]
#[allow(
    clippy::large_enum_variant,
    reason = "the largest is the usual one, and a box would cost it"
)]
pub enum Picture {
    QuantumCat(Scene<CatView, CatAction, CatEvent>),
    BouclesDuel(Scene<DuelView, DuelAction, DuelEvent>),
    Boucles(Scene<BouclesView, BouclesAction, BouclesEvent>),
    Shunt(Scene<ShuntView, ShuntAction, ShuntEvent>),
}
