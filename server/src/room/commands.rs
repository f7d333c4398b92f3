//! Turns what members ask into log entries.

use serde_json::Value;
use tablee_protocol::{ClientMessage, ErrorCode, Phase, Refusal, Seat};

use super::{Entry, MemberId, Room};
use crate::store::{Player, PlayerId};
use crate::{Millis, daily::Day, environment::Context};

impl Room {
    /// Lets a player in, as the member they already are or as a new one.
    pub fn admit(&mut self, player: &Player, now: Millis) -> Result<MemberId, Refusal> {
        self.check_access(Some(player.id), now)?;
        let known = self.members.iter().position(|member| member.player == player.id);
        if known.is_none() {
            self.record(Entry::Entered { player: player.id }, now)?;
        }
        self.rename(player);
        Ok(MemberId(known.unwrap_or(self.members.len() - 1) as u32))
    }

    /// Whether this player, or a stranger, may read anything of the room.
    pub fn check_access(&self, player: Option<PlayerId>, now: Millis) -> Result<(), Refusal> {
        let is_host = self.members.first().is_none_or(|host| Some(host.player) == player);
        if !is_host && Day::of(&self.setup).is_some_and(|day| now < day.end()) {
            return Err(ErrorCode::DailyIsPrivate.into());
        }
        Ok(())
    }

    /// Takes a chore's finding, unless the game has moved on.
    pub fn receive(&mut self, finding: Value, now: Millis) {
        let _ = self.record(Entry::Found { finding }, now);
    }

    pub fn execute(
        &mut self,
        member: MemberId,
        message: ClientMessage,
        context: &Context,
    ) -> Result<(), Refusal> {
        let now = context.now();
        match message {
            // The socket answers these itself.
            ClientMessage::Hello { .. } | ClientMessage::Ping => Ok(()),
            ClientMessage::Sit { seat } => self.sit(member, seat, context),
            ClientMessage::Stand => {
                self.own_seat(member)?;
                self.record(Entry::Stood { member }, now)
            }
            ClientMessage::Act { seq, action } => self.act(member, seq, action, now),
            ClientMessage::Resign => {
                self.record(Entry::Resigned { seat: self.own_seat(member)? }, now)
            }
            ClientMessage::Rematch => self.ask_rematch(self.own_seat(member)?, context),
        }
    }

    fn own_seat(&self, member: MemberId) -> Result<Seat, Refusal> {
        self.seat_of(member).ok_or_else(|| ErrorCode::NotSeated.into())
    }

    pub(super) fn sit(
        &mut self,
        member: MemberId,
        wanted: Option<Seat>,
        context: &Context,
    ) -> Result<(), Refusal> {
        let held = self.seat_of(member);
        if held.is_some() && (wanted.is_none() || wanted == held) {
            // A double click or a resend.
            return Ok(());
        }
        let free: Vec<Seat> = self
            .places
            .iter()
            .filter(|place| place.member.is_none())
            .map(|place| place.seat)
            .collect();
        let drawn =
            || free.get(context.environment.random_number() as usize % free.len().max(1)).copied();
        let seat =
            wanted.or_else(drawn).filter(|_| !free.is_empty()).ok_or(ErrorCode::SeatTaken)?;
        self.record(Entry::Sat { member, seat }, context.now())?;
        self.start_if_full(context)
    }

    fn start_if_full(&mut self, context: &Context) -> Result<(), Refusal> {
        if self.places.iter().any(|place| place.member.is_none()) {
            return Ok(());
        }
        let seed = match Day::of(&self.setup) {
            Some(day) => day.seed(&context.daily_key, self.setup.game),
            None => context.environment.game_seed(),
        };
        let rules = self.setup.rules_version();
        self.record(Entry::Started { seed, rules }, context.now())
    }

    fn act(
        &mut self,
        member: MemberId,
        seq: u32,
        action: Value,
        now: Millis,
    ) -> Result<(), Refusal> {
        let seat = self.own_seat(member)?;
        if self.game.is_some() && seq != self.member(member).seq {
            return Err(ErrorCode::Stale.into());
        }
        self.record(Entry::Acted { seat, action }, now)
    }

    fn ask_rematch(&mut self, seat: Seat, context: &Context) -> Result<(), Refusal> {
        self.require(Phase::Finished)?;
        if !self.place(seat)?.wants_rematch {
            self.record(Entry::RematchAsked { seat }, context.now())?;
        }
        if self.places.iter().all(|place| place.wants_rematch) {
            self.record(Entry::Rematched, context.now())?;
            self.start_if_full(context)?;
        }
        Ok(())
    }
}
