//! Turns what members ask into log entries.

use serde_json::Value;
use tablee_protocol::{ClientMessage, ErrorCode, Phase, Refusal, Seat};

use super::{Entry, MemberId, Room};
use crate::store::Player;
use crate::{Environment, Millis};

impl Room {
    /// Lets a player in, as the member they already are or as a new one.
    pub fn admit(&mut self, player: &Player, now: Millis) -> Result<MemberId, Refusal> {
        let known = self.members.iter().position(|member| member.player == player.id);
        if known.is_none() {
            self.record(Entry::Entered { player: player.id }, now)?;
            self.newcomers.push(player.id);
        }
        self.rename(player);
        Ok(MemberId(known.unwrap_or(self.members.len() - 1) as u32))
    }

    pub fn execute(
        &mut self,
        member: MemberId,
        message: ClientMessage,
        environment: &dyn Environment,
    ) -> Result<(), Refusal> {
        let now = environment.now();
        match message {
            // The socket answers these itself.
            ClientMessage::Hello { .. } | ClientMessage::Ping => Ok(()),
            ClientMessage::Sit { seat } => self.sit(member, seat, environment),
            ClientMessage::Stand => {
                self.own_seat(member)?;
                self.record(Entry::Stood { member }, now)
            }
            ClientMessage::Act { seq, action } => self.act(member, seq, action, now),
            ClientMessage::Resign => {
                self.record(Entry::Resigned { seat: self.own_seat(member)? }, now)
            }
            ClientMessage::Rematch => self.ask_rematch(self.own_seat(member)?, environment),
        }
    }

    fn own_seat(&self, member: MemberId) -> Result<Seat, Refusal> {
        self.seat_of(member).ok_or_else(|| ErrorCode::NotSeated.into())
    }

    pub(super) fn sit(
        &mut self,
        member: MemberId,
        wanted: Option<Seat>,
        environment: &dyn Environment,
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
        let drawn = || free.get(environment.random_number() as usize % free.len().max(1)).copied();
        let seat =
            wanted.or_else(drawn).filter(|_| !free.is_empty()).ok_or(ErrorCode::SeatTaken)?;
        self.record(Entry::Sat { member, seat }, environment.now())?;
        self.start_if_full(environment)
    }

    fn start_if_full(&mut self, environment: &dyn Environment) -> Result<(), Refusal> {
        if self.places.iter().any(|place| place.member.is_none()) {
            return Ok(());
        }
        let (seed, rules) = (environment.game_seed(), self.setup.rules_version());
        self.record(Entry::Started { seed, rules }, environment.now())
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

    fn ask_rematch(&mut self, seat: Seat, environment: &dyn Environment) -> Result<(), Refusal> {
        self.require(Phase::Finished)?;
        if !self.place(seat)?.wants_rematch {
            self.record(Entry::RematchAsked { seat }, environment.now())?;
        }
        if self.places.iter().all(|place| place.wants_rematch) {
            self.record(Entry::Rematched, environment.now())?;
            self.start_if_full(environment)?;
        }
        Ok(())
    }
}
