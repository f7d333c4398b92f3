//! Has a room's bot think on a worker, and plays its moves at a steady pace.
//!
//! Each move that others see comes a fixed time after the last. Thinking happens within that
//! time, and a draft is played all at once, so the pace says nothing of the cat's path.

use std::time::Duration;

use serde_json::Value;
use tablee_games::{Dice, Seed};
use tablee_protocol::Refusal;
use tokio::time::Instant;

use super::inbox::{BotPlan, Inbox, Input};
use super::services::Services;
use super::workers::JobHandle;
use crate::room::{BotDecision, Room};

/// A bot thinks for half of its pace at most, within these bounds.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(100);
const LONGEST_THOUGHT: Duration = Duration::from_secs(1);

/// The turn of the bot that is to play, if one is.
#[derive(Default)]
pub struct Bots(Option<Box<Turn>>);

struct Turn {
    decision: BotDecision,
    due: Instant,
    /// `None` while the bot thinks.
    plan: Option<std::vec::IntoIter<Value>>,
    _thinking: JobHandle,
}

impl Bots {
    /// Sets a bot thinking if one is to play and has no plan for this position.
    pub fn start(&mut self, room: &Room, services: &Services, inbox: &Inbox) {
        let decision = room.bot_decision();
        if decision == self.0.as_ref().map(|turn| turn.decision) {
            return;
        }
        self.0 = None;
        let Some((decision, thinker)) = decision.zip(room.thinker()) else { return };
        let environment = services.environment.clone();
        let think = move |keep_going: &mut dyn FnMut() -> bool| {
            // Its moves are logged, so its seed need not be kept.
            thinker.think(&mut Dice::new(Seed(environment.random()), "bot"), keep_going)
        };
        let budget = (services.bot_pace / 2).clamp(SHORTEST_THOUGHT, LONGEST_THOUGHT);
        let report = move |actions| Input::Planned(BotPlan { decision, actions });
        self.0 = Some(Box::new(Turn {
            decision,
            due: Instant::now() + services.bot_pace,
            plan: None,
            _thinking: services.workers.submit(budget, inbox, think, report),
        }));
    }

    /// A plan that comes late, on an overloaded machine, waits for the next beat of the pace.
    pub fn set_plan(&mut self, decision: BotDecision, actions: Vec<Value>, pace: Duration) {
        if let Some(turn) = self.0.as_mut().filter(|turn| turn.decision == decision) {
            let missed_beats = turn.due.elapsed().as_nanos().div_ceil(pace.as_nanos().max(1));
            turn.due += pace * missed_beats as u32;
            turn.plan = Some(actions.into_iter());
        }
    }

    /// The next [`Self::start`] will have the bot think again.
    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// When the next move of a plan may be played.
    pub fn due(&self) -> Option<Instant> {
        self.0.as_ref().filter(|turn| turn.plan.is_some()).map(|turn| turn.due)
    }

    /// Plays the next move if it is due. The error is the rules' refusal of the bot's action.
    pub fn play(&mut self, room: &mut Room, services: &Services) -> Result<(), Refusal> {
        if self.due().is_none_or(|due| Instant::now() < due) {
            return Ok(());
        }
        let Some(mut turn) = self.0.take() else { return Ok(()) };
        let is_current = room.bot_decision() == Some(turn.decision);
        let Some(plan) = turn.plan.as_mut().filter(|_| is_current) else { return Ok(()) };
        room.play_for_bot(plan, services.clock.now())?;
        let same_bot_again = room.bot_decision().filter(|next| next.bot == turn.decision.bot);
        if let Some(next) = same_bot_again.filter(|_| plan.len() > 0) {
            turn.decision = next;
            turn.due = Instant::now() + services.bot_pace;
            self.0 = Some(turn);
        }
        Ok(())
    }
}
