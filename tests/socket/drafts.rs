//! While a drafted action is on its way to the disk, the room answers everyone else and shows it to nobody.

use std::time::{Duration, Instant};

use serde_json::json;
use tablee_tests::{Client, Duel, Fault, TestServer, eventually};

/// The cat and the mice, with the cat's first turn to play.
async fn at_the_first_turn(server: &TestServer) -> (String, Client, Client) {
    let mut duel = Duel::quantum_cat(server).await;
    duel.set_up().await;
    duel.catch_up().await;
    let Duel { room, players: [cat, mice] } = duel;
    (room, cat, mice)
}

async fn draft(server: &TestServer, cat: &mut Client) {
    cat.send(cat.act_message(&json!({ "type": "token", "paws": 4 }))).await;
    eventually(async || server.database.is_waiting_to_write(r#""paws":4"#)).await;
}

#[tokio::test]
async fn the_mice_and_spectators_are_answered_while_a_draft_waits_for_the_disk() {
    let server = TestServer::start().await;
    let (room, mut cat, mut mice) = at_the_first_turn(&server).await;
    let watcher = server.visitor(&room, "Watcher").await;
    let seq = cat.seq();
    let gate = server.database.gate.lock().await;
    draft(&server, &mut cat).await;
    cat.send(json!({ "type": "aids", "on": true })).await;

    mice.send(json!({ "type": "aids", "on": true })).await;
    mice.next("state").await;
    assert_eq!(
        mice.refused(mice.act_message(&json!({ "type": "end_turn" }))).await,
        "not_your_turn"
    );
    server.enter(&room, &watcher.token).await;
    server.enter_with(&room, &cat.token, json!({ "spectator": true })).await;
    mice.send(json!({ "type": "offer_draw" })).await;
    eventually(async || server.database.is_waiting_to_write("draw_offered")).await;
    cat.send(json!({ "type": "ping" })).await;
    cat.next("pong").await;
    assert_eq!(cat.seq(), seq, "a draft was shown before it was saved");

    drop(gate);
    assert_eq!(cat.next("state").await["seq"], seq + 1);
    assert!(cat.next("state").await["view"]["danger"].is_array());
    assert_eq!(mice.next("room").await["seats"][1]["offers_draw"], true);
}

#[tokio::test]
async fn a_draft_and_the_line_behind_it_are_both_refused_or_both_kept() {
    for fault in [Fault::WritesFail, Fault::WritesLandUnconfirmed] {
        let server = TestServer::start().await;
        let (room, mut cat, mut mice) = at_the_first_turn(&server).await;
        let seq = cat.seq();
        let gate = server.database.gate.lock().await;
        draft(&server, &mut cat).await;
        mice.send(json!({ "type": "resign" })).await;
        eventually(async || server.database.is_waiting_to_write("resigned")).await;
        server.database.set(fault);
        drop(gate);

        let has_landed = fault == Fault::WritesLandUnconfirmed;
        if has_landed {
            cat.until(Client::is_over).await;
        } else {
            assert_eq!(cat.next("error").await["refused"], "act");
            assert_eq!(mice.next("error").await["code"], "store_failed");
        }
        server.database.set(Fault::None);
        let again = server.enter(&room, &cat.token).await;
        assert_eq!((again.seq(), again.is_over()), (seq + u64::from(has_landed), has_landed));
    }
}

/// A floor, which no slow machine can fail. The benchmark's `timing` measures what is left to see.
async fn is_delayed(exchange: impl Future) -> bool {
    let began = Instant::now();
    exchange.await;
    began.elapsed() >= Duration::from_millis(30)
}

#[tokio::test]
async fn in_the_cats_turn_all_that_the_others_can_ask_is_answered_after_a_delay() {
    let server = TestServer::start().await;
    let (room, mut cat, mut mice) = at_the_first_turn(&server).await;
    let mut watcher = server.visitor(&room, "Watcher").await;
    let mut second = server.enter_with(&room, &mice.token, json!({ "spectator": true })).await;

    let messages = [
        (json!({ "type": "aids", "on": false }), "state"),
        (json!({ "type": "act", "seq": mice.seq(), "action": { "type": "end_turn" } }), "error"),
        (json!({ "type": "chat", "phrase": "hello" }), "chat"),
    ];
    for (message, answer) in messages {
        let exchange = async {
            mice.send(message).await;
            mice.next(answer).await
        };
        assert!(is_delayed(exchange).await, "{answer}");
    }

    second.catch_up().await;
    let heard_elsewhere = async {
        watcher.send(json!({ "type": "chat", "phrase": "hello" })).await;
        second.next("chat").await
    };
    assert!(is_delayed(heard_elsewhere).await);
    let seen_to_leave = async {
        drop(watcher);
        second.next("room").await
    };
    assert!(is_delayed(seen_to_leave).await);

    cat.send(json!({ "type": "set_access", "locked": true })).await;
    cat.catch_up().await;
    for (token, answer) in [(mice.token, "room"), (server.player("Stranger").await, "error")] {
        let mut newcomer = Client::dial(server.address, &room).await.unwrap();
        let hello_and_ping = async {
            newcomer.send(json!({ "type": "hello", "token": token })).await;
            newcomer.send(json!({ "type": "ping" })).await;
            assert_eq!(newcomer.receive().await.unwrap()["type"], answer);
        };
        assert!(is_delayed(hello_and_ping).await, "{answer}");
    }
}

#[tokio::test]
async fn a_delayed_answer_shows_the_clocks_as_they_were_when_it_was_asked_for() {
    let server = TestServer::start().await;
    let clock = json!({ "type": "increment", "seconds": 300, "increment": 0 });
    let mut duel = Duel::open(&server, json!({ "game": "quantum_cat", "clock": clock })).await;
    duel.set_up().await;
    let [mut cat, mut mice] = duel.players;
    let gate = server.database.gate.lock().await;
    draft(&server, &mut cat).await;

    // The chat line holds the room up until the draft is saved.
    mice.send(json!({ "type": "chat", "phrase": "hello" })).await;
    mice.send(json!({ "type": "aids", "on": false })).await;
    mice.send(json!({ "type": "ping" })).await;
    mice.next("pong").await;
    server.environment.advance(7);
    drop(gate);
    assert_eq!(mice.next("state").await["clocks"][0]["left_ms"], 300_000);
    mice.catch_up().await;
    assert_eq!(mice.state["clocks"][0]["left_ms"], 300_000 - 7);
}
