//! Another game in the same room.

use tablee_games::Setup;
use tablee_protocol::{ErrorCode, Phase, Refusal, RematchTerms};

use crate::room::limits::{ACTIONS_PER_ROOM, GAMES_PER_ROOM};
use crate::room::log::entry::Entry;
use crate::room::state::SeatSlot;
use crate::room::{Context, MemberId, Moment, Room};

impl Room {
    /// Declines the opponent's request, or withdraws one's own.
    pub(in crate::room) fn decline_rematch(&mut self, now: Moment) -> Result<(), Refusal> {
        if self.rematch.is_none() {
            return Ok(());
        }
        self.record(Entry::RematchDeclined, now)
    }

    /// With no terms named, this accepts those that the opponent asked for.
    pub(in crate::room) fn ask_rematch(
        &mut self,
        member: MemberId,
        game: Option<String>,
        keep_board: Option<bool>,
        step: Option<bool>,
        context: &Context,
    ) -> Result<(), Refusal> {
        let seat = self.own_seat(member)?;
        self.require(Phase::Finished)?;
        if self.game_number >= GAMES_PER_ROOM || self.member(member).seq >= ACTIONS_PER_ROOM {
            return Err(ErrorCode::RoomWornOut.into());
        }
        let opponent = self.opponent(seat).and_then(|other| self.occupant(other));
        if opponent.is_some_and(|opponent| self.member(opponent).is_deleted()) {
            return Err(ErrorCode::OpponentDeleted.into());
        }
        let terms = match (self.rematch, game, keep_board, step) {
            (Some(standing), None, None, None) => standing,
            (_, game, keep_board, step) => {
                let game = game.map_or(Ok(self.setup.game), |name| Setup::kind_named(&name))?;
                RematchTerms {
                    game,
                    keep_board: keep_board == Some(true) && game == self.setup.game,
                    step: step.filter(|&step| {
                        step && game == self.setup.game && self.step_for().is_some()
                    }),
                }
            }
        };
        let setup = match &self.game {
            Some(game) if terms.keep_board => game.on_the_same_board(&self.setup),
            _ => self.setup_for(terms.game, None)?,
        };
        let setup = self.with_help_carried_over(&setup, terms.step.is_some());
        if self.rematch != Some(terms) || !self.slot(seat)?.wants_rematch {
            self.record(Entry::RematchAsked { seat, terms }, context.now)?;
        }
        let agrees = |slot: &SeatSlot| slot.wants_rematch || self.bot_at(slot.seat).is_some();
        if self.is_on_one_device() || self.slots.iter().all(agrees) {
            self.record(Entry::Rematched { setup }, context.now)?;
            self.start_if_full(context)?;
        }
        Ok(())
    }
}
