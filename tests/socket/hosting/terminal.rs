//! Nothing that befalls the terminal or the log stops play or goes unsaid.

use std::io::{BufRead, BufReader};

use serde_json::json;
use tablee_tests::{Duel, PATIENCE, Process, eventually, tablee};
use tempfile::TempDir;

use super::operator::{listing, log_of};
use crate::dice;

#[tokio::test(flavor = "multi_thread")]
async fn a_log_that_nobody_reads_holds_up_no_game_and_says_what_it_dropped() {
    let (folder, (log, log_writer)) = (TempDir::new().unwrap(), std::io::pipe().unwrap());
    let mut command = tablee();
    command.args(["--listen", "127.0.0.1:0", "--no-rate-limits", "--log-level", "debug"]);
    let server =
        Process::spawn(command.arg("--data-dir").arg(folder.path()).stderr(log_writer)).await;
    let mut duel = Duel::quantum_cat(&server.api).await;
    // Each is logged, and they are more than the pipe and the queue behind it hold.
    let stranger = server.api.with_header("origin", "https://example.org");
    for _ in 0..5500 {
        assert_eq!(stranger.get("/api/server", "").await.0, 403);
    }
    duel.play(20, &mut dice(0)).await;

    let says_so =
        |line: std::io::Result<String>| line.unwrap().contains("of this log were dropped");
    let reading = tokio::task::spawn_blocking(move || BufReader::new(log).lines().any(says_so));
    assert!(tokio::time::timeout(PATIENCE, reading).await.unwrap().unwrap());
    // The log's reader has now gone altogether.
    stranger.get("/api/server", "").await;
    duel.play(5, &mut dice(0)).await;
    assert!(server.stop().await.success());
}

#[tokio::test]
async fn games_go_on_when_the_terminal_closes_and_status_says_how_to_stop() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]).await;
    let mut duel = Duel::quantum_cat(&server.api).await;
    server.signal("HUP").await;
    let advice = format!("kill {}", server.id());
    eventually(async || listing(&folder, &["status"]).await.contains(&advice)).await;
    duel.set_up().await;
}

#[tokio::test]
async fn a_repeated_error_is_logged_once_and_counted() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]).await;
    let token = server.api.player("Solo").await;
    let room = server.api.room(&token, "shunt", json!({})).await;
    super::other_programs::sqlite3(&folder.path().join("data/tablee.db"), "DELETE FROM log").await;
    for _ in 0..20 {
        server.api.dial(&room).await.hello(&token).await.unwrap_err();
    }
    server.stop().await;
    let log = log_of(folder.path());
    assert_eq!(log.matches("lacks its last line").count(), 2, "{log}");
    assert!(log.contains("19 more in the last minute: the store holds a log that"), "{log}");
}

#[tokio::test]
async fn a_command_whose_reader_has_gone_ends_quietly() {
    let folder = TempDir::new().unwrap();
    for arguments in ["arena quantum-cat easy easy --games 1", "solve classic", "restore", "--help"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = tablee();
        command.args(arguments.split(' ')).current_dir(&folder).stdout(writer);
        let ended =
            command.stderr(std::process::Stdio::piped()).spawn().unwrap().wait_with_output();
        let ended = ended.await.unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{arguments}: {ended:?}");
    }
}
