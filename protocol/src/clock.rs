//! Clocks, which the server keeps.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TimeControl {
    #[default]
    None,
    /// 1 to 10,800 seconds each for the game, and 0 to 600 more after each turn.
    Increment { seconds: u32, increment: u32 },
    /// 1 to 14 days for each turn.
    Days { days: u32 },
}

/// A seat's time as the frame was sent. Count down from its arrival, not from the device's date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ClockView {
    pub seat: Seat,
    pub left_ms: i64,
    pub running: bool,
}
