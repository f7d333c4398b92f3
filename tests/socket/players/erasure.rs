//! A deletion reaches the store's files.

use std::path::PathBuf;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;
use tablee_tests::{Duel, Process, eventually};
use tempfile::TempDir;

use crate::hosting::other_programs::sqlite3;

fn files_holding(folder: &TempDir, words: &str) -> Vec<PathBuf> {
    let files = ["tablee.db", "tablee.db-wal"].map(|name| folder.path().join("data").join(name));
    let holds = |file: &PathBuf| {
        String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).contains(words)
    };
    files.into_iter().filter(holds).collect()
}

#[tokio::test]
async fn none_of_a_deleted_players_words_stay_in_the_stores_files() {
    for stops_at_once in [false, true] {
        let folder = TempDir::new().unwrap();
        let server = Process::start(folder.path(), &["--no-rate-limits"]).await;
        let [mut leaver, mut stayer] = Duel::quantum_cat(&server.api).await.players;
        server
            .api
            .send(Method::PATCH, "/api/me", &leaver.token, json!({ "name": "Erasable Name" }))
            .await;
        for line in 0..60 {
            for (player, words) in [(&mut leaver, "Erasable"), (&mut stayer, "Lasting")] {
                player
                    .send(json!({ "type": "chat", "text": format!("{words} {line} ").repeat(20) }))
                    .await;
                player.catch_up().await;
            }
        }
        assert!(!files_holding(&folder, "Erasable").is_empty());
        assert_eq!(
            server.api.send(Method::DELETE, "/api/me", &leaver.token, json!({})).await.0,
            204
        );
        if stops_at_once {
            server.stop().await;
        }
        drop(stayer);
        eventually(async || files_holding(&folder, "Erasable").is_empty()).await;
        assert!(!files_holding(&folder, "Lasting").is_empty());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn neither_many_rooms_nor_one_that_does_not_replay_blocks_an_erasure() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &["--no-rate-limits"]).await;
    let Duel { room: shared, players: [mut cat, mice] } = Duel::quantum_cat(&server.api).await;
    cat.send(json!({ "type": "chat", "text": "Erasable" })).await;
    cat.next("chat").await;
    let own = server.api.room(&cat.token, "shunt", json!({})).await;
    server.kill().await;
    let store = rusqlite::Connection::open(folder.path().join("data/tablee.db")).unwrap();
    store.execute("UPDATE log SET entry = '{' WHERE position = 2", []).unwrap();
    drop(store);

    let server = Process::start(folder.path(), &["--no-rate-limits"]).await;
    for _ in 0..12 {
        join_all((0..50).map(|_| server.api.room(&cat.token, "shunt", json!({})))).await;
    }
    assert_eq!(server.api.send(Method::DELETE, "/api/me", &cat.token, json!({})).await.0, 204);
    eventually(async || files_holding(&folder, "Erasable").is_empty()).await;
    for (room, status) in [(own, 404), (shared, 200)] {
        assert_eq!(server.api.get(&format!("/api/rooms/{room}"), &mice.token).await.0, status);
    }
}

#[tokio::test]
async fn the_store_is_rebuilt_only_once_nobody_is_playing_even_after_a_kill() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]).await;
    let store = folder.path().join("data/tablee.db");
    // A rebuild raises it.
    let schema_version = async || sqlite3(&store, "PRAGMA schema_version").await;
    let (before, _playing) = (schema_version().await, Duel::quantum_cat(&server.api).await);
    for name in ["First", "Second"] {
        let token = server.api.player(name).await;
        server.api.send(Method::DELETE, "/api/me", &token, json!({})).await;
        eventually(async || sqlite3(&store, "SELECT removal FROM orders").await == "4").await;
    }
    assert_eq!(schema_version().await, before);

    server.kill().await;
    let _server = Process::start(folder.path(), &[]).await;
    eventually(async || sqlite3(&store, "SELECT removal FROM orders").await.is_empty()).await;
    assert_ne!(schema_version().await, before);
}
