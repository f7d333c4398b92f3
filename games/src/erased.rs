//! [`Rules`] behind trait objects, so that any version of any game can be held in one type.
//!
//! Options and actions cross this boundary as JSON, and views as a [`Picture`].

use serde::Deserialize;
use serde_json::Value;
use tablee_protocol::{Daily, Level, Outcome, Picture, Refusal, Scene, Seat};

use crate::bot::{Sight, Thinker, as_sent};
use crate::options::{self, Options};
use crate::{Chance, Detail, Job, Order, Rules, Seen, Standing, Verdict, Viewer};

type SceneOf<R> = Scene<<R as Rules>::View, <R as Rules>::Action, <R as Rules>::Event>;

/// A game's, the newest first. A released one is never removed, since stored games replay under it.
pub type Versions = &'static [Version];

type Start = fn(&Options, &mut Chance) -> Result<Box<dyn AnyState>, Refusal>;

/// What is known of one version of a game's rules before a game starts. See [`Rules`] for each.
pub struct Version {
    pub number: u16,
    pub seats: &'static [Seat],
    pub keeper: Option<Seat>,
    pub has_bots: bool,
    pub has_handicaps: bool,
    pub ranking: Option<Order>,
    pub rungs: &'static [&'static str],
    pub check: fn(&Options) -> Result<Options, Refusal>,
    /// Checks too.
    pub settle: fn(&Options) -> Result<Options, Refusal>,
    pub daily: fn(&Options) -> Option<Daily>,
    pub with_daily: fn(&Options, Daily, Option<usize>) -> Option<Options>,
    pub written_board: fn(&Options) -> Option<String>,
    pub start: Start,
}

impl Version {
    pub const fn of<R: Rules>() -> Self
    where
        Picture: From<SceneOf<R>>,
    {
        Self {
            number: R::VERSION,
            seats: R::SEATS,
            keeper: R::KEEPER,
            has_bots: R::BOT.is_some(),
            has_handicaps: R::HANDICAPS,
            ranking: R::RANKING,
            rungs: R::RUNGS,
            check: |given| Ok(options::write(&R::check(options::read(given)?)?)),
            settle: |given| Ok(options::write(&R::settle(R::check(options::read(given)?)?))),
            daily: |options| R::daily(&mut options::read(options).ok()?).cloned(),
            with_daily: |options, daily, weekday| {
                let mut options = options::read(options).ok()?;
                *R::daily(&mut options)? = daily;
                R::set_weekday(&mut options, weekday);
                Some(options::write(&options))
            },
            written_board: |options| R::written_board(&options::read(options).ok()?),
            start: |options, chance| {
                Ok(Box::new(State(R::start(&options::read(options)?, chance)?)))
            },
        }
    }
}

#[derive(Clone)]
struct State<R>(R);

/// The true state of a game in play. See [`Rules`] for each method.
pub trait AnyState: Send + Sync {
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
    fn target_action(&self) -> Option<Value>;
    fn round(&self) -> u32;
    fn standing(&self) -> Standing;
    fn has_had_help(&self) -> bool;
    fn is_being_set_up(&self) -> bool;
    fn judge(&self, played: &[Value], reply: &[Value]) -> Option<Verdict<Value>>;
    fn jobs(&self) -> Vec<Job>;
    fn receive(&mut self, finding: &Value) -> Option<()>;
}

impl Clone for Box<dyn AnyState> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

impl<R: Rules> AnyState for State<R>
where
    Picture: From<SceneOf<R>>,
{
    fn boxed_clone(&self) -> Box<dyn AnyState> {
        Box::new(self.clone())
    }

    fn turn(&self) -> Option<Seat> {
        self.0.turn()
    }

    fn legal(&self) -> Vec<Value> {
        as_sent(&self.0.legal())
    }

    fn apply(&mut self, action: &Value, chance: &mut Chance) -> Option<(Value, Seen)> {
        // serde's error would quote the action, which may be a secret, so it is dropped.
        let action = R::Action::deserialize(action).ok()?;
        let canonical = serde_json::to_value(&action).ok()?;
        let seen = self.0.apply(&action, chance)?;
        Some((canonical, seen))
    }

    fn picture(&self, viewer: Viewer, from: usize, detail: Detail) -> Picture {
        scene(&self.0, viewer, from, detail).into()
    }

    fn history_length(&self, viewer: Viewer) -> usize {
        self.0.history(viewer).len()
    }

    fn thinker(&self, seat: Seat, level: Level) -> Option<Thinker> {
        let scene = scene(&self.0, Some(seat), 0, Detail::Plain);
        Some(Thinker::new(R::BOT?, Sight { seat, level, scene }))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn stop(&mut self, outcome: Outcome) {
        self.0.stop(outcome);
    }

    fn board_option(&self) -> Option<(&'static str, Value)> {
        self.0.board_option()
    }

    fn target_action(&self) -> Option<Value> {
        serde_json::to_value(self.0.target_action()?).ok()
    }

    fn round(&self) -> u32 {
        self.0.round()
    }

    fn standing(&self) -> Standing {
        self.0.standing()
    }

    fn has_had_help(&self) -> bool {
        self.0.has_had_help()
    }

    fn is_being_set_up(&self) -> bool {
        self.0.is_being_set_up()
    }

    fn judge(&self, played: &[Value], reply: &[Value]) -> Option<Verdict<Value>> {
        let read = |actions: &[Value]| -> Option<Vec<R::Action>> {
            actions.iter().map(|action| R::Action::deserialize(action).ok()).collect()
        };
        let Verdict { best, played, reason, better } =
            self.0.judge(&read(played)?, &read(reply)?)?;
        Some(Verdict { best, played, reason, better: as_sent(&better) })
    }

    fn jobs(&self) -> Vec<Job> {
        self.0.jobs()
    }

    fn receive(&mut self, finding: &Value) -> Option<()> {
        self.0.receive(finding)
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
