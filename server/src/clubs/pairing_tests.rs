//! The pairing rules, over seeded evenings in which people come and go.

use tablee_games::{Dice, Seed};

use super::pairing::{Entrant, Pairing, pair};

fn repeats(one: &Entrant, other: i64) -> u32 {
    one.met.get(&other).copied().unwrap_or(0)
}

/// By trying every pairing: the fewest repeats, and then the least sum of squared gaps.
fn best_possible(entrants: &[&Entrant]) -> (u32, u32) {
    let Some((first, rest)) = entrants.split_first() else { return (0, 0) };
    let with = |place: usize| {
        let mut others = rest.to_vec();
        let partner = others.remove(place);
        let (repeated, gaps) = best_possible(&others);
        (
            repeated + repeats(first, partner.id),
            gaps + first.half_points.abs_diff(partner.half_points).pow(2),
        )
    };
    (0..rest.len()).map(with).min().unwrap()
}

fn check(present: &[Entrant], pairing: &Pairing) {
    let find = |id: i64| present.iter().find(|entrant| entrant.id == id).unwrap();
    let mut placed: Vec<i64> = pairing.pairs.concat().into_iter().chain(pairing.left_out).collect();
    placed.sort();
    placed.dedup();
    assert_eq!((placed.len(), pairing.pairs.len()), (present.len(), present.len() / 2));

    let fewest = present.iter().map(|entrant| entrant.times_left_out).min().unwrap();
    assert!(pairing.left_out.is_none_or(|id| find(id).times_left_out == fewest));
    let pairs = || pairing.pairs.iter().map(|pair| pair.map(find));
    assert!(pairs().all(|[first, second]| first.side_balance <= second.side_balance));

    let repeated: u32 = pairs().map(|[first, second]| repeats(first, second.id)).sum();
    if present.len() > 11 {
        // Each has met fewer than half of the others, so a pairing with no repeat exists (Dirac).
        let has_room = present.iter().all(|entrant| 2 * entrant.met.len() + 3 <= present.len());
        assert!(repeated == 0 || !has_room);
        return;
    }
    let without = |id: Option<i64>| {
        best_possible(&Vec::from_iter(present.iter().filter(|it| Some(it.id) != id)))
    };
    let may_sit_out = present.iter().filter(|entrant| entrant.times_left_out == fewest);
    let fewest_repeats = match pairing.left_out {
        Some(_) => may_sit_out.map(|entrant| without(Some(entrant.id)).0).min().unwrap(),
        None => without(None).0,
    };
    assert_eq!(repeated, fewest_repeats);
    if present.iter().all(|entrant| entrant.side_balance.abs() < 2) {
        let gaps: u32 =
            pairs().map(|[one, other]| one.half_points.abs_diff(other.half_points).pow(2)).sum();
        // Evening out the sides may cost one half-point gap for every four tables.
        assert!(gaps <= without(pairing.left_out).1 + 1);
    }
}

fn play(members: &mut [Entrant], pairing: &Pairing, dice: &mut Dice) {
    for &[first, second] in &pairing.pairs {
        let firsts_score = [0, 0, 0, 1, 2, 2, 2][dice.below(7)];
        for (id, other, side, score) in
            [(first, second, 1, firsts_score), (second, first, -1, 2 - firsts_score)]
        {
            let member = &mut members[id as usize];
            member.half_points += score;
            member.games += 1;
            member.side_balance += side;
            *member.met.entry(other).or_default() += 1;
        }
    }
    if let Some(id) = pairing.left_out {
        members[id as usize].times_left_out += 1;
        members[id as usize].half_points += 2;
    }
}

#[test]
fn the_rules_hold_for_2_to_200_members_over_many_rounds() {
    for size in (2..=24).chain([37, 64, 121, 200]) {
        for seed in 0..if size <= 12 { 6 } else { 2 } {
            let mut dice = Dice::new(Seed::public(seed), "evening");
            let mut members =
                Vec::from_iter((0..size).map(|id| Entrant { id, ..Entrant::default() }));
            let everyone_stays = seed % 2 == 0;
            for _ in 0..12 {
                let mut present = members.clone();
                present.retain(|member| everyone_stays || member.id < 2 || dice.below(5) > 0);
                dice.shuffle(&mut present);
                let pairing = pair(&present);
                check(&present, &pairing);
                play(&mut members, &pairing, &mut dice);
                let most_uneven =
                    members.iter().map(|member| member.side_balance.abs()).max().unwrap();
                assert!(
                    most_uneven <= if size > 24 { 2 } else { 4 },
                    "{size} members: {most_uneven}"
                );
            }
        }
    }
}

#[test]
fn a_latecomer_plays_at_once() {
    let veteran = |id| Entrant { id, games: 1, half_points: 2, ..Entrant::default() };
    let present = [veteran(0), Entrant { id: 1, ..Entrant::default() }, veteran(2)];
    assert_ne!(pair(&present).left_out, Some(1));
}
