//! The one thread that writes. It commits whatever has queued up, so many rooms share one fsync.

use std::sync::mpsc;
use std::thread::JoinHandle;

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::bound;
use crate::store::{OpenError, Statement, StoreError};

/// Bounds how long the first in a batch waits for the last.
const LARGEST_BATCH: usize = 1024;

type Written = Result<(), StoreError>;

struct Job {
    statements: Vec<Statement>,
    done: oneshot::Sender<Written>,
}

pub struct Writer {
    // Unbounded, since each room and each request waits for its write before making another.
    queue: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(connection: Connection) -> Result<Self, OpenError> {
        let (queue, jobs) = mpsc::channel();
        let thread = std::thread::Builder::new()
            .name("store-writer".into())
            .spawn(move || run(&connection, &jobs))
            .map_err(|error| OpenError(format!("cannot start the store's writer: {error}")))?;
        Ok(Self { queue: Some(queue), thread: Some(thread) })
    }

    pub async fn write(&self, statements: Vec<Statement>) -> Written {
        let (done, written) = oneshot::channel();
        if let Some(queue) = &self.queue {
            let _ = queue.send(Job { statements, done });
        }
        written.await.unwrap_or_else(|_| Err(StoreError::Write("the writer has stopped".into())))
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn run(connection: &Connection, jobs: &mpsc::Receiver<Job>) {
    while let Ok(first) = jobs.recv() {
        let batch: Vec<Job> =
            [first].into_iter().chain(jobs.try_iter()).take(LARGEST_BATCH).collect();
        let results = commit(connection, &batch).unwrap_or_else(|error| {
            // Fails harmlessly when SQLite has already rolled back.
            let _ = execute(connection, "ROLLBACK");
            vec![Err(StoreError::Write(error.to_string())); batch.len()]
        });
        for (job, result) in batch.into_iter().zip(results) {
            let _ = job.done.send(result);
        }
    }
}

fn commit(connection: &Connection, batch: &[Job]) -> rusqlite::Result<Vec<Written>> {
    let mut results = vec![Ok(()); batch.len()];
    // A savepoint for each job would copy every page that it touches. Jobs seldom fail, so one
    // that fails half way starts the batch again without it.
    'again: loop {
        execute(connection, "BEGIN IMMEDIATE")?;
        for (job, result) in batch.iter().zip(&mut results).filter(|(_, result)| result.is_ok()) {
            let Some((done, error)) = first_failure(connection, &job.statements) else { continue };
            *result = Err(error);
            if connection.is_autocommit() {
                // SQLite has rolled back by itself, as it may on a full disk.
                continue 'again;
            } else if done > 0 {
                execute(connection, "ROLLBACK")?;
                continue 'again;
            }
        }
        return execute(connection, "COMMIT").map(|()| results);
    }
}

/// Runs statements until one fails, and gives how many had run and why it failed.
fn first_failure(connection: &Connection, statements: &[Statement]) -> Option<(usize, StoreError)> {
    statements.iter().enumerate().find_map(|(done, statement)| {
        match bound(connection, statement).and_then(|mut ready| ready.raw_execute()) {
            Ok(0) if statement.must_change => Some((done, StoreError::Conflict)),
            Ok(_) => None,
            Err(error) => Some((done, StoreError::Write(error.to_string()))),
        }
    })
}

fn execute(connection: &Connection, sql: &str) -> rusqlite::Result<()> {
    connection.prepare_cached(sql)?.raw_execute().map(drop)
}
