//! Latency with many sockets at a fixed rate, timed from when each action was due.

use std::sync::Arc;

use crate::Fallible;
use crate::load::{Depth, Tables};
use crate::options::Options;
use crate::report::{self, Target};
use crate::script::Script;
use crate::server::{Kind, Server};
use crate::tally::percentile;

pub async fn run(options: &Options, scripts: &[Arc<Script>]) -> Fallible {
    let rooms = options.sockets.div_ceil(2);
    let title = format!("{} sockets at {} actions a second", rooms * 2, options.rate);
    let columns = [
        "server",
        "receipt p50 ms",
        "p99 ms",
        "opponent p50 ms",
        "p99 ms",
        "CPU µs an action",
        "bytes an action",
    ];
    report::section(&title, &columns);
    let (mut receipts, mut opponents) = (Vec::new(), Vec::new());
    let mut cpu = Vec::new();
    let mut targets = Vec::new();
    for &kind in &options.servers {
        let server = Server::start(kind, options).await?;
        let mut tables = Tables::open(&server, scripts, 0..rooms, Depth::Early(16)).await?;
        let cost = tables.paced(&server, options.rate, options.seconds * 2).await?;
        server.kill().await;
        let receipt = [50, 99].map(|rank| percentile(&cost.tally.to_receipt, rank));
        let opponent = [50, 99].map(|rank| percentile(&cost.tally.to_opponent, rank));
        let each_action = [cost.cpu_micros_an_action, cost.tally.bytes_an_action()];
        report::row(kind.name(), &[receipt, opponent, each_action].concat());
        cpu.push((kind, cost.cpu_micros_an_action));
        if kind == Kind::Tablee {
            targets.push(Target::new("ms to the receipt, median", receipt[0], 10.0));
        }
        receipts.push((kind, receipt[1]));
        opponents.push((kind, opponent[1]));
    }
    let p99s = [("p99 to the receipt", receipts), ("p99 to the opponent", opponents)];
    targets.extend(Target::against(Kind::Colyseus, "CPU an action", &cpu, 0.9));
    targets.extend(
        p99s.iter().filter_map(|(what, figures)| Target::against(Kind::Relay, what, figures, 3.0)),
    );
    report::targets(targets);
    Ok(())
}
