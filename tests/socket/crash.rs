//! The real binary, killed and stopped.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tablee_games::Dice;
use tablee_tests::{Duel, Process};
use tempfile::TempDir;

use crate::dice;

/// Plays until the server dies. Gives the player and the message that were left with no receipt.
async fn play_until_cut(duel: &mut Duel, dice: &mut Dice) -> Option<(usize, Value)> {
    loop {
        let turn = |player: &tablee_tests::Client| !player.legal().is_empty();
        let Some(place) = duel.players.iter().position(turn) else {
            let [one, other] = &mut duel.players;
            tokio::select! { frame = one.receive() => frame?, frame = other.receive() => frame? };
            continue;
        };
        let mover = &mut duel.players[place];
        let (message, seq) = (mover.act_message(&mover.random_action(dice)), mover.seq());
        mover.send(message.clone()).await;
        while mover.seq() == seq {
            if mover.receive().await.is_none() {
                return Some((place, message));
            }
        }
        // Reading what the other was sent keeps them from being dropped as a slow reader.
        while futures_util::FutureExt::now_or_never(duel.players[1 - place].receive())
            .flatten()
            .is_some()
        {}
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn every_receipted_action_outlives_a_kill_at_a_random_moment() {
    let (folder, mut moments) = (TempDir::new().unwrap(), dice(0));
    let flags = ["--no-rate-limits"];
    let mut server = Process::start(folder.path(), &flags).await;
    let mut games = Vec::new();
    for seed in 0..4 {
        let options = json!({ "schroedinger": true });
        games.push((Duel::start(&server.api, "quantum_cat", options).await, dice(seed)));
    }
    let mut receipts = 0;
    for _ in 0..20 {
        let killing = async {
            tokio::time::sleep(Duration::from_micros(moments.below(80_000) as u64)).await;
            server.kill().await;
        };
        let playing = join_all(games.iter_mut().map(|(duel, dice)| play_until_cut(duel, dice)));
        let (unanswered, ()) = tokio::join!(playing, killing);
        server = Process::start(folder.path(), &flags).await;

        for ((duel, _), unanswered) in games.iter_mut().zip(unanswered) {
            let receipted = duel.players.each_ref().map(|player| (player.seq(), player.picture()));
            duel.reconnect(&server.api).await;
            for (place, (player, (seq, picture))) in
                duel.players.iter_mut().zip(receipted).enumerate()
            {
                let Some((_, message)) = unanswered.as_ref().filter(|(mover, _)| *mover == place)
                else {
                    assert_eq!(player.seq(), seq);
                    continue;
                };
                let landed = player.seq() == seq + 1;
                assert!(landed || player.picture() == picture, "a receipted action was lost");
                player.send(message.clone()).await;
                player.next(if landed { "error" } else { "state" }).await;
                assert_eq!(player.seq(), seq + 1, "a resend acts exactly once");
            }
            duel.catch_up().await;
            receipts = receipts.max(duel.players[0].seq());
        }
    }
    assert!(receipts > 20, "the kills came before any play");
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
