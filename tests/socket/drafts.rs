//! While a drafted action is on its way to the disk, the room answers everyone else and shows it to nobody.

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
