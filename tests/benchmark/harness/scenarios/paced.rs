//! Latency with many sockets at a fixed rate, timed from when each action was due.

use std::sync::Arc;

use crate::Fallible;
use crate::load::{Cost, Depth, Tables};
use crate::options::Options;
use crate::report::{self, Target};
use crate::script::Script;
use crate::server::{Kind, Server};
use crate::tally::{median, percentile};

type Figure = fn(&Cost) -> f64;

const RECEIPT: Figure = |cost| percentile(&cost.tally.to_receipt, 50);
const RECEIPT_P99: Figure = |cost| percentile(&cost.tally.to_receipt, 99);
const OPPONENT_P99: Figure = |cost| percentile(&cost.tally.to_opponent, 99);
const CPU: Figure = |cost| cost.cpu_micros_an_action;
const COLUMNS: [(&str, Figure); 6] = [
    ("receipt p50 ms", RECEIPT),
    ("p99 ms", RECEIPT_P99),
    ("opponent p50 ms", |cost| percentile(&cost.tally.to_opponent, 50)),
    ("p99 ms", OPPONENT_P99),
    ("CPU µs an action", CPU),
    ("bytes an action", |cost| cost.tally.bytes_an_action()),
];

pub async fn run(options: &Options, scripts: &[Arc<Script>]) -> Fallible {
    let rooms = options.sockets.div_ceil(2);
    // One server at a time, since this process may not have the files for all their sockets.
    let mut servers: Vec<_> = options.servers.iter().map(|&kind| (kind, Vec::new())).collect();
    for _ in 0..options.repeats {
        for (kind, heats) in &mut servers {
            let server = Server::start(*kind, options).await?;
            let mut tables = Tables::open(&server, scripts, 0..rooms, Depth::Early(16)).await?;
            heats.push(tables.paced(&server, options.rate, options.seconds * 2).await?);
            server.kill().await;
        }
    }

    let (sockets, rate, repeats) = (rooms * 2, options.rate, options.repeats);
    let title = format!("{sockets} sockets at {rate} actions a second, median of {repeats}");
    report::section(&title, &[&["server"], &COLUMNS.map(|(name, _)| name)[..]].concat());
    for (kind, heats) in &servers {
        report::row(kind.name(), &COLUMNS.map(|(_, figure)| median(heats.iter().map(figure))));
    }
    let of = |wanted, figure: Figure| {
        let (_, heats) = servers.iter().find(|(kind, _)| *kind == wanted)?;
        Some(heats.iter().map(figure))
    };
    let against = |peer: Kind, what, figure, at_most| {
        let heats = of(Kind::Tablee, figure)?.zip(of(peer, figure)?);
        let ratios = heats.map(|(own, other)| own / other).collect();
        Some(Target::median_of(format!("{what}, Tablée ÷ {}", peer.name()), ratios, at_most))
    };
    let targets = [
        of(Kind::Tablee, RECEIPT)
            .map(|heats| Target::median_of("ms to the receipt, median", heats.collect(), 10.0)),
        against(Kind::Colyseus, "CPU an action", CPU, 0.75),
        against(Kind::Relay, "p99 to the receipt", RECEIPT_P99, 3.0),
        against(Kind::Relay, "p99 to the opponent", OPPONENT_P99, 3.0),
    ];
    report::targets(targets.into_iter().flatten());
    Ok(())
}
