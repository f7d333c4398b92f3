//! Has a room's bot think on a worker, and plays its moves at a steady pace.
//!
//! Each move that others see comes a fixed time after the last. Thinking happens within that
//! time, and a draft is played all at once, so the pace says nothing of the cat's path.

use std::time::Duration;

use serde_json::Value;
use tablee_games::{Dice, Seed};
use tokio::time::Instant;

use super::{Inbox, Input};
use crate::app::App;
use crate::room::{MemberId, Room};

const THINKING_BUDGET: Duration = Duration::from_secs(1);

pub type Decision = (MemberId, u32, u32);

struct Turn {
    decision: Decision,
    due: Instant,
    /// `None` while the bot thinks.
    plan: Option<std::vec::IntoIter<Value>>,
}

#[derive(Default)]
pub struct Bots(Option<Box<Turn>>);

impl Bots {
    /// Sets a bot thinking if one is to play and has no plan for this position.
    pub fn start(&mut self, room: &Room, app: &App, inbox: &Inbox) {
        let decision = room.bot_decision();
        if decision == self.0.as_ref().map(|turn| turn.decision) {
            return;
        }
        self.0 = None;
        let Some((decision, thinker)) = decision.zip(room.thinker()) else { return };
        self.0 = Some(Box::new(Turn {
            decision,
            due: Instant::now() + app.config.bot_pace,
            plan: None,
        }));
        // Its moves are logged, so its luck need not be kept.
        let mut dice = Dice::new(Seed(app.context.environment.random()), "bot");
        let inbox = inbox.clone();
        app.workers.submit(THINKING_BUDGET, move |deadline| {
            if !inbox.is_closed() {
                let plan = thinker.think(&mut dice, &mut || std::time::Instant::now() < deadline);
                let _ = inbox.blocking_send(Input::Planned(Box::new((decision, plan))));
            }
        });
    }

    pub fn take_plan(&mut self, decision: Decision, plan: Vec<Value>) {
        if let Some(turn) = self.0.as_mut().filter(|turn| turn.decision == decision) {
            turn.plan = Some(plan.into_iter());
        }
    }

    /// When the next move of a plan may be played.
    pub fn due(&self) -> Option<Instant> {
        self.0.as_ref().filter(|turn| turn.plan.is_some()).map(|turn| turn.due)
    }

    /// Plays the next move if it is due.
    pub fn play(&mut self, room: &mut Room, app: &App) {
        let is_due = |turn: &mut Box<Turn>| turn.plan.is_some() && turn.due <= Instant::now();
        let Some(mut turn) = self.0.take_if(is_due) else { return };
        let Some(plan) = turn.plan.as_mut().filter(|_| room.bot_decision() == Some(turn.decision))
        else {
            return;
        };
        let holds = room.play_for_bot(plan, app.context.moment()) && plan.len() > 0;
        if let Some(next) = room.bot_decision().filter(|next| holds && next.0 == turn.decision.0) {
            (turn.decision, turn.due) = (next, Instant::now() + app.config.bot_pace);
            self.0 = Some(turn);
        }
    }
}
