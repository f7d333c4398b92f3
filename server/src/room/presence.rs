//! Who has a socket on a room. It is not logged: it is true only of the moment.

use super::MemberId;
use crate::Millis;

pub struct Presence {
    /// In order of arrival.
    present: Vec<MemberId>,
    left_at: Vec<(MemberId, Millis)>,
    /// Someone not seen since then counts as having left then.
    watched_since: Millis,
}

impl Presence {
    pub fn new(now: Millis) -> Self {
        Self { present: Vec::new(), left_at: Vec::new(), watched_since: now }
    }

    pub fn members(&self) -> &[MemberId] {
        &self.present
    }

    /// Says whether they were away.
    pub fn arrive(&mut self, member: MemberId) -> bool {
        let was_away = !self.present.contains(&member);
        self.present.extend(was_away.then_some(member));
        self.left_at.retain(|&(left, _)| left != member);
        was_away
    }

    pub fn leave(&mut self, member: MemberId, now: Millis) {
        self.present.retain(|&present| present != member);
        self.left_at.push((member, now));
    }

    /// `None` if they are here.
    pub fn away_for(&self, member: MemberId, now: Millis) -> Option<Millis> {
        let left = self.left_at.iter().find(|&&(left, _)| left == member);
        let since = left.map_or(self.watched_since, |&(_, at)| at);
        (!self.present.contains(&member)).then_some((now - since).max(0))
    }
}
