//! Who plays whom in a round: a pure function of the evening so far.
//!
//! Each possible pair gets a cost, and the round is the matching that costs least in all.

use std::collections::HashMap;

use mwmatching::Matching;

/// One member's evening so far.
#[derive(Clone, Default)]
pub struct Entrant {
    pub id: i64,
    pub half_points: u32,
    pub games: u32,
    /// Games in the first seat, less those in the second.
    pub side_balance: i32,
    /// Byes, and games against a bot.
    pub times_left_out: u32,
    /// How often they have met each other member.
    pub met: HashMap<i64, u32>,
}

pub struct Pairing {
    /// Ids, in the order of the seats.
    pub pairs: Vec<[i64; 2]>,
    pub left_out: Option<i64>,
}

/// More than all the other costs of the largest round, so that none of them is worth a repeat.
const REPEAT: i32 = 1 << 22;
/// So that the sum of the costs fits the library's 32 bits.
const MOST_REPEATS: u32 = 60;
const WIDEST_GAP: u32 = 20;

fn pair_cost(one: &Entrant, other: &Entrant) -> i32 {
    let repeats = one.met.get(&other.id).map_or(0, |&times| times.min(MOST_REPEATS)) as i32;
    let gap = one.half_points.abs_diff(other.half_points).min(WIDEST_GAP) as i32;
    let are_due_the_same_side = one.side_balance.signum() == other.side_balance.signum();
    // One of the two then gets further from even. Reaching three is worse than any gap in score.
    let sides = match one.side_balance.abs().min(other.side_balance.abs()) {
        lean if !are_due_the_same_side || lean == 0 => 0,
        1 => 1,
        _ => 2000,
    };
    repeats * REPEAT + 4 * gap * gap + sides
}

/// A low score is left out sooner than a high one, and a latecomer last.
fn leaving_out_cost(entrant: &Entrant) -> i32 {
    if entrant.games == 0 { 4000 } else { 16 * entrant.half_points.min(2 * WIDEST_GAP) as i32 }
}

/// The order of `entrants` breaks ties, so shuffle them.
pub fn pair(entrants: &[Entrant]) -> Pairing {
    let count = entrants.len();
    let weight = |cost: i32| REPEAT * (MOST_REPEATS as i32 + 1) - cost;
    let mut edges = Vec::with_capacity(count * count / 2);
    let fewest = entrants.iter().map(|entrant| entrant.times_left_out).min();
    for (index, entrant) in entrants.iter().enumerate() {
        for (other_index, other) in entrants.iter().enumerate().skip(index + 1) {
            edges.push((index, other_index, weight(pair_cost(entrant, other))));
        }
        // Whoever is matched with the extra vertex is the odd one out.
        if count % 2 == 1 && Some(entrant.times_left_out) == fewest {
            edges.push((index, count, weight(leaving_out_cost(entrant))));
        }
    }
    let mut pairing = Pairing { pairs: Vec::new(), left_out: None };
    let mates = Matching::new(edges).max_cardinality().solve();
    for (index, (entrant, mate)) in entrants.iter().zip(mates).enumerate() {
        match entrants.get(mate) {
            None => pairing.left_out = Some(entrant.id),
            Some(_) if mate < index => {}
            Some(other) if other.side_balance < entrant.side_balance => {
                pairing.pairs.push([other.id, entrant.id]);
            }
            Some(other) => pairing.pairs.push([entrant.id, other.id]),
        }
    }
    pairing
}
