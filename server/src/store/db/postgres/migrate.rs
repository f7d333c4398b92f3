//! Brings PostgreSQL's tables up to date, one node at a time.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::connect::cannot_open;
use super::{Postgres, describe};
use crate::store::OpenError;
use crate::store::db::schema;
use crate::store::tables::nodes::LEASE;

const LOCK_AND_PREPARE: &str = "
    SET LOCAL statement_timeout = 0;
    SELECT pg_advisory_xact_lock(7461626);
    CREATE TABLE IF NOT EXISTS store_version (version BIGINT NOT NULL);";

enum Attempt {
    Done,
    /// Nodes hold leases on a store of this older version.
    InUse(i64),
}

impl Postgres {
    /// Waits out one lease, since the older node that holds it may just have been killed.
    pub(super) async fn migrate(&self) -> Result<(), OpenError> {
        let give_up_at = Instant::now() + LEASE + Duration::from_secs(1);
        while let Attempt::InUse(version) = self.try_to_migrate().await? {
            if Instant::now() > give_up_at {
                return Err(schema::in_use_by_older_server(version));
            }
            sleep(Duration::from_millis(250)).await;
        }
        Ok(())
    }

    async fn try_to_migrate(&self) -> Result<Attempt, OpenError> {
        let failed = |error| cannot_open(describe(&error));
        let mut client = self.connections.client().await.map_err(cannot_open)?;
        let transaction = client.transaction().await.map_err(failed)?;
        transaction.batch_execute(LOCK_AND_PREPARE).await.map_err(failed)?;
        let version =
            transaction.query_one("SELECT COALESCE(MAX(version), 0) FROM store_version", &[]);
        let version: i64 = version.await.and_then(|row| row.try_get(0)).map_err(failed)?;
        let migrations = schema::migrations_after(version)?;
        if version > 0 && !migrations.is_empty() {
            let running = concat!("SELECT 1 FROM nodes WHERE ", lease_holds!(), " LIMIT 1");
            if transaction.query_opt(running, &[]).await.map_err(failed)?.is_some() {
                return Ok(Attempt::InUse(version));
            }
        }
        for (reached, migration) in (version + 1..).zip(migrations) {
            let shared = migration.shared.replace(" WITHOUT ROWID", "");
            transaction.batch_execute(&shared).await.map_err(failed)?;
            transaction.batch_execute(migration.postgres_only).await.map_err(failed)?;
            let record = "INSERT INTO store_version (version) VALUES ($1)";
            transaction.execute(record, &[&reached]).await.map_err(failed)?;
        }
        transaction.commit().await.map_err(failed)?;
        Ok(Attempt::Done)
    }
}
