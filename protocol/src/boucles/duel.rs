//! The Boucles duel on the wire. All of it is public.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Port, Square};
use crate::Seat;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct DuelOptions {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum DuelAction {
    /// Lays a piece on offer where one's end faces, after 0 to 3 quarter turns clockwise.
    Place { piece: u8, turns: u8 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum DuelEvent {
    Placed { seat: Seat, cell: Square, piece: u8, turns: u8, runs: Vec<Run>, closes: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct DuelView {
    /// The pieces laid so far, in reading order.
    pub cells: Vec<DuelCell>,
    /// The first player's, then the second's.
    pub ends: [DuelEnd; 2],
    pub offer: Vec<Unlaid>,
    /// The next to come on offer is first.
    pub queue: Vec<Unlaid>,
    /// What each piece on offer would do, each way round. For the player to move.
    pub ghosts: Vec<Ghost>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct DuelCell {
    pub cell: Square,
    pub piece: u8,
    pub turns: u8,
    /// As they lie. A piece lists its segments in the same order however it is turned.
    pub segments: [DuelSegment; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct DuelSegment {
    /// On piece 35 the first segment stands for the two ends: the first player's, then the second's.
    pub ports: [Port; 2],
    /// Whose end ran here, if either did.
    pub run_by: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct DuelEnd {
    pub seat: Seat,
    /// The empty cell that it faces, and the port by which it will enter.
    pub cell: Square,
    pub port: Port,
    pub score: u8,
}

/// A piece that is not on the board, unturned.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Unlaid {
    pub piece: u8,
    pub segments: [[Port; 2]; 4],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Ghost {
    pub piece: u8,
    pub turns: u8,
    pub segments: [[Port; 2]; 4],
    pub runs: Vec<Run>,
    /// It would join the two ends, which is legal only when nothing else is.
    pub closes: bool,
}

/// How far one end runs on after a placement. An end that stays put has no run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Run {
    pub seat: Seat,
    /// Two steps in a row on one cell have a turn at the border between them.
    pub steps: Vec<Step>,
    /// 0 for the run that closes the thread.
    pub points: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Step {
    pub cell: Square,
    pub from: Port,
    pub to: Port,
}
