//! The relay's store: one row appended an action, with Tablée's SQLite settings and its group commit.

use std::path::Path;
use std::sync::mpsc;
use std::time::Instant;

use rusqlite::Connection;
use serde_json::value::RawValue;
use tokio::sync::oneshot;

use crate::pacing::{LARGEST_BATCH, Pacing};

struct Commit {
    room: i64,
    position: u32,
    actions: Vec<Box<RawValue>>,
    done: oneshot::Sender<()>,
}

pub struct Log(mpsc::Sender<Commit>);

impl Log {
    pub fn create(file: &Path) -> rusqlite::Result<Self> {
        let connection = Connection::open(file)?;
        connection.execute_batch(
            "PRAGMA page_size = 2048; PRAGMA wal_autocheckpoint = 4000;
                    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST;
             CREATE TABLE log (room BIGINT NOT NULL, position BIGINT NOT NULL, entry TEXT NOT NULL);",
        )?;
        let (queue, rows) = mpsc::channel();
        std::thread::spawn(move || write(&connection, &rows).expect("the log can be written"));
        Ok(Self(queue))
    }

    /// `Some` once the actions are on disk.
    pub async fn append(
        &self,
        room: i64,
        position: u32,
        actions: Vec<Box<RawValue>>,
    ) -> Option<()> {
        let (done, written) = oneshot::channel();
        self.0.send(Commit { room, position, actions, done }).ok()?;
        written.await.ok()
    }
}

fn write(connection: &Connection, rows: &mpsc::Receiver<Commit>) -> rusqlite::Result<()> {
    let mut begin = connection.prepare("BEGIN IMMEDIATE")?;
    let mut insert = connection.prepare("INSERT INTO log VALUES (?, ?, ?)")?;
    let mut commit = connection.prepare("COMMIT")?;
    let mut pacing = Pacing::default();
    while let Ok(first) = rows.recv() {
        let began = Instant::now();
        let batch: Vec<Commit> =
            [first].into_iter().chain(rows.try_iter()).take(LARGEST_BATCH).collect();
        begin.execute([])?;
        for row in &batch {
            for (position, action) in (row.position..).zip(&row.actions) {
                insert.execute((row.room, position, action.get()))?;
            }
        }
        commit.execute([])?;
        let gap = pacing.gap_after(batch.len());
        for row in batch {
            let _ = row.done.send(());
        }
        std::thread::sleep(gap.saturating_sub(began.elapsed()));
    }
    Ok(())
}
