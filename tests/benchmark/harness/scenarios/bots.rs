//! Whether games between hard bots slow a room of people down.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use serde_json::json;
use tablee_tests::PATIENCE;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::timeout;

use crate::Fallible;
use crate::load::{Depth, Tables};
use crate::options::Options;
use crate::report::{self, Target};
use crate::script::{SEATS, Script};
use crate::seating::Door;
use crate::server::Server;
use crate::tally::percentile;

/// Far faster than people play, so that a short run has a p99.
const HUMAN_RATE: usize = 50;
const P99_MILLIS: f64 = 20.0;

struct Watch {
    /// Gains a permit as each first game gets beyond its set-up, in which bots hardly think.
    under_way: Semaphore,
    moves: AtomicUsize,
}

pub async fn run(options: &Options, scripts: &[Arc<Script>]) -> Fallible {
    let title = format!("A human room at {HUMAN_RATE} actions a second, beside hard bots");
    let columns = ["bots", "receipt p50 ms", "p99 ms", "bots' moves a second", "server's cores"];
    report::section(&title, &columns);
    measure("none", 0, &[], options, scripts).await?;
    let mut targets = Vec::new();
    for (pace, flags) in [("the default pace", &[][..]), ("no pause", &["--bot-pace", "0"])] {
        let label = format!("{} games with {pace}", options.bot_games);
        let p99 = measure(&label, options.bot_games, flags, options, scripts).await?;
        targets.push(Target::new(format!("p99 ms beside {label}"), p99, P99_MILLIS));
    }
    report::targets(targets);
    Ok(())
}

/// Prints a row, and gives its p99.
async fn measure(
    label: &str,
    games: usize,
    flags: &[&str],
    options: &Options,
    scripts: &[Arc<Script>],
) -> Fallible<f64> {
    let folder = tempfile::tempdir_in(&options.scratch)?;
    let server = Server::tablee(folder.path(), flags).await;
    let watch = Arc::new(Watch { under_way: Semaphore::new(0), moves: 0.into() });
    let mut watchers: JoinSet<_> =
        (0..games).map(|_| watch_bots(server.door.clone(), watch.clone())).collect();
    let people = async {
        watch.under_way.acquire_many(games as u32).await?.forget();
        let mut table = Tables::open(&server, scripts, 0..1, Depth::Early(0)).await?;
        watch.moves.store(0, Ordering::Relaxed);
        let began = Instant::now();
        let cost = table.paced(&server, HUMAN_RATE, options.seconds * 2).await?;
        Fallible::Ok((cost, watch.moves.load(Ordering::Relaxed), began.elapsed()))
    };
    let (cost, moves, elapsed) = tokio::select! {
        measured = people => measured?,
        Some(ended) = watchers.join_next() => match ended?? {},
    };
    watchers.shutdown().await;
    server.kill().await;
    if games > 0 && moves == 0 {
        return Err("the bots made no move while the people played".into());
    }
    let [p50, p99] = [50, 99].map(|rank| percentile(&cost.tally.to_receipt, rank));
    let cores = cost.cpu_micros_an_action * cost.actions_a_second / 1e6;
    report::row(label, &[p50, p99, moves as f64 / elapsed.as_secs_f64(), cores]);
    Ok(p99)
}

/// Watches two hard bots play, in a new room each time that a game ends.
async fn watch_bots(door: Door, watch: Arc<Watch>) -> Fallible<Infallible> {
    let mut has_reported = false;
    loop {
        let (_, mut line) = door.host(json!({})).await?;
        for seat in SEATS {
            let bot = json!({ "type": "add_bot", "seat": seat, "level": "hard" });
            line.send(bot.to_string()).await?;
        }
        loop {
            let state = timeout(PATIENCE, line.state()).await.map_err(|_| "a bot stalled")??;
            watch.moves.fetch_add(1, Ordering::Relaxed);
            if !has_reported && state.contains(r#""turn_began""#) {
                has_reported = true;
                watch.under_way.add_permits(1);
            }
            if state.contains(r#""outcome":{"#) {
                break;
            }
        }
    }
}
