//! Commits many rooms' lines in one transaction, with the commonest statements run once for all.
//!
//! Each room is still fenced by its own epoch and position. If anything else goes wrong, the batch
//! is undone and each room is committed alone, so that one room's trouble fails no other.

use std::collections::HashSet;
use std::sync::Arc;

use deadpool_postgres::Client;
use futures_util::future::{join, try_join};
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_postgres::types::ToSql;

use super::connect::{CONNECTIONS, POOL_WAIT};
use super::{Connections, PgError, QUERY_TIMEOUT, execute_all};
use crate::store::db::pacing::{LARGEST_BATCH, Pacing};
use crate::store::{RoomCommit, StoreError};

/// A row that another node has locked must not hold up every room of this one.
const BEGIN: &str = "BEGIN; SET LOCAL lock_timeout = '100ms'; SET LOCAL enable_seqscan = off";
const LENGTHEN: &str = "UPDATE rooms SET lines = new.length, last_at = new.at
    FROM unnest($1::BIGINT[], $2::BIGINT[], $3::BIGINT[], $4::BIGINT[], $5::BIGINT[])
      AS new (room, position, epoch, length, at)
    WHERE code = new.room AND lines = new.position AND rooms.epoch = COALESCE(new.epoch, rooms.epoch)
    RETURNING code";
const ADD_LINES: &str = "INSERT INTO log (at, room, position, previous_at, downtime, entry)
    SELECT * FROM unnest($1::BIGINT[], $2::BIGINT[], $3::BIGINT[], $4::BIGINT[], $5::BIGINT[], $6::TEXT[])";
const SET_TURNS: &str = "UPDATE rooms
    SET mover = new.mover, due = new.due, touched_at = new.at, touched_uptime = new.uptime
    FROM unnest($1::BIGINT[], $2::BIGINT[], $3::BIGINT[], $4::BIGINT[], $5::BIGINT[])
      AS new (room, mover, due, at, uptime)
    WHERE code = new.room";

type Written = Result<(), StoreError>;
type Waiting = (RoomCommit, oneshot::Sender<Written>);

/// Unbounded, since a room has one commit on its way at most.
pub struct Batcher(mpsc::UnboundedSender<Waiting>);

impl Batcher {
    pub fn start(connections: Connections) -> Self {
        let (queue, mut waiting) = mpsc::unbounded_channel();
        // Half of the pool, so that new batches and the node's lease still find a connection.
        let lone_commits = Arc::new(Semaphore::new(CONNECTIONS / 2));
        tokio::spawn(async move {
            let (mut batch, mut pacing) = (Vec::new(), Pacing::default());
            while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let next_at = Instant::now() + pacing.gap_after(batch.len());
                commit_batch(&connections, &lone_commits, std::mem::take(&mut batch)).await;
                if Instant::now() < next_at {
                    sleep_until(next_at).await;
                }
            }
        });
        Self(queue)
    }

    pub async fn commit(&self, commit: RoomCommit) -> Written {
        let stopped = || StoreError::Write("the writer has stopped".into());
        let (done, written) = oneshot::channel();
        self.0.send((commit, done)).map_err(|_| stopped())?;
        written.await.map_err(|_| stopped())?
    }
}

async fn commit_batch(connections: &Connections, permits: &Arc<Semaphore>, batch: Vec<Waiting>) {
    let (began, commits) = (Instant::now(), batch.iter().map(|(commit, _)| commit).collect());
    let together = connections.with_client(async |client| commit_together(client, commits).await);
    let passed = together.await.map_err(PgError::on_write);
    // A database that does not answer would only keep each room waiting again.
    let is_answering = began.elapsed() < QUERY_TIMEOUT / 2;
    for (commit, done) in batch {
        let written = match &passed {
            Ok(rooms) if rooms.contains(&commit.room) => Ok(()),
            Ok(_) => Err(StoreError::Conflict),
            Err(_) if is_answering => {
                tokio::spawn(commit_alone(connections.clone(), permits.clone(), (commit, done)));
                continue;
            }
            Err(error) => Err(error.clone()),
        };
        // The caller may have stopped waiting.
        done.send(written).ok();
    }
}

async fn commit_alone(connections: Connections, permits: Arc<Semaphore>, (commit, done): Waiting) {
    let written = match timeout(POOL_WAIT, permits.acquire()).await {
        Ok(_permit) => connections.transact(&commit.statements()).await,
        Err(_) => Err(StoreError::Write("no connection came free".into())),
    };
    done.send(written).ok();
}

/// Gives the rooms that passed their fence. The others have written nothing.
async fn commit_together(
    client: &Client,
    mut commits: Vec<&RoomCommit>,
) -> Result<HashSet<i64>, PgError> {
    let fences = commits.iter().map(|it| (it.room, it.position, it.epoch, it.end().0, it.end().1));
    let (a, b, c, d, e): (Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>) = fences.collect();
    let (begun, fenced) =
        join(client.batch_execute(BEGIN), run(client, LENGTHEN, &[&a, &b, &c, &d, &e])).await;
    begun?;
    let passed: HashSet<i64> =
        fenced?.iter().map(|row| row.try_get(0)).collect::<Result<_, _>>()?;
    commits.retain(|commit| passed.contains(&commit.room));

    execute_all(client, commits.iter().flat_map(|commit| &commit.others).collect()).await?;
    try_join(add_lines(client, &commits), set_turns(client, &commits)).await?;
    client.batch_execute("COMMIT").await?;
    Ok(passed)
}

async fn add_lines(client: &Client, commits: &[&RoomCommit]) -> Result<(), PgError> {
    let (a, b, c, d, e, f): (Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>) = commits
        .iter()
        .flat_map(|commit| commit.lines.iter().map(|line| (commit.room, line)))
        .map(|(room, it)| (it.at, room, it.position, it.previous_at, it.downtime, &it.entry))
        .collect();
    run(client, ADD_LINES, &[&a, &b, &c, &d, &e, &f]).await.map(drop)
}

async fn set_turns(client: &Client, commits: &[&RoomCommit]) -> Result<(), PgError> {
    let (a, b, c, d, e): (Vec<_>, Vec<_>, Vec<_>, Vec<_>, Vec<_>) = commits
        .iter()
        .filter_map(|commit| Some((commit.room, commit.turn.as_ref()?)))
        .map(|(room, it)| (room, it.mover.map(|mover| mover.0), it.due, it.at.wall, it.at.uptime))
        .collect();
    run(client, SET_TURNS, &[&a, &b, &c, &d, &e]).await.map(drop)
}

/// Each column is an array, with one item for each row.
async fn run(
    client: &Client,
    sql: &str,
    columns: &[&(dyn ToSql + Sync)],
) -> Result<Vec<tokio_postgres::Row>, PgError> {
    Ok(client.query(&client.prepare_cached(sql).await?, columns).await?)
}
