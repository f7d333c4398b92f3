//! Whether deleting players holds up another game, in a small store and a large one.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use reqwest::Method;
use serde_json::json;
use tablee_tests::{Api, Duel};

use crate::Fallible;
use crate::options::Options;
use crate::report;
use crate::script::Script;
use crate::server::Server;
use crate::stock::stocked;
use crate::tally::percentile;

const STORE_MIB: [usize; 2] = [25, 250];
const GAMES_A_MIB: usize = 45;
const DELETIONS: usize = 50;
/// So that the deletions are spread over several rounds of upkeep.
const BETWEEN_DELETIONS: Duration = Duration::from_millis(150);
/// For the last of them to be finished.
const AFTERWARDS: Duration = Duration::from_secs(5);

/// Each has a game with someone else, chat and a puzzle.
async fn leaver(api: &Api) -> String {
    let mut duel = Duel::quantum_cat(api).await;
    duel.set_up().await;
    let [mut leaver, _] = duel.players;
    leaver.send(json!({ "type": "chat", "text": "Goodbye" })).await;
    leaver.next("chat").await;
    api.room(&leaver.token, "shunt", json!({ "daily": true })).await;
    leaver.token
}

/// The time to each receipt of a game that is played flat out while `work` goes on.
async fn receipts_during(api: &Api, work: impl Future<Output = ()>) -> Vec<Duration> {
    let mut duel = Duel::start(api, "boucles_duel", json!({})).await;
    let (is_done, mut times) = (Cell::new(false), Vec::new());
    let playing = async {
        while !is_done.get() {
            let Some(mover) = duel.mover().await else {
                duel = Duel::start(api, "boucles_duel", json!({})).await;
                continue;
            };
            let (action, began) = (mover.legal()[0].clone(), Instant::now());
            mover.act(&action).await;
            times.push(began.elapsed());
        }
    };
    tokio::join!(playing, async {
        work.await;
        is_done.set(true);
    });
    times
}

pub async fn run(options: &Options, scripts: &[Arc<Script>]) -> Fallible {
    let title = format!("Another game's receipts, without and with {DELETIONS} deletions");
    let columns =
        ["build", "store MiB", "p50 ms", "longest ms", "with: p50 ms", "p99 ms", "longest ms"];
    report::section(&title, &columns);
    for mib in STORE_MIB {
        for binary in [None].into_iter().chain(options.against.iter().map(Some)) {
            let (folder, _) = stocked(options, scripts, mib * GAMES_A_MIB).await?;
            let size = folder.path().join("data/tablee.db").metadata()?.len();
            // The day's backup would share the disk with the first measurement alone.
            let flags = ["--keep-backups", "0"];
            let server = Server::build(binary, folder.path(), &flags).await;
            let api = &server.door.api;
            let mut leavers = Vec::new();
            for _ in 0..DELETIONS {
                leavers.push(leaver(api).await);
            }
            let length = BETWEEN_DELETIONS * DELETIONS as u32 + AFTERWARDS;
            let calm = receipts_during(api, tokio::time::sleep(length)).await;
            let deleting = async {
                for token in &leavers {
                    assert_eq!(api.send(Method::DELETE, "/api/me", token, json!({})).await.0, 204);
                    tokio::time::sleep(BETWEEN_DELETIONS).await;
                }
                tokio::time::sleep(AFTERWARDS).await;
            };
            let busy = receipts_during(api, deleting).await;
            let times = [(&calm, 50), (&calm, 100), (&busy, 50), (&busy, 99), (&busy, 100)];
            let times = times.map(|(times, per_cent)| percentile(times, per_cent));
            let name = binary.map_or("This one".into(), |binary| binary.display().to_string());
            report::row(&name, &[&[size as f64 / f64::from(1 << 20)][..], &times].concat());
            server.kill().await;
        }
    }
    Ok(())
}
