//! PostgreSQL, which several nodes can share.

mod batch;
mod connect;
mod copy;
mod migrate;
mod tls;
mod url;

use std::time::Duration;

use async_trait::async_trait;
use deadpool_postgres::{Client, Pool};
use futures_util::future::{join, try_join_all};
use tokio_postgres::types::{ToSql, Type};

use self::batch::Batcher;
use crate::store::{Database, Datum, OpenError, RoomCommit, Row, Statement, StoreError};

/// Past this, a database that neither answers nor hangs up is given up on.
const QUERY_TIMEOUT: Duration = Duration::from_secs(8);

pub struct Postgres {
    connections: Connections,
    batcher: Batcher,
}

#[derive(Clone)]
struct Connections(Pool);

enum PgError {
    Conflict,
    Failed(String),
}

impl PgError {
    fn on_write(self) -> StoreError {
        match self {
            Self::Conflict => StoreError::Conflict,
            Self::Failed(why) => StoreError::Write(why),
        }
    }
}

impl From<tokio_postgres::Error> for PgError {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Failed(describe(&error))
    }
}

/// The server's message without its detail, which may quote a row.
fn describe(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), std::error::Error::source(error)) {
        (Some(refusal), _) => refusal.message().into(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

impl Postgres {
    /// Connects, and creates or migrates the tables if need be.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        let connections = Connections(connect::pool(url)?);
        let postgres = Self { batcher: Batcher::start(connections.clone()), connections };
        postgres.migrate().await?;
        Ok(postgres)
    }
}

impl Connections {
    async fn transact(&self, statements: &[Statement]) -> Result<(), StoreError> {
        self.with_client(async |client| transact(client, statements).await)
            .await
            .map_err(PgError::on_write)
    }

    async fn client(&self) -> Result<Client, String> {
        self.0.get().await.map_err(|error| match error {
            deadpool_postgres::PoolError::Backend(error) => describe(&error),
            other => other.to_string(),
        })
    }

    /// Runs `work` on a connection, which goes back to the pool only if all went well: after a
    /// failure, or if the caller gives up, it may be in the middle of a transaction.
    async fn with_client<T>(
        &self,
        work: impl AsyncFnOnce(&Client) -> Result<T, PgError>,
    ) -> Result<T, PgError> {
        struct DiscardOnDrop(Option<Client>);
        impl Drop for DiscardOnDrop {
            fn drop(&mut self) {
                drop(self.0.take().map(Client::take));
            }
        }

        let mut borrowed = DiscardOnDrop(None);
        let client = borrowed.0.insert(self.client().await.map_err(PgError::Failed)?);
        let done = tokio::time::timeout(QUERY_TIMEOUT, work(client)).await;
        let done = done.unwrap_or_else(|_| Err(PgError::Failed("it took too long".into())))?;
        drop(borrowed.0.take());
        Ok(done)
    }
}

fn parameter(datum: &Datum) -> &(dyn ToSql + Sync) {
    match datum {
        Datum::Null => &None::<i64>,
        Datum::Integer(integer) => integer,
        Datum::Text(text) => text,
    }
}

fn type_of(datum: &Datum) -> Type {
    if matches!(datum, Datum::Text(_)) { Type::TEXT } else { Type::INT8 }
}

async fn prepare(
    client: &Client,
    statement: &Statement,
) -> Result<tokio_postgres::Statement, PgError> {
    let types: Vec<Type> = statement.values.iter().map(type_of).collect();
    Ok(client.prepare_typed_cached(statement.sql, &types).await?)
}

fn parameters(statement: &Statement) -> Vec<&(dyn ToSql + Sync)> {
    statement.values.iter().map(parameter).collect()
}

async fn execute(
    client: &Client,
    prepared: &tokio_postgres::Statement,
    statement: &Statement,
) -> Result<(), PgError> {
    match client.execute(prepared, &parameters(statement)).await? {
        0 if statement.must_change => Err(PgError::Conflict),
        _ => Ok(()),
    }
}

/// Sent together and in order, so that they take one round trip.
async fn execute_all(client: &Client, statements: Vec<&Statement>) -> Result<(), PgError> {
    let mut prepared = Vec::with_capacity(statements.len());
    for statement in &statements {
        prepared.push(prepare(client, statement).await?);
    }
    let mut executions = Vec::with_capacity(statements.len());
    for (prepared, statement) in prepared.iter().zip(statements) {
        executions.push(execute(client, prepared, statement));
    }
    try_join_all(executions).await.map(drop)
}

async fn transact(client: &Client, statements: &[Statement]) -> Result<(), PgError> {
    let executing = execute_all(client, statements.iter().collect());
    if statements.len() == 1 {
        return executing.await;
    }
    let (begun, executed) = join(client.batch_execute("BEGIN"), executing).await;
    begun?;
    executed?;
    Ok(client.batch_execute("COMMIT").await?)
}

async fn query(client: &Client, query: &Statement) -> Result<Vec<Row>, PgError> {
    let rows = client.query(&prepare(client, query).await?, &parameters(query)).await?;
    let read = |row: &tokio_postgres::Row| {
        let data = row.columns().iter().enumerate().map(|(index, column)| match *column.type_() {
            Type::TEXT => row.try_get::<_, Option<String>>(index).map(Datum::from),
            _ => row.try_get::<_, Option<i64>>(index).map(Datum::from),
        });
        data.collect::<Result<Vec<_>, _>>().map(Row::from)
    };
    Ok(rows.iter().map(read).collect::<Result<_, _>>()?)
}

#[async_trait]
impl Database for Postgres {
    async fn read(&self, statement: Statement) -> Result<Vec<Row>, StoreError> {
        self.connections.with_client(async |client| query(client, &statement).await).await.map_err(
            |error| match error {
                PgError::Conflict => StoreError::Conflict,
                PgError::Failed(why) => StoreError::Read(why),
            },
        )
    }

    async fn write(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        self.connections.transact(&statements).await
    }

    async fn commit(&self, commit: RoomCommit) -> Result<(), StoreError> {
        match commit.position {
            // A batch only lengthens rooms that exist.
            0 => self.write(commit.statements()).await,
            _ => self.batcher.commit(commit).await,
        }
    }

    fn is_shared(&self) -> bool {
        true
    }
}
