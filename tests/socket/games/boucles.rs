//! Boucles in a room: the solver's findings arrive by themselves and outlive a restart.

use serde_json::json;
use tablee_tests::{Client, Duel, TestServer};

use crate::dice;

pub async fn follow_hints(player: &mut Client) {
    while !player.is_over() {
        player.act(&json!({ "type": "hint" })).await;
        player.until(|player| !player.state["view"]["hint"].is_null()).await;
        player.act(&player.state["view"]["hint"].clone()).await;
    }
}

#[tokio::test]
async fn the_classic_board_gets_its_par_and_hints_reach_it() {
    let server = TestServer::start().await;
    let token = server.player("Solo").await;
    let mut player = server.solo(&token, "boucles", json!({})).await;
    assert_eq!(player.state["seat"], "solo");
    player.until(|player| !player.state["view"]["par"].is_null()).await;
    assert_eq!(player.state["view"]["par"], json!({ "changed": 6, "proven": true }));
    follow_hints(&mut player).await;
    assert_eq!(player.state["outcome"], json!({ "winner": "solo", "reason": "solved" }));
    assert_eq!(player.state["view"]["changed"], 6);

    let server = server.restart(0).await;
    assert_eq!(server.enter(player.code(), &token).await.picture(), player.picture());
}

#[tokio::test]
async fn hints_solve_a_random_board_from_a_position_of_ones_own() {
    let server = TestServer::start().await;
    let token = server.player("Solo").await;
    let mut player = server.solo(&token, "boucles", json!({ "board": "random" })).await;
    player.act(&json!({ "type": "swap", "a": "A1", "b": "f6" })).await;
    follow_hints(&mut player).await;
    assert_eq!(player.state["view"]["loops"], json!([144]));
}

#[tokio::test]
async fn a_bad_board_is_refused_by_name() {
    let server = TestServer::start().await;
    let room = json!({ "game": "boucles", "options": { "board": "1.0, 2.3, 1.2" } });
    let (status, refusal) = server.post("/api/rooms", &server.player("Solo").await, room).await;
    assert_eq!(
        (status, refusal["message"].as_str()),
        (400, Some("The board has a piece twice: 1."))
    );
}

#[tokio::test]
async fn a_duel_is_played_until_the_thread_closes() {
    let server = TestServer::start().await;
    let mut duel = Duel::start(&server, "boucles_duel", json!({})).await;
    duel.play(35, &mut dice(0)).await;
    assert_eq!(duel.players[1].state["outcome"]["reason"], "thread_closed");
}

#[tokio::test]
async fn the_par_of_a_board_that_was_given_up_never_reaches_the_next() {
    let server = TestServer::start().await;
    let token = server.player("Solo").await;
    let mut player = server.solo(&token, "boucles", json!({ "board": "random" })).await;
    for _ in 0..5 {
        player.send(json!({ "type": "resign" })).await;
        player.send(json!({ "type": "rematch" })).await;
    }
    player.until(|player| player.state["game_number"] == 6).await;
    player.until(|player| !player.state["view"]["par"].is_null()).await;
    // Another board's solution differs from this one's start in some thirty cells.
    assert!(player.state["view"]["par"]["changed"].as_u64().unwrap() < 20);
}
