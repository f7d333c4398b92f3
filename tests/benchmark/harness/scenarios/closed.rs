//! What an action costs each server, when every room acts again as soon as it is answered.

use std::sync::Arc;

use crate::Fallible;
use crate::contest::Contest;
use crate::load::Depth;
use crate::options::Options;
use crate::report::{self, Target};
use crate::script::Script;
use crate::server::{Kind, Server};

/// A faster server gets further through the scripts, so the mix of actions differs a little.
const BYTES_TOLERANCE: f64 = 1.05;

pub async fn run(options: &Options, scripts: &[Arc<Script>]) -> Fallible {
    let mut contest = Contest::default();
    for &kind in &options.servers {
        let server = Server::start(kind, options).await?;
        contest.enter(server, scripts, options.rooms, Depth::Anywhere).await?;
    }
    contest.run(options).await?;

    let title = format!("{} rooms in closed loop, median of {}", options.rooms, options.repeats);
    let columns =
        ["server", "CPU µs an action", "actions a second", "bytes a frame", "bytes an action"];
    report::section(&title, &columns);
    let mut sizes = Vec::new();
    for contender in &contest.0 {
        let size = contender.median(|cost| cost.tally.bytes_an_action());
        let figures = [
            contender.median(|cost| cost.cpu_micros_an_action),
            contender.median(|cost| cost.actions_a_second),
            contender.median(|cost| cost.tally.bytes as f64 / cost.tally.frames as f64),
            size,
        ];
        report::row(contender.server.door.kind.name(), &figures);
        sizes.push(size);
    }
    if sizes.iter().any(|one| sizes.iter().any(|other| one / other > BYTES_TOLERANCE)) {
        return Err("the servers' bytes an action do not agree".into());
    }
    let of = |kind| contest.0.iter().find(|contender| contender.server.door.kind == kind);
    let target = |(peer, at_most): (Kind, f64)| {
        let name = format!("CPU an action, Tablée ÷ {}", peer.name());
        Some(Target::median_of(name, of(Kind::Tablee)?.cpu_ratios(of(peer)?), at_most))
    };
    let steps = || scripts.iter().flat_map(|script| &script.steps);
    let lean: usize = steps().flat_map(|step| step.sizes).sum();
    let whole: usize = steps().map(|step| step.whole_bytes).sum();
    let bytes = Target::new("bytes, lean frames ÷ whole", lean as f64 / whole as f64, 0.6);
    let peers = [(Kind::Colyseus, 0.8), (Kind::Relay, 1.6)];
    report::targets(peers.into_iter().filter_map(target).chain([bytes]));
    contest.end().await;
    Ok(())
}
