//! House rules: Quantum Cat's numbers and tiles, as one value.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Paw;

pub mod ranges {
    use std::ops::RangeInclusive;

    pub const PAWS: RangeInclusive<u8> = 1..=6;
    pub const MOST_TOKENS: usize = 4;
    pub const MICE: RangeInclusive<u8> = 2..=4;
    pub const POINTS: RangeInclusive<u8> = 2..=5;
    pub const CHEESES: RangeInclusive<u8> = 3..=9;
    pub const PRICES: RangeInclusive<u8> = 1..=9;
    pub const SEEN_EVERY: RangeInclusive<u8> = 2..=9;
    pub const QUIET_ROUNDS: RangeInclusive<u8> = 5..=50;
    pub const LONGEST_NAME: usize = 40;
}

/// What is left out is as in the usual game. Stored games rely on that, so a default never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct House {
    /// Up to 40 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub name: Option<String>,
    /// The cat's tokens: one to four different ones, from 1 to 6.
    pub paws: Vec<Paw>,
    /// Won with the second mouse. Null, or a token already held, means none.
    pub bonus_paw: Option<Paw>,
    /// 2 to 4.
    pub mice: u8,
    /// The mice's, in each turn: 2 to 5.
    pub points: u8,
    /// 3 to 9.
    pub cheeses: u8,
    pub prices: Prices,
    pub rotations: bool,
    /// 2 to 9: the cat is shown at the end of every such round.
    pub seen_every: Option<u8>,
    /// 5 to 50: so many rounds running with nothing eaten are a draw.
    pub quiet_rounds: u8,
    /// Nine. Absent for the usual ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, as = "Option<Vec<Vec<String>>>")]
    pub tiles: Option<Vec<Drawing>>,
}

/// In cheeses, from 1 to 9. Null for no such power.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Prices {
    pub dig: Option<u8>,
    pub force: Option<u8>,
    pub reveal: Option<u8>,
}

/// One tile: seven rows of seven marks, as a list or as lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Drawing {
    Rows(Vec<String>),
    Lines(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    /// A short and simple game, for a child's first.
    Kitten,
}

impl Default for House {
    fn default() -> Self {
        Self {
            name: None,
            paws: [1, 2, 4].map(Paw).into(),
            bonus_paw: Some(Paw(3)),
            mice: 4,
            points: 3,
            cheeses: 9,
            prices: Prices::default(),
            rotations: true,
            seen_every: None,
            quiet_rounds: 20,
            tiles: None,
        }
    }
}

impl Default for Prices {
    fn default() -> Self {
        Self { dig: Some(2), force: Some(3), reveal: Some(4) }
    }
}

/// Three rows of three tiles: `-` and `|` are walls, `o` a holed wall, `~` a barrier.
/// Stored games depend on every mark, so a change is a new rules version.
const OUR_TILES: [[&str; 7]; 3] = [
    [
        "+-+o+ +   +o+ + +   +o+ +-+",
        "o |   |   o |   |   |      ",
        "+ +~+ +   + +-+ +   +~+ + +",
        "                    | o |  ",
        "+ +o+-+   + + +o+   + +o+ +",
        "            ~   o          ",
        "+ + + +   + + + +   + + + +",
    ],
    [
        "+ + + +   +o+ +-+   + + + +",
        "  | ~ o       o     ~      ",
        "+ + + +   +~+ + +   +-+ +o+",
        "o                       o  ",
        "+ + + +   +-+ +o+   + +o+ +",
        "  o o |             |     |",
        "+ +-+ +   +-+-+ +   + +o+ +",
    ],
    [
        "+ +o+ +   +-+ + +   + +o+ +",
        "    o |                 |  ",
        "+ + + +   +o+ +-+   + + + +",
        "~ |   o             | |    ",
        "+-+ +-+   +o+ + +   + + + +",
        "          ~   o |     | ~ o",
        "+ + + +   +o+ + +   +o+ + +",
    ],
];

/// The rows of one of the usual nine tiles.
pub fn our_tile(index: usize) -> [&'static str; 7] {
    OUR_TILES[index / 3].map(|row| &row[index % 3 * 10..][..7])
}
