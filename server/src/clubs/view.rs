//! A club at one moment, and what each member is shown of it.
//!
//! It is made from rooms' cards, which hold only what is public.

use std::collections::HashMap;

use tablee_protocol::{
    Club, ClubChallenge, ClubMember, ClubTable, ClubYou, ErrorCode, Phase, Refusal, Round, Tally,
};

use super::history::{Evening, evenings, half_points, member_at};
use crate::room::{Moment, PlayerId};
use crate::store::{EVENING_BREAK, StoredClub, StoredMember, StoredTable};

pub struct Snapshot {
    pub(crate) stored: StoredClub,
    pub(super) evenings: HashMap<i64, Evening>,
    pub(super) evening_is_over: bool,
    pub(super) members: Vec<ClubMember>,
    pub(super) tables: Vec<ClubTable>,
}

fn with_points(tally: Tally) -> Tally {
    Tally { points: f64::from(half_points(tally)) / 2.0, ..tally }
}

fn describe(club: &StoredClub, table: &StoredTable) -> ClubTable {
    let seats = &table.card.seats;
    ClubTable {
        room: table.room.to_string(),
        game: table.card.setup.game,
        seats: seats.iter().map(|&(seat, _)| (seat, member_at(club, table, seat))).collect(),
        bot: seats.iter().find_map(|(_, occupant)| (*occupant)?.bot()),
        outcome: table.card.outcome,
    }
}

fn is_in_last_round(club: &StoredClub, table: &StoredTable) -> bool {
    table.card.phase != Phase::Waiting && (table.evening, table.round) == (club.evening, club.round)
}

impl Snapshot {
    pub(super) fn new(stored: StoredClub, now: Moment) -> Self {
        let evenings = evenings(&stored);
        let members = stored.members.iter().map(|member| ClubMember {
            id: member.id,
            name: member.player.name.clone(),
            organiser: member.organiser,
            present: now.uptime < member.present_until,
            total: with_points(member.total),
            evening: with_points(
                evenings.get(&member.id).map(|evening| evening.tally).unwrap_or_default(),
            ),
        });
        let shown = stored
            .tables
            .iter()
            .filter(|table| table.card.phase == Phase::Playing || is_in_last_round(&stored, table));
        Self {
            evening_is_over: stored.played_at < now.wall - EVENING_BREAK,
            members: members.collect(),
            tables: shown.map(|table| describe(&stored, table)).collect(),
            evenings,
            stored,
        }
    }

    pub(crate) fn member(&self, id: i64) -> Result<&StoredMember, Refusal> {
        let member = self.stored.members.iter().find(|member| member.id == id);
        member.ok_or_else(|| {
            Refusal::saying(ErrorCode::UnknownMember, "Nobody in this club has that id.")
        })
    }

    pub(crate) fn member_who_is(&self, player: PlayerId) -> Option<&StoredMember> {
        self.stored.members.iter().find(|member| member.player.id == player)
    }

    /// This member's tables that are in play, the latest first.
    pub(super) fn live_tables(&self, id: i64) -> impl Iterator<Item = &ClubTable> {
        let live = self.tables.iter().rev().filter(|table| table.outcome.is_none());
        live.filter(move |table| table.seats.values().any(|&seated| seated == Some(id)))
    }

    fn bye(&self) -> Option<i64> {
        self.stored.byes.iter().find(|&&(round, _)| round == self.stored.round).map(|&(_, id)| id)
    }

    pub(super) fn last_round(&self) -> Round {
        let club = &self.stored;
        let tables = club.tables.iter().filter(|table| is_in_last_round(club, table));
        Round {
            round: club.round,
            tables: tables.map(|table| describe(club, table)).collect(),
            bye: self.bye(),
        }
    }

    /// `None` for anyone who is not a member.
    pub fn view(&self, player: PlayerId) -> Option<Club> {
        let you = self.member_who_is(player)?;
        let challenges = self.stored.tables.iter().filter_map(|table| {
            let parties = table
                .card
                .challenge
                .filter(|parties| parties.guest == player && !parties.declined)?;
            let from = self.member_who_is(parties.host)?.id;
            Some(ClubChallenge { room: table.room.to_string(), game: table.card.setup.game, from })
        });
        Some(Club {
            club: self.stored.code.0.to_string(),
            name: self.stored.name.clone(),
            locked: self.stored.locked,
            chat: self.stored.chat,
            round: self.stored.round,
            evening_is_over: self.evening_is_over,
            bye: self.bye(),
            members: self.members.clone(),
            tables: self.tables.clone(),
            you: ClubYou {
                id: you.id,
                organiser: you.organiser,
                table: self.live_tables(you.id).next().map(|table| table.room.clone()),
                challenges: challenges.collect(),
            },
        })
    }
}

/// Without the lists, for a page that only waits to be taken to its seat.
pub fn brief(club: Club) -> Club {
    Club { members: Vec::new(), tables: Vec::new(), ..club }
}
