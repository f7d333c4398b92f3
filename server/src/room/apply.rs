//! What each log entry does to a room, whether it is new or being replayed.

use serde_json::Value;
use tablee_games::{Chance, Game, Seen, Setup};
use tablee_protocol::{ErrorCode, Phase, Refusal, Seat};

use super::{Clocks, Entry, Member, MemberId, Place, Room};
use crate::environment::Moment;
use crate::store::Occupant;

impl Room {
    /// Applies an entry, or refuses it and changes nothing. An action is left in canonical form.
    pub(super) fn apply(&mut self, entry: &mut Entry, at: Moment) -> Result<(), Refusal> {
        let turn = self.turn();
        self.apply_alone(entry)?;
        // A newcomer shows when they connect, and play only if it ends the game.
        if !matches!(
            entry,
            Entry::Acted { .. } | Entry::Found { .. } | Entry::Entered { .. } | Entry::Said
        ) {
            self.news.room = true;
            self.table_talk += u32::from(!matches!(entry, Entry::Started { .. }));
        }
        if self.turn() != turn {
            self.pass_turn(turn, at);
        }
        self.position += 1;
        Ok(())
    }

    fn apply_alone(&mut self, entry: &mut Entry) -> Result<(), Refusal> {
        match *entry {
            Entry::Configured { ref setup, clock } => {
                self.require(Phase::Waiting)?;
                self.chosen = None;
                self.lay_table(setup, false);
                self.clocks = Clocks::new(clock);
            }
            Entry::AccessSet { access } => self.access = access,
            Entry::Entered { player } => self.members.push(Member::new(Occupant::Player(player))),
            Entry::Removed { member } => {
                self.member_mut(member)?.removed = true;
                self.access.locked = true;
            }
            Entry::Sat { member, seat } => {
                self.member_mut(member)?;
                self.seat(member, seat)?;
            }
            Entry::BotSat { level, seat } => {
                self.seat(MemberId(self.members.len() as u32), seat)?;
                self.members.push(Member::new(Occupant::Bot(level)));
            }
            Entry::Stood { member } => {
                self.require(Phase::Waiting)?;
                self.unseat(member);
            }
            Entry::Started { seed, rules } => {
                self.require(Phase::Waiting)?;
                self.game = Some(Game::start(&self.setup, rules, Chance::new(seed))?);
                (self.game_number, self.table_talk) = (self.game_number + 1, 0);
                self.clocks.wind(self.setup.seats());
                self.news.state_for_all = true;
            }
            Entry::Acted { seat, ref mut action } => self.play(seat, action)?,
            Entry::Found { ref finding } => {
                self.game.as_mut().ok_or(ErrorCode::NotStarted)?.receive(finding)?;
                self.news.state_for_all = true;
            }
            Entry::Stopped { outcome } => {
                self.game_in_play()?.stop(outcome);
                self.news.state_for_all = true;
            }
            Entry::DrawOffered { seat } => self.draw_offer = Some(seat),
            Entry::DrawDeclined => self.draw_offer = None,
            Entry::RematchAsked { seat, terms } => {
                self.require(Phase::Finished)?;
                // New terms need everyone's word again.
                let agreed = self.rematch.replace(terms) == Some(terms);
                for place in &mut self.places {
                    place.wants_rematch = place.seat == seat || agreed && place.wants_rematch;
                }
            }
            Entry::Rematched { ref setup } => {
                self.require(Phase::Finished)?;
                (self.game, self.rematch) = (None, None);
                let chosen = self.chosen.take().unwrap_or_else(|| Box::new(self.setup.clone()));
                self.chosen = (*chosen != *setup).then_some(chosen);
                self.lay_table(setup, true);
            }
            Entry::Said => self.chat_lines += 1,
        }
        Ok(())
    }

    pub(super) fn require(&self, wanted: Phase) -> Result<(), Refusal> {
        let code = match (wanted, self.phase()) {
            (wanted, phase) if wanted == phase => return Ok(()),
            (Phase::Waiting, _) => ErrorCode::AlreadyStarted,
            (_, Phase::Waiting) => ErrorCode::NotStarted,
            (Phase::Playing, _) => ErrorCode::GameOver,
            (Phase::Finished, _) => ErrorCode::NotFinished,
        };
        Err(code.into())
    }

    fn game_in_play(&mut self) -> Result<&mut Game, Refusal> {
        self.require(Phase::Playing)?;
        self.game.as_mut().ok_or_else(|| ErrorCode::NotStarted.into())
    }

    /// Sets out a game's seats. Everyone keeps their place in the order, or swaps it.
    fn lay_table(&mut self, setup: &Setup, swapped: bool) {
        let mut members: Vec<_> = self.places.iter().map(|place| place.member).collect();
        if swapped {
            members.reverse();
        }
        let places = setup.seats().iter().zip(members);
        self.places = places.map(|(&seat, member)| Place { member, ..Place::free(seat) }).collect();
        self.setup = setup.clone();
    }

    fn seat(&mut self, member: MemberId, seat: Seat) -> Result<(), Refusal> {
        self.require(Phase::Waiting)?;
        if self.place(seat)?.member.is_some() {
            return Err(ErrorCode::SeatTaken.into());
        }
        self.unseat(member);
        self.place(seat)?.member = Some(member);
        Ok(())
    }

    fn unseat(&mut self, member: MemberId) {
        for place in &mut self.places {
            place.member.take_if(|seated| *seated == member);
        }
    }

    fn play(&mut self, seat: Seat, action: &mut Value) -> Result<(), Refusal> {
        let member = self.occupant(seat).ok_or(ErrorCode::NotSeated)?;
        let played = self.game_in_play()?.act(seat, action)?;
        *action = played.action;
        self.member_mut(member)?.seq += 1;
        self.place(seat)?.actions += 1;
        match played.seen {
            Seen::Privately => self.news.state_for = Some(seat),
            Seen::Publicly => self.news.state_for_all = true,
        }
        Ok(())
    }

    /// The turn has passed from `last`, or the game has begun or ended. All of that is public.
    fn pass_turn(&mut self, last: Option<Seat>, at: Moment) {
        let next = self.turn();
        self.clocks.pass(next, at);
        // Playing on is an answer to an offer.
        if self.draw_offer.take_if(|&mut offerer| next.is_none() || last != Some(offerer)).is_some()
        {
            self.news.room = true;
        }
        if let Some(outcome) = self.game.as_ref().and_then(Game::outcome) {
            self.news.room = true;
            match outcome.winner.and_then(|seat| self.occupant(seat)) {
                Some(winner) => self.members[winner.0 as usize].wins += 1,
                None => self.drawn_games += 1,
            }
        }
    }
}
