//! The risk, the review and the ladder, on fewer games than the benchmark plays.

#![allow(clippy::unwrap_used)]

mod support;

use serde_json::{Value, json};
use support::{
    BotGame, calibration, error_ratio, exposures, forecasts, reliability, wins_with_advice,
};
use tablee_games::boucles::{Board, solver};
use tablee_games::review::{illustrate, review};
use tablee_games::{Detail, Dice, Seed, Setup};
use tablee_protocol::boucles::Square;
use tablee_protocol::{Level, Reason, Seat};

#[test]
fn the_risk_beats_the_danger_and_each_grade_is_true() {
    let levels = [Level::Easy, Level::Medium, Level::Hard];
    let all = Vec::from_iter((0..90).flat_map(|game| exposures(game, levels[game as usize % 3])));
    assert!(all.len() >= 2000);
    assert!(error_ratio(&all) <= 0.85, "{}", error_ratio(&all));
    for (count, said, eaten) in calibration(&all) {
        assert!(count > 30 && (said - eaten).abs() < 0.1, "{count}: {said} and {eaten}");
    }
}

#[test]
fn the_odds_cover_the_danger_and_the_cloud_and_are_off_without_it() {
    for cloud in [true, false] {
        let mut played = BotGame::start("quantum_cat", json!({ "cloud": cloud }), 1);
        let mut dice = Dice::new(Seed::public(1), "bots");
        while played.game.round() < 4 {
            played.play(&played.think(Level::Easy, &mut dice));
        }
        let view = json!(played.game.detailed_picture(None, 0, Detail::Aids))["view"].take();
        assert_eq!([view["risk"].is_object(), view["likelihood"].is_object()], [cloud; 2]);
        for (odds, cells) in
            [("risk", "danger"), ("likelihood", "cloud")].into_iter().filter(|_| cloud)
        {
            let cells = view[cells].as_array().unwrap();
            assert_eq!(view[odds].as_object().unwrap().len(), cells.len());
            let chance = |cell: &Value| view[odds][cell.as_str().unwrap()].as_f64().unwrap();
            assert!(cells.iter().all(|cell| (0.0..=1.0).contains(&chance(cell))));
        }
    }
}

#[test]
fn following_the_review_wins_more_games() {
    for (game, seat, games) in [
        ("quantum_cat", Seat::Cat, 60),
        ("quantum_cat", Seat::Mice, 60),
        ("boucles_duel", Seat::First, 25),
    ] {
        let results =
            Vec::from_iter((0..games).filter_map(|number| wins_with_advice(game, number, seat)));
        let [played, advised] =
            [0, 1].map(|which| results.iter().filter(|wins| wins[which]).count());
        assert!(advised > played, "{seat:?}: {played} as played, {advised} as advised");
    }
}

#[test]
fn the_graph_foretells_the_results_of_bots() {
    let level = |number| [Level::Easy, Level::Medium][number as usize % 2];
    let games = Vec::from_iter((0..90).map(|it| forecasts("quantum_cat", it, [level(it); 2])));
    for side in 0..2 {
        let all = Vec::from_iter(games.iter().flat_map(|game| game[side].clone()));
        for (count, said, won) in reliability(&all) {
            assert!(count > 30 && (said - won).abs() < 0.15, "{count}: {said} and {won}");
        }
    }
}

#[test]
fn the_graph_falls_by_what_each_marked_turn_cost_and_its_steepest_fall_is_marked() {
    for (game, number) in (0..20).map(|it| ("quantum_cat", it)).chain([("boucles_duel", 0)]) {
        let mut played = BotGame::start(game, json!({}), number);
        played.finish([Level::Easy; 2], &mut Dice::new(Seed::public(number), "bots"));
        let review = review(&played.file(), &mut |_| {}).unwrap();
        for (side, &seat) in played.seats().iter().enumerate() {
            let line = Vec::from_iter(review.chances.iter().map(|it| [it.chance, it.second][side]));
            let falls = Vec::from_iter(line.windows(2).map(|pair| pair[0] - pair[1]));
            let mut marked = Vec::new();
            for turn in review.turns.iter().filter(|turn| turn.seat == seat) {
                let at = review.chances.iter().position(|point| point.step == turn.step).unwrap();
                let shown = falls[(at + usize::from(turn.better.is_empty())).min(falls.len() - 1)];
                assert!((shown - turn.cost).abs() < 0.001, "game {number}: {shown}, {turn:?}");
                marked.extend([at, at + 1]);
            }
            let steepest = (0..falls.len()).max_by(|&a, &b| falls[a].total_cmp(&falls[b])).unwrap();
            assert!(falls[steepest] < 0.08 || marked.contains(&steepest), "game {number}");
        }
    }
}

/// Hard bots play, but for one turn that `blunder` may replace. Gives how often it was planted and found.
fn planted(
    game: &str,
    seat: Seat,
    blunder: impl Fn(&BotGame, &[Value]) -> Option<Vec<Value>>,
    is_its_reason: impl Fn(Reason) -> bool,
) -> [usize; 2] {
    let found = (0..12).filter_map(|number| {
        let mut played = BotGame::start(game, json!({}), number);
        let mut dice = Dice::new(Seed::public(number), "bots");
        let mut step = None;
        while let Some(mover) = played.game.turn() {
            let mut actions = played.think(Level::Hard, &mut dice);
            let begins_a_turn = played.moves.last().is_some_and(|(last, _)| *last != mover);
            if mover == seat
                && step.is_none()
                && begins_a_turn
                && let Some(bad) = blunder(&played, &actions)
            {
                step = Some(played.moves.len() as u32);
                actions = bad;
            }
            played.play(&actions);
        }
        let step = step?;
        Some(played.key_turns().iter().any(|turn| turn.step == step && is_its_reason(turn.reason)))
    });
    let found = Vec::from_iter(found);
    [found.len(), found.iter().filter(|&&found| found).count()]
}

#[test]
fn the_review_finds_planted_blunders() {
    let end_turn = json!({ "type": "end_turn" });
    let spares_a_mouse = |_: &BotGame, actions: &[Value]| {
        let (last, walk) = actions.split_last()?;
        (last["type"] == "eat").then(|| [walk, std::slice::from_ref(&end_turn)].concat())
    };
    let worst_risk_after = |played: &BotGame, actions: &[Value]| {
        let mut played = played.clone();
        played.play(actions);
        let view = json!(played.game.detailed_picture(None, 0, Detail::Aids))["view"].take();
        let risk = |mouse: &Value| view["risk"][mouse["cell"].as_str()?].as_f64();
        view["mice"].as_array().unwrap().iter().filter_map(risk).fold(0.0, f64::max)
    };
    // Staying in sight is a blunder only where there was a way out.
    let sits_in_sight = |played: &BotGame, actions: &[Value]| {
        let sit = vec![end_turn.clone()];
        let may_sit = played.game.legal().contains(&end_turn);
        (may_sit && worst_risk_after(played, &sit) - worst_risk_after(played, actions) > 0.4)
            .then_some(sit)
    };
    let first_wins_after = |played: &BotGame, actions: &[Value]| {
        let mut played = played.clone();
        played.play(actions);
        played.finish([Level::Hard; 2], &mut Dice::new(Seed::public(0), "bots"))
            == Some(Seat::First)
    };
    // Giving points away can be a sound sacrifice, so it is a blunder only where it loses the game.
    let gives_points_away = |played: &BotGame, actions: &[Value]| {
        let view = json!(played.game.picture(Some(Seat::First), 0))["view"].take();
        let lead = |ghost: &&Value| -> i64 {
            let signed = |run: &Value| {
                run["points"].as_i64().unwrap() * if run["seat"] == "first" { 1 } else { -1 }
            };
            ghost["runs"].as_array().unwrap().iter().map(signed).sum()
        };
        let open = view["ghosts"].as_array()?.iter().filter(|ghost| ghost["closes"] == false);
        let (worst, best) = (open.clone().min_by_key(lead)?, open.max_by_key(lead)?);
        let gift =
            vec![json!({ "type": "place", "piece": worst["piece"], "turns": worst["turns"] })];
        let is_a_blunder = lead(&best) - lead(&worst) >= 8
            && !first_wins_after(played, &gift)
            && first_wins_after(played, actions);
        is_a_blunder.then_some(gift)
    };
    let is_a_mistake = |reason| {
        !matches!(reason, Reason::BadLuck { .. } | Reason::Cornered { .. } | Reason::StrongReply)
    };
    let results = [
        planted("quantum_cat", Seat::Cat, spares_a_mouse, |reason| reason == Reason::MissedMeal),
        planted("quantum_cat", Seat::Mice, sits_in_sight, is_a_mistake),
        planted("boucles_duel", Seat::First, gives_points_away, is_a_mistake),
    ];
    println!("planted and found: {results:?}");
    assert!(results.iter().all(|&[times, found]| times >= 6 && found * 4 >= times * 3));
}

#[test]
fn every_better_turn_is_a_whole_legal_turn_and_a_sound_turn_has_none() {
    let mut bad_luck = 0;
    for number in 0..30 {
        let options = json!({ "schroedinger": number % 2 == 0, "tunnelling": number % 3 == 0 });
        let mut played = BotGame::start("quantum_cat", options, number);
        let mut dice = Dice::new(Seed::public(number), "bots");
        // Random play first, for its undos.
        while played.game.round() < 4 && played.game.turn().is_some() {
            played.play(&[dice.pick(&played.game.legal()).unwrap().clone()]);
        }
        played.finish([Level::Medium; 2], &mut dice);
        let mut review = review(&played.file(), &mut |_| {}).unwrap();
        illustrate(&played.file(), &mut review).unwrap();
        assert!(review.chances.iter().all(|point| (0.0..=1.0).contains(&point.chance)));
        for turn in review.turns {
            assert_eq!(played.at(turn.step).game.round(), turn.round);
            match turn.better_steps.last() {
                Some(last) => assert_ne!(last.turn, Some(turn.seat)),
                None => match turn.reason {
                    Reason::BadLuck { risk } if risk <= 0.35 => bad_luck += 1,
                    Reason::Cornered { risk } if risk > 0.35 => {}
                    reason => assert_eq!(reason, Reason::StrongReply),
                },
            }
        }
    }
    assert!(bad_luck > 0);
}

fn ladder_board(par: u8, number: u64) -> Board {
    let game = BotGame::start("boucles", json!({ "board": "random", "par": par }), number).game;
    let view = json!(game.picture(None, 0))["view"].take();
    assert_eq!(view["par"], json!({ "changed": par, "proven": true }));
    assert!(game.jobs().is_empty());
    view["start"].as_str().unwrap().parse().unwrap()
}

/// Tries every way to lay at most `cells` pieces back in their own cells.
fn is_solvable_within(board: Board, cells: usize) -> bool {
    fn lay(board: Board, lifted: &[Square]) -> bool {
        let Some((&cell, rest)) = lifted.split_first() else { return board.is_solved() };
        lifted.iter().any(|&from| {
            let mut next = board;
            next.swap(cell, from);
            (0..4).any(|_| {
                next[cell] = next[cell].turned(1);
                lay(next, rest)
            })
        })
    }
    fn lift(board: Board, lifted: &[Square], more: usize) -> bool {
        let mut later = Square::all().filter(|cell| lifted.last().is_none_or(|last| cell > last));
        match more {
            0 => lay(board, lifted),
            _ => later.any(|cell| lift(board, &[lifted, &[cell]].concat(), more - 1)),
        }
    }
    lift(board, &[], cells)
}

#[test]
fn the_ladders_pars_agree_with_brute_force_and_with_the_solver() {
    for (par, brute_forced) in [(1, 40), (2, 40), (3, 10), (4, 1)] {
        for number in 0..40 {
            let board = ladder_board(par, number);
            let solved = solver::solve(&board, &mut || true);
            assert_eq!((solved.changed, solved.proven), (par, true), "{board}");
            if number < brute_forced {
                assert!(!is_solvable_within(board, usize::from(par) - 1), "{board}");
                assert!(par > 2 || is_solvable_within(board, par.into()), "{board}");
            }
        }
    }
}

#[test]
fn a_ladder_board_never_changes() {
    assert_eq!(
        ladder_board(4, 7).to_string(),
        "20.2 23.2 0.3 22.1 8.0 19.0 3.1 2.0 14.2 34.2 15.2 4.0 11.1 13.0 21.3 33.0 35.2 32.2 \
         29.1 16.1 5.0 10.1 24.3 9.1 6.0 12.1 27.1 26.1 30.0 28.3 18.1 17.2 1.0 31.2 7.1 25.1"
    );
}

#[test]
fn par_is_for_random_boards_and_a_dailys_is_its_weekdays() {
    let asked = json!({ "daily": true, "par": 4 });
    let asked = Setup::named("boucles", asked.as_object().unwrap()).unwrap();
    assert_eq!(asked.on_date("2027-01-04".into(), Some(0)).options["par"], 1);
    for options in [
        json!({ "board": "random", "par": 0 }),
        json!({ "board": "random", "par": 5 }),
        json!({ "board": "classic", "par": 2 }),
    ] {
        let refusal = Setup::named("boucles", options.as_object().unwrap()).unwrap_err();
        assert_eq!(refusal.subject.as_deref(), Some("par"), "{options}");
    }
}
