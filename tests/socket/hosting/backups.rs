//! Automatic backups, and copies made by hand.

use std::path::Path;

use tablee_tests::{Duel, FakeTime, Process, eventually, tablee};
use tempfile::TempDir;

use super::old_store::{check_and_play_on, copy_of, fixtures, version_of};
use super::operator::{listing, log_of, log_with, run, run_on};
use crate::dice;

const DAY: i64 = 24 * 3600;

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[tokio::test]
async fn a_backup_is_made_each_day_rotated_and_restored_by_name() {
    let folder = TempDir::new().unwrap();
    let (mut time, backups) = (FakeTime::new(folder.path()), folder.path().join("data/backups"));
    let server = Process::start_build(time.tablee(), folder.path(), &["--keep-backups", "2"]).await;
    let (mut duel, mut dice) = (Duel::quantum_cat(&server.api).await, dice(0));
    let mut backed_up = Vec::new();
    // The last step is backwards: the newest backup is still the one made last.
    for (made, step) in (1..).zip([DAY, DAY, -30 * DAY]) {
        duel.play_and_store(10, &mut dice).await;
        backed_up.push(duel.pictures());
        time.step(step);
        eventually(async || log_of(folder.path()).matches("daily summary").count() >= made).await;
    }
    assert!(log_of(folder.path()).contains("players: 2; rooms: 1; games: 1 under way"));
    duel.play_and_store(10, &mut dice).await;
    let latest = duel.pictures();
    server.kill().await;

    let names = names_in(&backups);
    let list = listing(&folder, &["restore"]).await;
    assert!(
        names.len() == 2 && list.find(&names[1]).unwrap() < list.find(&names[0]).unwrap(),
        "{list}"
    );
    let said = run_on(&folder, &["restore", "--replace", &names[0]]).await.unwrap();
    let server = Process::start(folder.path(), &["--keep-backups", "0"]).await;
    duel.reconnect(&server.api).await;
    assert_eq!(duel.pictures(), backed_up[1]);
    duel.play_and_store(10, &mut dice).await;
    server.kill().await;

    // The replaced store had been killed, so its last moves were in its write-ahead log.
    let replaced =
        names_in(&backups).into_iter().find(|name| name.ends_with("replaced.db")).unwrap();
    assert!(said.contains(&replaced));
    run_on(&folder, &["restore", "--replace", &replaced]).await.unwrap();
    let server = Process::start(folder.path(), &[]).await;
    duel.reconnect(&server.api).await;
    assert_eq!(duel.pictures(), latest);
}

#[tokio::test]
async fn a_store_is_backed_up_before_it_is_migrated_or_is_left_as_it_was() {
    let fixture = fixtures().remove(0);
    let folder = copy_of(&fixture);
    let refused = run_on(&folder, &["--backup-dir", "/dev/null/backups"]).await.unwrap_err();
    assert!(refused.contains("--keep-backups 0"), "{refused}");
    assert_eq!(version_of(&folder.path().join("data/tablee.db")), 1);

    let elsewhere = folder.path().join("elsewhere");
    let flags = ["--backup-dir", elsewhere.to_str().unwrap()];
    Process::start(folder.path(), &flags).await.stop().await;
    let before = elsewhere.join(&names_in(&elsewhere)[0]);
    assert!(before.to_str().unwrap().ends_with("before-upgrade.db") && version_of(&before) == 1);
    run_on(&folder, &["restore", "--replace", before.to_str().unwrap()]).await.unwrap();
    check_and_play_on(&fixture, &Process::start(folder.path(), &[]).await.api).await;
}

pub fn copy_files(from: &TempDir, names: &[&str]) -> TempDir {
    let copy = TempDir::new().unwrap();
    std::fs::create_dir(copy.path().join("data")).unwrap();
    for name in names {
        std::fs::copy(from.path().join("data").join(name), copy.path().join("data").join(name))
            .unwrap();
    }
    copy
}

#[tokio::test]
async fn a_copy_made_by_hand_is_whole_or_refused() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]).await;
    log_with(folder.path(), "created a new store in").await;
    let mut duel = Duel::quantum_cat(&server.api).await;
    duel.play(20, &mut dice(0)).await;
    let pictures = duel.pictures();
    server.pause().await;
    let whole = copy_files(&folder, &["tablee.db", "tablee.db-wal"]);
    let main_alone = copy_files(&folder, &["tablee.db"]);
    let wal_alone = copy_files(&folder, &["tablee.db-wal"]);
    let emptied = copy_files(&folder, &["tablee.db-wal"]);
    std::fs::write(emptied.path().join("data/tablee.db"), "").unwrap();
    server.signal("CONT").await;
    server.stop().await;
    let after_a_stop = copy_files(&folder, &["tablee.db"]);

    let store_of = |copy: &TempDir| copy.path().join("data/tablee.db").to_str().unwrap().to_owned();
    for (copy, cause) in
        [(&main_alone, "without tablee.db-wal"), (&emptied, "empty"), (&wal_alone, "missing")]
    {
        let before = names_in(&copy.path().join("data"));
        assert!(run_on(copy, &["--listen", "127.0.0.1:0"]).await.unwrap_err().contains(cause));
        assert!(run_on(&folder, &["restore", "--replace", &store_of(copy)]).await.is_err());
        assert!(before.iter().all(|name| copy.path().join("data").join(name).exists()));
    }
    for copy in [&whole, &after_a_stop] {
        let fresh = TempDir::new().unwrap();
        run_on(&fresh, &["restore", &store_of(copy)]).await.unwrap();
        let server = Process::start(fresh.path(), &[]).await;
        duel.reconnect(&server.api).await;
        assert_eq!(duel.pictures(), pictures);
        server.stop().await;
        assert!(!log_of(fresh.path()).contains("new store"));
    }
}

#[tokio::test]
async fn a_piped_backup_restores_and_a_broken_pipe_leaves_nothing() {
    let fixture = fixtures().pop().unwrap();
    let (folder, fresh) = (copy_of(&fixture), TempDir::new().unwrap());
    let _server = Process::start(folder.path(), &["--keep-backups", "0"]).await;
    let data = folder.path().join("data");
    let before = names_in(&data);
    let backup = || {
        let mut command = tablee();
        command.args(["backup", "-", "--data-dir"]).arg(&data);
        command
    };
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert!(
        !backup()
            .stdout(writer)
            .stderr(std::process::Stdio::null())
            .status()
            .await
            .unwrap()
            .success()
    );
    assert_eq!(names_in(&data), before);

    let piped = fresh.path().join("piped");
    std::fs::write(&piped, backup().output().await.unwrap().stdout).unwrap();
    let mut restore = tablee();
    restore.args(["restore", "-", "--data-dir"]).arg(fresh.path().join("data"));
    run(restore.stdin(std::fs::File::open(piped).unwrap())).await.unwrap();
    check_and_play_on(&fixture, &Process::start(fresh.path(), &[]).await.api).await;
}
