//! The real binary, killed and stopped. `chaos` kills it at random moments.

use serde_json::json;
use tablee_tests::{Duel, Process};
use tempfile::TempDir;

use crate::dice;

#[tokio::test]
async fn a_kill_after_any_action_loses_no_half_made_turn_and_changes_no_later_draw() {
    let folder = TempDir::new().unwrap();
    let mut server = Process::start(folder.path(), &[]).await;
    let mut duel = Duel::start(&server.api, "quantum_cat", json!({ "schroedinger": true })).await;
    let (token, day) = (server.api.player("Solo").await, json!({ "daily": "2020-01-01" }));
    let mut broken = server.api.solo(&token, "shunt", day.clone()).await;
    let mut unbroken = server.api.solo(&token, "shunt", day).await;
    let mut views = Vec::new();
    while let Some(action) = unbroken.legal().first().cloned() {
        unbroken.act(&action).await;
        views.push(unbroken.state["view"].clone());
    }
    // Enough actions to pass through the set-up and both sides' turns.
    let mut dice = dice(0);
    for step in 0..30 {
        duel.play(1, &mut dice).await;
        if let Some(view) = views.get(step) {
            broken.act(&broken.legal()[0].clone()).await;
            assert_eq!(broken.state["view"], *view);
        }
        let before = duel.pictures();
        server.kill().await;
        server = Process::start(folder.path(), &[]).await;
        duel.reconnect(&server.api).await;
        broken = server.api.enter(broken.code(), &token).await;
        assert_eq!(duel.pictures(), before);
    }
}

#[tokio::test]
async fn a_stop_signal_closes_sockets_and_exits_cleanly() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]).await;
    let Duel { room, players: [mut cat, _deaf] } = Duel::quantum_cat(&server.api).await;
    let mut silent = server.api.dial(&room).await;
    let (status, cat, silent) = tokio::join!(server.stop(), cat.closed(), silent.closed());
    assert_eq!((status.code(), cat, silent), (Some(0), Some(1001), Some(1001)));
}

#[tokio::test]
async fn the_most_talkative_log_holds_no_action_token_or_invite() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &["--log-level", "trace", "--no-rate-limits"]).await;
    let mut duel = Duel::quantum_cat(&server.api).await;
    duel.play(40, &mut dice(0)).await;
    // A damaged line is the one time that the server has cause to speak of an action.
    let file = rusqlite::Connection::open(folder.path().join("data/tablee.db")).unwrap();
    file.execute("UPDATE log SET entry = replace(entry, 'acted', 'hide') WHERE position = 6", [])
        .unwrap();
    server.kill().await;
    let server = Process::start(folder.path(), &["--log-level", "trace"]).await;
    server.api.dial(&duel.room).await.hello(&duel.players[0].token).await.unwrap_err();
    server.stop().await;

    let log = std::fs::read_to_string(folder.path().join("server.log")).unwrap();
    assert!(log.contains("unreadable line 6"), "{log}");
    for secret in ["hide", "\"to\"", "seed", &duel.room, &duel.players[0].token] {
        assert!(!log.contains(secret), "{log}");
    }
}
