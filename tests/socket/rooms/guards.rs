//! Who may ask, what every answer carries, and a room that panics.

use reqwest::Method;
use serde_json::json;
use tablee_tests::{Api, Duel, TestServer};

#[tokio::test]
async fn a_page_on_another_origin_is_refused() {
    let server = TestServer::with(&["--public-url", "https://example.org/games/"]).await;
    let room = server.room(&server.player("Host").await, "shunt", json!({})).await;
    let own = format!("http://{}", server.address);
    for (origin, allowed) in [
        (&*own, true),
        ("https://example.org", true),
        ("http://127.0.0.1:1", false),
        ("https://example.org.test", false),
        ("null", false),
    ] {
        let page = server.with_header("origin", origin);
        assert_eq!(
            page.post("/api/players", "", json!({})).await.0,
            if allowed { 201 } else { 403 }
        );
        assert_eq!(page.try_dial(&room).await.is_ok(), allowed, "{origin}");
    }
}

#[tokio::test]
async fn pages_carry_a_strict_policy_and_send_no_referrer() {
    let server = TestServer::start().await;
    let page = server.request(Method::GET, "/r/ABCDEFGHJKMN").send().await.unwrap();
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
    assert_eq!(page.headers()["referrer-policy"], "no-referrer");
}

#[tokio::test]
async fn with_a_room_key_only_its_holders_create_rooms_and_anyone_may_be_invited() {
    let server = TestServer::with(&["--room-key", "sésame"]).await;
    assert_eq!(Api::answer(server.request(Method::GET, "/api/server")).await.1["needs_key"], true);
    let token = server.player("Host").await;
    for key in [json!(null), json!("sesame")] {
        let (status, refusal) =
            server.post("/api/rooms", &token, json!({ "game": "shunt", "key": key })).await;
        assert_eq!((status, &refusal["code"]), (403, &json!("bad_key")));
    }
    Duel::open(&server, json!({ "game": "quantum_cat", "key": " sésame " })).await;
}

#[tokio::test]
async fn a_panic_in_one_room_harms_no_other_and_loses_nothing() {
    let server = TestServer::start().await;
    let (mut doomed, mut next_door) =
        (Duel::quantum_cat(&server).await, Duel::quantum_cat(&server).await);
    doomed.players[0].resign().await;
    doomed.players[0].send(json!({ "type": "rematch" })).await;
    doomed.catch_up().await;
    let before = doomed.pictures();

    server.environment.panic_at_the_next_deal();
    doomed.players[1].send(json!({ "type": "rematch" })).await;
    assert_eq!(doomed.players[0].closed().await, Some(1013));
    next_door.set_up().await;
    doomed.reconnect(&server).await;
    assert_eq!(doomed.pictures(), before);
    doomed.players[1].send(json!({ "type": "rematch" })).await;
    assert_eq!(doomed.players[1].next("state").await["game_number"], 2);
}
