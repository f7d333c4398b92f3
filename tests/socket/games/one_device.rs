//! Two people who share one device, and so one player.

use reqwest::Method;
use serde_json::{Value, json};
use tablee_tests::{Api, Client, TestServer};

async fn shared(api: &Api, token: &str, game: &str, options: Value) -> String {
    api.create(
        "/api/rooms",
        token,
        json!({ "game": game, "options": options, "one_device": true }),
        "room",
    )
    .await
}

#[tokio::test]
async fn only_a_socket_that_asks_for_the_cat_is_shown_it() {
    let server = TestServer::start().await;
    let token = server.player("Zoé").await;
    let room = shared(&server, &token, "quantum_cat", json!({ "setup": "instant" })).await;
    let mut cat = server.enter_with(&room, &token, json!({ "seat": "cat" })).await;
    cat.act(&json!({ "type": "hide", "cell": "d4" })).await;
    assert_eq!(cat.state["view"]["cat"], "d4");

    let server = server.restart(0).await;
    let mut plain = server.enter(&room, &token).await;
    assert_eq!(
        json!([plain.state["seat"], plain.state["turn"], plain.state["view"]["cat"]]),
        json!(["mice", "cat", null])
    );
    let mut stranger = server.dial(&room).await;
    let refusal = stranger.hello_with(&server.player("Max").await, json!({ "seat": "cat" })).await;
    assert_eq!(refusal.unwrap_err()["code"], "room_locked");

    plain.resign().await;
    plain.send(json!({ "type": "rematch" })).await;
    plain.until(|player| !player.is_over()).await;
    assert_eq!(server.enter(&room, &token).await.state["seat"], "mice");
    assert_eq!(server.get("/api/me/opponents", &token).await.1["opponents"], json!([]));
    assert_eq!(server.get("/api/me/rooms", &token).await.1["rooms"][0]["one_device"], true);
}

#[tokio::test]
async fn a_duel_is_played_to_its_end_and_a_revoked_link_loses_both_seats() {
    let server = TestServer::start().await;
    let token = server.player("Zoé").await;
    let link = server.create("/api/me/links", &token, Value::Null, "token").await;
    let room = shared(&server, &token, "boucles_duel", json!({})).await;
    let mut second = server.enter_with(&room, &link, json!({ "seat": "second" })).await;
    while !second.is_over() {
        let mut mover = server.enter(&room, &token).await;
        mover.act(&mover.legal()[0].clone()).await;
        second.until(|second: &Client| second.events.len() == mover.events.len()).await;
    }
    server.send(Method::DELETE, "/api/me/links", &token, Value::Null).await;
    assert_eq!(second.closed().await, Some(1013));
}

#[tokio::test]
async fn in_any_other_room_naming_a_seat_gives_nothing() {
    let server = TestServer::start().await;
    let duel = tablee_tests::Duel::quantum_cat(&server).await;
    let mice =
        server.enter_with(&duel.room, &duel.players[1].token, json!({ "seat": "cat" })).await;
    assert_eq!(mice.state["seat"], "mice");
    let solo = json!({ "game": "shunt", "one_device": true });
    assert_eq!(server.post("/api/rooms", &mice.token, solo).await.1["subject"], "game");
}
