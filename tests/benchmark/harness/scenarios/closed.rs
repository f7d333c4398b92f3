//! What an action costs each server, when every room acts again as soon as it is answered.

use std::sync::Arc;

use crate::Fallible;
use crate::load::{Cost, Depth, Tables, Until};
use crate::options::Options;
use crate::report::{self, Target};
use crate::script::Script;
use crate::server::{Kind, Server};
use crate::tally::median;

/// A faster server gets further through the scripts, so the mix of actions differs a little.
const BYTES_TOLERANCE: f64 = 1.05;

pub async fn run(options: &Options, scripts: &[Arc<Script>]) -> Fallible {
    let mut runs: Vec<(Kind, Cost)> = Vec::new();
    // In turns, so that a slow spell of the machine falls on all alike.
    for _ in 0..options.repeats {
        for &kind in &options.servers {
            let server = Server::start(kind, options).await?;
            let mut tables =
                Tables::open(&server, scripts, 0..options.rooms, Depth::Anywhere).await?;
            let until = Until::Elapsed(options.seconds);
            runs.push((kind, tables.closed_loop(&server, options.rooms, until).await?));
            server.kill().await;
        }
    }

    let title = format!("{} rooms in closed loop, median of {}", options.rooms, options.repeats);
    let columns = [
        "server",
        "CPU µs an action",
        "least",
        "most",
        "actions a second",
        "bytes a frame",
        "bytes an action",
    ];
    report::section(&title, &columns);
    let (mut cpus, mut sizes) = (Vec::new(), Vec::new());
    for &kind in &options.servers {
        let costs = || runs.iter().filter(|run| run.0 == kind).map(|run| &run.1);
        let cpu = || costs().map(|cost| cost.cpu_micros_an_action);
        let size = median(costs().map(|cost| cost.tally.bytes_an_action()));
        let figures = [
            median(cpu()),
            cpu().fold(f64::INFINITY, f64::min),
            cpu().fold(0.0, f64::max),
            median(costs().map(|cost| cost.actions_a_second)),
            median(costs().map(|cost| cost.tally.bytes as f64 / cost.tally.frames as f64)),
            size,
        ];
        report::row(kind.name(), &figures);
        cpus.push((kind, median(cpu())));
        sizes.push(size);
    }
    if sizes.iter().any(|one| sizes.iter().any(|other| one / other > BYTES_TOLERANCE)) {
        return Err("the servers' bytes an action do not agree".into());
    }
    let target = |(peer, at_most)| Target::against(peer, "CPU an action", &cpus, at_most);
    report::targets([(Kind::Colyseus, 0.8), (Kind::Relay, 1.5)].into_iter().filter_map(target));
    Ok(())
}
