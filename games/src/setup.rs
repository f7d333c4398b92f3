//! What is to be played: a game and its options.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tablee_protocol::{Daily, ErrorCode, GameKind, Handicap, Refusal, Seat};

use crate::registry::newest;
use crate::{Options, Order};

/// A game and its options, checked and with defaults filled in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameKind,
    pub options: Options,
}

impl Setup {
    /// Checks the options under the game's newest rules.
    pub fn new(game: GameKind, given: &Options) -> Result<Self, Refusal> {
        Ok(Self { game, options: (newest(game).settle)(given)? })
    }

    /// As [`Self::new`], from the game's name on the wire.
    pub fn named(name: &str, given: &Options) -> Result<Self, Refusal> {
        Self::new(Self::kind_named(name)?, given)
    }

    pub fn kind_named(name: &str) -> Result<GameKind, Refusal> {
        let kind = GameKind::deserialize(Value::from(name));
        kind.map_err(|_| Refusal::about(ErrorCode::UnknownGame, name))
    }

    pub fn seats(&self) -> &'static [Seat] {
        newest(self.game).seats
    }

    pub fn keeper(&self) -> Option<Seat> {
        newest(self.game).keeper
    }

    pub fn has_bots(&self) -> bool {
        newest(self.game).has_bots
    }

    pub fn has_handicaps(&self) -> bool {
        newest(self.game).has_handicaps
    }

    pub fn handicap(&self) -> Option<Handicap> {
        Handicap::deserialize(self.options.get("handicap")?).ok()
    }

    /// Unchanged for a game that has none.
    pub fn with_handicap(&self, handicap: Option<Handicap>) -> Self {
        if handicap == self.handicap() {
            return self.clone();
        }
        let mut options = self.options.clone();
        options.insert("handicap".into(), json!(handicap));
        Self::new(self.game, &options).unwrap_or_else(|_| self.clone())
    }

    pub fn ranking(&self) -> Option<Order> {
        newest(self.game).ranking
    }

    /// The version of the rules under which a new game starts.
    pub fn rules_version(&self) -> u16 {
        newest(self.game).number
    }

    /// The daily puzzle that the options ask for, if any.
    pub fn daily(&self) -> Option<Daily> {
        (newest(self.game).daily)(&self.options).filter(Daily::is_wanted)
    }

    pub fn rungs(&self) -> &'static [&'static str] {
        newest(self.game).rungs
    }

    /// If the options write a board out: one text for all the ways of writing that board.
    pub fn written_board(&self) -> Option<String> {
        (newest(self.game).written_board)(&self.options)
    }

    /// The same setup as the daily puzzle of `date`. Unchanged for a game that has no daily.
    pub fn on_date(self, date: String, weekday: Option<usize>) -> Self {
        let dated = (newest(self.game).with_daily)(&self.options, Daily::On(date), weekday);
        Self { game: self.game, options: dated.unwrap_or(self.options) }
    }
}
