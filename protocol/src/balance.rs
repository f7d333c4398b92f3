//! Trying a game's options before anyone plays them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{GameKind, Level, Seat};

/// `POST /api/options`, which answers with the options as a room would hold them.
#[derive(Debug, Deserialize, TS)]
pub struct OptionsToCheck {
    #[ts(as = "GameKind")]
    pub game: String,
    #[ts(optional, type = "object")]
    pub options: Option<Map<String, Value>>,
}

/// `POST /api/balance`
#[derive(Debug, Deserialize, TS)]
pub struct BalanceTest {
    #[ts(as = "GameKind")]
    pub game: String,
    #[ts(optional, type = "object")]
    pub options: Option<Map<String, Value>>,
    /// A seat that is left out is played by the easy bot.
    #[ts(optional)]
    pub levels: Option<BTreeMap<Seat, Level>>,
    /// At most so many are played: 1 to 400.
    #[ts(optional)]
    pub games: Option<u32>,
    /// The same seed plays the same games.
    #[ts(optional)]
    pub seed: Option<u32>,
}

/// The answer to `POST /api/balance`.
#[derive(Debug, Serialize, TS)]
pub struct Balance {
    pub wins: BTreeMap<Seat, u32>,
    pub draws: u32,
    pub median_rounds: u32,
    /// Of each game, so that several answers can be added up.
    pub rounds: Vec<u32>,
}
