use std::collections::BTreeSet;

use tablee_protocol::boucles::Port;

use super::*;
use crate::{Dice, Seed};

fn deal(seed: u64) -> BouclesDuel {
    BouclesDuel::start(&DuelOptions {}, &mut Chance::new(Seed::public(seed))).unwrap()
}

fn place(game: &mut BouclesDuel, piece: u8, turns: u8) -> bool {
    game.apply(&DuelAction::Place { piece, turns }, &mut Chance::new(Seed::public(0))).is_some()
}

/// Both ends at the given ports of `a6`, with these pieces on offer.
fn in_the_corner(ports: [u8; 2], offer: [u8; 3]) -> BouclesDuel {
    let mut game = deal(0);
    game.position.ends = ports.map(|port| ("a6".parse().unwrap(), Port(port)));
    game.position.pieces[..3].copy_from_slice(&offer);
    game
}

fn scores(game: &BouclesDuel) -> [u8; 2] {
    game.view(None).ends.map(|end| end.score)
}

#[test]
fn the_ends_start_on_a_centre_cell_turned_at_random_with_three_of_35_pieces_on_offer() {
    let mut openings = BTreeSet::new();
    for view in (0..200).map(|seed| deal(seed).view(None)) {
        let [only] = &view.cells[..] else { panic!() };
        assert!(only.piece == 35 && ["c3", "c4", "d3", "d4"].contains(&&*only.cell.to_string()));
        let leaving = [0, 7].map(|port| (port + 2 * only.turns) % 8);
        assert_eq!(view.ends.map(|end| end.port.0 ^ 5), leaving);
        let pieces: BTreeSet<_> = view.offer.iter().chain(&view.queue).map(|p| p.piece).collect();
        assert_eq!((view.offer.len(), pieces), (3, (0..35).collect()));
        openings.insert((only.cell, only.turns));
    }
    assert_eq!(openings.len(), 16);
}

#[test]
fn only_a_piece_on_offer_is_laid_and_the_next_in_the_queue_replaces_it() {
    let mut game = deal(1);
    let before = game.view(None);
    assert!(
        !place(&mut game, before.queue[0].piece, 0) && !place(&mut game, before.offer[1].piece, 4)
    );
    assert!(place(&mut game, before.offer[1].piece, 2));
    let after = game.view(None);
    assert_eq!(after.offer, [before.offer[0], before.offer[2], before.queue[0]]);
    assert!(after.cells.iter().any(|cell| cell.cell == before.ends[0].cell && cell.turns == 2));
}

#[test]
fn both_ends_run_through_border_turns_and_each_scores_for_its_owner() {
    // Piece 6 links 0–4, 1–2, 3–6 and 5–7: 3 runs to 6, back in at 7, and out at 5.
    let mut game = in_the_corner([3, 2], [6, 7, 8]);
    assert!(place(&mut game, 6, 0));
    assert_eq!(scores(&game), [2, 2]);
    let ends = game.view(None).ends.map(|end| (end.cell.to_string(), end.port.0));
    assert_eq!(ends, [("a5".into(), 0), ("a5".into(), 1)]);
}

#[test]
fn joining_the_ends_is_legal_only_when_nothing_else_is_and_a_tie_goes_to_the_second_player() {
    // Piece 34 turns every end straight back, and piece 6 need not.
    assert!(!place(&mut in_the_corner([2, 3], [34, 6, 7]), 34, 0));
    for (before, winner) in [([5, 4], Seat::First), ([4, 4], Seat::Second)] {
        let mut game = in_the_corner([2, 3], [34, 34, 34]);
        game.position.scores = before;
        assert!(place(&mut game, 34, 0));
        assert_eq!((scores(&game), game.outcome().unwrap().winner), (before, Some(winner)));
    }
}

#[test]
fn a_ghost_shows_just_what_the_placement_then_does() {
    for seed in 0..50 {
        let (mut game, mut dice) = (deal(seed), Dice::new(Seed::public(seed), "player"));
        while let Some(&DuelAction::Place { piece, turns }) = dice.pick(&game.legal()) {
            let (ghosts, before) = (game.view(game.turn()).ghosts, scores(&game));
            let ghost = ghosts.iter().find(|g| (g.piece, g.turns) == (piece, turns)).unwrap();
            place(&mut game, piece, turns);
            let DuelEvent::Placed { runs, closes, .. } = game.history(None).last().unwrap();
            assert_eq!((runs, *closes), (&ghost.runs, game.outcome().is_some()));
            let steps: usize = runs.iter().map(|run| run.steps.len()).sum();
            let gained = scores(&game).iter().sum::<u8>() - before.iter().sum::<u8>();
            assert_eq!(usize::from(gained), if ghost.closes { 0 } else { steps });
        }
    }
}
