//! What a room tells the store's summary tables, in the same commit as its log.
//!
//! Others can read these, so nothing here may move with a private action.

use tablee_games::{Game, Standing};
use tablee_protocol::{Access, Phase, Seat};

use super::{Entry, Room};
use crate::Millis;
use crate::daily::Day;
use crate::environment::Moment;
use crate::store::{Card, Summary};

/// How stale a room's last-touched time may get within one turn, as in a solo game.
const TOUCH_EVERY: Millis = 60 * 60 * 1000;

#[derive(Default)]
pub struct Summarised {
    card_is_stale: bool,
    turn_is_stale: bool,
    touched_at: Millis,
}

impl Room {
    pub(super) fn standing(&self) -> Standing {
        self.game.as_ref().map(Game::standing).unwrap_or_default()
    }

    /// Notes what a new entry changed, given the standing and the turn before it.
    pub(super) fn summarise(
        &mut self,
        entry: &Entry,
        (before, turn): (Standing, Option<Seat>),
        at: Moment,
    ) {
        match *entry {
            Entry::Entered { player } => {
                self.summaries.push(Summary::Newcomer { player, host: self.members.len() == 1 });
            }
            Entry::Removed { member } => {
                self.summaries.extend(self.member(member).who.player().map(Summary::Removed));
            }
            Entry::Sat { member, .. } | Entry::Stood { member } => {
                let seated = matches!(entry, Entry::Sat { .. });
                let player = self.member(member).who.player();
                self.summaries.extend(player.map(|player| Summary::Seated { player, seated }));
            }
            _ => {}
        }
        let in_play = matches!(entry, Entry::Acted { .. } | Entry::Found { .. });
        let aside = matches!(entry, Entry::Entered { .. } | Entry::Said);
        let (turn_passed, is_over) = (self.turn() != turn, self.turn().is_none());
        let summarised = &mut self.summarised;
        summarised.card_is_stale |= !in_play && !aside || turn_passed && is_over;
        summarised.turn_is_stale |= turn_passed
            || self.places.len() == 1 && in_play && at.wall - summarised.touched_at > TOUCH_EVERY;
        self.summarise_result(matches!(entry, Entry::Started { .. }), before, at.wall);
    }

    fn summarise_result(&mut self, begins: bool, before: Standing, at: Millis) {
        let (Some(order), Some(player)) = (self.setup.ranking(), self.seated_players().next())
        else {
            return;
        };
        let (game, game_number, standing) = (self.setup.game, self.game_number, self.standing());
        if let Some(day) = Day::of(&self.setup) {
            if begins && day == Day::at(at) {
                self.summaries.push(Summary::DailyBegun { game, day, player, game_number, at });
            }
            if let Some(score) = standing.ranked.filter(|_| standing.ranked != before.ranked) {
                let merit = order.merit(score);
                self.summaries.push(Summary::DailyScore {
                    game,
                    day,
                    player,
                    game_number,
                    merit,
                    at,
                });
            }
        }
        if let Some(score) = standing.overall.filter(|_| standing.overall != before.overall) {
            self.summaries.push(Summary::Best { game, player, merit: order.merit(score) });
        }
    }

    /// Adds what is written once for a whole commit.
    pub(super) fn summarise_commit(&mut self, at: Moment) {
        let Summarised { card_is_stale, turn_is_stale, .. } = self.summarised;
        if card_is_stale {
            let Access { listed, locked, .. } = self.access;
            let is_open = listed && !locked && self.phase() == Phase::Waiting;
            let (finished, solo) = (self.phase() == Phase::Finished, self.places.len() == 1);
            self.summaries.push(Summary::Listing { is_open, finished, solo });
            self.summaries.push(Summary::Card(Box::new(self.card())));
        }
        if card_is_stale || turn_is_stale {
            let mover = self.turn().and_then(|seat| self.member(self.occupant(seat)?).who.player());
            // A bot's turn is due at once, so that it is taken up again after a restart.
            let due = self.bot_owes_a_move().then(|| at.uptime()).or(self.deadline());
            self.summaries.push(Summary::Turn { mover, due, at });
            self.summarised = Summarised { touched_at: at.wall, ..Summarised::default() };
        }
    }

    fn card(&self) -> Card {
        let occupant = |place: &super::Place| place.member.map(|member| self.member(member).who);
        Card {
            setup: self.setup.clone(),
            clock: self.clocks.control,
            phase: self.phase(),
            game_number: self.game_number,
            seats: self.places.iter().map(|place| (place.seat, occupant(place))).collect(),
            outcome: self.game.as_ref().and_then(Game::outcome),
        }
    }
}
