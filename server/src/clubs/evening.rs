//! One evening's games and byes, and what they give each member.

use std::collections::{BTreeMap, HashMap};

use tablee_protocol::{ClubMember, ClubTable, Round, Tally, TieBreak};

use super::pairing::Entrant;
use crate::room::{GameResult, Moment};
use crate::store::{StoredMember, StoredTable};

#[derive(Clone, Default)]
pub struct Scores {
    pub evening: i64,
    /// Those that count and have ended, in the order in which they started.
    pub games: BTreeMap<i64, StoredTable>,
    /// Each as a round and a member's id.
    pub byes: Vec<(u32, i64)>,
    tallies: HashMap<i64, Tally>,
    opponents_half_points: HashMap<i64, u32>,
}

fn half_points(tally: Tally) -> u32 {
    2 * (tally.wins + tally.byes) + tally.draws
}

fn with_points(tally: Tally) -> Tally {
    Tally { points: f64::from(half_points(tally)) / 2.0, ..tally }
}

/// One member's part in a game.
struct Side {
    id: i64,
    is_first: bool,
    opponent: Option<i64>,
    result: Option<GameResult>,
}

/// None for a game that has ended with no result.
fn sides(table: &StoredTable) -> impl Iterator<Item = Side> {
    let counts = table.outcome.is_none_or(|outcome| outcome.has_result());
    (0..2).filter(move |_| counts).filter_map(|place| {
        Some(Side {
            id: table.members[place]?,
            is_first: place == 0,
            opponent: table.members[1 - place],
            result: table.outcome.and_then(|it| GameResult::of(it, table.game.seats[place])),
        })
    })
}

/// `listed` is in order of id.
pub fn describe(table: &StoredTable, listed: &[StoredMember]) -> ClubTable {
    let is_listed = |id: &i64| listed.binary_search_by_key(id, |member| member.id).is_ok();
    let members = table.members.map(|id| id.filter(is_listed));
    ClubTable {
        room: table.room.to_string(),
        game: table.game.game,
        seats: table.game.seats.into_iter().zip(members).collect(),
        bot: table.game.bot,
        counts: table.counts,
        outcome: table.outcome,
    }
}

impl Scores {
    pub fn of(evening: i64) -> Self {
        Self { evening, ..Self::default() }
    }

    /// `games` replace any that it has already.
    pub fn with(mut self, games: Vec<StoredTable>, byes: Vec<(u32, i64)>) -> Self {
        self.games.extend(games.into_iter().map(|table| (table.version, table)));
        let mut tallies: HashMap<i64, Tally> = HashMap::new();
        for side in self.games.values().flat_map(sides) {
            let tally = tallies.entry(side.id).or_default();
            let [won, lost, drew] = GameResult::counts(side.result);
            tally.wins += won;
            tally.losses += lost;
            tally.draws += drew;
        }
        for &(_, id) in &byes {
            tallies.entry(id).or_default().byes += 1;
        }
        let mut opponents_half_points: HashMap<i64, u32> = HashMap::new();
        for side in self.games.values().flat_map(sides) {
            let theirs = side.opponent.and_then(|opponent| tallies.get(&opponent));
            *opponents_half_points.entry(side.id).or_default() +=
                theirs.copied().map_or(0, half_points);
        }
        Self { byes, tallies, opponents_half_points, ..self }
    }

    pub fn member(&self, member: &StoredMember, now: Moment) -> ClubMember {
        ClubMember {
            id: member.id,
            name: member.player.name.clone(),
            organiser: member.organiser,
            plays: member.plays,
            present: now.uptime < member.present_until,
            total: with_points(member.total),
            evening: with_points(self.tallies.get(&member.id).copied().unwrap_or_default()),
        }
    }

    pub fn tie_break(&self, id: i64) -> TieBreak {
        let half_points = self.opponents_half_points.get(&id).copied().unwrap_or_default();
        TieBreak { id, points: f64::from(half_points) / 2.0 }
    }

    pub fn bye(&self, round: u32) -> Option<i64> {
        self.byes.iter().find(|&&(other, _)| other == round).map(|&(_, id)| id)
    }

    /// Its own games, and those of `in_play` that belong to it.
    pub fn tables<'a>(
        &'a self,
        in_play: &'a [StoredTable],
    ) -> impl Iterator<Item = &'a StoredTable> {
        let in_play = in_play.iter().filter(|table| table.counts && table.evening == self.evening);
        self.games.values().chain(in_play)
    }

    pub fn round(&self, round: u32, in_play: &[StoredTable], listed: &[StoredMember]) -> Round {
        let mut tables = Vec::from_iter(self.tables(in_play).filter(|table| table.round == round));
        tables.sort_by_key(|table| table.version);
        let tables = tables.into_iter().map(|table| describe(table, listed)).collect();
        Round { round, tables, bye: self.bye(round) }
    }

    /// What pairing needs to know of those who have played or had a bye, by id.
    pub fn entrants(&self, in_play: &[StoredTable]) -> HashMap<i64, Entrant> {
        let mut entrants: HashMap<i64, Entrant> = HashMap::new();
        for table in self.tables(in_play) {
            for side in sides(table) {
                let entrant = entrants.entry(side.id).or_default();
                entrant.games += 1;
                entrant.side_balance += if side.is_first { 1 } else { -1 };
                entrant.times_left_out += u32::from(table.game.bot.is_some());
                if let Some(opponent) = side.opponent {
                    *entrant.met.entry(opponent).or_default() += 1;
                }
            }
        }
        for (&id, &tally) in &self.tallies {
            let entrant = entrants.entry(id).or_default();
            entrant.half_points = half_points(tally);
            entrant.times_left_out += tally.byes;
        }
        entrants
    }
}
