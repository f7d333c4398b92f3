use serde_json::json;
use tablee_protocol::boucles::{BouclesAction::*, Par};

use super::*;
use crate::{Seed, Setup};

fn deal(board: &str, seed: u64) -> Boucles {
    let options = BouclesOptions { board: board.into(), ..Default::default() };
    Boucles::start(&options, &mut Chance::new(Seed::public(seed))).unwrap()
}

fn swap(a: &str, b: &str) -> BouclesAction {
    Swap { a: a.parse().unwrap(), b: b.parse().unwrap() }
}

fn turn(cell: &str, turns: u8) -> BouclesAction {
    Rotate { cell: cell.parse().unwrap(), turns }
}

fn accepts(game: &mut Boucles, action: BouclesAction) -> bool {
    game.apply(&action, &mut Chance::new(Seed::public(0))).is_some()
}

/// Runs a job that may look at its budget so many times.
fn finding(game: &Boucles, name: &str, mut looks: u32) -> Value {
    let job = game.jobs().into_iter().find(|job| job.name == name).unwrap();
    job.run(&mut || looks.checked_sub(1).map(|left| looks = left).is_some())
}

#[test]
fn the_published_solution_of_the_classic_board_works_step_by_step() {
    let mut game = deal("classic", 0);
    for (actions, loops) in [
        (vec![], vec![93, 33, 13, 2, 1, 1, 1]),
        (vec![swap("e1", "b5"), turn("e1", 1)], vec![134, 6, 2, 1, 1]),
        (vec![swap("f3", "d5"), turn("f3", 1), turn("d5", 1)], vec![141, 2, 1]),
        (vec![swap("f2", "b3")], vec![113, 31]),
        (vec![turn("e3", 1)], vec![144]),
    ] {
        assert_eq!(game.outcome(), None);
        assert!(actions.into_iter().all(|action| accepts(&mut game, action)));
        let mut lengths = game.view(None).layout.loops;
        lengths.sort_by(|a, b| b.cmp(a));
        assert_eq!(lengths, loops);
    }
    assert_eq!(game.outcome().unwrap().reason, Ending::Solved);
    assert_eq!((game.view(None).layout.changed, game.legal()), (7, vec![]));

    game.receive(&finding(&game, "par", u32::MAX)).unwrap();
    assert_eq!(game.view(None).par, Some(Par { changed: 6, proven: true }));
    assert_eq!(game.view(None).solution.unwrap().changed, 6);
}

#[test]
fn the_thread_is_the_loop_through_the_ends() {
    let layout = deal("random", 1).view(None).layout;
    assert_eq!(
        layout.cells.iter().find(|cell| cell.piece == 35).unwrap().segments[0].loop_index,
        0
    );
    let on_thread =
        layout.cells.iter().flat_map(|cell| cell.segments).filter(|s| s.loop_index == 0);
    assert_eq!(on_thread.count(), usize::from(layout.loops[0]));
}

#[test]
fn a_piece_turned_onto_itself_is_unchanged_except_the_one_with_the_ends() {
    // Pieces 0, 12, 12 and 35.
    for (cell, turns, changed) in [("a6", 1, 0), ("a4", 2, 0), ("a4", 1, 1), ("f1", 1, 1)] {
        let mut game = deal("classic", 0);
        accepts(&mut game, turn(cell, turns));
        assert_eq!(game.view(None).layout.changed, changed);
    }
}

#[test]
fn undo_takes_back_one_action_even_a_reset() {
    let mut game = deal("classic", 0);
    for refused in [Undo, Reset, swap("a1", "a1"), turn("a1", 0), turn("a1", 255)] {
        assert!(!accepts(&mut game, refused));
    }
    let changed = [swap("a1", "b1"), turn("c1", 1), Reset, Undo, Undo, Undo].map(|action| {
        assert!(accepts(&mut game, action));
        game.view(None).layout.changed
    });
    assert_eq!(changed, [2, 3, 0, 3, 2, 0]);
}

#[test]
fn hints_lead_to_a_solution_from_any_position_and_are_counted() {
    for seed in 0..20 {
        let mut game = deal("random", seed);
        accepts(&mut game, swap("a1", "f6"));
        let mut searches = 0;
        while game.outcome().is_none() {
            assert!(accepts(&mut game, Hint) && !accepts(&mut game, Hint));
            if game.view(None).thinking {
                game.receive(&finding(&game, "hint", 0)).unwrap();
                searches += 1;
            }
            let hint = game.view(None).hint.unwrap();
            assert!(accepts(&mut game, hint) && game.view(None).hint.is_none());
            assert!(game.hints_used <= 72);
        }
        assert!(searches == 1 && game.view(None).hints_used > 0);
    }
}

#[test]
fn a_late_hint_or_a_false_solution_is_not_taken() {
    let mut game = deal("classic", 0);
    accepts(&mut game, Hint);
    let late = finding(&game, "hint", 0);
    accepts(&mut game, swap("a1", "b1"));
    accepts(&mut game, Hint);
    assert_eq!(game.receive(&late), None);
    let unsolved =
        json!({ "type": "par", "solution": Board::classic().to_string(), "proven": true });
    assert_eq!(game.receive(&unsolved), None);
}

#[test]
fn the_solution_is_withheld_until_the_end() {
    let mut game = deal("random", 2);
    game.receive(&finding(&game, "par", 0)).unwrap();
    assert!(game.view(None).par.is_some() && game.view(None).solution.is_none());
    game.stop(Outcome { winner: None, reason: Ending::Resigned });
    assert_eq!(game.view(None).solution.unwrap().loops, [144]);
}

#[test]
fn a_written_board_is_read_with_any_spacing_and_refused_by_name() {
    let setup =
        |board: &str| Setup::named("boucles", json!({ "board": board }).as_object().unwrap());
    let board = deal("random", 3).view(None).start;
    for typed in
        [board.replace(' ', ",\r\n\t"), format!("\u{feff} {board}. "), board.replace('.', " . ")]
    {
        assert_eq!(setup(&typed).unwrap().options["board"], board);
    }
    assert_eq!(setup(" Classic ").unwrap().options["board"], "classic");
    let classic = Board::classic().to_string();
    for (typed, code, subject) in [
        (classic.replace(" 7.0", "").replace(" 30.0", ""), ErrorCode::MissingPiece, "7 30"),
        (classic.replace(" 7.0", " 8.1"), ErrorCode::RepeatedPiece, "8"),
        (classic.replace(" 7.0", " 36.0"), ErrorCode::UnknownPiece, "36.0"),
        (classic.replace(" 7.0", " 7.4"), ErrorCode::UnknownPiece, "7.4"),
    ] {
        let refusal = setup(&typed).unwrap_err();
        assert_eq!((refusal.code, refusal.subject.unwrap().as_str()), (code, subject));
    }
    let solved = crate::boucles::solver::solve(&Board::classic(), &mut || false).board;
    assert_eq!(setup(&solved.to_string()).unwrap_err().code, ErrorCode::AlreadySolved);
}
