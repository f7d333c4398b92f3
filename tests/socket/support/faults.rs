//! A real database that can be made to fail.

use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use tablee::store::{Database, Datum, RoomCommit, Row, Scrub, Statement, StoreError};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fault {
    #[default]
    None,
    WritesFail,
    /// The write is made, and the server is told that it failed.
    WritesLandUnconfirmed,
    LogsAreUnreadable,
    Everything,
}

pub struct FaultyDatabase {
    real: Arc<dyn Database>,
    fault: Mutex<Fault>,
    writes: Mutex<Vec<String>>,
    waiting: Mutex<Vec<String>>,
    begun: Mutex<Vec<&'static str>>,
    /// Held by a test to keep writes from starting.
    pub gate: tokio::sync::Mutex<()>,
}

impl FaultyDatabase {
    pub fn new(real: Arc<dyn Database>) -> Self {
        Self {
            real,
            fault: Mutex::default(),
            writes: Mutex::default(),
            waiting: Mutex::default(),
            begun: Mutex::default(),
            gate: Default::default(),
        }
    }

    pub fn set(&self, fault: Fault) {
        *self.fault.lock().unwrap() = fault;
    }

    /// The text values of each transaction so far.
    pub fn writes(&self) -> Vec<String> {
        self.writes.lock().unwrap().clone()
    }

    /// Whether a transaction with this text has come to the gate.
    pub fn is_waiting_to_write(&self, text: &str) -> bool {
        self.waiting.lock().unwrap().iter().any(|write| write.contains(text))
    }

    /// How many transactions that begin with this piece of SQL have come to the gate.
    pub fn writes_begun_with(&self, sql: &str) -> usize {
        self.begun.lock().unwrap().iter().filter(|begun| begun.contains(sql)).count()
    }

    fn fault(&self) -> Fault {
        *self.fault.lock().unwrap()
    }
}

#[async_trait]
impl Database for FaultyDatabase {
    async fn read(&self, query: Statement) -> Result<Vec<Row>, StoreError> {
        let failure = Err(StoreError::Read("injected".into()));
        match self.fault() {
            Fault::Everything => failure,
            Fault::LogsAreUnreadable if query.sql.contains("JOIN log") => failure,
            _ => self.real.read(query).await,
        }
    }

    async fn scrub(&self, scrub: Scrub) -> Result<(), StoreError> {
        self.real.scrub(scrub).await
    }

    fn is_shared(&self) -> bool {
        self.real.is_shared()
    }

    async fn write(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        // Leases have failures of their own, tested on real nodes.
        if statements[0].sql.contains("nodes") {
            return self.real.write(statements).await;
        }
        self.write_with_fault(&statements, self.real.write(statements.clone())).await
    }

    async fn commit(&self, commit: RoomCommit) -> Result<(), StoreError> {
        self.write_with_fault(&commit.statements(), self.real.commit(commit)).await
    }
}

impl FaultyDatabase {
    async fn write_with_fault(
        &self,
        statements: &[Statement],
        write: impl Future<Output = Result<(), StoreError>>,
    ) -> Result<(), StoreError> {
        let values = statements.iter().flat_map(|statement| &statement.values);
        let texts = values
            .filter_map(|value| if let Datum::Text(text) = value { Some(&**text) } else { None });
        let texts: String = texts.collect();
        self.waiting.lock().unwrap().push(texts.clone());
        self.begun.lock().unwrap().push(statements[0].sql);
        drop(self.gate.lock().await);
        self.writes.lock().unwrap().push(texts);
        let failure = Err(StoreError::Write("injected".into()));
        match self.fault() {
            Fault::WritesFail | Fault::Everything => failure,
            Fault::WritesLandUnconfirmed => write.await.and(failure),
            _ => write.await,
        }
    }
}
