//! Commits many rooms' lines in one transaction, with the commonest statements run once for all.
//!
//! Each room is still fenced by its own epoch and position. If anything else goes wrong, the batch
//! is undone and each room is committed alone, so that one room's trouble fails no other.

use std::collections::HashSet;

use deadpool_postgres::Client;
use futures_util::future::{join, try_join};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};
use tokio_postgres::types::{ToSql, Type};

use super::fallback::Fallback;
use super::{Connections, PgError, QUERY_TIMEOUT, execute_all};
use crate::store::pacing::{LARGEST_BATCH, Pacing};
use crate::store::rooms::{ADD_LINE, LENGTHEN};
use crate::store::summary::SET_TURN;
use crate::store::{Datum, Statement, StoreError};

/// A row that another node has locked must not hold up every room of this one.
const BEGIN: &str = "BEGIN; SET LOCAL lock_timeout = '100ms'; SET LOCAL enable_seqscan = off";
// Each takes one array for each value of the statement that it stands for.
const LENGTHEN_ALL: &str = "UPDATE rooms SET lines = new.length, last_at = new.at
    FROM unnest($1, $2, $3, $4, $5) AS new (room, position, epoch, length, at)
    WHERE code = new.room AND lines = new.position AND rooms.epoch = COALESCE(new.epoch, rooms.epoch)
    RETURNING code";
const ADD_ALL_LINES: &str = "INSERT INTO log (at, room, position, previous_at, downtime, entry)
    SELECT * FROM unnest($1, $2, $3, $4, $5, $6)";
const SET_ALL_TURNS: &str = "UPDATE rooms
    SET mover = new.mover, due = new.due, touched_at = new.at, touched_uptime = new.uptime
    FROM unnest($1, $2, $3, $4, $5) AS new (room, mover, due, at, uptime) WHERE code = new.room";

type Written = Result<(), StoreError>;

pub struct Job {
    pub room: i64,
    /// The first is [`LENGTHEN`].
    pub statements: Vec<Statement>,
    pub done: oneshot::Sender<Written>,
}

/// Unbounded, since a room has at most two commits on their way.
pub struct Batcher(mpsc::UnboundedSender<Job>);

/// The room whose log these statements lengthen, if that is what they do.
pub fn room_of(statements: &[Statement]) -> Option<i64> {
    let first = statements.first().filter(|first| first.sql == LENGTHEN)?;
    integer(first.values.first()?)
}

fn integer(datum: &Datum) -> Option<i64> {
    if let Datum::Integer(integer) = datum { Some(*integer) } else { None }
}

fn text(datum: &Datum) -> Option<&str> {
    if let Datum::Text(text) = datum { Some(text) } else { None }
}

impl Batcher {
    pub fn start(connections: Connections) -> Self {
        let (queue, mut jobs) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            let mut fallback = Fallback::new(connections.clone());
            let mut pacing = Pacing::default();
            while jobs.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let next_at = Instant::now() + pacing.gap_after(batch.len());
                let together = fallback.take_busy_rooms(std::mem::take(&mut batch));
                if !together.is_empty() {
                    commit(&connections, &mut fallback, together).await;
                }
                if Instant::now() < next_at {
                    sleep_until(next_at).await;
                }
            }
        });
        Self(queue)
    }

    pub async fn write(&self, room: i64, statements: Vec<Statement>) -> Written {
        let stopped = || StoreError::Write("the writer has stopped".into());
        let (done, written) = oneshot::channel();
        self.0.send(Job { room, statements, done }).map_err(|_| stopped())?;
        written.await.map_err(|_| stopped())?
    }
}

async fn commit(connections: &Connections, fallback: &mut Fallback, batch: Vec<Job>) {
    let began = Instant::now();
    let together = connections.with_client(async |client| commit_together(client, &batch).await);
    let result = match together.await {
        // A database that does not answer would only keep each room waiting again.
        Err(error) if began.elapsed() < QUERY_TIMEOUT / 2 => {
            tracing::debug!("a batch is committed room by room: {}", error.on_write());
            return batch.into_iter().for_each(|job| fallback.commit(job));
        }
        result => result.map_err(PgError::on_write),
    };
    for job in batch {
        let written = match &result {
            Ok(rooms) if rooms.contains(&job.room) => Ok(()),
            Ok(_) => Err(StoreError::Conflict),
            Err(error) => Err(error.clone()),
        };
        // The caller may have stopped waiting.
        job.done.send(written).ok();
    }
}

/// Gives the rooms that passed their fence. The others have written nothing.
async fn commit_together(client: &Client, batch: &[Job]) -> Result<HashSet<i64>, PgError> {
    let mut seen = HashSet::new();
    let (firsts, seconds): (Vec<&Job>, Vec<&Job>) =
        batch.iter().partition(|job| seen.insert(job.room));
    let fences = firsts.iter().map(|job| &job.statements[0]).collect();
    let (begun, fenced) =
        join(client.batch_execute(BEGIN), for_all(client, LENGTHEN_ALL, fences)).await;
    begun?;
    let passed: HashSet<i64> =
        fenced?.iter().map(|row| row.try_get(0)).collect::<Result<_, _>>()?;

    let (mut lines, mut turns, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for job in firsts.into_iter().filter(|job| passed.contains(&job.room)) {
        for statement in &job.statements[1..] {
            match statement.sql {
                ADD_LINE => lines.push(statement),
                SET_TURN => turns.push(statement),
                _ => others.push(statement),
            }
        }
    }
    // A room's turn is its last word on `due`, and its second commit comes after all of its first.
    execute_all(client, others).await?;
    try_join(for_all(client, ADD_ALL_LINES, lines), for_all(client, SET_ALL_TURNS, turns)).await?;
    let seconds = seconds.into_iter().filter(|job| passed.contains(&job.room));
    execute_all(client, seconds.flat_map(|job| &job.statements).collect()).await?;
    client.batch_execute("COMMIT").await?;
    Ok(passed)
}

/// Runs `sql` once, with the values of all these statements as arrays.
async fn for_all(
    client: &Client,
    sql: &str,
    statements: Vec<&Statement>,
) -> Result<Vec<tokio_postgres::Row>, PgError> {
    let Some(first) = statements.first() else { return Ok(Vec::new()) };
    let mut types = Vec::new();
    let mut arrays: Vec<Box<dyn ToSql + Send + Sync>> = Vec::new();
    for (place, value) in first.values.iter().enumerate() {
        let column = statements.iter().map(|statement| &statement.values[place]);
        if text(value).is_some() {
            types.push(Type::TEXT_ARRAY);
            arrays.push(Box::new(Vec::from_iter(column.map(text))));
        } else {
            types.push(Type::INT8_ARRAY);
            arrays.push(Box::new(Vec::from_iter(column.map(integer))));
        }
    }
    let prepared = client.prepare_typed_cached(sql, &types).await?;
    let arrays = Vec::from_iter(arrays.iter().map(|array| &**array as &(dyn ToSql + Sync)));
    Ok(client.query(&prepared, &arrays).await?)
}
