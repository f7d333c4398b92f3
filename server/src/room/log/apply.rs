//! What each log entry does to a room, whether it is new or being replayed.

use std::sync::Arc;

use serde_json::Value;
use tablee_games::{Chance, Game, Seen, Setup};
use tablee_protocol::{ErrorCode, Phase, Refusal, Seat};

use super::entry::Entry;
use crate::room::people::challenge::Challenge;
use crate::room::play::clocks::Clocks;
use crate::room::state::{Member, SeatSlot};
use crate::room::{Day, MemberId, Moment, Occupant, Room};

impl Room {
    /// Applies an entry, or refuses it and changes nothing. An action is left in canonical form.
    pub(in crate::room) fn apply(&mut self, entry: &mut Entry, at: Moment) -> Result<(), Refusal> {
        let turn_before = self.turn();
        self.change_state(entry, at)?;
        if entry.changes_the_room_frame() {
            self.broadcast.room = true;
            self.admin_entries += u32::from(!matches!(entry, Entry::Started { .. }));
        }
        if self.turn() != turn_before {
            self.pass_turn(turn_before, at);
        }
        self.game_version += u32::from(entry.changes_the_game());
        self.log_length += 1;
        Ok(())
    }

    fn change_state(&mut self, entry: &mut Entry, at: Moment) -> Result<(), Refusal> {
        match *entry {
            Entry::Configured { ref setup, clock } => {
                self.require(Phase::Waiting)?;
                self.hosts_setup = None;
                self.use_setup(setup);
                self.clocks = Clocks::new(clock);
            }
            Entry::AccessSet { access } => self.access = access,
            Entry::Entered { player } => {
                // Most rooms have two members, and a list would make room for four.
                self.members.reserve_exact(2usize.saturating_sub(self.members.len()));
                self.members.push(Member::new(Occupant::Player(player)));
            }
            Entry::Removed { member } => {
                self.member_mut(member)?.removed = true;
                // Or they would come back under another name. A club has a lock of its own.
                self.access.locked |= self.club.is_none();
            }
            Entry::Readmitted { member } => self.member_mut(member)?.removed = false,
            Entry::InClub { club } => self.club = Some(club),
            Entry::Challenged { member } => {
                self.member_mut(member)?;
                self.challenge = Some(Challenge { guest: member, declined: false });
            }
            Entry::ChallengeDeclined => {
                self.challenge.as_mut().ok_or(ErrorCode::NotFound)?.declined = true;
            }
            Entry::Sat { member, seat } => {
                self.member_mut(member)?;
                self.seat(member, seat)?;
            }
            Entry::BotSat { level, seat } => self.seat_newcomer(Occupant::Bot(level), seat)?,
            Entry::CompanionSat { seat } => self.seat_newcomer(Occupant::Companion, seat)?,
            Entry::Stood { member } => {
                self.require(Phase::Waiting)?;
                self.unseat(member);
            }
            Entry::Started { seed, rules } => {
                self.require(Phase::Waiting)?;
                self.game = Some(Game::start(&self.setup, rules, Chance::new(seed))?.into());
                self.game_number += 1;
                self.note_handicap();
                self.challenge = None;
                self.admin_entries = 0;
                self.clocks.reset(self.setup.seats());
                self.broadcast.state = true;
            }
            Entry::Awaited { seat } => {
                self.slot(seat)?.is_awaited = true;
                self.clocks.hold();
            }
            Entry::Saw { seat } => {
                self.slot(seat)?.is_awaited = false;
                if !self.awaits_anyone() {
                    self.clocks.pass(self.turn(), at);
                    self.broadcast.state = true;
                }
            }
            Entry::Acted { seat, ref mut action } => self.play(seat, action)?,
            Entry::Found { ref finding } => {
                self.game_mut()?.receive(finding)?;
                self.broadcast.state = true;
            }
            Entry::LowTime => self.clocks.has_warned = true,
            Entry::Stopped { outcome }
                if outcome.reason.is_a_ruling() && self.phase() == Phase::Finished =>
            {
                self.game_mut()?.stop(outcome);
                // A club's table has one game.
                self.members.iter_mut().for_each(|member| member.wins = 0);
                self.drawn_games = 0;
                self.count_outcome();
                self.broadcast.state = true;
            }
            Entry::Stopped { outcome } => {
                self.game_in_play()?.stop(outcome);
                self.broadcast.state = true;
            }
            Entry::DrawOffered { seat } => self.draw_offer = Some(seat),
            Entry::DrawDeclined => self.draw_offer = None,
            Entry::RematchAsked { seat, terms } => {
                self.require(Phase::Finished)?;
                // New terms cancel what the other seat had asked for.
                let same_terms = self.rematch == Some(terms);
                self.rematch = Some(terms);
                for slot in &mut self.slots {
                    slot.wants_rematch = slot.seat == seat || same_terms && slot.wants_rematch;
                }
            }
            Entry::RematchDeclined => {
                self.rematch = None;
                self.slots.iter_mut().for_each(|slot| slot.wants_rematch = false);
            }
            Entry::Rematched { ref setup } => {
                self.require(Phase::Finished)?;
                self.game = None;
                self.rematch = None;
                let chosen =
                    self.hosts_setup.take().unwrap_or_else(|| Box::new(self.setup.clone()));
                self.hosts_setup = (*chosen != *setup).then_some(chosen);
                self.slots.reverse();
                self.use_setup(setup);
            }
            Entry::Said => self.chat_lines += 1,
            Entry::TakenUp => self.is_taken_up = true,
        }
        Ok(())
    }

    pub(in crate::room) fn require(&self, wanted: Phase) -> Result<(), Refusal> {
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
        self.game_mut()
    }

    fn game_mut(&mut self) -> Result<&mut Game, Refusal> {
        Ok(Arc::make_mut(self.game.as_mut().ok_or(ErrorCode::NotStarted)?))
    }

    /// Changes to another game's seats. Whoever had the first or second seat still has it.
    fn use_setup(&mut self, setup: &Setup) {
        let seats = setup.seats().iter().zip(&self.slots);
        self.slots = seats.map(|(&seat, old)| SeatSlot::new(seat, old.member)).collect();
        self.day = Day::of(setup);
        self.setup = setup.clone();
    }

    fn seat(&mut self, member: MemberId, seat: Seat) -> Result<(), Refusal> {
        self.require(Phase::Waiting)?;
        if self.slot(seat)?.member.is_some() {
            return Err(ErrorCode::SeatTaken.into());
        }
        self.unseat(member);
        self.slot(seat)?.member = Some(member);
        Ok(())
    }

    fn seat_newcomer(&mut self, who: Occupant, seat: Seat) -> Result<(), Refusal> {
        self.seat(MemberId(self.members.len() as u32), seat)?;
        self.members.push(Member::new(who));
        Ok(())
    }

    fn unseat(&mut self, member: MemberId) {
        for slot in self.slots.iter_mut().filter(|slot| slot.member == Some(member)) {
            slot.member = None;
        }
    }

    fn play(&mut self, seat: Seat, action: &mut Value) -> Result<(), Refusal> {
        let member = self.occupant(seat).ok_or(ErrorCode::NotSeated)?;
        let played = self.game_in_play()?.act(seat, action)?;
        *action = played.action;
        self.member_mut(member)?.seq += 1;
        self.slot(seat)?.actions += 1;
        self.broadcast.state |= played.seen == Seen::Publicly;
        Ok(())
    }

    /// The turn has passed from `last`, or the game has begun or ended. All of that is public.
    fn pass_turn(&mut self, last: Option<Seat>, at: Moment) {
        let next = self.turn();
        if !self.awaits_anyone() {
            self.clocks.pass(next, at);
        }
        // An offer lapses when the opponent finishes a turn, or the game ends.
        if self.draw_offer.is_some() && (next.is_none() || last != self.draw_offer) {
            self.draw_offer = None;
            self.broadcast.room = true;
        }
        self.count_outcome();
    }

    fn count_outcome(&mut self) {
        let Some(outcome) = self.outcome() else { return };
        self.broadcast.room = true;
        let winner = outcome.winner.and_then(|seat| self.occupant(seat));
        self.note_winner(winner);
        match winner {
            Some(winner) => self.members[winner.0 as usize].wins += 1,
            None => self.drawn_games += u32::from(outcome.has_result()),
        }
    }
}
