//! Daily puzzles: one for each of the server's dates, the same for everyone. Also a player's ladders.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{GameKind, ReplayFile};

/// The `daily` option: true for today's puzzle, or a past date such as `"2027-03-01"`.
/// A room always shows the date.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Daily {
    Today(bool),
    On(String),
}

impl Daily {
    pub fn is_wanted(&self) -> bool {
        *self != Self::default()
    }
}

impl Default for Daily {
    fn default() -> Self {
        Self::Today(false)
    }
}

/// The answer to `GET /api/leaderboard/GAME?day=DATE`.
#[derive(Debug, Serialize, TS)]
pub struct Leaderboard {
    pub game: GameKind,
    pub day: String,
    /// The server's date, whatever the device believes.
    pub today: String,
    /// How long until the next puzzle.
    pub next_in_ms: i64,
    /// How many are ranked in all. `leaders` holds the first fifty.
    pub players: u32,
    pub leaders: Vec<Leader>,
    /// The caller's ranked game: the first that they began on that day.
    pub you: Option<OwnGame>,
    /// Null without a token.
    pub record: Option<PersonalRecord>,
    /// For a game whose daily has one.
    pub target: Option<Target>,
}

/// The score of a bot that played the day's puzzle seeing only what a player sees.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Target {
    /// The scores that earn bronze, silver and gold. The last is the bot's.
    pub medals: [u64; 3],
    /// Its score after each action. Null until your ranked game or the day is over.
    pub pace: Option<Vec<u64>>,
}

#[derive(Debug, Serialize, TS)]
pub struct Leader {
    pub rank: u32,
    pub name: String,
    /// Points in Shunt, changed cells in Boucles.
    pub score: u64,
    pub you: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct OwnGame {
    pub room: String,
    pub game_number: u32,
    /// Nothing more that is played in it can count.
    pub finished: bool,
    /// Its ranking stopped early, at a hint or at another game of the same puzzle.
    pub had_help: bool,
    /// Null, like `score`, if it does not count: a Boucles board unsolved, or solved with hints.
    pub rank: Option<u32>,
    pub score: Option<u64>,
}

#[derive(Debug, Serialize, TS)]
pub struct PersonalRecord {
    /// Days ranked in a row, up to today or yesterday.
    pub streak: u32,
    pub days_played: u32,
    pub best_daily: Option<u64>,
    /// Over whole games, daily or not. Always null in Boucles.
    pub best: Option<u64>,
}

/// The game of the bot that sets the target.
#[derive(Debug, Serialize, Deserialize, TS)]
pub struct RobotGame {
    /// Its score after each action that a daily ranks.
    pub pace: Vec<u64>,
    pub replay: ReplayFile,
}

/// `POST /api/me/ladders/GAME`, and its answer: the best result on each rung.
#[derive(Debug, Serialize, Deserialize, TS)]
pub struct Ladder {
    #[serde(default)]
    pub rungs: BTreeMap<String, RungResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RungResult {
    Solved = 1,
    /// At par, with no hint.
    Star = 2,
}
