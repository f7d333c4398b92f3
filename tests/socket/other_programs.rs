//! Other programs read, copy and back up the store while the server runs.

use std::path::Path;

use tablee_tests::{Duel, Process};
use tempfile::TempDir;
use tokio::process::Command;

use crate::dice;
use crate::operator::{listing, run_on};

/// What the `sqlite3` shell prints.
pub async fn sqlite3(file: &Path, command: &str) -> String {
    let mut shell = Command::new("sqlite3");
    let output = shell.args(["-cmd", ".timeout 5000"]).arg(file).arg(command).output();
    let output = output.await.expect("run tests/prepare to get sqlite3");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}

async fn log_lines(folder: &TempDir) -> u64 {
    let store = folder.path().join("data/tablee.db");
    sqlite3(&store, "SELECT count(*) FROM log").await.parse().unwrap()
}

#[derive(Clone, Copy, Debug)]
pub enum Visit {
    Select,
    Status,
    CopyFolder,
    ShellBackup,
    VacuumInto,
    OwnBackup,
}

impl Visit {
    pub const ALL: [Self; 6] = [
        Self::Select,
        Self::Status,
        Self::CopyFolder,
        Self::ShellBackup,
        Self::VacuumInto,
        Self::OwnBackup,
    ];

    /// A backup must restore, with every line that the store had before it.
    pub async fn pay(self, folder: &TempDir) {
        let (data, elsewhere) = (folder.path().join("data"), TempDir::new().unwrap());
        let (store, copy) = (data.join("tablee.db"), elsewhere.path().join("copy"));
        let copy = copy.to_str().unwrap();
        let lines_before = log_lines(folder).await;
        match self {
            Self::Select => return,
            Self::Status => return drop(listing(folder, &["status"]).await),
            // It may fail, on a backup that is renamed under it.
            Self::CopyFolder => {
                let mut cp = Command::new("cp");
                return drop(cp.arg("-r").arg(data).arg(copy).output().await.unwrap());
            }
            Self::ShellBackup => sqlite3(&store, &format!(".backup {copy}")).await,
            Self::VacuumInto => sqlite3(&store, &format!("VACUUM INTO '{copy}'")).await,
            Self::OwnBackup => run_on(folder, &["backup", copy]).await.unwrap(),
        };
        run_on(&elsewhere, &["restore", copy]).await.unwrap();
        assert!(log_lines(&elsewhere).await >= lines_before, "{self:?} left lines out");
    }
}

#[tokio::test]
async fn no_reader_costs_a_move_even_after_the_servers_own_backup() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]).await;
    let mut duel = Duel::start(&server.api, "boucles_duel", serde_json::json!({})).await;
    server.stop().await;

    let server = Process::start(folder.path(), &[]).await;
    tablee_tests::eventually(async || listing(&folder, &["restore"]).await.contains("daily")).await;
    duel.reconnect(&server.api).await;
    for visit in Visit::ALL {
        visit.pay(&folder).await;
        duel.play(1, &mut dice(0)).await;
    }
    let pictures = duel.pictures();
    server.kill().await;
    let server = Process::start(folder.path(), &[]).await;
    duel.reconnect(&server.api).await;
    assert_eq!(duel.pictures(), pictures);
}
