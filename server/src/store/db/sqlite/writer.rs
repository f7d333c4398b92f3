//! The one thread that writes. It commits whatever has queued up, so many rooms share one fsync.

use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::files::OpenFiles;
use super::rebuild::rebuild;
use super::{bind, checkpoint, numbered};
use crate::store::db::pacing::{LARGEST_BATCH, Pacing};
use crate::store::{Datum, OpenError, Scrub, Statement, StoreError};

/// Keeps the main file nearly current, and marked as part of a store in use.
const CHECKPOINT_EVERY: Duration = Duration::from_secs(60);
/// For a long log, which a reader may keep long.
const LEAST_CHECKPOINT_GAP: Duration = Duration::from_millis(250);

type Written = Result<(), StoreError>;

enum Request {
    Write(Write),
    /// `wanted` lives for as long as the caller waits.
    Scrub {
        scrub: Scrub,
        wanted: std::sync::Weak<()>,
        done: oneshot::Sender<Written>,
    },
}

struct Write {
    statements: Vec<Statement>,
    done: oneshot::Sender<Written>,
}

pub struct Writer {
    // Unbounded, since each room and each request waits for its write before making another.
    queue: Option<mpsc::Sender<Request>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `is_alone` is false for a command that may be running beside a server.
    pub fn start(
        mut connection: Connection,
        files: Arc<OpenFiles>,
        is_alone: bool,
    ) -> Result<Self, OpenError> {
        let (queue, requests) = mpsc::channel();
        let thread = std::thread::Builder::new()
            .name("store-writer".into())
            .spawn(move || {
                run(&mut connection, &files, &requests);
                if is_alone && let Err(error) = checkpoint::before_closing(&connection) {
                    tracing::warn!("cannot empty the write-ahead log before stopping: {error}");
                }
            })
            .map_err(|error| OpenError(format!("cannot start the store's writer: {error}")))?;
        Ok(Self { queue: Some(queue), thread: Some(thread) })
    }

    pub async fn write(&self, statements: Vec<Statement>) -> Written {
        let (done, written) = oneshot::channel();
        self.send(Request::Write(Write { statements, done }))?;
        written.await.map_err(|_| stopped())?
    }

    pub async fn scrub(&self, scrub: Scrub) -> Written {
        let (done, scrubbed) = oneshot::channel();
        let waiting = Arc::new(());
        self.send(Request::Scrub { scrub, wanted: Arc::downgrade(&waiting), done })?;
        scrubbed.await.map_err(|_| stopped())?
    }

    fn send(&self, request: Request) -> Written {
        self.queue.as_ref().ok_or_else(stopped)?.send(request).map_err(|_| stopped())
    }
}

fn stopped() -> StoreError {
    failed("the writer has stopped")
}

fn failed(why: impl ToString) -> StoreError {
    StoreError::Write(why.to_string())
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the store's writer had panicked");
        }
    }
}

fn run(connection: &mut Connection, files: &OpenFiles, requests: &mpsc::Receiver<Request>) {
    let mut pacing = Pacing::default();
    let mut checkpointed_at = Instant::now();
    while let Ok(first) = requests.recv() {
        let began = Instant::now();
        let mut batch = Vec::new();
        for request in [first].into_iter().chain(requests.try_iter()).take(LARGEST_BATCH) {
            match request {
                Request::Write(write) => batch.push(write),
                Request::Scrub { scrub, wanted, done } => {
                    let gives_way = move || wanted.strong_count() == 0;
                    // The caller may have stopped waiting.
                    done.send(run_scrub(connection, scrub, gives_way)).ok();
                }
            }
        }
        if batch.is_empty() {
            continue;
        }
        let gap = pacing.gap_after(batch.len());
        let results = commit_to_named_files(connection, files, &batch);
        for (place, write) in batch.into_iter().enumerate() {
            let written = results.as_ref().map_err(Clone::clone).and_then(|all| all[place].clone());
            write.done.send(written).ok();
        }
        if results.is_ok() && is_checkpoint_due(connection, checkpointed_at.elapsed()) {
            checkpoint_or_warn(connection);
            checkpointed_at = Instant::now();
        }
        std::thread::sleep(gap.saturating_sub(began.elapsed()));
    }
}

fn is_checkpoint_due(connection: &Connection, since_last: Duration) -> bool {
    since_last > CHECKPOINT_EVERY
        || since_last > LEAST_CHECKPOINT_GAP && checkpoint::is_log_long(connection) != Ok(false)
}

pub fn checkpoint_or_warn(connection: &Connection) {
    if let Err(error) = checkpoint::checkpoint(connection) {
        tracing::warn!("cannot fold the write-ahead log into the store's main file: {error}");
    }
}

fn run_scrub(
    connection: &mut Connection,
    scrub: Scrub,
    gives_way: impl FnMut() -> bool + Send + 'static,
) -> Written {
    if scrub == Scrub::Rebuild {
        rebuild(connection, gives_way).map_err(failed)?;
    }
    match checkpoint::empty_log(connection).map_err(failed)? {
        true => Ok(()),
        false => Err(StoreError::Conflict),
    }
}

/// A commit counts only if a restart would find the files that it went to.
fn commit_to_named_files(
    connection: &Connection,
    files: &OpenFiles,
    batch: &[Write],
) -> Result<Vec<Written>, StoreError> {
    let results = files.last_check().map_err(failed).and_then(|()| commit(connection, batch));
    let Err(loss) = files.check() else { return results };
    if files.has_main_file()
        && let Err(error) = checkpoint::rescue_log(connection)
    {
        tracing::error!("cannot save the latest moves from the deleted write-ahead log: {error}");
    }
    Err(failed(loss))
}

fn commit(connection: &Connection, batch: &[Write]) -> Result<Vec<Written>, StoreError> {
    let results = transact(connection, batch);
    // SQLite may have rolled back by itself.
    if !connection.is_autocommit()
        && let Err(error) = execute(connection, "ROLLBACK", &[])
    {
        tracing::error!("cannot roll back a failed commit: {error}");
    }
    results.map_err(failed)
}

fn transact(connection: &Connection, batch: &[Write]) -> rusqlite::Result<Vec<Written>> {
    let mut results = vec![Ok(()); batch.len()];
    // A savepoint for each write would copy every page that it touches. Writes seldom fail, so one
    // that fails half way starts the batch again without it.
    'again: loop {
        execute(connection, "BEGIN IMMEDIATE", &[])?;
        for (write, result) in batch.iter().zip(&mut results).filter(|(_, result)| result.is_ok()) {
            let Some((done, error)) = first_failure(connection, &write.statements) else {
                continue;
            };
            *result = Err(error);
            if connection.is_autocommit() {
                // SQLite has rolled back by itself, as it may on a full disk.
                continue 'again;
            } else if done > 0 {
                execute(connection, "ROLLBACK", &[])?;
                continue 'again;
            }
        }
        return execute(connection, "COMMIT", &[]).map(|_| results);
    }
}

/// Runs statements until one fails, and gives how many had run and why it failed.
fn first_failure(connection: &Connection, statements: &[Statement]) -> Option<(usize, StoreError)> {
    statements.iter().enumerate().find_map(|(done, statement)| {
        match execute(connection, statement.sql, &statement.values) {
            Ok(0) if statement.must_change => Some((done, StoreError::Conflict)),
            Ok(_) => None,
            Err(error) => Some((done, failed(error))),
        }
    })
}

/// Gives the number of rows changed.
fn execute(connection: &Connection, sql: &str, values: &[Datum]) -> rusqlite::Result<usize> {
    let mut prepared = connection.prepare_cached(&numbered(sql))?;
    bind(&mut prepared, values)?;
    prepared.raw_execute()
}
