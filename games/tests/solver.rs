//! The Boucles solver, against known pars and a plain brute force.

use tablee_games::boucles::Board;
use tablee_games::boucles::solver::{Solution, solve};
use tablee_games::{Chance, Dice, Seed};
use tablee_protocol::boucles::Square;

/// Boards with their loop count and par, from a separate exhaustive search.
const KNOWN: [(&str, usize, u8); 6] = [
    (
        "15.2 4.1 30.1 20.0 26.3 2.2 19.2 11.2 1.0 12.1 22.3 17.0 7.3 29.0 31.0 35.3 8.2 16.0 \
         10.2 32.3 28.0 18.1 14.3 3.3 13.0 25.3 23.3 21.2 27.0 6.1 34.0 9.3 5.0 24.0 0.0 33.2",
        7,
        6,
    ),
    (
        "21.2 0.2 22.1 27.2 29.0 20.3 31.2 33.0 2.3 12.2 30.3 15.3 24.1 26.0 7.3 19.0 17.0 13.0 \
         16.0 5.0 6.1 14.2 8.3 11.3 28.0 35.3 32.1 10.0 3.3 23.3 9.2 25.3 34.1 1.0 18.0 4.0",
        9,
        7,
    ),
    (
        "30.0 10.1 0.3 34.3 35.0 24.2 14.0 12.0 31.0 6.0 23.2 32.2 26.1 3.3 25.2 29.2 18.1 15.2 \
         13.3 21.0 8.1 1.2 9.3 19.0 7.1 33.1 27.2 16.1 4.0 2.0 20.1 22.1 28.1 17.0 5.2 11.3",
        9,
        9,
    ),
    (
        "34.0 22.0 0.2 16.0 12.0 7.1 27.1 28.0 20.1 13.2 11.3 23.2 17.2 24.1 26.2 18.3 2.3 32.0 \
         10.1 35.3 29.1 8.1 6.0 15.1 30.1 33.1 4.2 14.1 3.1 1.3 31.3 25.1 19.3 21.3 9.0 5.0",
        8,
        8,
    ),
    (
        "13.3 35.3 29.1 0.1 34.0 24.2 5.1 17.0 27.0 25.2 21.2 12.0 33.0 10.3 18.1 30.3 1.1 3.1 \
         19.3 2.1 4.0 9.1 23.1 11.1 8.2 7.2 16.0 6.1 14.0 15.1 22.1 31.0 28.0 20.2 26.2 32.0",
        9,
        6,
    ),
    (
        "3.3 5.1 22.1 29.0 27.3 24.0 7.3 33.2 1.0 2.1 20.1 10.3 15.3 31.0 32.1 13.2 9.1 23.0 \
         16.0 0.3 11.0 19.0 28.3 25.1 14.2 21.1 26.0 18.1 35.0 34.0 17.0 8.1 30.2 12.1 4.2 6.3",
        12,
        7,
    ),
];

/// Solves until the given number of polls, and checks all that any answer must satisfy.
fn solve_for(start: &Board, polls: u32) -> Solution {
    let mut asked = 0;
    let solution = solve(start, &mut || {
        asked += 1;
        asked <= polls
    });
    assert!(asked <= polls + 1, "went on after being stopped: {start}");
    assert!(solution.board.is_solved(), "{start}");
    assert_eq!(solution.board.to_string().parse().ok(), Some(solution.board), "each piece once");
    assert_eq!(solution.changed, solution.board.changes_from(start), "{start}");
    solution
}

fn proven_par(start: &Board) -> u8 {
    let solution = solve_for(start, 100_000);
    assert!(solution.proven, "{start}");
    solution.changed
}

fn random_board(seed: u64) -> Board {
    Board::random(&mut Chance::new(Seed::public(seed)))
}

/// Swaps two cells, which may be the same one, and turns one of them.
fn disturbed(mut board: Board, dice: &mut Dice) -> Board {
    let cells: Vec<_> = Square::all().collect();
    let [a, b] = [(); 2].map(|()| cells[dice.below(36)]);
    board.swap(a, b);
    board[a] = board[a].turned(dice.below(4) as u8);
    board
}

/// Whether some `more` of the `others`, with the `chosen` cells, can be rearranged into a solution.
fn brute_force(board: Board, chosen: &[Square], others: &[Square], more: u8) -> bool {
    if more == 0 {
        return can_rearrange(board, chosen);
    }
    (0..others.len()).any(|at| {
        brute_force(board, &[chosen, &[others[at]]].concat(), &others[at + 1..], more - 1)
    })
}

fn can_rearrange(board: Board, cells: &[Square]) -> bool {
    let Some((&cell, rest)) = cells.split_first() else { return board.is_solved() };
    cells.iter().any(|&source| {
        (0..4).any(|turns| {
            let mut next = board;
            next.swap(cell, source);
            next[cell] = next[cell].turned(turns);
            can_rearrange(next, rest)
        })
    })
}

#[test]
fn the_classic_board_has_a_par_of_six() {
    assert_eq!(proven_par(&Board::classic()), 6);
}

#[test]
fn known_boards_have_their_loop_count_and_par() {
    for (written, loops, par) in KNOWN {
        let board: Board = written.parse().unwrap();
        assert_eq!((board.loops().len(), proven_par(&board)), (loops, par), "{written}");
    }
}

#[test]
fn a_plain_brute_force_finds_nothing_under_par() {
    let cells: Vec<_> = Square::all().collect();
    let mut dice = Dice::new(Seed::public(0), "disturb");
    // How many boards to check at each par, from 0. Each step up costs about 100 times more.
    let mut wanted = [0, 50, 200, 60];
    for seed in 0..5000 {
        let solved = solve_for(&random_board(seed), 0).board;
        let board = (0..=seed % 3).fold(solved, |board, _| disturbed(board, &mut dice));
        let par = proven_par(&board);
        if let Some(left @ 1..) = wanted.get_mut(usize::from(par)) {
            *left -= 1;
            // The solver's own answer, already checked, shows that par is enough.
            assert!(!brute_force(board, &[], &cells, par - 1), "{board}");
        }
        if wanted == [0; 4] {
            return;
        }
    }
    panic!("too few boards of some par: {wanted:?}");
}

#[test]
fn par_is_never_more_than_the_way_back_to_a_known_solution() {
    let mut dice = Dice::new(Seed::public(1), "disturb");
    for seed in 0..500 {
        let solved = solve_for(&random_board(seed), 0).board;
        let board = (0..=seed % 6).fold(solved, |board, _| disturbed(board, &mut dice));
        assert!(proven_par(&board) <= solved.changes_from(&board), "{board}");
    }
}

#[test]
fn a_search_stopped_at_once_still_gives_a_solution() {
    for seed in 0..300 {
        let solution = solve_for(&random_board(seed), 0);
        assert!(!solution.proven || solution.changed == 1);
    }
}

#[test]
fn a_longer_search_is_never_worse_and_only_par_is_called_proven() {
    let mut cut_short_above_par = 0;
    for board in (0..100).map(random_board) {
        let par = proven_par(&board);
        let answers = [0, 1, 2, 4, 16, 64].map(|polls| solve_for(&board, polls));
        assert!(answers.is_sorted_by(|early, late| early.changed >= late.changed), "{board}");
        for answer in answers {
            assert!(answer.changed == par || answer.changed > par && !answer.proven, "{board}");
            cut_short_above_par += usize::from(answer.changed > par);
        }
    }
    assert!(cut_short_above_par > 0);
}

#[test]
fn the_same_polls_give_the_same_solution() {
    for board in (0..20).map(random_board) {
        assert_eq!(solve_for(&board, 5).board, solve_for(&board, 5).board);
    }
}

#[test]
fn a_solved_board_is_its_own_proven_solution() {
    let solved = solve_for(&Board::classic(), 0).board;
    let solution = solve_for(&solved, 0);
    assert_eq!((solution.board, solution.changed, solution.proven), (solved, 0, true));
}

#[test]
fn a_board_with_very_many_loops_is_solved() {
    for seed in 0..10 {
        let mut dice = Dice::new(Seed::public(seed), "tangle");
        let tangled = (0..20_000).fold(random_board(seed), |board, _| {
            std::cmp::max_by_key(board, disturbed(board, &mut dice), |board| board.loops().len())
        });
        assert!(tangled.loops().len() >= 25, "{tangled}");
        assert!(solve_for(&tangled, 200).changed <= solve_for(&tangled, 0).changed);
    }
}
