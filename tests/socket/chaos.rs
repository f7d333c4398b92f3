//! Many games at once through cut sockets, resends and kills of the real binary.
//!
//! `tests/chaos` runs the long version.

use std::time::Duration;

use serde_json::json;
use tablee_tests::{Duel, Process, Regular};
use tempfile::TempDir;
use tokio::sync::watch;

use crate::dice;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn no_receipted_action_is_lost_or_doubled_through_cuts_and_kills() {
    let (kills, tables, seed) =
        (setting("CHAOS_KILLS", 15), setting("CHAOS_TABLES", 2), setting("CHAOS_SEED", 0));
    let (folder, flags) = (TempDir::new().unwrap(), ["--no-rate-limits"]);
    let mut server = Process::start(folder.path(), &flags).await;
    let mut seated = Vec::new();
    for _ in 0..tables {
        let variants = json!({ "schroedinger": true, "tunnelling": true });
        seated.extend(Duel::start(&server.api, "quantum_cat", variants).await.players);
        seated.extend(Duel::start(&server.api, "boucles_duel", json!({})).await.players);
    }
    let door = watch::Sender::new(Some(server.api.address));
    let start =
        |(number, player)| Regular::start(player, door.subscribe(), dice(seed << 16 | number), 25);
    let mut regulars: Vec<_> = (1..).zip(seated).map(start).collect();

    let mut moments = dice(seed);
    for _ in 0..kills {
        let watched = moments.below(regulars.len());
        regulars[watched].plays_on(1).await;
        tokio::time::sleep(Duration::from_micros(moments.below(100_000) as u64)).await;
        server.kill().await;
        server = Process::start(folder.path(), &flags).await;
        door.send_replace(Some(server.api.address));
    }
    for regular in &mut regulars {
        regular.plays_on(1).await;
    }
    door.send_replace(None);
    let mut receipts = 0;
    for regular in regulars {
        receipts += regular.audit(&server.api).await;
    }
    println!("{receipts} receipted actions are stored once each, after {kills} kills");
}
