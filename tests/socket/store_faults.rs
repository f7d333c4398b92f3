//! A store that fails changes nothing, reveals nothing, and is recovered from.

use serde_json::json;
use tablee::store::{Database, Statement};
use tablee_tests::{Duel, Fault, TestServer};

#[tokio::test]
async fn a_failed_write_changes_nothing_and_reveals_nothing() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    duel.set_up().await;
    let [cat, mice] = &mut duel.players;
    let (token, heard) = (json!({ "type": "token", "paws": 2 }), mice.transcript.len());

    server.database.set(Fault::WritesFail);
    assert_eq!(cat.refused(cat.act_message(&token)).await, "store_failed");
    // Resigning shows the cat, so a resignation that was not saved would be a free peek.
    assert_eq!(mice.refused(json!({ "type": "resign" })).await, "store_failed");
    assert_eq!(mice.transcript.len(), heard + 1);

    server.database.set(Fault::None);
    cat.act(&token).await;
    mice.catch_up().await;
    assert!(!mice.is_over() && mice.state["view"]["cat"].is_null());
}

#[tokio::test]
async fn a_write_that_lands_unconfirmed_is_found_and_receipted_once() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    server.database.set(Fault::WritesLandUnconfirmed);
    duel.set_up().await;
    let before = duel.pictures();
    server.database.set(Fault::None);
    let server = server.restart(0).await;
    duel.reconnect(&server).await;
    assert_eq!((duel.pictures(), duel.players[0].seq()), (before, 6));
}

#[tokio::test]
async fn when_the_store_cannot_even_be_read_sockets_are_told_to_dial_again() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    let before = duel.pictures();
    server.database.set(Fault::Everything);
    assert_eq!(server.get("/healthz", "").await.0, 503);
    assert_eq!(duel.players[1].refused(json!({ "type": "resign" })).await, "unavailable");
    assert_eq!(duel.players[0].closed().await, Some(1013));

    server.database.set(Fault::LogsAreUnreadable);
    let refusal = server.dial(&duel.room).await.hello(&duel.players[0].token).await;
    assert_eq!(refusal.unwrap_err()["code"], "unavailable");

    server.database.set(Fault::None);
    assert_eq!(server.get("/healthz", "").await.0, 200);
    duel.reconnect(&server).await;
    assert_eq!(duel.pictures(), before);
}

#[tokio::test]
async fn a_damaged_log_is_an_error_and_never_a_shorter_game() {
    for damage in
        ["DELETE FROM log WHERE position = 8", "UPDATE log SET entry = '{' WHERE position = 8"]
    {
        let server = TestServer::start().await;
        let mut duel = Duel::quantum_cat(&server).await;
        duel.set_up().await;
        let damage = Statement { sql: damage, values: Vec::new(), must_change: true };
        server.database.write(vec![damage]).await.unwrap();
        let server = server.restart(0).await;
        let refusal = server.dial(&duel.room).await.hello(&duel.players[0].token).await;
        assert_eq!(refusal.unwrap_err()["code"], "unavailable");
    }
}
