//! Daily puzzles: one for each UTC date, the same for everyone.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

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
