//! The default database: one SQLite file, with one writer and a few readers.

mod backup;
mod check;
mod checkpoint;
pub mod disk;
mod files;
mod open;
mod owner;
mod rebuild;
mod salvage;
mod writer;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use async_trait::async_trait;
use rusqlite::Connection;
use rusqlite::types::{Null, ValueRef};
use tokio::sync::Semaphore;

pub use self::backup::{Failure, remove_unfinished, remove_with_wal};
use self::files::OpenFiles;
pub use self::owner::create_folder;
use self::writer::{Writer, checkpoint_or_warn};
use super::schema;
use crate::store::{Database, Datum, OpenError, Row, Scrub, Statement, StoreError};

const READERS: usize = 3;

pub struct Sqlite {
    folder: PathBuf,
    files: Arc<OpenFiles>,
    idle_readers: Arc<Mutex<Vec<Connection>>>,
    reader_permits: Arc<Semaphore>,
    // After the readers, so that it closes last and folds the write-ahead log into the file.
    writer: Writer,
    _lock: Option<File>,
}

impl Sqlite {
    /// Opens the store in `folder`, creating or migrating it if need be.
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        let lock = open::lock(folder)?;
        open::create_if_missing(folder)?;
        Self::open_with(folder, Some(lock))
    }

    pub(crate) fn check_exists(folder: &Path) -> Result<(), OpenError> {
        open::version(folder).map(drop)
    }

    /// Whether `folder` holds a sound older store that no server is using.
    pub(crate) fn would_migrate(folder: &Path) -> bool {
        open::version(folder).is_ok_and(|version| (1..schema::VERSION).contains(&version))
            && open::lock(folder).is_ok_and(|_lock| open::refuse_if_damaged(folder).is_ok())
    }

    /// For a command that changes no room, and so need not keep a server out. It migrates only
    /// if no server is running.
    pub(crate) fn open_beside_server(folder: &Path) -> Result<Self, OpenError> {
        let version = open::version(folder)?;
        if schema::migrations_after(version)?.is_empty() {
            return Self::open_with(folder, None);
        }
        let lock =
            open::try_lock(folder)?.ok_or_else(|| schema::in_use_by_older_server(version))?;
        Self::open_with(folder, Some(lock))
    }

    fn open_with(folder: &Path, lock: Option<File>) -> Result<Self, OpenError> {
        // A command that runs beside a server leaves the check and the checkpoints to the server.
        if lock.is_some() {
            open::refuse_if_damaged(folder)?;
        }
        let connection = open::for_writing(folder)?;
        if lock.is_some() {
            checkpoint_or_warn(&connection);
        }
        let files = Arc::new(OpenFiles::note(folder));
        let writer = Writer::start(connection, files.clone(), lock.is_some())?;
        let readers = (0..READERS).map(|_| open::for_reading(folder)).collect::<Result<_, _>>()?;
        Ok(Self {
            folder: folder.into(),
            files,
            idle_readers: Arc::new(Mutex::new(readers)),
            reader_permits: Arc::new(Semaphore::new(READERS)),
            writer,
            _lock: lock,
        })
    }
}

#[async_trait]
impl Database for Sqlite {
    async fn read(&self, query: Statement) -> Result<Vec<Row>, StoreError> {
        let failed = |error: &dyn std::error::Error| StoreError::Read(error.to_string());
        self.files.last_check().map_err(StoreError::Read)?;
        let permit = self.reader_permits.clone().acquire_owned().await.map_err(|e| failed(&e))?;
        let readers = self.idle_readers.clone();
        let reading = tokio::task::spawn_blocking(move || {
            let idle = || readers.lock().unwrap_or_else(PoisonError::into_inner);
            let connection = idle().pop().ok_or(rusqlite::Error::InvalidQuery)?;
            let rows = rows(&connection, &query);
            idle().push(connection);
            drop(permit);
            rows
        });
        reading.await.map_err(|error| failed(&error))?.map_err(|error| failed(&error))
    }

    async fn write(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        self.writer.write(statements).await.map_err(|error| match error {
            StoreError::Write(why) => StoreError::Write(disk::explain(&self.folder, why)),
            other => other,
        })
    }

    fn folder(&self) -> Option<&Path> {
        Some(&self.folder)
    }

    async fn check_files(&self) -> Result<(), StoreError> {
        match self.files.check() {
            Ok(()) => Ok(()),
            // The writer saves what it can before it refuses.
            Err(_) => self.write(Vec::new()).await,
        }
    }

    async fn scrub(&self, scrub: Scrub) -> Result<(), StoreError> {
        let needed = 2 * disk::size_of(&self.folder.join(disk::FILE));
        if scrub == Scrub::Rebuild
            && disk::free_space(&self.folder).is_some_and(|free| free < needed)
        {
            let needed = disk::describe_size(needed);
            return Err(StoreError::Write(format!("a rebuild needs {needed} free on the disk")));
        }
        self.writer.scrub(scrub).await
    }
}

/// SQLite numbers `$n` in order of appearance, and `?n` as it is written.
fn numbered(sql: &str) -> String {
    sql.replace('$', "?")
}

fn bind(prepared: &mut rusqlite::Statement, values: &[Datum]) -> rusqlite::Result<()> {
    (1..).zip(values).try_for_each(|(number, value): (usize, _)| match value {
        Datum::Null => prepared.raw_bind_parameter(number, Null),
        Datum::Integer(integer) => prepared.raw_bind_parameter(number, integer),
        Datum::Text(text) => prepared.raw_bind_parameter(number, text),
    })
}

fn rows(connection: &Connection, query: &Statement) -> rusqlite::Result<Vec<Row>> {
    let mut prepared = connection.prepare_cached(&numbered(query.sql))?;
    bind(&mut prepared, &query.values)?;
    prepared.raw_query().mapped(|row| data_of(row).map(Row::from)).collect()
}

pub(in crate::store) fn data_of(row: &rusqlite::Row) -> rusqlite::Result<Vec<Datum>> {
    let data = (0..row.as_ref().column_count()).map(|column| {
        Ok(match row.get_ref(column)? {
            ValueRef::Null => Datum::Null,
            ValueRef::Integer(integer) => Datum::Integer(integer),
            _ => Datum::Text(row.get(column)?),
        })
    });
    data.collect()
}
