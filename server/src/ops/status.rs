//! How a server is doing, read from its store and its disk.

use std::path::Path;

use super::backups::{Backups, Kind};
use crate::room::time::{DAY, Millis, SECOND, describe_span};
use crate::store::Store;
use crate::store::sqlite::Failure;
use crate::store::sqlite::disk::{self, MIB, describe_size};

/// A server saves its uptime every five seconds.
const SILENCE_OF_A_STOPPED_SERVER: Millis = 20 * SECOND;
const NEARLY_FULL: u64 = 256 * MIB;

pub struct Status {
    /// Each a label and its value.
    facts: Vec<(&'static str, String)>,
    problems: Vec<String>,
}

impl Status {
    pub(crate) async fn read(
        store: &Store,
        backups: Option<&Backups>,
        now: Millis,
    ) -> Result<Self, Failure> {
        let counts = store.counts().await?;
        let size = store.size().await?;
        let silence = store.last_heartbeat().await?.map(|at| now - at);
        let is_running = silence.is_some_and(|ago| ago.abs() < SILENCE_OF_A_STOPPED_SERVER);
        let server = match silence {
            _ if is_running => "last heard from just now".into(),
            Some(ago) => format!("stopped, or unable to save, for {}", describe_span(ago)),
            None => "never started".into(),
        };
        let mut status = Self {
            facts: vec![
                ("server", server),
                ("players", counts.players.to_string()),
                ("rooms", counts.rooms.to_string()),
                ("games", format!("{} under way, {} finished", counts.playing, counts.finished)),
                ("store", describe_size(size)),
                ("last backup", last_backup(backups)?),
            ],
            problems: Vec::new(),
        };
        let tunnel = store.tunnel_url().await?.filter(|_| is_running);
        status.facts.extend(tunnel.map(|url| ("shared at", url)));
        if let Some(free) = store.folder().and_then(disk::free_space) {
            status.facts.push(("free on disk", describe_size(free)));
            if free < NEARLY_FULL.max(2 * size) {
                status
                    .problems
                    .push(format!("the disk is nearly full: {} is free", describe_size(free)));
            }
        }
        status.problems.extend(store.folder().and_then(network_warning));
        for (sentence, at) in store.warnings_since(now - DAY).await? {
            status.problems.push(format!("{sentence} (seen {} ago)", describe_span(now - at)));
        }
        Ok(status)
    }

    pub fn in_one_line(&self) -> String {
        let facts = self.facts.iter().map(|(label, value)| format!("{label}: {value}"));
        facts.chain(self.problems.clone()).collect::<Vec<_>>().join("; ")
    }

    pub fn as_table(&self) -> String {
        let mut lines: Vec<_> =
            self.facts.iter().map(|(label, value)| format!("{label:<14}{value}")).collect();
        lines.push(String::new());
        lines.extend(self.problems.iter().map(|problem| format!("Warning: {problem}.")));
        if self.problems.is_empty() {
            lines.push("Nothing looks wrong.".into());
        }
        lines.join("\n")
    }
}

pub fn network_warning(folder: &Path) -> Option<String> {
    let kind = disk::network_file_system(folder)?;
    Some(format!(
        "the store is on a {kind} file system. Over a network, SQLite cannot rely on locks or on \
         fsync, and games can be lost. Put --data-dir on a local disk, or use PostgreSQL"
    ))
}

fn last_backup(backups: Option<&Backups>) -> std::io::Result<String> {
    let Some(backups) = backups else { return Ok("not made by Tablée on PostgreSQL".into()) };
    let last = backups.list()?.into_iter().find(|backup| backup.kind != Kind::Replaced);
    let last = last.map_or("none".into(), |last| format!("{}, {}", last.day, last.path.display()));
    Ok(if backups.keep == 0 { format!("{last} (automatic backups are off)") } else { last })
}
