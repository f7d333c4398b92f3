//! Old rooms go, in the store and in memory.

use serde_json::json;
use tablee_tests::{Client, Duel, TestServer, eventually};

const DAY: i64 = 24 * crate::games::daily::HOUR;

#[tokio::test]
async fn untouched_games_are_abandoned_then_deleted_and_results_stay() {
    let server = TestServer::start().await;
    let Duel { room, players: [mut cat, _mice] } = Duel::quantum_cat(&server).await;
    let token = cat.token.clone();
    let never_started = server.room(&token, "quantum_cat", json!({})).await;
    let daily = server.room(&token, "shunt", json!({ "daily": true })).await;
    let mut kept_alive = server.solo(&token, "shunt", json!({})).await;
    let exists =
        async |room: &str| server.get(&format!("/api/rooms/{room}"), &token).await.0 == 200;

    server.environment.advance(89 * DAY);
    kept_alive.act(&json!({ "type": "shunt", "index": 1 })).await;
    server.environment.advance(2 * DAY);
    cat.until(Client::is_over).await;
    assert_eq!(cat.state["outcome"], json!({ "winner": null, "reason": "abandoned" }));
    eventually(async || !exists(&never_started).await).await;
    kept_alive.catch_up().await;
    assert!(!kept_alive.is_over());

    let listed = async || server.get("/api/me/rooms", &token).await.1.to_string();
    eventually(async || listed().await.matches("abandoned").count() == 2).await;
    server.environment.advance(366 * DAY);
    assert_eq!(cat.next("error").await["code"], "unknown_room");
    eventually(async || !exists(&room).await && !exists(&daily).await).await;
    let (_, board) = server.get("/api/leaderboard/shunt?day=2027-03-01", &token).await;
    assert_eq!(board["leaders"][0]["name"], "Host");
}

#[tokio::test]
async fn rooms_that_nobody_enters_or_stays_in_leave_no_memory_and_no_task() {
    let server = TestServer::start().await;
    let token = server.player("Host").await;
    let tasks = server.server.tasks();
    for entered in (0..100).map(|number| number % 2 == 0) {
        let room = server.room(&token, "boucles_duel", json!({})).await;
        if entered {
            server.enter(&room, &token).await;
        }
    }
    eventually(async || server.server.rooms_in_memory() == 0 && server.server.tasks() <= tasks)
        .await;
}

#[tokio::test]
async fn a_game_that_is_taken_up_during_a_sweep_is_left_alone() {
    let server = TestServer::start().await;
    let mut duels = Vec::new();
    for _ in 0..3 {
        duels.push(Duel::quantum_cat(&server).await);
    }
    // The sweep goes by code. It has listed all three once it is stuck at saving the first.
    duels.sort_by(|one, other| one.room.cmp(&other.room));
    let held = server.database.gate.lock().await;
    server.environment.advance(91 * DAY);
    eventually(async || server.database.is_waiting_to_write("abandoned")).await;
    let mut resumed = server.enter(&duels[1].room, &duels[1].players[0].token).await;
    drop(held);
    duels[2].players[0].until(Client::is_over).await;
    resumed.act(&json!({ "type": "hide", "cell": "e5" })).await;
}
