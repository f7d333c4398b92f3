//! The commands, and what the operator is told when the server cannot start.

#![allow(clippy::unwrap_used)]

use std::path::Path;
use std::process::Command;

use tablee::store::Sqlite;
use tablee_games::boucles::Board;
use tablee_protocol::boucles::Solved;
use tempfile::TempDir;

/// The one line with which the server refuses to start.
fn complaint(folder: &Path, listen: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tablee"));
    let output = command.args(["--listen", listen, "--data-dir"]).arg(folder).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && complaint.lines().count() == 1, "{complaint}");
    complaint
}

#[test]
fn a_busy_port_is_one_clear_line() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    assert!(complaint(TempDir::new().unwrap().path(), &address).contains(&address));
}

#[test]
fn a_store_that_another_process_holds_is_refused() {
    let folder = TempDir::new().unwrap();
    let _held = Sqlite::open(folder.path()).unwrap();
    assert!(complaint(folder.path(), "127.0.0.1:0").contains("another Tablée is using it"));
}

#[test]
fn a_newer_store_is_refused() {
    let folder = TempDir::new().unwrap();
    let file = rusqlite::Connection::open(folder.path().join("tablee.db")).unwrap();
    file.pragma_update(None, "user_version", 999).unwrap();
    assert!(complaint(folder.path(), "127.0.0.1:0").contains("version 999"));
}

#[test]
fn solve_prints_a_solved_board_and_its_par_or_what_is_wrong() {
    let solve = |board: &str| {
        Command::new(env!("CARGO_BIN_EXE_tablee"))
            .args(["solve", board, "--json", "--seconds", "60"])
            .output()
            .unwrap()
    };
    let printed: Solved =
        serde_json::from_slice(&solve(&Board::classic().to_string()).stdout).unwrap();
    assert!(printed.board.parse::<Board>().unwrap().is_solved());
    assert_eq!((printed.changed, printed.proven), (6, true));
    let refused = solve("0.0 0.1");
    assert_eq!(
        (refused.status.code(), &refused.stderr[..]),
        (Some(1), &b"error: The board has a piece twice: 0.\n"[..])
    );
}

#[test]
fn the_arena_gives_the_same_rates_on_any_number_of_threads() {
    let rates = |threads| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tablee"));
        let arena = command.args([
            "arena",
            "quantum-cat",
            "medium",
            "easy",
            "--games",
            "20",
            "--threads",
            threads,
        ]);
        let printed = String::from_utf8(arena.output().unwrap().stdout).unwrap();
        printed.lines().filter(|line| line.contains('%')).map(String::from).collect::<Vec<_>>()
    };
    assert!(!rates("1").is_empty() && rates("1") == rates("3"));
}
