//! A room's chat.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Ready-made lines, which each reader sees in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    OneMoment,
    Thanks,
    GoodGame,
}

/// A phrase, or 1 to 300 characters of text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Words {
    Text(String),
    Phrase(Phrase),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ChatLine {
    /// Counts this room's lines from 1.
    pub number: u32,
    /// The speaker's id in this room.
    pub member: u32,
    pub name: String,
    #[serde(flatten)]
    pub words: Words,
}

/// One new line or, after a hello, the last hundred if there are any.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ChatFrame {
    pub lines: Vec<ChatLine>,
}
