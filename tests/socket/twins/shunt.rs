//! Nobody, not even the player, learns a wagon beyond the three in sight.

#[path = "../../../games/tests/twins/shunt_script.rs"]
mod script;

use serde_json::json;
use tablee_games::Seed;
use tablee_tests::TestServer;

use super::routes::{every_route, leave};

async fn overheard(seed: Seed) -> Vec<String> {
    let server = TestServer::on(None, &["--no-rate-limits"]).await;
    *server.environment.game_seed.lock().unwrap() = Some(seed);
    let mut player = server.solo(&server.player("Solo").await, "shunt", json!({})).await;
    let room = player.code().to_owned();
    let mut watcher = server.visitor(&room, "Watcher").await;
    let mut heard = Vec::new();
    for action in script::shared_actions() {
        player.act(&action).await;
        player.send(json!({ "type": "aids", "on": true })).await;
        player.refused(player.act_message(&json!({ "type": "call" }))).await;
        for token in [&player.token, &watcher.token] {
            heard.extend(every_route(&server, &room, token).await);
        }
    }
    // A finished game's replay holds the draws that were made, and must hold no more.
    player.act(&json!({ "type": "finish" })).await;
    let (_, mut replay) = server.get(&format!("/api/rooms/{room}/games/1"), &player.token).await;
    heard.push(crate::games::replays::open(&server, replay.to_string(), 0).await.1.to_string());
    // Several draws give the same wagon, so the twins' numbers may differ.
    replay["draws"]["wagons"] = replay["draws"]["wagons"].as_array().unwrap().len().into();
    heard.push(replay.to_string());
    watcher.catch_up().await;
    heard.extend(leave(&server, &room, &watcher.token).await);
    [heard, player.transcript, watcher.transcript].concat()
}

#[tokio::test(flavor = "multi_thread")]
async fn twin_yards_send_everyone_the_same_bytes_on_every_route() {
    for [one, other] in script::twin_seeds().take(3) {
        let (one, other) = tokio::join!(overheard(one), overheard(other));
        super::assert_same(&one, &other);
    }
}
