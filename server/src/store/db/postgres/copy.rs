//! Moves an SQLite store into PostgreSQL: every table, in one transaction.

use std::error::Error;

use rusqlite::Connection;
use tokio_postgres::binary_copy::BinaryCopyInWriter;
use tokio_postgres::types::Type;

use super::{Postgres, describe, parameter};
use crate::store::Datum;
use crate::store::db::sqlite::data_of;

impl Postgres {
    /// Gives the number of rows copied. It refuses a database that has players or a running node.
    pub(crate) async fn copy_from(&self, source: &Connection) -> Result<u64, Box<dyn Error>> {
        let failed = |error| describe(&error);
        let mut client = self.connections.client().await?;
        let transaction = client.transaction().await.map_err(failed)?;
        let no_timeouts =
            "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0";
        transaction.batch_execute(no_timeouts).await.map_err(failed)?;
        let in_use = concat!(
            "SELECT 1 FROM players UNION SELECT 1 FROM rooms UNION SELECT 1 FROM nodes WHERE ",
            lease_holds!(),
            " LIMIT 1"
        );
        if transaction.query_opt(in_use, &[]).await.map_err(failed)?.is_some() {
            return Err(
                "that database is in use: it must have no players and no running node".into()
            );
        }

        let mut tables = source.prepare(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
        )?;
        let mut copied = 0;
        for table in tables.query_map([], |row| row.get::<_, String>(0))? {
            let table = format!("\"{}\"", table?.replace('"', "\"\""));
            let everything = format!("SELECT * FROM {table}");
            let columns = transaction.prepare(&everything).await.map_err(failed)?;
            let types: Vec<Type> =
                columns.columns().iter().map(|column| column.type_().clone()).collect();
            // A server that only started there has left its own secrets, which ours replace.
            transaction.batch_execute(&format!("DELETE FROM {table}")).await.map_err(failed)?;
            let sink = transaction
                .copy_in(&format!("COPY {table} FROM STDIN BINARY"))
                .await
                .map_err(failed)?;
            let mut writer = std::pin::pin!(BinaryCopyInWriter::new(sink, &types));
            for row in source.prepare(&everything)?.query_map([], data_of)? {
                let row = row?;
                let values = row.iter().zip(&types).map(|(datum, column)| match (datum, column) {
                    // A null has no type in SQLite, and must have its column's here.
                    (Datum::Null, &Type::TEXT) => &None::<String>,
                    _ => parameter(datum),
                });
                writer.as_mut().write_raw(values).await.map_err(failed)?;
            }
            copied += writer.finish().await.map_err(failed)?;
        }
        transaction.commit().await.map_err(failed)?;
        Ok(copied)
    }
}
