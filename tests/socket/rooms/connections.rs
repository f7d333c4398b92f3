//! Tabs, cuts, resends and spectators who come and go.

use serde_json::json;
use tablee_tests::{Duel, TestServer, eventually};

use crate::dice;

#[tokio::test]
async fn two_tabs_both_update_and_closing_one_leaves_the_player_present() {
    let server = TestServer::start().await;
    let Duel { room, players: [mut cat, mut mice] } = Duel::quantum_cat(&server).await;
    let mut other_tab = server.enter(&room, &cat.token).await;
    cat.act(&json!({ "type": "hide", "cell": "d4" })).await;
    assert_eq!(other_tab.next("state").await["view"]["cat"], "d4");

    drop(cat);
    let watcher = server.visitor(&room, "Watcher").await;
    assert_eq!(watcher.room["seats"][0]["player"]["present"], true);
    mice.act(&json!({ "type": "place_mouse", "cell": "a1" })).await;
    other_tab.next("state").await;
    drop(other_tab);
    mice.until(|mice| mice.room["seats"][0]["player"]["present"] == false).await;
}

#[tokio::test]
async fn a_resend_acts_once_across_reconnects_and_restarts() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    duel.set_up().await;
    duel.players[0].act(&json!({ "type": "token", "paws": 4 })).await;
    let rotation = json!({ "type": "rotate", "tile": "nw", "way": "clockwise" });
    let message = duel.players[0].act_message(&rotation);
    duel.players[0].act(&rotation).await;
    assert_eq!(duel.players[0].refused(message.clone()).await, "stale");
    let server = server.restart(0).await;
    duel.reconnect(&server).await;
    assert_eq!(duel.players[0].refused(message).await, "stale");
    assert_eq!(duel.players[0].next("state").await["view"]["points"], 3);
}

#[tokio::test]
async fn a_cut_before_the_commit_or_before_the_receipt_leaves_both_screens_the_same() {
    let server = TestServer::start().await;
    for cut_before_commit in [true, false] {
        let Duel { room, players: [mut cat, mut mice] } = Duel::quantum_cat(&server).await;
        cat.act(&json!({ "type": "hide", "cell": "e5" })).await;
        let (message, token) =
            (mice.act_message(&json!({ "type": "place_mouse", "cell": "a1" })), mice.token.clone());
        let gate = if cut_before_commit { Some(server.database.gate.lock().await) } else { None };
        mice.send(message.clone()).await;
        if !cut_before_commit {
            cat.next("state").await;
        }
        drop(mice);
        drop(gate);
        let mut mice = server.enter(&room, &token).await;
        mice.send(message).await;
        while mice.receive().await.unwrap()["type"] != "state" {}
        cat.catch_up().await;
        assert_eq!((mice.seq(), &mice.state["view"]["mice"]), (1, &cat.state["view"]["mice"]));
    }
}

#[tokio::test]
async fn spectators_who_join_during_moves_lose_and_repeat_no_frame() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    let mut first = server.visitor(&duel.room, "First").await;
    let (room, mut dice) = (duel.room.clone(), dice(3));
    let arrivals = async {
        let mut late = Vec::new();
        for _ in 0..8 {
            late.push(server.visitor(&room, "Late").await);
        }
        late
    };
    let (late, ()) = tokio::join!(arrivals, duel.play(60, &mut dice));
    let states = |transcript: &[String]| -> Vec<String> {
        transcript.iter().filter(|frame| frame.starts_with(r#"{"type":"state""#)).cloned().collect()
    };
    first.catch_up().await;
    for mut watcher in late {
        watcher.catch_up().await;
        assert_eq!(watcher.picture(), first.picture());
        assert!(states(&first.transcript).ends_with(&states(&watcher.transcript)[1..]));
    }
}

#[tokio::test]
async fn a_room_leaves_memory_with_its_last_socket_and_comes_back_whole() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    duel.play(40, &mut dice(2)).await;
    let (before, tokens) = (duel.pictures(), duel.players.each_ref().map(|p| p.token.clone()));
    drop(duel.players);
    eventually(async || server.server.rooms_in_memory() == 0).await;
    for (token, picture) in tokens.iter().zip(before) {
        assert_eq!(server.enter(&duel.room, token).await.picture(), picture);
    }
}

#[tokio::test]
async fn a_ping_is_answered() {
    let server = TestServer::start().await;
    let [mut cat, _mice] = Duel::quantum_cat(&server).await.players;
    cat.send(json!({ "type": "ping" })).await;
    assert_eq!(cat.next("pong").await, json!({ "type": "pong" }));
}
