//! Works out the summaries that go with a room's new entries.
//!
//! Other people can read summaries, so none may change with a private action.

use tablee_games::{Game, Standing};
use tablee_protocol::{Access, Phase, Seat};

use crate::room::log::entry::Entry;
use crate::room::state::{SeatSlot, SummaryState};
use crate::room::time::HOUR;
use crate::room::{Card, HOST, Millis, Moment, Room, Summary, Turn, challenge_terms};

/// Within one turn, as in a solo game, public play updates the last-touched time this often.
const TOUCH_EVERY: Millis = HOUR;

impl Room {
    pub(in crate::room) fn standing(&self) -> Standing {
        self.game.as_deref().map(Game::standing).unwrap_or_default()
    }

    /// Notes what a new entry changed for the members, the card and the turn.
    pub(in crate::room) fn summarise_entry(
        &mut self,
        entry: &Entry,
        turn_before: Option<Seat>,
        at: Moment,
    ) {
        if let Some(summary) = self.entry_summary(entry) {
            self.unsaved_summaries.push(summary);
        }
        let turn_passed = self.turn() != turn_before;
        let game_ended = turn_passed && self.turn().is_none();
        if game_ended {
            self.unsaved_summaries.extend(self.played_summaries(at.wall, None));
        }
        self.unsaved_summaries.extend(self.club_summary(entry, game_ended, at));
        let is_public_play = entry.is_play() && self.broadcast.state;
        let state = &mut self.summary_state;
        state.card_is_stale |= entry.changes_the_room_frame() || game_ended;
        state.turn_is_stale |=
            turn_passed || is_public_play && at.uptime - state.touched_at > TOUCH_EVERY;
    }

    fn entry_summary(&self, entry: &Entry) -> Option<Summary> {
        let player_of = |member| self.member(member).who.player();
        Some(match *entry {
            Entry::Entered { player } => Summary::Entered { player, host: self.members.len() == 1 },
            Entry::Removed { member } => {
                Summary::Removed { player: player_of(member)?, removed: true }
            }
            Entry::Readmitted { member } => {
                Summary::Removed { player: player_of(member)?, removed: false }
            }
            Entry::Sat { member, .. } => {
                Summary::Seated { player: player_of(member)?, seated: true }
            }
            Entry::Stood { member } => {
                Summary::Seated { player: player_of(member)?, seated: false }
            }
            Entry::Challenged { member } => Summary::Challenged {
                host: player_of(HOST)?,
                guest: player_of(member)?,
                terms: challenge_terms(&self.setup, self.clocks.control, self.club),
            },
            Entry::Configured { .. } if self.challenge.is_some() => Summary::ChallengeChanged,
            Entry::ChallengeDeclined => Summary::ChallengeAnswered,
            Entry::Started { .. } if self.game_number == 1 && self.has_two_people() => {
                Summary::ChallengeAnswered
            }
            Entry::LowTime => Summary::Due(self.next_due()),
            _ => return None,
        })
    }

    /// Notes what a new entry changed on a leaderboard or in a personal best.
    pub(in crate::room) fn summarise_result(
        &mut self,
        entry: &Entry,
        before: Standing,
        at: Moment,
    ) {
        let Some(order) = self.setup.ranking() else { return };
        let Some(player) = self.seated_players().next() else { return };
        let game = self.setup.game;
        let game_number = self.game_number;
        let standing = self.standing();
        let had_help = self.game.as_deref().is_some_and(Game::has_had_help);
        let is_closed =
            had_help || standing.is_final && !before.is_final || self.phase() == Phase::Finished;
        let (today, at) = (at.today, at.wall);
        let summaries = &mut self.unsaved_summaries;
        // A day's ranking is final at midnight.
        if let Some(day) = self.day.filter(|&day| day == today) {
            if matches!(entry, Entry::Started { .. }) {
                summaries.push(Summary::DailyBegun { game, day, player, game_number, at });
            }
            if let Some(score) = standing.ranked.filter(|_| standing.ranked != before.ranked) {
                let merit = order.merit(score);
                summaries.push(Summary::DailyScore { game, day, player, game_number, merit, at });
            }
            if is_closed {
                summaries.push(Summary::DailyClosed { game, day, player, game_number, had_help });
            }
        }
        if let Some(score) = standing.overall.filter(|_| standing.overall != before.overall) {
            summaries.push(Summary::Best { game, player, merit: order.merit(score) });
        }
    }

    /// Adds what is written once for a whole commit.
    pub(in crate::room) fn summarise_commit(&mut self, at: Moment) -> Option<Turn> {
        let SummaryState { card_is_stale, turn_is_stale, mut shelved_at, .. } = self.summary_state;
        if card_is_stale {
            let Access { listed, locked, .. } = self.access;
            let has_seat_for_anyone =
                self.phase() == Phase::Waiting && self.awaited_guest().is_none();
            self.unsaved_summaries.push(Summary::Listing {
                is_open: listed && !locked && has_seat_for_anyone,
                finished: self.phase() == Phase::Finished,
                solo: self.slots.len() == 1,
            });
            self.unsaved_summaries.push(Summary::Card(Box::new(self.card(at))));
        }
        // Games with people are put in order by their turn's summary.
        let has_aged =
            turn_is_stale && at.uptime - shelved_at > TOUCH_EVERY && !self.has_two_people();
        if card_is_stale || has_aged {
            self.unsaved_summaries.extend(self.shelf_summaries(at.wall));
            shelved_at = at.uptime;
        }
        (card_is_stale || turn_is_stale).then(|| {
            let mover = self.turn().and_then(|seat| self.player_at(seat));
            // A bot's turn is due at once, so that it is taken up again after a restart.
            let due = if self.bot_owes_a_move() { Some(at.uptime) } else { self.next_due() };
            self.summary_state =
                SummaryState { touched_at: at.uptime, shelved_at, ..Default::default() };
            Turn { mover, due, at }
        })
    }

    pub(in crate::room) fn card(&self, at: Moment) -> Card {
        let occupant = |slot: &SeatSlot| slot.member.map(|member| self.member(member).who);
        let asking = self.slots.iter().filter(|slot| slot.wants_rematch);
        Card {
            setup: self.setup.clone(),
            clock: self.clocks.control,
            phase: self.phase(),
            game_number: self.game_number,
            seats: self.slots.iter().map(|slot| (slot.seat, occupant(slot))).collect(),
            outcome: self.outcome(),
            is_open_to_strangers: self.club.is_none() && self.check_access(None, at).is_ok(),
            is_in_club: self.club.is_some(),
            is_retry: self.is_taken_up && self.game_number == 1,
            challenge: self.challenge_parties(),
            wants_rematch: asking.map(|slot| slot.seat).collect(),
        }
    }
}
