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
    cat.act(&json!({ "type": "token", "paws": 2 })).await;
    let (end, heard) = (json!({ "type": "end_turn" }), mice.transcript.len());

    server.database.set(Fault::WritesFail);
    assert_eq!(cat.refused(cat.act_message(&end)).await, "store_failed");
    // Resigning shows the cat, so a resignation that was not saved would be a free peek.
    assert_eq!(mice.refused(json!({ "type": "resign" })).await, "store_failed");
    assert_eq!(mice.transcript.len(), heard + 1);

    server.database.set(Fault::None);
    cat.act(&end).await;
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
    for damage in [
        "DELETE FROM log WHERE position = 8",
        "DELETE FROM log WHERE position = (SELECT MAX(position) FROM log)",
        "UPDATE log SET entry = '{' WHERE position = 8",
    ] {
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

#[tokio::test]
async fn a_write_that_fails_half_way_leaves_nothing_and_spoils_none_beside_it() {
    let server = TestServer::start().await;
    let statement = |sql, id: i64| Statement { sql, values: vec![id.into()], must_change: true };
    let insert = |id| statement("INSERT INTO orders VALUES ($1, 7)", id);
    let writes = (0..90).map(|id| match id % 3 {
        0 => vec![insert(id), insert(id)],
        1 => vec![insert(id), statement("DELETE FROM cards WHERE room = $1", id)],
        _ => vec![insert(id)],
    });
    let results =
        futures_util::future::join_all(writes.map(|write| server.database.write(write))).await;
    assert!(results.iter().enumerate().all(|(id, result)| result.is_ok() == (id % 3 == 2)));
    let kept = server
        .database
        .read(statement("SELECT player FROM orders WHERE removal = $1 ORDER BY player", 7));
    assert!(
        kept.await.unwrap().iter_mut().map(|row| row.integer().unwrap()).eq((2..90).step_by(3))
    );
}

#[tokio::test]
async fn a_log_is_whole_when_the_clock_goes_back_and_a_deleted_one_leaves_no_line() {
    let server = TestServer::start().await;
    let token = server.player("Solo").await;
    let mut player = server.solo(&token, "shunt", json!({})).await;
    for step in [5000, -9000, 0, 4000] {
        server.environment.advance(step);
        player.act(&player.legal()[0].clone()).await;
    }
    let server = server.restart(0).await;
    assert_eq!(server.enter(player.code(), &token).await.picture(), player.picture());
    server.send(reqwest::Method::DELETE, "/api/me", &token, json!({})).await;
    let lines = Statement { sql: "SELECT at FROM log", values: Vec::new(), must_change: false };
    assert!(server.database.read(lines).await.unwrap().is_empty());
}
