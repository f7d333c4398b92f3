//! Whether a change pays: this build of Tablée against others, in one run.

use std::sync::Arc;

use crate::Fallible;
use crate::contest::Contest;
use crate::load::Depth;
use crate::options::Options;
use crate::report;
use crate::script::Script;
use crate::server::{Kind, Server};
use crate::tally::median;

pub async fn run(options: &Options, scripts: &[Arc<Script>]) -> Fallible {
    if options.against.is_empty() {
        return Err("name another build with --against".into());
    }
    let mut contest = Contest::default();
    let own = Server::start(Kind::Tablee, options).await?;
    contest.enter(own, scripts, options.rooms, Depth::Anywhere).await?;
    for binary in &options.against {
        let other = Server::other_build(binary, options).await?;
        contest.enter(other, scripts, options.rooms, Depth::Anywhere).await?;
    }
    contest.run(options).await?;

    let columns = ["build", "CPU µs an action", "actions a second", "CPU over this build's"];
    report::section(&format!("{} rooms in closed loop", options.rooms), &columns);
    let others = options.against.iter().map(|binary| binary.display().to_string());
    for (name, build) in ["This one".into()].into_iter().chain(others).zip(&contest.0) {
        let figures = [
            build.median(|cost| cost.cpu_micros_an_action),
            build.median(|cost| cost.actions_a_second),
            median(build.cpu_ratios(&contest.0[0])),
        ];
        report::row(&name, &figures);
    }
    contest.end().await;
    Ok(())
}
