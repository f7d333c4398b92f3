//! A server under measurement, and what the kernel says that it has used.

use std::ffi::OsStr;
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

    /// Starts another build of Tablée on an empty store.
    pub async fn other_build(binary: &Path, options: &Options) -> Fallible<Self> {
        let folder = tempfile::tempdir_in(&options.scratch)?;
        let server = Self::build(Some(binary), folder.path(), &[]).await;
        Ok(Self { _folder: Some(folder), ..server })
    }

    /// Starts Tablée on the store in `folder`.
    pub async fn tablee(folder: &Path, flags: &[&str]) -> Self {
        Self::build(None::<&Path>, folder, flags).await
    }

    /// The same for another build, if one is given.
    pub async fn build(binary: Option<impl AsRef<OsStr>>, folder: &Path, flags: &[&str]) -> Self {
        let command = binary.map_or_else(tablee_tests::tablee, Command::new);
        let flags = [&["--no-rate-limits"], flags].concat();
        let process = Process::start_build(command, folder, &flags).await;
        Self { door: Door { kind: Kind::Tablee, api: process.api.clone() }, process, _folder: None }
    }

    /// Waits until it has gone, so that it takes nothing from the next measurement.
    pub async fn kill(self) {
        self.process.kill().await;
    }

    pub async fn stop(self) {
        self.process.stop().await;
    }

    pub fn cpu(&self) -> Fallible<Duration> {
        cpu_of(self.process.id())
    }

    pub fn resident_kib(&self) -> Fallible<f64> {
        let rollup = proc_file(self.process.id(), "smaps_rollup")?;
        let resident = rollup.lines().find_map(|line| line.strip_prefix("Rss:"));
        Ok(resident.ok_or("/proc gives no Rss")?.trim_end_matches("kB").trim().parse()?)
    }

    pub fn peak_kib(&self) -> Fallible<f64> {
        let status = proc_file(self.process.id(), "status")?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        Ok(peak.ok_or("/proc gives no VmHWM")?.trim_end_matches("kB").trim().parse()?)
    }
}

/// User and system time, over all of a process's threads and the children that have ended.
pub fn cpu_of(process: u32) -> Fallible<Duration> {
    let stat = proc_file(process, "stat")?;
    let (_, after_name) = stat.rsplit_once(')').ok_or("/proc names no process")?;
    let ticks = after_name.split_whitespace().skip(11).take(4).map(str::parse::<u32>);
    Ok(TICK * ticks.sum::<Result<u32, _>>()?)
}

pub fn proc_file(process: u32, name: &str) -> Fallible<String> {
    Ok(std::fs::read_to_string(format!("/proc/{process}/{name}"))?)
}
