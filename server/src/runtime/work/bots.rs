//! Has a room's bot think on a worker, and plays its moves at a steady pace.
//!
//! Each move that others see comes a fixed time after the last. Thinking happens within that
//! time, and a draft is played all at once, so the pace says nothing of the cat's path.

use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde_json::Value;
use tablee_games::{Dice, Seed};
use tokio::time::{Instant, sleep, sleep_until};

use crate::room::{BotDecision, Room};
use crate::runtime::services::Services;

/// A bot thinks for half of its pace at most, within these bounds.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(100);
const LONGEST_THOUGHT: Duration = Duration::from_secs(1);

/// The plan of the bot that is to play, if one is. It comes when its first move is due.
#[derive(Default)]
pub struct Bots(Option<(BotDecision, BoxFuture<'static, Vec<Value>>)>);

impl Bots {
    /// Sets a bot thinking if one is to play and has no plan for this position.
    pub fn start(&mut self, room: &Room, services: &Services) {
        let decision = room.bot_decision();
        if decision == self.0.as_ref().map(|(planned, _)| *planned) {
            return;
        }
        self.0 = None;
        let Some(decision) = decision else { return };
        let Some(thinker) = room.thinker() else { return };
        let (environment, pace) = (services.environment.clone(), services.bot_pace);
        let budget = (pace / 2).clamp(SHORTEST_THOUGHT, LONGEST_THOUGHT);
        let due = Instant::now() + pace;
        let thinking = services.workers.run(budget, move |keep_going| {
            // Its moves are logged, so its seed need not be kept.
            thinker.think(&mut Dice::new(Seed(environment.random()), "bot"), keep_going)
        });
        let on_time = async move {
            let plan = thinking.await.unwrap_or_default();
            // A plan that comes late, on an overloaded machine, waits for a whole number of paces.
            let missed = due.elapsed().as_nanos().div_ceil(pace.as_nanos().max(1));
            sleep_until(due + pace * missed as u32).await;
            plan
        };
        self.0 = Some((decision, on_time.boxed()));
    }

    /// Safe to cancel. The plan is empty if the bot panicked.
    pub async fn next_plan(&mut self) -> (BotDecision, Vec<Value>) {
        let Some((decision, plan)) = &mut self.0 else { return std::future::pending().await };
        let planned = (*decision, plan.await);
        self.0 = None;
        planned
    }

    /// Plays a plan up to the first move that others see, and keeps the rest for a pace later.
    pub fn play(
        &mut self,
        room: &mut Room,
        decision: BotDecision,
        plan: Vec<Value>,
        services: &Services,
    ) -> Result<(), String> {
        if room.bot_decision() != Some(decision) {
            return Ok(());
        }
        if plan.is_empty() {
            return Err("a bot came up with no move".into());
        }
        let mut plan = plan.into_iter();
        room.play_for_bot(&mut plan, services.clock.now())
            .map_err(|refusal| format!("the rules refused a bot's action ({:?})", refusal.code))?;
        let same_bot_again = room.bot_decision().filter(|next| next.bot == decision.bot);
        if let Some(next) = same_bot_again.filter(|_| plan.len() > 0) {
            self.0 = Some((next, sleep(services.bot_pace).map(|()| plan.collect()).boxed()));
        }
        Ok(())
    }
}
