//! The one thread that writes. It commits whatever has queued up, so many rooms share one fsync.

use std::sync::mpsc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::{bind, checkpoint, numbered};
use crate::store::pacing::{LARGEST_BATCH, Pacing};
use crate::store::{Datum, OpenError, Statement, StoreError};

/// Keeps the main file nearly current, and marked as part of a store in use.
const CHECKPOINT_EVERY: Duration = Duration::from_secs(60);

type Written = Result<(), StoreError>;

enum Request {
    Write(Job),
    Scrub(oneshot::Sender<Written>),
}

struct Job {
    statements: Vec<Statement>,
    /// The statements go back too, since freeing another thread's memory is slow.
    done: oneshot::Sender<(Written, Vec<Statement>)>,
}

pub struct Writer {
    // Unbounded, since each room and each request waits for its write before making another.
    queue: Option<mpsc::Sender<Request>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// A command that runs beside a server leaves the checkpoints to the server.
    pub fn start(connection: Connection, owns_the_store: bool) -> Result<Self, OpenError> {
        let (queue, requests) = mpsc::channel();
        if owns_the_store {
            checkpoint(&connection);
        }
        let thread = std::thread::Builder::new()
            .name("store-writer".into())
            .spawn(move || run(&connection, &requests))
            .map_err(|error| OpenError(format!("cannot start the store's writer: {error}")))?;
        Ok(Self { queue: Some(queue), thread: Some(thread) })
    }

    pub async fn write(&self, statements: Vec<Statement>) -> Written {
        let (done, written) = oneshot::channel();
        self.send(Request::Write(Job { statements, done }))?;
        written.await.map_err(|_| stopped())?.0
    }

    pub async fn scrub(&self) -> Written {
        let (done, scrubbed) = oneshot::channel();
        self.send(Request::Scrub(done))?;
        scrubbed.await.map_err(|_| stopped())?
    }

    fn send(&self, request: Request) -> Written {
        self.queue.as_ref().ok_or_else(stopped)?.send(request).map_err(|_| stopped())
    }
}

fn stopped() -> StoreError {
    StoreError::Write("the writer has stopped".into())
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the store's writer had panicked");
        }
    }
}

fn run(connection: &Connection, requests: &mpsc::Receiver<Request>) {
    let mut session = Session { connection, prepared: Vec::new() };
    let mut pacing = Pacing::default();
    let mut checkpointed_at = Instant::now();
    while let Ok(first) = requests.recv() {
        let began = Instant::now();
        let mut batch = Vec::new();
        for request in [first].into_iter().chain(requests.try_iter()).take(LARGEST_BATCH) {
            match request {
                Request::Write(job) => batch.push(job),
                // The caller may have stopped waiting.
                Request::Scrub(done) => drop(done.send(scrub(connection))),
            }
        }
        if batch.is_empty() {
            continue;
        }
        let gap = pacing.gap_after(batch.len());
        session.commit_and_answer(batch);
        if checkpointed_at.elapsed() > CHECKPOINT_EVERY {
            checkpoint(connection);
            checkpointed_at = Instant::now();
        }
        std::thread::sleep(gap.saturating_sub(began.elapsed()));
    }
}

fn checkpoint(connection: &Connection) {
    if let Err(error) = checkpoint::checkpoint(connection) {
        tracing::warn!("cannot fold the write-ahead log into the store's main file: {error}");
    }
}

fn scrub(connection: &Connection) -> Written {
    match checkpoint::scrub(connection) {
        Ok(true) => Ok(()),
        Ok(false) => {
            Err(StoreError::Write("a reader, such as a backup, holds its old pages".into()))
        }
        Err(error) => Err(StoreError::Write(error.to_string())),
    }
}

struct Session<'c> {
    connection: &'c Connection,
    /// Found by the address of their text. The library's cache would hash all of it each time.
    prepared: Vec<(&'static str, rusqlite::Statement<'c>)>,
}

impl Session<'_> {
    fn commit_and_answer(&mut self, batch: Vec<Job>) {
        let results = self.commit(&batch).unwrap_or_else(|error| {
            // SQLite may have rolled back by itself.
            if !self.connection.is_autocommit()
                && let Err(error) = self.execute("ROLLBACK", &[])
            {
                tracing::error!("cannot roll back a failed commit: {error}");
            }
            vec![Err(StoreError::Write(error.to_string())); batch.len()]
        });
        for (job, result) in batch.into_iter().zip(results) {
            // The caller may have stopped waiting.
            job.done.send((result, job.statements)).ok();
        }
    }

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
