//! Each member's evening, from the cards of the club's tables.

use std::collections::HashMap;

use tablee_protocol::{Phase, Seat, Tally};

use super::pairing::Entrant;
use crate::room::GameResult;
use crate::store::{StoredClub, StoredTable};

#[derive(Default)]
pub struct Evening {
    pub tally: Tally,
    pub entrant: Entrant,
}

pub fn half_points(tally: Tally) -> u32 {
    2 * (tally.wins + tally.byes) + tally.draws
}

/// The id of the member in a seat. Someone who left and joined again is a new member.
pub fn member_at(club: &StoredClub, table: &StoredTable, seat: Seat) -> Option<i64> {
    let player = table.card.player_at(seat)?;
    let member = club.members.iter().find(|member| member.player.id == player)?;
    (member.id < table.version).then_some(member.id)
}

/// By member's id, for those who have played or had a bye.
pub fn evenings(club: &StoredClub) -> HashMap<i64, Evening> {
    let mut evenings: HashMap<i64, Evening> = HashMap::new();
    for table in club.tables.iter().filter(|table| table.evening == club.evening) {
        let [first, second] = table.card.seats[..] else { continue };
        for ((seat, _), (other_seat, other), side) in [(first, second, 1), (second, first, -1)] {
            let result = table.card.result_for(seat);
            let was_abandoned = table.card.phase == Phase::Finished && result.is_none();
            let Some(id) = member_at(club, table, seat).filter(|_| !was_abandoned) else {
                continue;
            };
            let Evening { tally, entrant } = evenings.entry(id).or_default();
            let [won, lost, drew] = GameResult::counts(result);
            tally.wins += won;
            tally.losses += lost;
            tally.draws += drew;
            entrant.games += 1;
            entrant.side_balance += side;
            entrant.times_left_out += u32::from(other.is_some_and(|other| other.bot().is_some()));
            if let Some(other) = member_at(club, table, other_seat) {
                *entrant.met.entry(other).or_default() += 1;
            }
        }
    }
    for &(_, id) in &club.byes {
        let Evening { tally, entrant } = evenings.entry(id).or_default();
        tally.byes += 1;
        entrant.times_left_out += 1;
    }
    for Evening { tally, entrant } in evenings.values_mut() {
        entrant.half_points = half_points(*tally);
    }
    evenings
}
