//! The Boucles solitaire on the wire.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Port, Square};
use crate::Daily;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct BouclesOptions {
    /// `classic`, `random`, or 36 `piece.turns` in reading order. A daily's is `random`.
    pub board: String,
    pub daily: Daily,
    /// With a `random` board: its proven par, from 1 to 4. A daily's is the server's choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub par: Option<u8>,
    /// The rung of the ladder that a written board is a second try at.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rung: Option<String>,
}

impl Default for BouclesOptions {
    fn default() -> Self {
        Self { board: "classic".into(), daily: Daily::default(), par: None, rung: None }
    }
}

/// `swap` and `rotate` are always legal, so `legal` leaves them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BouclesAction {
    /// Two different cells. Each piece keeps the way it is turned.
    Swap {
        a: Square,
        b: Square,
    },
    /// 1 to 3 quarter turns, clockwise.
    Rotate {
        cell: Square,
        turns: u8,
    },
    Undo,
    Reset,
    /// The hint shows in the view, at once or in a later frame.
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BouclesEvent {
    Swapped { a: Square, b: Square },
    Rotated { cell: Square, turns: u8 },
    Undone,
    Reset,
    HintAsked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct BouclesView {
    /// The opening board, written out. As the `board` option, it deals this puzzle again.
    pub start: String,
    #[serde(flatten)]
    pub layout: Layout,
    /// Null until the solver has answered.
    pub par: Option<Par>,
    pub hints_used: u32,
    /// A `swap` or a `rotate` that leads towards a solution. It lasts until the board changes.
    pub hint: Option<BouclesAction>,
    /// A hint was asked for and is on its way.
    pub thinking: bool,
    /// The best solution known, once the game is over.
    pub solution: Option<Layout>,
}

/// A full board with its loops traced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Layout {
    /// Written out.
    pub board: String,
    /// In reading order.
    pub cells: Vec<BouclesCell>,
    /// Each loop's length in segments, 144 in all. The first is the thread.
    pub loops: Vec<u8>,
    /// How many cells differ from the start.
    pub changed: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct BouclesCell {
    pub cell: Square,
    pub piece: u8,
    pub turns: u8,
    pub changed: bool,
    /// As they lie now. A piece lists its segments in the same order however it is turned.
    pub segments: [LoopSegment; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct LoopSegment {
    /// On piece 35 the first segment stands for the thread's two ends, one at each port.
    pub ports: [Port; 2],
    /// An index into `loops`.
    #[serde(rename = "loop")]
    pub loop_index: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Par {
    pub changed: u8,
    /// If not, it is only the best known.
    pub proven: bool,
}

/// What `tablee solve --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    /// The solved board, written out.
    pub board: String,
    pub changed: u8,
    pub proven: bool,
}
