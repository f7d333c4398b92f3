//! The one thread that writes. It commits whatever has queued up, so many rooms share one fsync.

use std::sync::mpsc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::{bind, numbered};
use crate::store::{Datum, OpenError, Statement, StoreError};

/// Bounds how long the first in a batch waits for the last.
const LARGEST_BATCH: usize = 1024;
/// An fsync costs as much CPU as several actions, so the next commit is delayed by this much for
/// each job that shared the last one. A lone job never waits, and a busy writer commits in bulk.
const GAP_PER_JOB: Duration = Duration::from_micros(200);
const LONGEST_GAP: Duration = Duration::from_millis(2);

type Written = Result<(), StoreError>;

struct Job {
    statements: Vec<Statement>,
    /// The statements go back too, since freeing another thread's memory is slow.
    done: oneshot::Sender<(Written, Vec<Statement>)>,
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
        let stopped = || StoreError::Write("the writer has stopped".into());
        let queue = self.queue.as_ref().ok_or_else(stopped)?;
        queue.send(Job { statements, done }).map_err(|_| stopped())?;
        written.await.map_err(|_| stopped())?.0
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the store's writer had panicked");
        }
    }
}

fn run(connection: &Connection, jobs: &mpsc::Receiver<Job>) {
    let mut session = Session { connection, prepared: Vec::new() };
    while let Ok(first) = jobs.recv() {
        let began = Instant::now();
        let batch: Vec<Job> =
            [first].into_iter().chain(jobs.try_iter()).take(LARGEST_BATCH).collect();
        let results = session.commit(&batch).unwrap_or_else(|error| {
            // SQLite may have rolled back by itself.
            if !connection.is_autocommit()
                && let Err(error) = session.execute("ROLLBACK", &[])
            {
                tracing::error!("cannot roll back a failed commit: {error}");
            }
            vec![Err(StoreError::Write(error.to_string())); batch.len()]
        });
        let gap = (GAP_PER_JOB * (batch.len() as u32 - 1)).min(LONGEST_GAP);
        let is_behind = batch.len() == LARGEST_BATCH;
        for (job, result) in batch.into_iter().zip(results) {
            // The caller may have stopped waiting.
            job.done.send((result, job.statements)).ok();
        }
        if !is_behind {
            std::thread::sleep(gap.saturating_sub(began.elapsed()));
        }
    }
}

struct Session<'c> {
    connection: &'c Connection,
    /// Found by the address of their text. The library's cache would hash all of it each time.
    prepared: Vec<(&'static str, rusqlite::Statement<'c>)>,
}

impl Session<'_> {
    fn commit(&mut self, batch: &[Job]) -> rusqlite::Result<Vec<Written>> {
        let mut results = vec![Ok(()); batch.len()];
        // A savepoint for each job would copy every page that it touches. Jobs seldom fail, so one
        // that fails half way starts the batch again without it.
        'again: loop {
            self.execute("BEGIN IMMEDIATE", &[])?;
            for (job, result) in batch.iter().zip(&mut results).filter(|(_, result)| result.is_ok())
            {
                let Some((done, error)) = self.first_failure(&job.statements) else { continue };
                *result = Err(error);
                if self.connection.is_autocommit() {
                    // SQLite has rolled back by itself, as it may on a full disk.
                    continue 'again;
                } else if done > 0 {
                    self.execute("ROLLBACK", &[])?;
                    continue 'again;
                }
            }
            return self.execute("COMMIT", &[]).map(|_| results);
        }
    }

    /// Runs statements until one fails, and gives how many had run and why it failed.
    fn first_failure(&mut self, statements: &[Statement]) -> Option<(usize, StoreError)> {
        statements.iter().enumerate().find_map(|(done, statement)| {
            match self.execute(statement.sql, &statement.values) {
                Ok(0) if statement.must_change => Some((done, StoreError::Conflict)),
                Ok(_) => None,
                Err(error) => Some((done, StoreError::Write(error.to_string()))),
            }
        })
    }

    /// Gives the number of rows changed.
    fn execute(&mut self, sql: &'static str, values: &[Datum]) -> rusqlite::Result<usize> {
        let known = self.prepared.iter().position(|(known, _)| std::ptr::eq(*known, sql));
        let place = known.unwrap_or(self.prepared.len());
        if known.is_none() {
            self.prepared.push((sql, self.connection.prepare(&numbered(sql))?));
        }
        let prepared = &mut self.prepared[place].1;
        bind(prepared, values)?;
        prepared.raw_execute()
    }
}
