//! What messages do to a room, and who is told.

use super::*;

#[test]
fn a_message_from_the_wrong_sender_is_refused_and_records_nothing() {
    let mut game = Fixture::cat_and_mice();
    for kind in ["stand", "resign", "claim_win", "offer_draw", "decline_draw", "rematch"] {
        assert_eq!(game.send(SPECTATOR, json!({ "type": kind })), Err(ErrorCode::NotSeated));
    }
    for kind in ["add_bot", "free_seat", "configure", "set_access", "remove"] {
        let message = json!({ "type": kind, "level": "easy", "seat": "cat", "member": 2 });
        assert_eq!(game.send(GUEST, message), Err(ErrorCode::HostOnly));
    }
    assert_eq!(game.act(GUEST, json!({ "type": "end_turn" })), Err(ErrorCode::NotYourTurn));
    assert!(!game.room.has_unsaved());
}

#[test]
fn an_action_sent_twice_is_played_once() {
    let mut game = Fixture::solitaire();
    game.commit();
    let turn = json!({ "type": "act", "seq": 0, "action": { "type": "rotate", "cell": "a6", "turns": 1 } });
    assert_eq!(game.send(HOST, turn.clone()), Ok(()));
    assert_eq!(game.send(HOST, turn), Err(ErrorCode::Stale));
    assert_eq!(game.room.take_commit(&game.presence).unwrap().lines.len(), 1);
}

#[test]
fn the_cats_actions_come_only_as_a_finished_draft_and_only_the_first_of_two_counts() {
    let mut game = Fixture::cat_and_mice();
    (0..14).for_each(|_| game.play_any());
    game.commit();
    let token = json!({ "type": "token", "paws": 2 });
    let alone = json!({ "type": "act", "seq": 6, "action": token });
    assert_eq!(game.send(HOST, alone), Err(ErrorCode::Stale));

    let [first, second] = [game.draft(), game.draft()].map(|mut draft| {
        assert!(draft.act(6, &token).unwrap().is_none());
        draft.act(7, &json!({ "type": "end_turn" })).unwrap().unwrap()
    });
    assert!(!game.room.has_unsaved() && game.state(HOST)["view"]["token"].is_null());
    game.room.play_draft(HOST, first, game.now).unwrap();
    game.act(GUEST, json!({ "type": "end_turn" })).unwrap();
    assert_eq!(game.room.play_draft(HOST, second, game.now).unwrap_err().code, ErrorCode::Stale);
    assert_eq!(game.room.take_commit(&game.presence).unwrap().lines.len(), 3);
}

#[test]
fn a_clock_runs_out_on_uptime_whatever_the_wall_clock_says() {
    let mut game = Fixture::cat_and_mice();
    game.now.wall += 365 * time::DAY;
    game.wait(299_999);
    game.room.check_clock(game.now).unwrap();
    assert_eq!(game.state(HOST)["clocks"][0]["left_ms"], 1);
    game.wait(1);
    game.room.check_clock(game.now).unwrap();
    assert_eq!(game.state(HOST)["outcome"], json!({ "winner": "mice", "reason": "out_of_time" }));
}

#[test]
fn a_rematch_needs_both_to_ask_for_the_same_and_swaps_the_sides() {
    let mut game = Fixture::cat_and_mice();
    game.send(GUEST, json!({ "type": "resign" })).unwrap();
    game.send(HOST, json!({ "type": "rematch" })).unwrap();
    game.send(GUEST, json!({ "type": "rematch", "game": "boucles_duel" })).unwrap();
    assert_eq!(game.frame(HOST)["seats"][0]["wants_rematch"], false);
    game.send(HOST, json!({ "type": "rematch" })).unwrap();
    let state = game.state(HOST);
    assert_eq!((&state["game"], &state["seat"]), (&json!("boucles_duel"), &json!("second")));
    assert_eq!(game.frame(HOST)["seats"][1]["wins"], 1);
}

#[test]
fn a_finding_reaches_only_the_game_that_asked() {
    let mut solo = Fixture::solitaire();
    let par_of_game_1 = solo.room.jobs().remove(0).run(&mut || false);
    solo.send(HOST, json!({ "type": "resign" })).unwrap();
    solo.send(HOST, json!({ "type": "rematch" })).unwrap();
    assert!(solo.room.receive_finding(1, par_of_game_1, solo.now).is_err());
    assert!(solo.state(HOST)["view"]["par"].is_null());

    let par_of_game_2 = solo.room.jobs().remove(0).run(&mut || false);
    solo.room.receive_finding(2, par_of_game_2, solo.now).unwrap();
    assert!(solo.state(HOST)["view"]["par"].is_object());
}
