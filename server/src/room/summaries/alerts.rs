//! Who should hear of a room's new entries while they are not looking at it.
//!
//! An alert follows only from what is public, so none tells of a private action.

use tablee_protocol::{AlertKind, Outcome, Seat, TimeControl};

use crate::room::log::entry::Entry;
use crate::room::time::SECOND;
use crate::room::{GameResult, HOST, MemberId, Millis, Moment, PlayerId, Presence, Room, Summary};

pub(in crate::room) struct PendingAlert {
    to: MemberId,
    kind: AlertKind,
    /// The other party, whom the alert names.
    from: Option<MemberId>,
}

/// An alert as the store queues it.
#[derive(Clone, Copy)]
pub struct NewAlert {
    pub player: PlayerId,
    pub kind: AlertKind,
    /// `None` for a bot.
    pub from: Option<PlayerId>,
    /// Tells it from the room's other alerts. It counts private actions, so it is never sent.
    pub position: u32,
    /// An uptime.
    pub at: Millis,
}

fn ending_for(seat: Seat, outcome: Outcome) -> AlertKind {
    match GameResult::of(outcome, seat) {
        Some(GameResult::Won) => AlertKind::Won,
        Some(GameResult::Lost) => AlertKind::Lost,
        Some(GameResult::Drew) => AlertKind::Drawn,
        None => AlertKind::Abandoned,
    }
}

impl Room {
    pub(in crate::room) fn note_alerts(&mut self, entry: &Entry, turn_before: Option<Seat>) {
        if self.slots.len() < 2 || self.is_on_one_device() {
            return;
        }
        let seats = self.setup.seats();
        match *entry {
            Entry::Challenged { member } => self.alert(member, AlertKind::Challenge, Some(HOST)),
            Entry::ChallengeDeclined => {
                let guest = self.challenge.map(|challenge| challenge.guest);
                self.alert(HOST, AlertKind::Declined, guest);
            }
            Entry::Sat { member, seat } => {
                let other = self.opponent(seat).and_then(|other| self.occupant(other));
                for to in other.into_iter().chain([HOST]).filter(|&to| to != member) {
                    self.alert(to, AlertKind::Sat, Some(member));
                }
            }
            Entry::Started { .. } => {
                seats.iter().for_each(|&seat| self.alert_seat(Some(seat), AlertKind::Started));
            }
            Entry::RematchAsked { seat, .. } => {
                self.alert_seat(self.opponent(seat), AlertKind::Rematch);
            }
            Entry::LowTime => self.alert_seat(self.turn(), AlertKind::LowTime),
            _ if self.turn() == turn_before => {}
            _ => match self.outcome() {
                Some(Outcome::VOID) => {}
                Some(outcome) => {
                    for &seat in seats {
                        self.alert_seat(Some(seat), ending_for(seat, outcome));
                    }
                }
                // A bot with no clock can wait for ever.
                None if self.clocks.control == TimeControl::None && !self.has_two_people() => {}
                None => self.alert_seat(self.turn(), AlertKind::Turn),
            },
        }
    }

    fn alert_seat(&mut self, seat: Option<Seat>, kind: AlertKind) {
        let from = seat.and_then(|seat| self.occupant(self.opponent(seat)?));
        if let Some(to) = seat.and_then(|seat| self.occupant(seat)) {
            self.alert(to, kind, from);
        }
    }

    /// A member gets one alert for a commit: the last, unless a friend's sitting began the game.
    fn alert(&mut self, to: MemberId, kind: AlertKind, from: Option<MemberId>) {
        match self.unsaved_alerts.iter_mut().find(|earlier| earlier.to == to) {
            Some(earlier) if (earlier.kind, kind) == (AlertKind::Sat, AlertKind::Started) => {}
            Some(earlier) => *earlier = PendingAlert { to, kind, from },
            None => self.unsaved_alerts.push(PendingAlert { to, kind, from }),
        }
    }

    pub(in crate::room) fn summarise_alerts(&mut self, presence: &Presence, at: Moment) {
        for PendingAlert { to, kind, from } in std::mem::take(&mut self.unsaved_alerts) {
            let Some(player) = self.member(to).who.player() else { continue };
            if self.member(to).removed {
                continue;
            }
            let from = from.and_then(|from| self.member(from).who.player());
            let alert = NewAlert { player, kind, from, position: self.log_length, at: at.uptime };
            self.members[to.0 as usize].withheld_alert = presence.is_looking(to).then_some(alert);
            if !presence.is_looking(to) {
                self.unsaved_summaries.push(Summary::Alert(alert));
            }
        }
    }

    /// The alert that a member was spared, if it came after they last touched their page.
    pub fn take_unseen_alert(&mut self, member: MemberId, touched_at: Millis) -> Option<NewAlert> {
        // Not one that the touch itself caused, such as the end of a game that they resigned.
        let is_unseen = |alert: &NewAlert| alert.at > touched_at + SECOND;
        self.member_mut(member).ok()?.withheld_alert.take().filter(is_unseen)
    }

    /// The player that a member is, if this room would alert them.
    pub fn alerted_player(&self, member: MemberId) -> Option<PlayerId> {
        let is_alerted = self.slots.len() > 1 && self.hosts_or_plays(member);
        self.member(member).who.player().filter(|_| is_alerted)
    }
}
