//! Before the game: seats, bots and options.

use tablee_games::{Options, Setup};
use tablee_protocol::{ErrorCode, Level, Phase, Refusal, Seat, TimeControl};

use super::{Entry, MemberId, Room, clocks};
use crate::daily::Day;
use crate::environment::{Context, Moment};

impl Room {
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
        let seat = self.free_place(wanted, context)?;
        self.record(Entry::Sat { member, seat }, context.moment())?;
        self.start_if_full(context)
    }

    pub(super) fn add_bot(
        &mut self,
        wanted: Option<Seat>,
        level: Level,
        context: &Context,
    ) -> Result<(), Refusal> {
        if !self.setup.has_bots() {
            return Err(ErrorCode::NoBots.into());
        }
        let seat = self.free_place(wanted, context)?;
        self.record(Entry::BotSat { level, seat }, context.moment())?;
        self.start_if_full(context)
    }

    /// The seat asked for, or else a free one by chance.
    fn free_place(&self, wanted: Option<Seat>, context: &Context) -> Result<Seat, Refusal> {
        let free: Vec<_> = self.places.iter().filter(|place| place.member.is_none()).collect();
        if free.is_empty() {
            return Err(ErrorCode::SeatTaken.into());
        }
        Ok(wanted.unwrap_or_else(|| {
            free[context.environment.random_number() as usize % free.len()].seat
        }))
    }

    pub(super) fn free_seat(&mut self, seat: Seat, now: Moment) -> Result<(), Refusal> {
        self.require(Phase::Waiting)?;
        self.place(seat)?.member.map_or(Ok(()), |member| self.record(Entry::Stood { member }, now))
    }

    pub(super) fn configure(
        &mut self,
        game: Option<String>,
        options: Option<Options>,
        clock: Option<TimeControl>,
        now: Moment,
    ) -> Result<(), Refusal> {
        self.require(Phase::Waiting)?;
        let game = game.map_or(Ok(self.setup.game), |name| Setup::kind_named(&name))?;
        let setup = self.setup_for(game, options.as_ref())?;
        let clock = clock.unwrap_or(self.clocks.control);
        clocks::check(clock, &setup)?;
        self.record(Entry::Configured { setup, clock }, now)
    }

    /// A game that fits this table, with these options, or else the host's, or else its defaults.
    pub(super) fn setup_for(
        &self,
        game: tablee_protocol::GameKind,
        options: Option<&Options>,
    ) -> Result<Setup, Refusal> {
        let chosen = self.chosen.as_deref().unwrap_or(&self.setup);
        let setup = match options {
            None if game == chosen.game => return Ok(chosen.clone()),
            options => Setup::new(game, options.unwrap_or(&Options::new()))?,
        };
        let fits = self.places.len() > 1 && setup.seats().len() == self.places.len();
        if fits { Ok(setup) } else { Err(Refusal::about(ErrorCode::BadOption, "game")) }
    }

    pub(super) fn start_if_full(&mut self, context: &Context) -> Result<(), Refusal> {
        if self.places.iter().any(|place| place.member.is_none()) {
            return Ok(());
        }
        let seed = match Day::of(&self.setup) {
            Some(day) => day.seed(&context.daily_key, self.setup.game),
            None => context.environment.game_seed(),
        };
        self.record(Entry::Started { seed, rules: self.setup.rules_version() }, context.moment())
    }
}
