//! No game runs against someone who has not seen it, and nobody who came can dodge the host.

use serde_json::{Value, json};
use tablee_tests::{Client, Duel, TestServer};

use super::daily::HOUR;

fn blitz() -> Value {
    json!({ "game": "quantum_cat", "clock": { "type": "increment", "seconds": 300, "increment": 5 } })
}

fn clock(client: &Client) -> (i64, bool) {
    let clock = &client.state["clocks"][0];
    (clock["left_ms"].as_i64().unwrap(), clock["running"] == true)
}

async fn claim(client: &mut Client) -> String {
    client.refused(json!({ "type": "claim_win" })).await
}

#[tokio::test]
async fn the_clock_waits_for_a_host_who_left_or_hid_the_page_to_send_the_link() {
    for leaves in [true, false] {
        let mut server = TestServer::start().await;
        let token = server.player("Host").await;
        let room = server.create("/api/rooms", &token, blitz(), "room").await;
        let mut host = server.enter(&room, &token).await;
        host.send(json!({ "type": "sit", "seat": "cat" })).await;
        host.send(json!({ "type": "visibility", "hidden": true })).await;
        host.catch_up().await;
        if leaves {
            server = server.restart(0).await;
        }
        let mut friend = server.visitor(&room, "Friend").await;
        friend.send(json!({ "type": "sit" })).await;
        friend.next("state").await;
        assert_eq!(friend.room["seats"][0]["awaited"], true);

        server.environment.advance(HOUR);
        assert_eq!(claim(&mut friend).await, "nothing_to_claim");
        if leaves {
            server = server.restart(0).await;
            friend = server.enter(&room, &friend.token).await;
            host = server.dial(&room).await;
            host.send(json!({ "type": "hello", "token": token, "hidden": true })).await;
            host.next("state").await;
        }
        friend.catch_up().await;
        assert_eq!(clock(&friend), (300_000, false));

        host.send(json!({ "type": "visibility", "hidden": false })).await;
        friend.until(|friend| clock(friend).1).await;
        server.environment.advance(10_000);
        friend.catch_up().await;
        assert_eq!(
            (clock(&friend), &friend.room["seats"][0]["awaited"]),
            ((290_000, true), &json!(false))
        );
    }
}

#[tokio::test]
async fn an_old_rematch_request_starts_no_clock_and_a_request_can_be_withdrawn() {
    let server = TestServer::start().await;
    let Duel { room, players: [mut cat, mut mice] } = Duel::open(&server, blitz()).await;
    cat.resign().await;
    for kind in ["rematch", "decline_rematch", "rematch"] {
        cat.send(json!({ "type": kind })).await;
        mice.until(|mice| mice.room["rematch"].is_null() != (kind == "rematch")).await;
    }
    let token = cat.token.clone();
    drop(cat);
    mice.until(|mice| mice.room["seats"][0]["player"]["present"] == false).await;
    server.environment.advance(HOUR);
    mice.send(json!({ "type": "rematch" })).await;
    mice.until(|mice| !mice.is_over()).await;
    assert_eq!(claim(&mut mice).await, "nothing_to_claim");
    assert_eq!(clock(&server.enter(&room, &token).await), (300_000, true));
}

#[tokio::test]
async fn a_reload_does_not_start_the_opponents_absence_again() {
    let server = TestServer::start().await;
    let Duel { room, players: [cat, mut mice] } = Duel::open(&server, blitz()).await;
    drop(cat);
    mice.next("room").await;
    server.environment.advance(50_000);
    mice.send_raw(tokio_tungstenite::tungstenite::Message::Close(None)).await;
    mice.closed().await;
    assert_eq!(server.enter(&room, &mice.token).await.room["seats"][0]["forfeits_in_ms"], 10_000);
}

#[tokio::test]
async fn the_host_can_remove_a_spectator_who_has_left() {
    let server = TestServer::start().await;
    let Duel { room, players: [mut host, mut guest] } = Duel::quantum_cat(&server).await;
    let token = server.visitor(&room, "Lurker").await.token;
    host.until(|host| host.room["absent_spectators"][0]["name"] == "Lurker").await;
    guest.catch_up().await;
    assert_eq!(guest.room["absent_spectators"], json!([]));
    host.send(json!({ "type": "remove", "member": host.room["absent_spectators"][0]["id"] })).await;
    host.until(|host| host.room["absent_spectators"] == json!([])).await;
    assert_eq!(server.dial(&room).await.hello(&token).await.unwrap_err()["code"], "removed");
}

#[tokio::test]
async fn a_deleted_opponent_is_marked_and_takes_their_rematch_request_along() {
    let server = TestServer::start().await;
    let Duel { room, players: [mut cat, mut mice] } = Duel::quantum_cat(&server).await;
    mice.resign().await;
    mice.send(json!({ "type": "rematch" })).await;
    cat.until(|cat| !cat.room["rematch"].is_null()).await;
    server.send(reqwest::Method::DELETE, "/api/me", &mice.token, json!({})).await;
    cat.until(|cat| cat.room["seats"][1]["player"]["deleted"] == true).await;
    let server = server.restart(0).await;
    let mut cat = server.enter(&room, &cat.token).await;
    assert!(cat.room["seats"][1]["player"]["deleted"] == true && cat.room["rematch"].is_null());
    assert_eq!(cat.refused(json!({ "type": "rematch" })).await, "opponent_deleted");
}

#[tokio::test]
async fn an_error_says_whether_it_answers_a_move_or_a_chat_line() {
    let server = TestServer::start().await;
    let [mut cat, _mice] = Duel::quantum_cat(&server).await.players;
    for (message, refused) in [
        (cat.act_message(&json!({ "type": "undo" })), json!("act")),
        (json!({ "type": "chat", "text": " " }), json!("chat")),
        (json!({ "type": "claim_win" }), Value::Null),
    ] {
        cat.send(message).await;
        assert_eq!(cat.next("error").await["refused"], refused);
    }
}
