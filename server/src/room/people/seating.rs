//! Before the game: seats, bots and options.

use tablee_games::{Options, Setup};
use tablee_protocol::{ErrorCode, GameKind, Level, Phase, Refusal, Seat, TimeControl};

use crate::room::log::entry::Entry;
use crate::room::play::clocks;
use crate::room::{Context, MemberId, Moment, Room};

impl Room {
    pub(in crate::room) fn sit(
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
        self.check_kept_seat(Some(member))?;
        let seat = self.pick_seat(wanted, context)?;
        self.record(Entry::Sat { member, seat }, context.now)?;
        self.start_if_full(context)
    }

    pub(in crate::room) fn add_bot(
        &mut self,
        wanted: Option<Seat>,
        level: Level,
        context: &Context,
    ) -> Result<(), Refusal> {
        if !self.setup.has_bots() {
            return Err(ErrorCode::NoBots.into());
        }
        self.check_kept_seat(None)?;
        let seat = self.pick_seat(wanted, context)?;
        self.record(Entry::BotSat { level, seat }, context.now)?;
        self.start_if_full(context)
    }

    /// The seat asked for, or else a free one by chance.
    fn pick_seat(&self, wanted: Option<Seat>, context: &Context) -> Result<Seat, Refusal> {
        let free: Vec<_> = self.slots.iter().filter(|slot| slot.member.is_none()).collect();
        if free.is_empty() {
            return Err(ErrorCode::SeatTaken.into());
        }
        Ok(wanted.unwrap_or_else(|| {
            free[context.environment.random_number() as usize % free.len()].seat
        }))
    }

    pub(in crate::room) fn free_seat(&mut self, seat: Seat, now: Moment) -> Result<(), Refusal> {
        self.require(Phase::Waiting)?;
        let Some(member) = self.slot(seat)?.member else { return Ok(()) };
        self.record(Entry::Stood { member }, now)
    }

    pub(in crate::room) fn configure(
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

    /// A game with as many seats as this one, with these options, or else the host's, or else its defaults.
    pub(in crate::room) fn setup_for(
        &self,
        game: GameKind,
        options: Option<&Options>,
    ) -> Result<Setup, Refusal> {
        let chosen = self.hosts_setup.as_deref().unwrap_or(&self.setup);
        let setup = match options {
            None if game == chosen.game => return Ok(chosen.clone()),
            options => Setup::new(game, options.unwrap_or(&Options::new()))?,
        };
        let fits = self.slots.len() > 1 && setup.seats().len() == self.slots.len();
        if fits { Ok(setup) } else { Err(Refusal::about(ErrorCode::BadOption, "game")) }
    }

    pub(in crate::room) fn start_if_full(&mut self, context: &Context) -> Result<(), Refusal> {
        if self.slots.iter().any(|slot| slot.member.is_none()) {
            return Ok(());
        }
        let seed = match self.day {
            Some(day) => day.seed(context.daily_key, self.setup.game),
            None => context.environment.game_seed(),
        };
        self.record(Entry::Started { seed, rules: self.setup.rules_version() }, context.now)
    }
}
