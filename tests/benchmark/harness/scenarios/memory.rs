//! How much resident memory each further idle socket takes, with its half of a game in progress.

use std::sync::Arc;
use std::time::Duration;

use crate::Fallible;
use crate::load::{Depth, Tables};
use crate::options::Options;
use crate::report::{self, Target};
use crate::script::Script;
use crate::server::{Kind, Server};

const DEPTH: Depth = Depth::Early(40);
const SETTLING: Duration = Duration::from_secs(1);

pub async fn run(options: &Options, scripts: &[Arc<Script>]) -> Fallible {
    let rooms = options.idle_sockets.div_ceil(2);
    // These bear the costs that come once: code, caches, and a heap's first growth.
    let first_rooms = rooms.div_ceil(4);
    let title = format!("{} idle sockets, added to {}", rooms * 2, first_rooms * 2);
    report::section(&title, &["server", "KiB an idle socket", "MiB before", "MiB after"]);
    let mut figures = Vec::new();
    for &kind in &options.servers {
        let server = Server::start(kind, options).await?;
        let settled = async || {
            tokio::time::sleep(SETTLING).await;
            server.resident_kib()
        };
        let mut first = Tables::open(&server, scripts, 0..first_rooms, DEPTH).await?;
        let before = first.idle_during(settled()).await?;
        let with_more = async {
            let numbers = first_rooms..first_rooms + rooms;
            Tables::open(&server, scripts, numbers, DEPTH).await?.idle_during(settled()).await
        };
        let after = first.idle_during(with_more).await?;
        server.kill().await;
        let each = (after - before) / (rooms * 2) as f64;
        report::row(kind.name(), &[each, before / 1024.0, after / 1024.0]);
        figures.push((kind, each));
    }
    report::targets(Target::against(Kind::Colyseus, "memory an idle socket", &figures, 1.0));
    Ok(())
}
