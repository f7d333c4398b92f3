//! What messages do to a room, and who is told.

use tablee_protocol::Seat;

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
    let mut game = Fixture::cat_and_mice();
    let hide = json!({ "type": "act", "seq": 0, "action": { "type": "hide", "cell": "e5" } });
    assert_eq!(game.send(HOST, hide.clone()), Ok(()));
    assert_eq!(game.send(HOST, hide), Err(ErrorCode::Stale));
    assert_eq!(game.room.take_commit(&game.presence).unwrap().lines.len(), 1);
}

#[test]
fn a_drafted_action_is_broadcast_to_its_seat_alone_and_changes_no_summary() {
    let mut game = Fixture::cat_and_mice();
    (0..14).for_each(|_| game.play_any());
    game.commit();
    game.wait(120_000);
    let outside = |game: &Fixture| [GUEST, SPECTATOR].map(|id| (game.state(id), game.frame(id)));
    let before = outside(&game);

    game.act(HOST, json!({ "type": "token", "paws": 2 })).unwrap();
    let (summaries, broadcast) = game.commit();
    assert!(summaries.is_empty() && !broadcast.room && !broadcast.state_for_all);
    assert_eq!(broadcast.state_for, Some(Seat::Cat));
    assert_eq!(outside(&game), before);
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
