//! Turns what members ask, and what bots and chores come up with, into log entries.

use serde_json::Value;
use tablee_games::Thinker;
use tablee_protocol::{ClientMessage, ErrorCode, Refusal};

use super::members::HOST;
use super::{Entry, MemberId, Presence, Room};
use crate::environment::{Context, Moment};
use crate::limits::{ACTIONS_A_GAME, TABLE_TALK};

impl Room {
    pub fn execute(
        &mut self,
        member: MemberId,
        message: ClientMessage,
        presence: &Presence,
        context: &Context,
    ) -> Result<(), Refusal> {
        use ClientMessage as Asked;
        let now = context.moment();
        match message {
            // These concern the socket, not the room.
            Asked::Hello { .. } | Asked::Ping | Asked::Aids { .. } => Ok(()),
            Asked::Act { seq, action } => self.act(member, seq, action, now),
            Asked::Resign => self.resign(member, now),
            Asked::ClaimWin => self.claim_win(member, presence, now),
            Asked::Chat { words } => self.say(member, words, context),
            _ if self.table_talk >= TABLE_TALK => Err(ErrorCode::RoomWornOut.into()),
            Asked::Sit { seat } => self.sit(member, seat, context),
            Asked::Stand => self.free_seat(self.own_seat(member)?, now),
            Asked::OfferDraw => self.offer_draw(member, now),
            Asked::DeclineDraw => self.decline_draw(member, now),
            Asked::Rematch { game, keep_board } => {
                self.ask_rematch(member, game, keep_board, context)
            }
            _ if member != HOST => Err(ErrorCode::HostOnly.into()),
            Asked::AddBot { seat, level } => self.add_bot(seat, level, context),
            Asked::FreeSeat { seat } => self.free_seat(seat, now),
            Asked::Configure { game, options, clock } => self.configure(game, options, clock, now),
            Asked::SetAccess { locked, spectators, listed } => {
                self.set_access(locked, spectators, listed, now)
            }
            Asked::Remove { member } => self.remove(MemberId(member), now),
        }
    }

    fn act(
        &mut self,
        member: MemberId,
        seq: u32,
        action: Value,
        now: Moment,
    ) -> Result<(), Refusal> {
        let seat = self.own_seat(member)?;
        if self.game.is_some() && seq != self.member(member).seq {
            return Err(ErrorCode::Stale.into());
        }
        if self.place(seat)?.actions >= ACTIONS_A_GAME {
            return Err(ErrorCode::RoomWornOut.into());
        }
        self.record(Entry::Acted { seat, action }, now)
    }

    /// Takes a chore's finding, unless the game has moved on.
    pub fn receive(&mut self, finding: Value, now: Moment) {
        let _ = self.record(Entry::Found { finding }, now);
    }

    /// If a bot is to play: something that differs for each of its decisions in this room.
    pub fn bot_decision(&self) -> Option<(MemberId, u32, u32)> {
        let member = self.occupant(self.turn()?)?;
        self.member(member).who.bot().map(|_| (member, self.game_number, self.member(member).seq))
    }

    /// Whether a person is waiting on a bot. Two bots play only while somebody watches.
    pub fn bot_owes_a_move(&self) -> bool {
        self.bot_decision().is_some() && self.seated_players().next().is_some()
    }

    pub fn thinker(&self) -> Option<Thinker> {
        self.game.as_ref()?.thinker(self.bot_at(self.turn()?)?)
    }

    /// Plays a bot's plan up to the first action that others see, so that a draft and its end
    /// take one commit however long the draft is. Says whether the plan still holds.
    pub fn play_for_bot(&mut self, plan: &mut impl Iterator<Item = Value>, now: Moment) -> bool {
        while !self.news.state_for_all {
            let Some(((bot, _, seq), action)) = self.bot_decision().zip(plan.next()) else {
                return false;
            };
            if self.act(bot, seq, action, now).is_err() {
                return false;
            }
        }
        true
    }
}
