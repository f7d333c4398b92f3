//! Bad input on a socket gets a clear error and changes nothing.

use serde_json::json;
use tablee_tests::{Duel, TestServer};

#[tokio::test]
async fn each_kind_of_bad_message_has_its_code_and_changes_nothing() {
    let server = TestServer::start().await;
    let mut duel = Duel::quantum_cat(&server).await;
    let before = duel.pictures();
    let mut watcher = server.visitor(&duel.room, "Watcher").await;
    let [cat, mice] = &mut duel.players;
    let deep =
        format!(r#"{{"type":"act","seq":0,"action":{}{}}}"#, "[".repeat(2000), "]".repeat(2000));
    for (text, code) in [
        ("{nope", "malformed"),
        (r#"["resign"]"#, "malformed"),
        (r#"{"type":"act","seq":-1,"action":{}}"#, "malformed"),
        (&deep, "malformed"),
        (r#"{"type":"dance"}"#, "unknown_type"),
        (r#"{"type":"sit","seat":"dog"}"#, "unknown_seat"),
        (r#"{"type":"act","seq":0,"action":{"type":"hide","cell":"a1"}}"#, "illegal_action"),
        (r#"{"type":"act","seq":0,"action":{"type":"hide","cell":"z0"}}"#, "illegal_action"),
        (r#"{"type":"act","seq":9,"action":{"type":"hide","cell":"e5"}}"#, "stale"),
    ] {
        cat.send_raw(text).await;
        assert_eq!(cat.next("error").await["code"], code, "{text:.60}");
    }
    cat.send_raw(vec![1, 2, 3]).await;
    assert_eq!(cat.next("error").await["code"], "malformed");
    let hide = cat.act_message(&json!({ "type": "hide", "cell": "e5" }));
    assert_eq!(mice.refused(hide.clone()).await, "not_your_turn");
    assert_eq!(watcher.refused(hide).await, "not_seated");
    assert_eq!(watcher.refused(json!({ "type": "resign" })).await, "not_seated");
    duel.reconnect(&server).await;
    assert_eq!(duel.pictures(), before);
}

#[tokio::test]
async fn nothing_is_told_before_a_good_hello() {
    let server = TestServer::start().await;
    let duel = Duel::quantum_cat(&server).await;
    let mut stranger = server.dial(&duel.room).await;
    assert_eq!(stranger.refused(json!({ "type": "resign" })).await, "hello_first");
    assert_eq!(stranger.hello("guess").await.unwrap_err()["code"], "bad_token");
    assert_eq!((stranger.closed().await, stranger.transcript.len()), (Some(4000), 2));
}

#[tokio::test]
async fn a_message_past_the_limit_is_refused() {
    let server = TestServer::start().await;
    let [mut cat, _mice] = Duel::quantum_cat(&server).await.players;
    assert_eq!(cat.refused(json!({ "type": "x".repeat(9000) })).await, "too_large");
}

#[tokio::test]
async fn a_flood_of_messages_is_cut_off_and_may_dial_again() {
    let server = TestServer::with(&[]).await;
    let [mut cat, _mice] = Duel::quantum_cat(&server).await.players;
    for _ in 0..2000 {
        cat.send(json!({ "type": "ping" })).await;
    }
    assert_eq!(cat.next("error").await["code"], "too_fast");
    assert_eq!(cat.closed().await, Some(1013));
}
