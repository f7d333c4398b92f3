//! Who has a socket on a room. It is not logged: it is true only of the moment.

use super::player::MemberId;
use crate::room::time::{Millis, Moment};

pub struct Presence {
    /// In order of arrival.
    present: Vec<MemberId>,
    /// Those present whose every page is out of sight.
    hidden: Vec<MemberId>,
    /// Those who have left, each with the uptime at which they did.
    left: Vec<(MemberId, Millis)>,
    /// When the room came into memory. Anyone not seen since counts as having left then.
    loaded_at: Millis,
}

impl Presence {
    pub fn new(now: Moment) -> Self {
        Self { present: Vec::new(), hidden: Vec::new(), left: Vec::new(), loaded_at: now.uptime }
    }

    pub fn members(&self) -> &[MemberId] {
        &self.present
    }

    pub fn has(&self, member: MemberId) -> bool {
        self.present.contains(&member)
    }

    pub fn is_looking(&self, member: MemberId) -> bool {
        self.has(member) && !self.hidden.contains(&member)
    }

    pub fn set_hidden(&mut self, member: MemberId, is_hidden: bool) {
        self.hidden.retain(|&hidden| hidden != member);
        if is_hidden {
            self.hidden.push(member);
        }
    }

    pub fn arrive(&mut self, member: MemberId) {
        if !self.has(member) {
            self.present.push(member);
        }
        self.left.retain(|&(left, _)| left != member);
    }

    pub fn leave(&mut self, member: MemberId, now: Moment) {
        self.present.retain(|&present| present != member);
        self.left.push((member, now.uptime));
    }

    pub fn loaded_for(&self, now: Moment) -> Millis {
        now.uptime - self.loaded_at
    }

    /// `None` if they are here.
    pub fn away_for(&self, member: MemberId, now: Moment) -> Option<Millis> {
        let left = self.left.iter().find(|&&(left, _)| left == member);
        let since = left.map_or(self.loaded_at, |&(_, at)| at);
        (!self.has(member)).then_some((now.uptime - since).max(0))
    }
}
