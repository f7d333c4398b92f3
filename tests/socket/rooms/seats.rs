//! Sitting down, playing to the end, and playing again.

use serde_json::json;
use tablee_tests::{Duel, TestServer};

use crate::dice;

#[tokio::test]
async fn opening_a_room_takes_no_seat_and_the_game_starts_when_both_are_taken() {
    let server = TestServer::start().await;
    let token = server.player("Host").await;
    let room = server.room(&token, "quantum_cat", json!({ "maze": 7 })).await;
    let mut host = server.enter(&room, &token).await;
    assert_eq!(host.room["options"]["maze"], 7);
    host.send(json!({ "type": "sit", "seat": "cat" })).await;
    host.send(json!({ "type": "sit", "seat": "mice" })).await;
    assert_eq!(host.refused(json!({ "type": "resign" })).await, "not_started");

    let mut guest = server.visitor(&room, "Guest").await;
    assert_eq!(
        (&guest.room["you"]["seat"], &guest.room["phase"]),
        (&json!(null), &json!("waiting"))
    );
    assert_eq!(guest.refused(json!({ "type": "sit", "seat": "mice" })).await, "seat_taken");
    assert_eq!(guest.refused(json!({ "type": "sit", "seat": "solo" })).await, "unknown_seat");
    guest.send(json!({ "type": "sit" })).await;
    assert_eq!(guest.next("state").await["seat"], "cat");
    assert_eq!(host.next("state").await["view"]["maze"], 7);
    assert_eq!(host.refused(json!({ "type": "stand" })).await, "already_started");
}

#[tokio::test]
async fn of_two_who_race_for_a_seat_one_gets_it() {
    let server = TestServer::start().await;
    let room = server.room(&server.player("Host").await, "quantum_cat", json!({})).await;
    let mut racers = [server.visitor(&room, "A").await, server.visitor(&room, "B").await];
    for racer in &mut racers {
        racer.send(json!({ "type": "sit", "seat": "cat" })).await;
    }
    let mut seated = 0;
    for racer in &mut racers {
        racer.until(|racer| !racer.room["seats"][0]["player"].is_null()).await;
        if racer.room["you"]["seat"] == "cat" {
            seated += 1;
        } else {
            assert_eq!(racer.next("error").await["code"], "seat_taken");
        }
    }
    assert_eq!(seated, 1);
}

#[tokio::test]
async fn a_whole_game_ends_and_a_rematch_swaps_sides_with_a_new_deal() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    assert_eq!(duel.players[0].refused(json!({ "type": "rematch" })).await, "not_finished");
    duel.play(20_000, &mut dice(1)).await;
    let [host, guest] = &mut duel.players;
    assert!(host.is_over() && host.state["outcome"] == guest.state["outcome"]);
    assert_eq!(host.refused(host.act_message(&json!({ "type": "end_turn" }))).await, "game_over");

    let before = host.state.clone();
    host.send(json!({ "type": "rematch" })).await;
    assert_eq!(guest.next("room").await["seats"][0]["wants_rematch"], true);
    guest.send(json!({ "type": "rematch" })).await;
    let after = host.next("state").await;
    assert_eq!((&after["seat"], &after["game_number"]), (&json!("mice"), &json!(2)));
    assert_eq!((&after["seq"], host.events.len()), (&before["seq"], 0));
    assert_ne!(after["view"]["maze"], before["view"]["maze"]);
}

#[tokio::test]
async fn resigning_needs_no_turn() {
    let server = TestServer::start().await;
    let [mut cat, mut mice] = Duel::quantum_cat(&server).await.players;
    mice.send(json!({ "type": "resign" })).await;
    assert_eq!(
        cat.next("state").await["outcome"],
        json!({ "winner": "cat", "reason": "resigned" })
    );
    assert_eq!(cat.room["phase"], "finished");
}
