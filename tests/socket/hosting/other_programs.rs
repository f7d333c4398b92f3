//! Other programs read, copy, back up and delete the store while the server runs.

use std::path::Path;

use serde_json::json;
use tablee_tests::{Duel, Process, eventually};
use tempfile::TempDir;
use tokio::process::Command;

use super::backups::copy_files;
use super::operator::{listing, log_with, run_on};
use crate::dice;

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
    let mut duel = Duel::start(&server.api, "boucles_duel", json!({})).await;
    server.stop().await;

    let server = Process::start(folder.path(), &[]).await;
    eventually(async || listing(&folder, &["restore"]).await.contains("daily")).await;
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

async fn a_duel_under_way(folder: &TempDir) -> (Process, Duel) {
    let server = Process::start(folder.path(), &[]).await;
    let mut duel = Duel::start(&server.api, "boucles_duel", json!({})).await;
    duel.play(4, &mut dice(0)).await;
    (server, duel)
}

#[tokio::test]
async fn a_file_that_vanishes_stops_all_receipts_and_costs_no_move() {
    for (name, is_seen_by_a_move) in [
        ("tablee.db-wal", false),
        ("tablee.db-wal", true),
        ("tablee.db-shm", true),
        ("tablee.db", false),
    ] {
        let folder = TempDir::new().unwrap();
        let (server, mut duel) = a_duel_under_way(&folder).await;
        let (file, aside) = (folder.path().join("data").join(name), folder.path().join("aside"));
        std::fs::rename(&file, &aside).unwrap();
        if is_seen_by_a_move {
            let mover = duel.mover().await.unwrap();
            assert_eq!(mover.refused(mover.act_message(&mover.legal()[0])).await, "unavailable");
        }
        assert_eq!(server.api.get("/healthz", "").await.0, 503, "{name}");
        log_with(folder.path(), &format!("{name} was deleted or replaced")).await;
        server.kill().await;

        if name == "tablee.db" {
            std::fs::rename(aside, file).unwrap();
        }
        let server = Process::start(folder.path(), &[]).await;
        duel.reconnect(&server.api).await;
        assert!(duel.players.iter().all(|player| player.seq() >= 2), "{name}");
    }
}

#[tokio::test]
async fn a_clean_stop_leaves_one_whole_file_though_a_reader_has_it_open() {
    let (folder, copy) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (server, mut duel) = a_duel_under_way(&folder).await;
    let store = folder.path().join("data/tablee.db");
    let reader = rusqlite::Connection::open(&store).unwrap();
    reader.query_row("SELECT count(*) FROM log", [], |_| Ok(())).unwrap();
    server.stop().await;

    std::fs::create_dir(copy.path().join("data")).unwrap();
    std::fs::copy(store, copy.path().join("data/tablee.db")).unwrap();
    let (pictures, server) = (duel.pictures(), Process::start(copy.path(), &[]).await);
    duel.reconnect(&server.api).await;
    assert_eq!(duel.pictures(), pictures);
}

/// Runs the first command that a refusal quotes.
async fn follow_advice(folder: &TempDir, refusal: &str) {
    let advice: Vec<_> = refusal.split('`').nth(1).unwrap().split(' ').skip(1).collect();
    run_on(folder, &advice).await.unwrap();
}

#[tokio::test]
async fn a_store_whose_log_was_deleted_is_refused_with_the_way_to_keep_the_rest() {
    let folder = TempDir::new().unwrap();
    let (server, mut duel) = a_duel_under_way(&folder).await;
    server.stop().await;
    let store = folder.path().join("data/tablee.db");
    // The mark of the releases that had the fault.
    sqlite3(&store, &format!("PRAGMA application_id = {}", i32::from_be_bytes(*b"PART"))).await;

    let refusal = run_on(&folder, &["--listen", "127.0.0.1:0"]).await.unwrap_err();
    follow_advice(&folder, &refusal).await;
    let (pictures, server) = (duel.pictures(), Process::start(folder.path(), &[]).await);
    duel.reconnect(&server.api).await;
    assert_eq!(duel.pictures(), pictures);
}

#[tokio::test]
async fn a_damaged_store_is_refused_untouched_and_salvaged_as_the_refusal_says() {
    let folder = TempDir::new().unwrap();
    let (server, mut duel) = a_duel_under_way(&folder).await;
    server.stop().await;
    let store = folder.path().join("data/tablee.db");
    // As an earlier release leaves it.
    sqlite3(&store, "PRAGMA application_id = 0").await;
    let others =
        "INSERT INTO log WITH RECURSIVE up (n) AS (SELECT 1 UNION SELECT n + 1 FROM up LIMIT 900)
                  SELECT n, 0, n, 0, 0, 'a line of another room, before all of ours' FROM up";
    sqlite3(&store, others).await;
    let index = "SELECT rootpage FROM sqlite_schema WHERE name = 'members_by_player'";
    let page: usize = sqlite3(&store, index).await.parse().unwrap();
    let mut bytes = std::fs::read(&store).unwrap();
    let leaf =
        "SELECT pageno FROM dbstat WHERE name = 'log' AND pagetype = 'leaf' LIMIT 1 OFFSET 5";
    for page in [page, sqlite3(&store, leaf).await.parse().unwrap()] {
        bytes[(page - 1) * 2048..page * 2048].fill(0xff);
    }
    std::fs::write(&store, &bytes).unwrap();

    let refusal = run_on(&folder, &["--listen", "127.0.0.1:0"]).await.unwrap_err();
    assert!(refusal.contains("it is damaged") && refusal.contains("tablee restore"), "{refusal}");
    assert!(std::fs::read(&store).unwrap() == bytes);

    follow_advice(&folder, &refusal).await;
    let (pictures, server) = (duel.pictures(), Process::start(folder.path(), &[]).await);
    duel.reconnect(&server.api).await;
    assert_eq!(duel.pictures(), pictures);
}

#[tokio::test]
async fn a_long_log_is_folded_in_and_the_main_file_alone_is_still_refused() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &["--no-rate-limits"]).await;
    let store = folder.path().join("data/tablee.db");
    let ballast = "PRAGMA wal_autocheckpoint = 0; CREATE TABLE ballast AS SELECT zeroblob(9000000)";
    sqlite3(&store, ballast).await;
    eventually(async || {
        server.api.player("Next").await;
        store.metadata().unwrap().len() > 9_000_000
    })
    .await;
    server.api.player("Last").await;
    let alone = copy_files(&folder, &["tablee.db"]);
    assert!(run_on(&alone, &["status"]).await.unwrap_err().contains("without tablee.db-wal"));
}
