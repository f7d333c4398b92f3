//! A server under measurement, and what the kernel says that it has used.

use std::path::Path;
use std::time::Duration;

use tablee_tests::Process;
use tempfile::TempDir;
use tokio::process::Command;

use crate::Fallible;
use crate::options::Options;
use crate::seating::Door;

/// Linux counts a process's time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);
const COLYSEUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benchmark/colyseus/server.js");

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Kind {
    Tablee,
    Relay,
    Colyseus,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Tablee => "Tablée",
            Self::Relay => "durable relay",
            Self::Colyseus => "Colyseus",
        }
    }
}

/// Killed when dropped.
pub struct Server {
    pub door: Door,
    process: Process,
    _folder: Option<TempDir>,
}

impl Server {
    /// Starts a server on an empty store.
    pub async fn start(kind: Kind, options: &Options) -> Fallible<Self> {
        let folder = tempfile::tempdir_in(&options.scratch)?;
        let process = match kind {
            Kind::Tablee => Self::tablee(folder.path(), &[]).await.process,
            Kind::Relay => {
                let relay = std::env::current_exe()?.with_file_name("benchmark_relay");
                Process::spawn(Command::new(relay).arg(folder.path().join("relay.db"))).await
            }
            Kind::Colyseus => {
                let mut node = Command::new("node");
                Process::spawn(node.arg(COLYSEUS).env("NODE_ENV", "production")).await
            }
        };
        Ok(Self { door: Door { kind, api: process.api.clone() }, process, _folder: Some(folder) })
    }

    /// Starts Tablée on the store in `folder`.
    pub async fn tablee(folder: &Path, flags: &[&str]) -> Self {
        let process = Process::start(folder, &[&["--no-rate-limits"], flags].concat()).await;
        Self { door: Door { kind: Kind::Tablee, api: process.api.clone() }, process, _folder: None }
    }

    /// Waits until it has gone, so that it takes nothing from the next measurement.
    pub async fn kill(self) {
        self.process.kill().await;
    }

    /// User and system time, over all threads.
    pub fn cpu(&self) -> Fallible<Duration> {
        let stat = self.proc_file("stat")?;
        let (_, after_name) = stat.rsplit_once(')').ok_or("/proc names no process")?;
        let ticks = after_name.split_whitespace().skip(11).take(2).map(str::parse::<u32>);
        Ok(TICK * ticks.sum::<Result<u32, _>>()?)
    }

    pub fn resident_kib(&self) -> Fallible<f64> {
        let rollup = self.proc_file("smaps_rollup")?;
        let resident = rollup.lines().find_map(|line| line.strip_prefix("Rss:"));
        Ok(resident.ok_or("/proc gives no Rss")?.trim_end_matches("kB").trim().parse()?)
    }

    fn proc_file(&self, name: &str) -> Fallible<String> {
        Ok(std::fs::read_to_string(format!("/proc/{}/{name}", self.process.id()))?)
    }
}
