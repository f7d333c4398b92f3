//! Chat: kept with the room, tidied, and limited.

use serde_json::json;
use tablee_tests::{Duel, TestServer};

#[tokio::test]
async fn chat_reaches_everyone_stays_text_and_is_kept_with_the_room() {
    let server = TestServer::start().await;
    let Duel { room, players: [mut cat, mut mice] } = Duel::quantum_cat(&server).await;
    cat.send(json!({ "type": "chat", "phrase": "good_luck" })).await;
    cat.send(json!({ "type": "chat", "text": " <b>'); DROP TABLE chat;\n\u{202e}é " })).await;
    let lines =
        [mice.next("chat").await["lines"][0].take(), mice.next("chat").await["lines"][0].take()];
    assert_eq!(
        lines[0],
        json!({ "number": 1, "member": 0, "name": "Host", "phrase": "good_luck" })
    );
    assert_eq!(lines[1]["text"], "<b>'); DROP TABLE chat; é");
    for text in ["\u{200b}".into(), "x".repeat(301)] {
        assert_eq!(cat.refused(json!({ "type": "chat", "text": text })).await, "bad_chat");
    }
    let server = server.restart(0).await;
    assert_eq!(server.visitor(&room, "Late").await.next("chat").await["lines"], json!(lines));
}

#[tokio::test]
async fn a_burst_of_chat_is_slowed_down_for_its_speaker_alone() {
    let server = TestServer::with(&[]).await;
    let [mut cat, mut mice] = Duel::quantum_cat(&server).await.players;
    let hello = json!({ "type": "chat", "phrase": "hello" });
    for _ in 0..6 {
        cat.send(hello.clone()).await;
    }
    assert_eq!(cat.refused(hello.clone()).await, "too_fast");
    mice.send(hello.clone()).await;
    assert_eq!(cat.next("chat").await["lines"][0]["number"], 7);
    server.environment.advance(2000);
    cat.send(hello).await;
    assert_eq!(cat.next("chat").await["lines"][0]["number"], 8);
}
