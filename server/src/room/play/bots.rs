//! A bot's turns, as the room sees them. Thinking and pacing are the runtime's job.

use serde_json::Value;
use tablee_games::Thinker;
use tablee_protocol::Refusal;

use crate::room::{MemberId, Moment, Room};

/// Names one position in which a bot is to play, so that a plan is never used in another.
#[derive(Clone, Copy, PartialEq)]
pub struct BotDecision {
    pub bot: MemberId,
    game_number: u32,
    seq: u32,
}

impl Room {
    /// `None` unless a bot is to play.
    pub fn bot_decision(&self) -> Option<BotDecision> {
        let bot = self.occupant(self.turn()?)?;
        let member = self.member(bot);
        member.who.bot()?;
        Some(BotDecision { bot, game_number: self.game_number, seq: member.seq })
    }

    /// Whether a person is waiting on a bot. Two bots play only while somebody watches.
    pub fn bot_owes_a_move(&self) -> bool {
        self.bot_decision().is_some() && self.seated_players().next().is_some()
    }

    pub fn thinker(&self) -> Option<Thinker> {
        self.game.as_ref()?.thinker(self.bot_at(self.turn()?)?)
    }

    /// Plays a bot's plan up to the first action that others see, so that a draft and its end
    /// take one commit however long the draft is.
    pub fn play_for_bot(
        &mut self,
        plan: &mut impl Iterator<Item = Value>,
        now: Moment,
    ) -> Result<(), Refusal> {
        while !self.broadcast.state
            && let Some(decision) = self.bot_decision()
            && let Some(action) = plan.next()
        {
            self.act(decision.bot, decision.seq, action, now)?;
        }
        Ok(())
    }
}
