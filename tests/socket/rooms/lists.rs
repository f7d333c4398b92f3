//! "My games": what waits comes first, and the rest comes in pages.

use std::collections::HashSet;

use serde_json::{Value, json};
use tablee_tests::{Api, Duel, TestServer};

async fn first_card(api: &Api, token: &str) -> Value {
    api.get("/api/me/rooms", token).await.1["rooms"][0].take()
}

#[tokio::test]
async fn puzzles_never_push_out_a_game_with_a_friend_and_every_room_is_on_one_page() {
    let server = TestServer::start().await;
    let Duel { room, players: [_cat, mice] } = Duel::quantum_cat(&server).await;
    for number in 0..110 {
        server.environment.advance(number % 2);
        server.room(&mice.token, "shunt", json!({})).await;
    }
    assert_eq!(first_card(&server, &mice.token).await["room"], room);

    let (mut rooms, mut lengths, mut after) = (HashSet::new(), Vec::new(), Some(String::new()));
    while let Some(place) = after {
        let (_, page) = server.get(&format!("/api/me/rooms?after={place}"), &mice.token).await;
        let cards = page["rooms"].as_array().unwrap();
        rooms.extend(cards.iter().map(|card| card["room"].to_string()));
        lengths.push(cards.len());
        after = page["next"].as_str().map(String::from);
    }
    assert_eq!((rooms.len(), lengths), (111, vec![50, 50, 11]));
    assert_eq!(server.get("/api/me/rooms?after=x", &mice.token).await.1["code"], "malformed");
}

#[tokio::test]
async fn unread_chat_and_a_rematch_lift_a_finished_game() {
    let server = TestServer::start().await;
    let Duel { room, players: [mut cat, mut mice] } = Duel::quantum_cat(&server).await;
    mice.resign().await;
    let puzzle = server.room(&mice.token, "shunt", json!({})).await;
    assert_eq!(first_card(&server, &mice.token).await["room"], puzzle);

    cat.send(json!({ "type": "chat", "text": "Encore ?" })).await;
    cat.next("chat").await;
    let card = first_card(&server, &mice.token).await;
    assert_eq!((&card["room"], &card["unread_chat"]), (&json!(room), &json!(true)));
    assert_eq!(first_card(&server, &cat.token).await["unread_chat"], false);
    server.post(&format!("/api/rooms/{room}/read"), &mice.token, json!({ "line": 1 })).await;
    assert_eq!(first_card(&server, &mice.token).await["room"], puzzle);

    cat.send(json!({ "type": "rematch" })).await;
    cat.catch_up().await;
    assert_eq!(first_card(&server, &mice.token).await["seats"][0]["wants_rematch"], true);
}

#[tokio::test]
async fn a_ranked_daily_is_told_from_its_practice() {
    let server = TestServer::start().await;
    let token = server.player("Zoé").await;
    for is_ranked in [true, false] {
        server.environment.advance(1);
        server.room(&token, "shunt", json!({ "daily": true })).await;
        assert_eq!(first_card(&server, &token).await["ranked"], is_ranked);
    }
}
