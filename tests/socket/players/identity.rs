//! A player's own games, their other devices, and deleting their data.

use reqwest::Method;
use serde_json::{Value, json};
use tablee_tests::{Client, Duel, TestServer};

#[tokio::test]
async fn my_games_come_with_those_waiting_for_me_first_and_finished_ones_last() {
    let server = TestServer::start().await;
    let Duel { room: waiting, players: [cat, mice] } = Duel::quantum_cat(&server).await;
    server.environment.advance(1000);
    let unfilled = server.room(&cat.token, "boucles_duel", json!({})).await;
    server.environment.advance(1000);
    let mut finished = server.solo(&cat.token, "shunt", json!({})).await;
    finished.resign().await;
    server.enter(&unfilled, &mice.token).await;

    let rooms = server.get("/api/me/rooms", &cat.token).await.1["rooms"].take();
    let summary =
        rooms.as_array().unwrap().iter().map(|card| json!([card["room"], card["your_turn"]]));
    assert_eq!(
        summary.collect::<Value>(),
        json!([[waiting, true], [unfilled, false], [finished.code(), false]])
    );
    assert_eq!(
        (&rooms[0]["seats"][1]["name"], &rooms[0]["idle_ms"]),
        (&json!("Guest"), &json!(2000))
    );
    let theirs = server.get("/api/me/rooms", &mice.token).await.1["rooms"].take();
    assert!(theirs[0]["your_turn"] == false && theirs[1].is_null());
}

#[tokio::test]
async fn a_link_carries_my_seat_to_another_device_until_it_is_revoked() {
    let server = TestServer::start().await;
    let Duel { room, players: [cat, _mice] } = Duel::quantum_cat(&server).await;
    let link = server.post("/api/me/links", &cat.token, json!({})).await.1["token"].take();
    let link = link.as_str().unwrap();
    assert_eq!(server.send(Method::DELETE, "/api/me/links", link, json!({})).await.1["links"], 1);
    let mut phone = server.enter(&room, link).await;
    assert_eq!(phone.state["seat"], "cat");

    assert_eq!(
        server.send(Method::DELETE, "/api/me/links", &cat.token, json!({})).await.1["links"],
        0
    );
    assert_eq!(phone.closed().await, Some(1013));
    assert_eq!(server.dial(&room).await.hello(link).await.unwrap_err()["code"], "bad_token");
    assert_eq!(server.enter(&room, &cat.token).await.state["seat"], "cat");
}

#[tokio::test]
async fn deleting_my_data_leaves_no_name_chat_or_result_and_my_opponent_their_game() {
    let server = TestServer::start().await;
    let Duel { room, players: [mut cat, mut mice] } = Duel::quantum_cat(&server).await;
    let daily = server.solo(&cat.token, "shunt", json!({ "daily": true })).await;
    cat.send(json!({ "type": "chat", "text": "my address" })).await;
    mice.next("chat").await;

    assert_eq!(server.send(Method::DELETE, "/api/me", &cat.token, json!({})).await.0, 204);
    mice.until(Client::is_over).await;
    assert_eq!(mice.state["outcome"]["winner"], "mice");
    assert_eq!(server.get("/api/me", &cat.token).await.0, 401);
    assert_eq!(server.get(&format!("/api/rooms/{}", daily.code()), &mice.token).await.0, 404);
    let mut again = server.enter(&room, &mice.token).await;
    again.catch_up().await;
    let mut shown = again.transcript.concat();
    for path in ["/api/me/rooms", "/api/leaderboard/shunt", &format!("/api/rooms/{room}/games/1")] {
        let (status, body) = server.get(path, &mice.token).await;
        assert_eq!(status, 200);
        shown += &body.to_string();
    }
    assert!(shown.contains("Guest") && !shown.contains("Host") && !shown.contains("my address"));
}
