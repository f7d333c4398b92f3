//! What an operator does with the real binary.

use std::path::Path;

use rustix::process::{Pid, Resource, Rlimit, prlimit};
use serde_json::{Value, json};
use tablee_tests::{Api, Client, Duel, Process, eventually, tablee};
use tempfile::TempDir;
use tokio::process::Command;

use crate::dice;

/// The one line that a command reports, or the one with which it fails.
pub async fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().await.unwrap();
    let line = String::from_utf8(output.stderr).unwrap();
    assert_eq!(line.lines().count(), 1, "{line}");
    if output.status.success() { Ok(line) } else { Err(line) }
}

pub async fn run_on(folder: &TempDir, arguments: &[&str]) -> Result<String, String> {
    run(tablee()
        .args(arguments)
        .arg("--data-dir")
        .arg(folder.path().join("data"))
        .current_dir(folder))
    .await
}

/// What a command that succeeds prints.
pub async fn listing(folder: &TempDir, arguments: &[&str]) -> String {
    let mut command = tablee();
    let output = command.args(arguments).arg("--data-dir").arg(folder.path().join("data")).output();
    let output = output.await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn limit(server: &Process, resource: Resource, bytes: Option<u64>) {
    prlimit(Pid::from_raw(server.id() as i32), resource, Rlimit { current: bytes, maximum: None })
        .unwrap();
}

pub fn log_of(folder: &Path) -> String {
    std::fs::read_to_string(folder.join("server.log")).unwrap()
}

/// The log, once it holds these words. A thread of its own writes it, a moment late.
pub async fn log_with(folder: &Path, words: &str) -> String {
    eventually(async || log_of(folder).contains(words)).await;
    log_of(folder)
}

#[tokio::test]
async fn a_backup_taken_during_play_is_restored_and_played_on() {
    let folder = TempDir::new().unwrap();
    assert!(
        run_on(&folder, &["backup", "copy.db"])
            .await
            .unwrap_err()
            .contains("cannot open the store")
    );
    let server = Process::start(folder.path(), &["--no-rate-limits"]).await;
    let (mut still, mut busy) =
        (Duel::quantum_cat(&server.api).await, Duel::quantum_cat(&server.api).await);
    still.play_and_store(30, &mut dice(0)).await;
    let (backed_up, mut dice) = (still.pictures(), dice(1));
    tokio::join!(run_on(&folder, &["backup", "copy.db"]), busy.play_and_store(100, &mut dice))
        .0
        .unwrap();
    still.play_and_store(30, &mut dice).await;
    assert!(run_on(&folder, &["backup", "copy.db"]).await.unwrap_err().contains("exists"));
    assert!(
        run_on(&folder, &["restore", "copy.db", "--replace"])
            .await
            .unwrap_err()
            .contains("using it")
    );

    server.kill().await;
    let whole = std::fs::read(folder.path().join("copy.db")).unwrap();
    std::fs::write(folder.path().join("cut.db"), &whole[..whole.len() / 2]).unwrap();
    assert!(
        run_on(&folder, &["restore", "cut.db", "--replace"])
            .await
            .unwrap_err()
            .contains("not a whole backup")
    );
    assert!(run_on(&folder, &["restore", "copy.db"]).await.unwrap_err().contains("--replace"));
    run_on(&folder, &["restore", "copy.db", "--replace"]).await.unwrap();

    let server = Process::start(folder.path(), &["--no-rate-limits"]).await;
    still.reconnect(&server.api).await;
    assert_eq!(still.pictures(), backed_up);
    busy.reconnect(&server.api).await;
    busy.play(10, &mut dice).await;
}

#[tokio::test]
async fn a_name_or_a_player_is_removed_while_the_server_runs() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]).await;
    let Duel { players: [cat, mut mice], .. } = Duel::quantum_cat(&server.api).await;
    let daily = server.api.solo(&cat.token, "shunt", json!({ "daily": true })).await;
    let board =
        format!("/api/leaderboard/shunt?day={}", daily.room["options"]["daily"].as_str().unwrap());
    let leader = async || {
        server.api.get(&board, &server.api.player("Reader").await).await.1["leaders"][0]["name"]
            .clone()
    };
    assert_eq!([leader().await, leader().await], ["Host", "Host"]);
    assert!(
        run_on(&folder, &["remove-player", "reader"])
            .await
            .unwrap_err()
            .contains("several players")
    );
    assert!(run_on(&folder, &["remove-player", "Nobody"]).await.is_err());

    run_on(&folder, &["remove-name", " HOST "]).await.unwrap();
    let made_up = leader().await;
    mice.until(|mice| made_up != "Host" && mice.room["seats"][0]["player"]["name"] == made_up)
        .await;

    run_on(&folder, &["remove-player", made_up.as_str().unwrap()]).await.unwrap();
    assert_eq!((leader().await, server.api.get("/api/me", &cat.token).await.0), (Value::Null, 401));
    mice.until(Client::is_over).await;
}

#[tokio::test]
async fn a_full_disk_refuses_the_action_and_play_goes_on_when_it_clears() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &["--no-rate-limits"]).await;
    let mut duel = Duel::quantum_cat(&server.api).await;
    duel.set_up().await;
    duel.players[0].act(&json!({ "type": "token", "paws": 1 })).await;
    let (before, end) = (duel.pictures(), json!({ "type": "end_turn" }));

    // No file can grow, the server's log included.
    limit(&server, Resource::Fsize, Some(0));
    let cat = &mut duel.players[0];
    assert_eq!(cat.refused(cat.act_message(&end)).await, "store_failed");
    assert_eq!(server.api.post("/api/players", "", json!({})).await.1["code"], "store_failed");
    duel.reconnect(&server.api).await;
    assert_eq!(duel.pictures(), before);

    assert_eq!(server.api.get("/healthz", "").await.0, 503);

    limit(&server, Resource::Fsize, None);
    assert_eq!(server.api.get("/healthz", "").await.0, 200);
    duel.players[0].act(&end).await;
    duel.catch_up().await;
    let after = duel.pictures();
    server.kill().await;
    let server = Process::start(folder.path(), &[]).await;
    duel.reconnect(&server.api).await;
    assert_eq!(duel.pictures(), after);
}

#[tokio::test]
async fn metrics_have_their_own_address_and_logs_can_be_json() {
    let folder = TempDir::new().unwrap();
    let server =
        Process::start(folder.path(), &["--log-json", "--metrics-listen", "127.0.0.1:0"]).await;
    let _duel = Duel::quantum_cat(&server.api).await;
    let line: Value =
        log_with(folder.path(), "/metrics").await.lines().last().unwrap().parse().unwrap();
    let address = line["message"].as_str().unwrap().split('/').nth(2).unwrap();
    for (api, has_them) in [(&Api::new(address.parse().unwrap()), true), (&server.api, false)] {
        let answer = api
            .request(reqwest::Method::GET, "/metrics")
            .send()
            .await
            .unwrap()
            .text()
            .await
            .unwrap();
        assert_eq!(
            answer.contains("tablee_sockets 2\n") && answer.contains("tablee_rooms 1\n"),
            has_them
        );
    }
}

#[tokio::test]
async fn the_binary_checks_its_own_health() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]).await;
    let address = server.api.address.to_string();
    let check = async || {
        run(tablee().arg("health").env("TABLEE_LISTEN", &address).env("TABLEE_PUBLIC_URL", ""))
            .await
    };
    check().await.unwrap();
    server.kill().await;
    assert!(check().await.unwrap_err().contains("no server answers"));
}

#[tokio::test]
async fn a_bad_setting_or_an_unwritable_folder_is_one_clear_line() {
    for (name, value) in [
        ("PUBLIC_URL", "example.org"),
        ("TRUSTED_PROXY", "nginx"),
        ("DATABASE_URL", "postgres://u:hunter2@127.0.0.1:1/x"),
    ] {
        let line = run(tablee().env(format!("TABLEE_{name}"), value)).await.unwrap_err();
        assert!(
            line.contains(&name.to_lowercase().replace('_', "-")) && !line.contains("hunter2"),
            "{line}"
        );
    }
    // Not even root can make a folder here.
    let line = run(tablee().args(["--data-dir", "/dev/null/data"])).await.unwrap_err();
    let user = rustix::process::geteuid().as_raw();
    assert!(line.contains(&format!("/dev/null/data as user id {user}")), "{line}");
}

#[tokio::test]
async fn namesakes_are_told_apart_and_a_removed_name_stays_removed() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]).await;
    let rename = async |token: &str, name: &str| {
        server.api.send(reqwest::Method::PATCH, "/api/me", token, json!({ "name": name })).await
    };
    let Duel { players: [rude, _guest], .. } = Duel::quantum_cat(&server.api).await;
    rename(&rude.token, "Léo").await;
    let other = server.api.player("Léo").await;
    server.api.room(&other, "shunt", json!({ "daily": true })).await;
    server.api.player("Leonie").await;

    let found = listing(&folder, &["players", " LEO "]).await;
    assert!(found.lines().count() == 3 && found.contains("dailies: 1"), "{found}");
    let id =
        found.lines().find(|line| line.contains("with Guest")).unwrap().split(' ').next().unwrap();
    assert!(run_on(&folder, &["remove-name", "Léo"]).await.unwrap_err().contains("with Guest"));
    run_on(&folder, &["remove-name", id]).await.unwrap();
    for again in ["Léo", "l.e.o", "ＬＥＯ"] {
        assert_eq!(rename(&rude.token, again).await.1["code"], "name_removed");
    }
    assert_eq!((rename(&rude.token, "Leonard").await.0, rename(&other, "Leo").await.0), (200, 200));
}
