//! [`Rules`] behind trait objects, so that any version of any game can be held in one type.
//!
//! Options and actions cross this boundary as JSON, and views as a [`Picture`].

use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Deserialize;
use serde_json::Value;
use tablee_protocol::{Daily, Level, Outcome, Picture, Refusal, Scene, Seat};

use crate::bot::{Sight, Thinker, as_sent};
use crate::options::{self, Options};
use crate::{Chance, Chore, Detail, Order, Rules, Seen, Standing, Verdict, Viewer};

type SceneOf<R> = Scene<<R as Rules>::View, <R as Rules>::Action, <R as Rules>::Event>;

/// One version of a game's rules, with the variant of [`Picture`] that carries its scenes.
pub struct Version<R: Rules>(pub fn(SceneOf<R>) -> Picture);

/// What is known of a version before a game starts. See [`Rules`] for each method.
pub trait AnyVersion {
    fn number(&self) -> u16;
    fn seats(&self) -> &'static [Seat];
    fn keeper(&self) -> Option<Seat>;
    fn has_bots(&self) -> bool;
    fn ranking(&self) -> Option<Order>;
    fn check(&self, given: &Options) -> Result<Options, Refusal>;
    fn daily(&self, options: &Options) -> Option<Daily>;
    fn with_daily(&self, options: &Options, daily: Daily) -> Option<Options>;
    fn target_pace(&self, chance: &mut Chance) -> Option<Vec<u64>>;
    fn start(&self, options: &Options, chance: &mut Chance) -> Result<Box<dyn AnyState>, Refusal>;
}

impl<R: Rules + Clone + ThreadSafe> AnyVersion for Version<R> {
    fn number(&self) -> u16 {
        R::VERSION
    }

    fn seats(&self) -> &'static [Seat] {
        R::SEATS
    }

    fn keeper(&self) -> Option<Seat> {
        R::KEEPER
    }

    fn has_bots(&self) -> bool {
        R::BOT.is_some()
    }

    fn ranking(&self) -> Option<Order> {
        R::RANKING
    }

    fn check(&self, given: &Options) -> Result<Options, Refusal> {
        Ok(options::write(&R::check(options::read::<R>(given)?)?))
    }

    fn daily(&self, options: &Options) -> Option<Daily> {
        R::daily(&mut options::read::<R>(options).ok()?).cloned()
    }

    fn with_daily(&self, options: &Options, daily: Daily) -> Option<Options> {
        let mut options = options::read::<R>(options).ok()?;
        *R::daily(&mut options)? = daily;
        Some(options::write(&options))
    }

    fn target_pace(&self, chance: &mut Chance) -> Option<Vec<u64>> {
        R::target_pace(chance)
    }

    fn start(&self, options: &Options, chance: &mut Chance) -> Result<Box<dyn AnyState>, Refusal> {
        let rules = R::start(&options::read::<R>(options)?, chance)?;
        Ok(Box::new(State { rules, to_picture: self.0 }))
    }
}

/// The auto traits that a trait object would otherwise take away from [`Game`](crate::Game).
pub trait ThreadSafe: Send + Sync + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + UnwindSafe + RefUnwindSafe> ThreadSafe for T {}

#[derive(Clone)]
struct State<R: Rules> {
    rules: R,
    to_picture: fn(SceneOf<R>) -> Picture,
}

/// The true state of a game in play. See [`Rules`] for each method.
pub trait AnyState: ThreadSafe {
    fn boxed_clone(&self) -> Box<dyn AnyState>;
    fn turn(&self) -> Option<Seat>;
    fn legal(&self) -> Vec<Value>;
    /// Gives the action in its canonical form, and who saw it.
    fn apply(&mut self, action: &Value, chance: &mut Chance) -> Option<(Value, Seen)>;
    fn picture(&self, viewer: Viewer, from: usize, detail: Detail) -> Picture;
    fn history_length(&self, viewer: Viewer) -> usize;
    fn thinker(&self, seat: Seat, level: Level) -> Option<Thinker>;
    fn outcome(&self) -> Option<Outcome>;
    fn stop(&mut self, outcome: Outcome);
    fn board_option(&self) -> Option<(&'static str, Value)>;
    fn round(&self) -> u32;
    fn standing(&self) -> Standing;
    fn has_had_help(&self) -> bool;
    fn win_chance(&self) -> Option<f32>;
    fn judge(&self, played: &[Value], reply: &[Value]) -> Option<Verdict<Value>>;
    fn chores(&self) -> Vec<Chore>;
    fn receive(&mut self, finding: &Value) -> Option<()>;
}

impl Clone for Box<dyn AnyState> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

impl<R: Rules + Clone + ThreadSafe> AnyState for State<R> {
    fn boxed_clone(&self) -> Box<dyn AnyState> {
        Box::new(self.clone())
    }

    fn turn(&self) -> Option<Seat> {
        self.rules.turn()
    }

    fn legal(&self) -> Vec<Value> {
        as_sent(&self.rules.legal())
    }

    fn apply(&mut self, action: &Value, chance: &mut Chance) -> Option<(Value, Seen)> {
        // serde's error would quote the action, which may be a secret, so it is dropped.
        let action = R::Action::deserialize(action).ok()?;
        let canonical = serde_json::to_value(&action).ok()?;
        let seen = self.rules.apply(&action, chance)?;
        Some((canonical, seen))
    }

    fn picture(&self, viewer: Viewer, from: usize, detail: Detail) -> Picture {
        (self.to_picture)(scene(&self.rules, viewer, from, detail))
    }

    fn history_length(&self, viewer: Viewer) -> usize {
        self.rules.history(viewer).len()
    }

    fn thinker(&self, seat: Seat, level: Level) -> Option<Thinker> {
        let scene = scene(&self.rules, Some(seat), 0, Detail::Plain);
        Some(Thinker::new(R::BOT?, Sight { seat, level, scene }))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome()
    }

    fn stop(&mut self, outcome: Outcome) {
        self.rules.stop(outcome);
    }

    fn board_option(&self) -> Option<(&'static str, Value)> {
        self.rules.board_option()
    }

    fn round(&self) -> u32 {
        self.rules.round()
    }

    fn standing(&self) -> Standing {
        self.rules.standing()
    }

    fn has_had_help(&self) -> bool {
        self.rules.has_had_help()
    }

    fn win_chance(&self) -> Option<f32> {
        self.rules.win_chance()
    }

    fn judge(&self, played: &[Value], reply: &[Value]) -> Option<Verdict<Value>> {
        let read = |actions: &[Value]| -> Option<Vec<R::Action>> {
            actions.iter().map(|action| R::Action::deserialize(action).ok()).collect()
        };
        let Verdict { cost, reason, better } = self.rules.judge(&read(played)?, &read(reply)?)?;
        Some(Verdict { cost, reason, better: as_sent(&better) })
    }

    fn chores(&self) -> Vec<Chore> {
        self.rules.chores()
    }

    fn receive(&mut self, finding: &Value) -> Option<()> {
        self.rules.receive(finding)
    }
}

fn scene<R: Rules>(rules: &R, viewer: Viewer, from: usize, detail: Detail) -> SceneOf<R> {
    let history = rules.history(viewer);
    let from = from.min(history.len());
    let mut view = rules.view(viewer);
    rules.enrich(&mut view, viewer, detail);
    Scene {
        view,
        legal: if viewer.is_some() && viewer == rules.turn() { rules.legal() } else { Vec::new() },
        events_from: from as u32,
        events: history[from..].to_vec(),
    }
}
