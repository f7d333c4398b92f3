//! What a bot is given. It has no way to name a game's true state, so it cannot cheat.

use serde::Serialize;
use serde_json::Value;
use tablee_protocol::{Level, Scene, Seat};

use crate::{Dice, Rules};

pub struct Sight<R: Rules> {
    pub seat: Seat,
    pub level: Level,
    /// Just what a socket in that seat is sent, with the whole history.
    pub scene: Scene<R::View, R::Action, R::Event>,
}

/// Chooses the next actions of a turn, at least one. It may stop early, and is then asked again.
///
/// Its choice depends on its sight and its dice alone. The last argument turns false when its
/// time is up, which happens only on an overloaded machine.
pub type Bot<R> = fn(&Sight<R>, &mut Dice, &mut dyn FnMut() -> bool) -> Vec<<R as Rules>::Action>;

type Think = dyn FnOnce(&mut Dice, &mut dyn FnMut() -> bool) -> Vec<Value> + Send;

/// A bot with its sight, ready to think on another thread.
pub struct Thinker(Box<Think>);

impl Thinker {
    pub(crate) fn new<R: Rules>(bot: Bot<R>, sight: Sight<R>) -> Self {
        Self(Box::new(move |dice, keep_going| as_sent(&bot(&sight, dice, keep_going))))
    }

    pub fn think(self, dice: &mut Dice, keep_going: &mut dyn FnMut() -> bool) -> Vec<Value> {
        self.0(dice, keep_going)
    }
}

pub(crate) fn as_sent(actions: &[impl Serialize]) -> Vec<Value> {
    actions.iter().filter_map(|action| serde_json::to_value(action).ok()).collect()
}
