//! Replays: the file that holds a finished game, and the pictures that the server draws from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{GameKind, Level, Outcome, Picture, Seat};

/// The answer to `GET /api/rooms/CODE/games/N`. People keep these files: add, and never change.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ReplayFile {
    /// Always `tablee-replay`.
    pub format: String,
    pub version: u32,
    pub game: GameKind,
    pub rules: u16,
    #[ts(type = "Record<string, unknown>")]
    pub options: Map<String, Value>,
    pub players: Vec<ReplayPlayer>,
    /// What chance gave, in order, for each purpose. The seed is never exported.
    pub draws: BTreeMap<String, Vec<u32>>,
    pub moves: Vec<ReplayMove>,
    /// In a retry: so many of the moves were copied from the game that it took up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub taken_up_at: Option<u32>,
    pub outcome: Outcome,
}

impl ReplayFile {
    pub const FORMAT: &str = "tablee-replay";
    pub const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ReplayPlayer {
    pub seat: Seat,
    pub name: String,
    pub bot: Option<Level>,
}

/// A seat's action or, with no seat, something that the solver found.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ReplayMove {
    pub seat: Option<Seat>,
    #[ts(type = "object")]
    pub action: Box<RawValue>,
}

/// The answer to `POST /api/replays?from=N`, whose body is a replay file.
#[derive(Debug, Serialize, TS)]
pub struct ReplayPage {
    pub game: GameKind,
    /// The version of the rules under which it was played.
    pub rules: u16,
    #[ts(type = "Record<string, unknown>")]
    pub options: Map<String, Value>,
    pub players: Vec<ReplayPlayer>,
    /// The seat that saw the truth, in a game with secrets.
    pub keeper: Option<Seat>,
    /// How many steps the game has, the opening position included. Ask again for the rest.
    pub total: u32,
    /// The step at which play begins: after the set-up, or where a retry took the game up.
    pub start: u32,
    pub from: u32,
    pub steps: Vec<ReplayStep>,
}

#[derive(Debug, Serialize, TS)]
pub struct ReplayStep {
    /// Who just acted, if anyone.
    pub seat: Option<Seat>,
    pub turn: Option<Seat>,
    pub outcome: Option<Outcome>,
    /// Events run on from step to step and from page to page, as on a socket.
    pub truth: Picture,
    /// What everyone but the keeper saw. Null if it did not change, or if there is no keeper.
    pub public: Option<Picture>,
}
