//! The little that the store asks of a database: read rows, and write all or nothing.

use std::path::Path;

use async_trait::async_trait;
use serde::de::DeserializeOwned;
use tablee_protocol::{ErrorCode, Refusal};

use super::RoomCommit;

/// A [`Statement`] from its SQL, with `$1`, `$2`… standing for the values after it.
macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::store::Statement { sql: $sql, values: vec![$($value.into()),*], must_change: false }
    };
}

/// SQLite or PostgreSQL. Each is given the same SQL.
#[async_trait]
pub trait Database: Send + Sync {
    async fn read(&self, query: Statement) -> Result<Vec<Row>, StoreError>;

    /// One transaction, on disk when this returns `Ok`. After an error it may or may not be.
    async fn write(&self, statements: Vec<Statement>) -> Result<(), StoreError>;

    /// The same for a room's commit, which a database may have a quicker way to write.
    async fn commit(&self, commit: RoomCommit) -> Result<(), StoreError> {
        self.write(commit.statements()).await
    }

    /// Whether other nodes may be using it too.
    fn is_shared(&self) -> bool {
        false
    }

    /// The folder that holds its files, if they are on this machine. Backups are made from there.
    fn folder(&self) -> Option<&Path> {
        None
    }

    /// Whether the files that it writes to are still the ones that a restart would open.
    async fn check_files(&self) -> Result<(), StoreError> {
        Ok(())
    }

    /// Overwrites what deleted rows have left in its files, if it can reach them. It fails with
    /// [`StoreError::Conflict`] if a reader holds the old pages. Dropping the future calls it off.
    async fn scrub(&self, _: Scrub) -> Result<(), StoreError> {
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scrub {
    /// The old pages in the write-ahead log. It takes as long in a store of any size.
    Log,
    /// Stale copies of rows too. No write is made while it lasts.
    Rebuild,
}

// Not `Debug`: values hold seeds and secret moves.
#[derive(Clone)]
pub struct Statement {
    pub sql: &'static str,
    pub values: Vec<Datum>,
    /// If it changes no row, its transaction is undone with [`StoreError::Conflict`].
    pub must_change: bool,
}

impl Statement {
    pub(super) fn or_conflict(self) -> Self {
        Self { must_change: true, ..self }
    }
}

#[derive(Clone, PartialEq)]
pub enum Datum {
    Null,
    Integer(i64),
    Text(String),
}

impl From<i64> for Datum {
    fn from(integer: i64) -> Self {
        Self::Integer(integer)
    }
}

impl From<u32> for Datum {
    fn from(integer: u32) -> Self {
        Self::Integer(integer.into())
    }
}

impl From<bool> for Datum {
    fn from(flag: bool) -> Self {
        Self::Integer(flag.into())
    }
}

impl From<String> for Datum {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Datum {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Datum>> From<Option<T>> for Datum {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

/// A row, read column by column from the left.
pub struct Row(std::vec::IntoIter<Datum>);

impl From<Vec<Datum>> for Row {
    fn from(columns: Vec<Datum>) -> Self {
        Self(columns.into_iter())
    }
}

impl Row {
    pub fn optional_integer(&mut self) -> Result<Option<i64>, StoreError> {
        match self.0.next() {
            Some(Datum::Integer(integer)) => Ok(Some(integer)),
            Some(Datum::Null) => Ok(None),
            _ => Err(StoreError::Damaged("a column that is not a number".into())),
        }
    }

    pub fn integer(&mut self) -> Result<i64, StoreError> {
        self.optional_integer()?.ok_or_else(|| StoreError::Damaged("a missing number".into()))
    }

    pub fn text(&mut self) -> Result<String, StoreError> {
        match self.0.next() {
            Some(Datum::Text(text)) => Ok(text),
            _ => Err(StoreError::Damaged("a column that is not text".into())),
        }
    }

    /// `damage` says what the store holds if it cannot be read, such as "unreadable chat".
    pub(super) fn json<T: DeserializeOwned>(&mut self, damage: &str) -> Result<T, StoreError> {
        serde_json::from_str(&self.text()?).map_err(|_| StoreError::Damaged(damage.into()))
    }
}

/// These are logged, so none may quote a stored value.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another writer got there first")]
    Conflict,
    #[error("cannot write to the store: {0}")]
    Write(String),
    #[error("cannot read the store: {0}")]
    Read(String),
    #[error("the store holds {0}")]
    Damaged(String),
}

impl From<StoreError> for Refusal {
    /// Tells the operator why, and the player only that it failed.
    fn from(error: StoreError) -> Self {
        tracing::error!("{error}");
        match error {
            StoreError::Conflict | StoreError::Write(_) => ErrorCode::StoreFailed.into(),
            StoreError::Read(_) | StoreError::Damaged(_) => ErrorCode::Unavailable.into(),
        }
    }
}

/// Why a store cannot be opened, as one line for the operator.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct OpenError(pub(crate) String);
