//! Another game in the same room.

use tablee_games::Setup;
use tablee_protocol::{ErrorCode, Phase, Refusal, RematchTerms};

use super::{Entry, MemberId, Room};
use crate::environment::Context;
use crate::limits::{ACTIONS_A_ROOM, GAMES_A_ROOM};

impl Room {
    /// With no terms named, this accepts those on the table.
    pub(super) fn ask_rematch(
        &mut self,
        member: MemberId,
        game: Option<String>,
        keep_board: Option<bool>,
        context: &Context,
    ) -> Result<(), Refusal> {
        let seat = self.own_seat(member)?;
        self.require(Phase::Finished)?;
        if self.game_number >= GAMES_A_ROOM || self.member(member).seq >= ACTIONS_A_ROOM {
            return Err(ErrorCode::RoomWornOut.into());
        }
        let terms = match (self.rematch, game, keep_board) {
            (Some(standing), None, None) => standing,
            (_, game, keep_board) => {
                let game = game.map_or(Ok(self.setup.game), |name| Setup::kind_named(&name))?;
                RematchTerms {
                    game,
                    keep_board: keep_board == Some(true) && game == self.setup.game,
                }
            }
        };
        let setup = match &self.game {
            Some(game) if terms.keep_board => game.on_the_same_board(&self.setup),
            _ => self.setup_for(terms.game, None)?,
        };
        if self.rematch != Some(terms) || !self.place(seat)?.wants_rematch {
            self.record(Entry::RematchAsked { seat, terms }, context.moment())?;
        }
        if self.places.iter().all(|place| place.wants_rematch || self.bot_at(place.seat).is_some())
        {
            self.record(Entry::Rematched { setup }, context.moment())?;
            self.start_if_full(context)?;
        }
        Ok(())
    }
}
