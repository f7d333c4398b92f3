//! A private server shows nothing to anyone who has neither its key nor an invite.

use reqwest::Method;
use serde_json::{Value, json};
use tablee_tests::{Api, TestServer};

/// The statuses of: the open tables, a leaderboard, a daily, and another game.
async fn allowed(server: &Api, token: &str) -> [u16; 4] {
    let create = async |options: Value| {
        server.post("/api/rooms", token, json!({ "game": "shunt", "options": options })).await.0
    };
    [
        server.get("/api/rooms", token).await.0,
        server.get("/api/leaderboard/shunt", token).await.0,
        create(json!({ "daily": true })).await,
        create(json!({ "daily": false })).await,
    ]
}

const STRANGER: [u16; 4] = [403; 4];
const GUEST: [u16; 4] = [200, 200, 201, 403];

#[tokio::test]
async fn a_stranger_gets_nothing_and_a_guest_gets_the_dailies() {
    let server = TestServer::with(&["--private", "--room-key", "sésame"]).await;
    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    let table = json!({ "game": "quantum_cat", "listed": true, "key": "sésame" });
    let room = server.create("/api/rooms", &host, table, "room").await;
    for path in ["/api/rooms", "/api/leaderboard/shunt"] {
        assert_eq!(
            Api::answer(server.request(Method::GET, path)).await.1["code"],
            "private_server"
        );
    }
    assert_eq!((allowed(&server, &guest).await, allowed(&server, &host).await), (STRANGER, GUEST));

    let lurker = server.visitor(&room, "Lurker").await;
    let mut hosting = server.enter(&room, &host).await;
    server.enter(&room, &guest).await;
    assert_eq!(allowed(&server, &guest).await, GUEST);
    hosting.send(json!({ "type": "remove", "member": lurker.room["you"]["id"] })).await;
    hosting.catch_up().await;
    assert_eq!(allowed(&server, &lurker.token).await, STRANGER);
}

#[tokio::test]
async fn the_key_lets_a_player_in_until_it_is_changed() {
    let server = TestServer::start().await;
    let token = server.player("Early").await;
    server.room(&token, "shunt", json!({})).await;
    let server = server.restart_with(0, &["--private", "--room-key", "one"]).await;
    assert_eq!(server.post("/api/me/key", &token, json!({ "key": "" })).await.1["code"], "bad_key");
    assert_eq!(allowed(&server, &token).await, STRANGER);
    assert_eq!(server.post("/api/me/key", &token, json!({ "key": " one " })).await.0, 204);
    assert_eq!(allowed(&server, &token).await, GUEST);
    let server = server.restart_with(0, &["--private", "--room-key", "two"]).await;
    assert_eq!(allowed(&server, &token).await, STRANGER);
}

#[tokio::test]
async fn a_private_server_that_a_program_starts_with_no_key_is_closed_to_all() {
    let server = TestServer::with(&["--private"]).await;
    assert_eq!(allowed(&server, &server.player("Anyone").await).await, STRANGER);
}
