use std::collections::HashSet;

use super::super::{cells::Cells, position::Position};
use super::*;
use crate::{Detail, Dice};

fn random_game(seed: u64) -> (QuantumCat, Dice) {
    let options = json!({ "tunnelling": seed.is_multiple_of(2), "schroedinger": true });
    (new_game(options, seed), Dice::new(Seed::public(seed), "player"))
}

/// Plays at random, with rich mice so that the powers come up.
fn play_one(game: &mut QuantumCat, dice: &mut Dice) {
    if game.shown.phase == CatPhase::MiceTurn && game.undoable.is_empty() && dice.one_in(4) {
        *game = game.clone().with(|table| table.bank = 4);
    }
    let legal = game.legal();
    let action = if dice.one_in(3) {
        legal[legal.len() - 1 - dice.below(legal.len().min(6))]
    } else {
        legal[dice.below(legal.len())]
    };
    game.apply(&action, &mut Chance::new(Seed::public(0))).unwrap();
}

fn cloud(game: &QuantumCat, viewer: Viewer) -> Cells {
    game.view(viewer).cloud.unwrap().into_iter().collect()
}

/// Every position that the cat could reach by legal steps and just these rotations, in order.
fn enumerate(position: Position, rotations: &[CatAction], ends: &mut HashSet<Cell>) {
    if rotations.is_empty() && position.allows(EndTurn) {
        ends.insert(position.cat);
    }
    for action in position.legal() {
        let rotates = rotations.first() == Some(&action);
        if rotates || matches!(action, Move { .. }) {
            let mut next = position;
            next.play(action, None);
            enumerate(next, &rotations[usize::from(rotates)..], ends);
        }
    }
}

#[test]
fn the_true_cell_is_always_in_the_cloud() {
    for (mut game, mut dice) in (0..2000).map(random_game) {
        for _ in 0..250 {
            if game.turn().is_some() {
                play_one(&mut game, &mut dice);
            }
            let drafting = game.shown.phase == CatPhase::CatTurn;
            let cat = if drafting { game.before_undoable.position.cat } else { game.position.cat };
            assert!(game.cloud.cells.contains(cat));
        }
    }
}

#[test]
fn after_each_turn_of_the_cat_the_cloud_equals_a_brute_force_enumeration() {
    let (mut forced_turns, mut turns_with_rotations) = (0, 0);
    for (mut game, mut dice) in (0..60).map(random_game) {
        while game.shown.round < 7 && game.turn().is_some() {
            let (before, start, draft) =
                (cloud(&game, MICE), game.before_undoable.position, game.undoable.clone());
            play_one(&mut game, &mut dice);
            let quiet_turn = start.table.phase == CatPhase::CatTurn
                && game.shown.phase == CatPhase::MiceTurn
                && game.shown.eaten == start.table.eaten;
            if !quiet_turn {
                continue;
            }
            let rotations: Vec<_> =
                draft.iter().copied().filter(|a| matches!(a, Rotate { .. })).collect();
            let mut ends = HashSet::new();
            for cat in before.iter() {
                let mut position = Position { cat, ..start };
                if position.token.is_none() {
                    position.play(draft[0], None);
                }
                enumerate(position, &rotations, &mut ends);
            }
            assert_eq!(cloud(&game, MICE).iter().collect::<HashSet<_>>(), ends);
            forced_turns += usize::from(start.table.forced.is_some());
            turns_with_rotations += usize::from(!rotations.is_empty());
        }
    }
    assert!(forced_turns > 5 && turns_with_rotations > 50, "{forced_turns} {turns_with_rotations}");
}

/// Whether any sequence of legal actions lets the cat eat Mee.
fn can_eat(position: Position) -> bool {
    position.allows(Eat { mouse: Mee })
        || position.legal().into_iter().filter(|action| *action != EndTurn).any(|action| {
            let mut next = position;
            next.play(action, None);
            can_eat(next)
        })
}

#[test]
fn the_cells_in_danger_are_just_those_where_a_mouse_could_be_eaten() {
    for seed in 0..6 {
        let (mut game, mut dice) = random_game(seed);
        while game.shown.phase != CatPhase::MiceTurn || game.shown.round < 2 {
            play_one(&mut game, &mut dice);
        }
        let mut game = game.with(|table| {
            (table.bank, table.paws) = (4, paws::Paws::opening(&House::default()));
            table.paws.gain_the_bonus();
            table.paws.spend(Paw(4));
        });
        game.play([
            Reveal,
            turn(
                Tile::Se,
                if game.shown.is_banned(Tile::Se, Clockwise) { Anticlockwise } else { Clockwise },
            ),
        ]);
        assert_eq!(game.view(MICE).danger, None);
        let danger = crate::quantum_cat::cloud::danger(&game.shown, game.cloud.cells);
        game.play([EndTurn, token(3)]);
        let eaten_on = Cell::all().filter(|&cell| {
            let mut position = game.position;
            position.table.mice = [Some(cell), None, None, None, None];
            can_eat(position)
        });
        assert_eq!(Vec::from_iter(danger.iter()), Vec::from_iter(eaten_on));
    }
}

#[test]
fn the_cat_sees_what_the_mice_know_turned_with_its_draft() {
    let mut game = board("d9", "a1", "").mice_to_play(4);
    game.play([Reveal, EndTurn, token(2), step("d8"), turn(Tile::N, Clockwise)]);
    assert_eq!(
        [CAT, MICE].map(|viewer| game.view(viewer).cloud.unwrap()),
        [cells("f9"), cells("d9")]
    );
}

#[test]
fn with_the_option_off_nobody_gets_the_cloud_or_the_danger() {
    let mut game = new_game(json!({ "cloud": false }), 0);
    game.play([Hide { cell: Cell::CENTRE }]);
    let mut view = game.view(MICE);
    game.enrich(&mut view, MICE, Detail::Aids);
    assert_eq!((view.cloud, view.danger), (None, None));
}

#[test]
fn hindsight_turns_the_trail_with_its_tiles_and_marks_a_mouse_that_crossed_the_cat() {
    let mut game = board("e5", "e9", "");
    game.play([
        token(4),
        step("e7"),
        EndTurn,
        run(Mee, "e6"),
        EndTurn,
        token(1),
        turn(Tile::N, Clockwise),
    ]);
    let mut view = game.view(CAT);
    game.enrich(&mut view, CAT, Detail::Hindsight);
    let Hindsight { trail, near_misses, .. } = view.hindsight.unwrap();
    assert_eq!(trail.iter().map(|footprint| footprint.cell).collect::<Vec<_>>(), cells("e5 e6 d8"));
    assert_eq!(near_misses, [NearMiss { mouse: Mee, cell: cell("d8"), round: 2 }]);
}
