//! A club's table: one game between two of its members, or a member and a bot.
//!
//! The runtime asks the store who is a member.

use tablee_protocol::{ErrorCode, Level, Refusal, Seat};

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

    /// What a new entry changes for the club.
    pub(in crate::room) fn club_summaries(
        &self,
        entry: &Entry,
        game_ended: bool,
        at: Moment,
    ) -> Vec<Summary> {
        let Some(club) = self.club else { return Vec::new() };
        match entry {
            Entry::InClub { .. } => vec![Summary::ClubTableAdded(club)],
            Entry::ChallengeDeclined => vec![Summary::ClubChanged(club)],
            Entry::Started { .. } => vec![Summary::ClubGameStarted { club, at: at.wall }],
            _ if game_ended => {
                let card = self.card(at);
                let results = self
                    .setup
                    .seats()
                    .iter()
                    .filter_map(|&seat| Some((card.player_at(seat)?, card.result_for(seat)?)));
                vec![Summary::ClubGameEnded { club, results: results.collect() }]
            }
            _ => Vec::new(),
        }
    }
}
