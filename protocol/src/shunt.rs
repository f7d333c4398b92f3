//! Shunt on the wire.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Daily;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct ShuntOptions {
    pub daily: Daily,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Red,
    Blue,
    Green,
    Violet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Wagon {
    pub colour: Colour,
    pub gold: bool,
}

/// Index 0 is the wagon coupled to the locomotive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ShuntAction {
    /// Reverses wagons 0 to `index`.
    Shunt {
        index: u8,
    },
    Uncouple {
        index: u8,
    },
    /// Brings the next wagon to a lone one.
    Call,
    Finish,
}

/// Played in order, these turn one view's train into the next's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ShuntEvent {
    Shunted {
        index: u8,
    },
    Uncoupled {
        index: u8,
        wagon: Wagon,
    },
    /// A block left from `index` on. `points` is `base` × `gold` × `chain` × `line`.
    Shipped {
        index: u8,
        wagons: Vec<Wagon>,
        base: u64,
        gold: u64,
        chain: u64,
        line: u64,
        points: u64,
    },
    /// The track is empty. `points` is `base` + `per_line` × `line`.
    Cleared {
        base: u64,
        per_line: u64,
        line: u64,
        points: u64,
    },
    /// It joined the tail.
    Arrived {
        wagon: Wagon,
    },
    LineRose {
        line: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ShuntView {
    pub train: Vec<Wagon>,
    /// The next three arrivals, the first first.
    pub queue: Vec<Wagon>,
    pub score: u64,
    pub line: u64,
    /// How many are left.
    pub uncouples: u8,
    /// How many wagons the track holds.
    pub places: u8,
    /// The indices of wagons that an arrival has lined up into a block.
    pub ready: Vec<u8>,
    /// The track is full: a shunt that ships nothing ends the game.
    pub last_chance: bool,
    pub shipped: u64,
    /// How many more wagons raise the Line.
    pub to_next_line: u64,
    pub longest_chain: u64,
    pub actions: u32,
    /// The score that a leaderboard takes: it stops when `ranked_actions_left` reaches 0.
    pub ranked_score: u64,
    pub ranked_actions_left: u32,
    /// In a daily, at its last ranked action and once it is over: the score after each of its ranked actions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub pace: Option<Vec<u64>>,
}
