//! Bots in a room.

use serde_json::{Value, json};
use tablee_tests::{Api, Client, TestServer, eventually};

use crate::dice;

const QUICK: [&str; 3] = ["--no-rate-limits", "--bot-pace", "0"];

async fn against_bot(api: &Api, game: &str, seat: &str, level: &str) -> Client {
    let token = api.player("Alone").await;
    let mut player = api.solo(&token, game, json!({})).await;
    player.send(json!({ "type": "sit", "seat": seat })).await;
    player.send(json!({ "type": "add_bot", "level": level })).await;
    player.next("state").await;
    player
}

#[tokio::test]
async fn a_bot_plays_any_seat_to_the_end_and_always_takes_a_rematch() {
    let server = TestServer::with(&QUICK).await;
    for (game, seat) in
        [("quantum_cat", "cat"), ("quantum_cat", "mice"), ("boucles_duel", "second")]
    {
        let (mut player, mut dice) = (against_bot(&server, game, seat, "medium").await, dice(0));
        assert_eq!(player.refused(json!({ "type": "offer_draw" })).await, "no_draw");
        while !player.is_over() {
            player.until(|player| player.is_over() || !player.legal().is_empty()).await;
            if !player.is_over() {
                player.act(&player.random_action(&mut dice)).await;
            }
        }
        player.send(json!({ "type": "rematch" })).await;
        assert_ne!(player.next("state").await["seat"], seat);
        let bots: Vec<_> =
            (0..2).map(|place| &player.room["seats"][place]["player"]["bot"]).collect();
        assert!(bots.contains(&&json!("medium")) && bots.contains(&&Value::Null));
    }
}

#[tokio::test]
async fn the_cat_bots_whole_turn_is_one_commit_and_one_frame() {
    let server = TestServer::with(&QUICK).await;
    let mut mice = against_bot(&server, "quantum_cat", "mice", "hard").await;
    while mice.state["view"]["phase"] != "cat_turn" {
        match mice.state["view"]["suggestion"].clone() {
            Value::Null => drop(mice.next("state").await),
            placement => mice.act(&placement).await,
        }
    }
    assert_eq!(mice.receive().await.unwrap()["turn"], "mice");
    let drafts = server.database.writes().into_iter().filter(|write| write.contains(r#""token""#));
    assert!(drafts.map(|write| write.contains("end_turn")).eq([true]));
}

#[tokio::test]
async fn a_bot_resumes_after_a_restart_with_nobody_watching() {
    let server = TestServer::with(&["--bot-pace", "60000"]).await;
    let mice = against_bot(&server, "quantum_cat", "mice", "easy").await;
    let server = server.restart_with(0, &QUICK).await;
    let my_turn =
        async || server.get("/api/me/rooms", &mice.token).await.1["rooms"][0]["your_turn"] == true;
    eventually(my_turn).await;
}

#[tokio::test]
async fn a_bot_needs_a_free_seat_in_a_game_for_two() {
    let server = TestServer::start().await;
    let add_bot = json!({ "type": "add_bot", "level": "hard" });
    let mut solo = server.solo(&server.player("Solo").await, "shunt", json!({})).await;
    assert_eq!(solo.refused(add_bot.clone()).await, "no_bots");
    let mut seated = against_bot(&server, "quantum_cat", "cat", "easy").await;
    assert_eq!(seated.refused(add_bot).await, "seat_taken");
}

#[tokio::test]
async fn the_example_bot_of_the_docs_plays_both_games_to_the_end() {
    let server = TestServer::with(&QUICK).await;
    for game in ["quantum_cat", "boucles_duel"] {
        let mut host = server.solo(&server.player("Host").await, game, json!({})).await;
        host.send(json!({ "type": "add_bot", "level": "easy" })).await;
        host.next("room").await;
        let mut node = tokio::process::Command::new("node");
        node.args([
            "--experimental-websocket",
            concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/examples/bot.mjs"),
        ]);
        let bot = node
            .arg(format!("http://{}/r/{}", server.address, host.code()))
            .kill_on_drop(true)
            .output();
        let (printed, ()) = tokio::join!(bot, host.until(Client::is_over));
        assert_eq!(
            serde_json::from_slice::<Value>(&printed.unwrap().stdout).unwrap(),
            host.state["outcome"]
        );
    }
}
