//! A club's table: one game between two of its members, or a member and a bot.
//!
//! The runtime asks the store who is a member.

use tablee_protocol::{ErrorCode, Level, Outcome, Phase, Refusal, Seat};

use crate::room::log::entry::Entry;
use crate::room::{ClubCode, Context, HOST, Moment, Player, PlayerId, Presence, Room, Summary};

impl Room {
    pub fn club(&self) -> Option<ClubCode> {
        self.club
    }

    /// In a new room, before anyone sits down.
    pub fn put_in_club(&mut self, club: ClubCode, now: Moment) -> Result<(), Refusal> {
        if self.slots.len() < 2 {
            return Err(Refusal::about(ErrorCode::BadOption, "game"));
        }
        self.record(Entry::InClub { club }, now)
    }

    /// In a new room: gives the host the first seat and `guest` the second, and starts the game.
    pub fn seat_pair(&mut self, guest: &Player, context: &Context) -> Result<(), Refusal> {
        self.sit(HOST, self.setup.seats().first().copied(), context)?;
        let guest = self.admit(guest, context.now)?;
        self.sit(guest, None, context)?;
        self.await_absent_players(&Presence::new(context.now), context.now)
    }

    /// In a new room: starts a game between the host and a bot.
    pub fn seat_with_bot(
        &mut self,
        hosts_seat: Option<Seat>,
        level: Level,
        context: &Context,
    ) -> Result<(), Refusal> {
        self.sit(HOST, hosts_seat, context)?;
        self.add_bot(None, level, context)?;
        self.await_absent_players(&Presence::new(context.now), context.now)
    }

    /// Someone who is no longer in the club gives up their game, and may see nothing more of it.
    pub fn shut_out(&mut self, player: PlayerId, now: Moment) -> Result<(), Refusal> {
        let Some(member) = self.member_of(player).filter(|&member| !self.member(member).removed)
        else {
            return Ok(());
        };
        self.give_up_seat(player, now)?;
        self.record(Entry::Removed { member }, now)
    }

    /// Call it when the store says that this player is in the club.
    pub fn readmit(&mut self, player: PlayerId, now: Moment) -> Result<(), Refusal> {
        match self.member_of(player).filter(|&member| self.member(member).removed) {
            Some(member) => self.record(Entry::Readmitted { member }, now),
            None => Ok(()),
        }
    }

    /// Gives the game an organiser's result, whether it has ended or not.
    pub fn rule(&mut self, outcome: Outcome, now: Moment) -> Result<(), Refusal> {
        let Some(before) = self.outcome() else {
            self.require(Phase::Playing)?;
            return self.record(Entry::Stopped { outcome }, now);
        };
        if before.has_same_result(outcome) {
            return Ok(());
        }
        self.record(Entry::Stopped { outcome }, now)?;
        self.unsaved_summaries.extend(self.played_summaries(now.wall, Some(before)));
        Ok(())
    }

    /// What a new entry changes for the club.
    pub(in crate::room) fn club_summary(
        &self,
        entry: &Entry,
        game_ended: bool,
        at: Moment,
    ) -> Option<Summary> {
        let club = self.club?;
        Some(match entry {
            Entry::InClub { .. } => Summary::ClubTableAdded(club),
            Entry::Challenged { .. } => Summary::ClubChallenged(club),
            Entry::ChallengeDeclined => Summary::ClubChallengeDeclined(club),
            Entry::Started { .. } => {
                Summary::ClubGameStarted { club, card: Box::new(self.card(at)), at: at.wall }
            }
            _ if game_ended || matches!(entry, Entry::Stopped { .. }) => {
                let first = self.slots.first()?.seat;
                Summary::ClubGameEnded { club, first, outcome: self.outcome()? }
            }
            _ => return None,
        })
    }
}
